import type { TokenSpan } from "../../find_name.ts";
import { phraseSet, type PhraseTable } from "../../phrase_table.ts";
import { EVENTS } from "../event_words.ts";
import type { Utterance } from "../utterance.ts";

/** What the clause around a date is about, where it is about one thing. */
export type Purpose = "travel" | "occasion";

const TRAVEL = phraseSet(
  "выезжа*|выед*|выехать|вылет*|еду|едем|поед*|поехать|лечу|летим|полеч*|полет*|отправл*|уезжа*|приехать|приеду, " +
    "поезд~|самолет*|автобус*|рейс~|билет*, leave|leaving|fly|flying|flight|train|bus|travel*|going",
);
const OCCASION = phraseSet(`${EVENTS}, день|дня рождения, birthday`);
const REACH = 6;

export function purposeOf(utterance: Utterance, { first, next }: TokenSpan): Purpose | undefined {
  const has = (table: PhraseTable<true>): boolean =>
    utterance.find(table, first - REACH, next + REACH).some((cue) => utterance.sameClause(cue.first, first));
  return has(TRAVEL) ? "travel" : has(OCCASION) ? "occasion" : undefined;
}
