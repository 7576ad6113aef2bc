import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseSet, type PhraseTable } from "../../language/text/phrase_table.ts";
import { asideAt, isOfAnotherTrip } from "../asides/aside_at.ts";
import { EVENTS } from "../event_words.ts";
import type { Utterance } from "../utterance.ts";

/** What the clause around a date is about, where it is about one thing. */
export type Purpose = "travel" | "occasion";

const TRAVEL = phraseSet(
  "выезжа*|выед*|выехать|вылет*|еду|едем|поед*|поехать|лечу|летим|полеч*|полет*|отправл*|уезжа*|приехать|приеду, " +
    "поезд~|самолет*|автобус*|рейс~|билет*, leave|leaving|fly|flying|flight|train|bus|travel*|going",
);
const OCCASION = phraseSet(`${EVENTS}, день|дня рождения, назначен*, birthday`);
/** «Отпуск у меня кончается 9-го» may be the day to come back on. */
const ENDING = phraseSet(
  "заканч*|законч*|конч*|оконч*|заверш*|освобо*, последний день, дома, на работу, end|ends|finish*|over",
);
const REACH = 6;

export function purposeOf(utterance: Utterance, span: TokenSpan): Purpose | undefined {
  const isNear = (table: PhraseTable<true>): boolean => utterance.near(table, span, REACH).length > 0;
  if (isOfAnotherTrip(utterance, span)) return "occasion";
  if (isNear(TRAVEL)) return "travel";
  return isNear(OCCASION) || (asideAt(utterance, span.first) && !isNear(ENDING)) ? "occasion" : undefined;
}
