/** What an answer says on its own account, and not as Tutu's fact. */
import { anyOf } from "../../language/text/readers.ts";
import { says, saysOf } from "./cues.ts";
import type { Sentence, Span } from "./mention.ts";

const PROPOSAL = anyOf(
  "могу, можем, давайте, попроб*, поиска*, поищ*, проверить|проверю|проверим, посмотреть|посмотрю|посмотрим|гляну|глянуть, подобрать, " +
    "подним*, подня*, увелич*, расшир*, сдвин*, сниз*, перенес*, если, скажите, напишите, уточните, назовите, хотите, предлага*, " +
    "например, скажем, допустим, shall|should|can i, i can|could, try, if, let me, want, raise, raising, for example|instance, suggest",
);
const ADVICE = anyOf(
  "приезжай*, приходите, будьте, выезжай*, выходите, выйдите, подойдите, лучше, стоит|нужно|надо|придется|можно|успеете|советую|рекомендую _? " +
    "быть|вылет*|улет*|поеха*|приеха*|прий*|прибы*|выеха*|выезжать|вый*|выходить|встать|вставать|уеха*|уезжать|освободит*|добрат*, залож*, заклад*, заранее, обычно, как правило, " +
    "в среднем, usually, typically, allow, aim, plan to, need|have to, should",
);
export const DENIAL = anyOf(
  "не, нет, ни, кроме, отсутств*, not, no, none, isnt, arent, havent, didnt, dont, doesnt, wont, except",
);
const UNTIL = anyOf("until, till");

/** A question or an offer of a next step, whose dates and round figures report nothing. */
export function isProposal(sentence: Sentence): boolean {
  return sentence.words.at(-1)?.text === "?" || says(sentence, PROPOSAL);
}

export function isAdvice(sentence: Sentence, span: Span): boolean {
  return saysOf(sentence, span, ADVICE);
}

/** "Doesn't get in until 09:50" states its time. */
export function isDenied(sentence: Sentence, span: Span): boolean {
  return saysOf(sentence, span, DENIAL) && !saysOf(sentence, span, UNTIL);
}

/** The value is denied or advised, and so is given as nobody's fact. */
export function isUnasserted(sentence: Sentence, span: Span): boolean {
  return isDenied(sentence, span) || isAdvice(sentence, span);
}

/** The same, or it stands in a question or a proposal. */
export function isAside(sentence: Sentence, span: Span): boolean {
  return isUnasserted(sentence, span) || isProposal(sentence);
}
