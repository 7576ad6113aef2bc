import type { TokenSpan } from "../../find_name.ts";
import { phraseSet } from "../../phrase_table.ts";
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

export function purposeOf(utterance: Utterance, span: TokenSpan): Purpose | undefined {
  if (utterance.near(TRAVEL, span, REACH).length > 0) return "travel";
  return utterance.near(OCCASION, span, REACH).length > 0 ? "occasion" : undefined;
}
