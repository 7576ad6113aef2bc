import { phraseSet } from "../../language/text/phrase_table.ts";
import type { Utterance } from "../utterance.ts";

const PAST = /^.{2,}(?:[аяеиыу]л[аио]?|шел|шл[аио]|несл[аио]|везл[аио]|лся|л[аио]сь)$/;
const THIRD_PERSON = /^.{2,}(?:[аяеуодвз]ет|[дв]ут|ют|ит|ят|тся)$/;
/** Verbs that no ending gives away. */
const OTHER_VERBS = phraseSet(
  "был|была|было|были|дал|дала|дали|ждет|ждут|дает|дают|едет|едут|идет|идут, " +
    "is|was|has|have|had|bought|sold|broke|built|lives|works|runs|owns|goes|flies|takes|swims|keeps|expires|arrives",
);
/** Words that only end like a verb. */
const NOT_VERBS = phraseSet(
  "отел~|мотел~|хостел~|недел~|апрел~|феврал~|вокзал~|аэровокзал~|канал~|терминал~|причал~|финал~|полуфинал~|квартал~|филиал~|" +
    "фестивал~|персонал~|спортзал~|санузел|мангал~|байкал~|урал~|ямал~|начал~|сначала|правил~|мебел~|постел~|предел~|отдел~|" +
    "автомобил~|каникул~|барнаул~|стамбул~|сеул~|нежели|неужели|родител~|учител~|водител~|приятел~|преподавател~|" +
    "лимит|кредит|визит|транзит|депозит|аппетит|приют|салют|кают|валют|ребят|привет|ответ|совет|рассвет|пятьдесят|шестьдесят|семьдесят|восемьдесят",
);

/** Whether the word is a verb in the past or in the third person, as stories are told. The ending is all that we go by. */
export function isTellingVerb(utterance: Utterance, index: number): boolean {
  const word = utterance.text(index);
  return PAST.test(word) || THIRD_PERSON.test(word)
    ? !utterance.at(NOT_VERBS, index)
    : utterance.at(OTHER_VERBS, index) !== undefined;
}
