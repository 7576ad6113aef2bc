import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseSet, type PhraseTable } from "../language/text/phrase_table.ts";
import { boundBefore, OVER } from "./price_bound.ts";
import { DOMAIN_WORDS } from "./scopes.ts";
import type { Utterance } from "./utterance.ts";

const OTHER_SUMS = phraseSet(
  "везу|везем|отвезти|передать|подар*|наличн*, зарплат*, зп, получк~, преми~, пенси~, стипенди~, аванс~, кредит~, ипотек~, долг~, штраф~, кешб*|кэшб*, заказ~, телефон~, " +
    "индекс~, прошл~ раз|году, брал|брала|брали, стоил|стоила|стоило|стоили, заплатил*|платил*|отдал*|потратил*|купил*, " +
    "уплач*|оплачен*|оплатил*|обош*|ушло|заломил*|проиграл*|выиграл*, зарабатыва*|получаю, взнос~|коммунал*|госпошлин~|аренд~|квартплат~, " +
    "salary, paycheck, order, last time|year, paid|spent|bought",
);
const LIMITS = phraseSet(
  "бюджет*, максимум, потолок, предел*, улож*, не дороже|больше, дороже, чтоб*, отдам, могу|можем|готов* потратить|отдать, " +
    "остал*, на билет*|дорогу|поездку|отель|жилье, так же, столько же, budget, max*, limit, same",
);
const LIMITS_AFTER = phraseSet(
  "макс, от силы, край, самое большее, не более|выше, и не копейкой|рублем, tops, at the? most, or less|under, and no more",
);
/** What follows one of these is a conclusion from the spending, and not its amount. */
const THEREFORE = phraseSet("так что, поэтому|значит|теперь, so|therefore|now");
const REACH = 7;

/** A salary, an order's number or what was paid last time, with no word to make it a limit. */
export function isOtherSum(utterance: Utterance, span: TokenSpan): boolean {
  const { first, next } = span;
  const word = utterance.text(first - 1);
  if (OVER.has(word) || (boundBefore(utterance, first) && word !== "за")) return false;
  // «Взнос уплачен, гостиница 4000»
  const hasOwnSubject = utterance.near(DOMAIN_WORDS, span, REACH).length > 0 &&
    utterance.near(OTHER_SUMS, span, REACH).length === 0;
  if (hasOwnSubject) return false;
  if (utterance.at(LIMITS_AFTER, utterance.text(next) === "," ? next + 1 : next)) return false;
  const conclusion = utterance.find(THEREFORE, first - REACH, first).at(-1);
  const around = (table: PhraseTable<true>, from: number): boolean =>
    utterance.find(table, from, next + 3).some((cue) => utterance.sameSentence(cue.first, first));
  return around(OTHER_SUMS, conclusion?.next ?? first - REACH) && !around(LIMITS, first - REACH);
}
