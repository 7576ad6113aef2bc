import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseGroups, phraseTable } from "../language/text/phrase_table.ts";
import { readPlainNumber } from "../language/entities/read_number.ts";
import { type Utterance, wordSet } from "./utterance.ts";

export type Change = "more" | "less" | "times";

const CHANGES = phraseGroups<Change>({
  more: "добав*|накин*|прибав*|докин*|подним*|подня*|увелич*|повыс*, плюс, add|raise|increase|bump|stretch",
  less: "убав*|скин*|сниз*|уменьш*|урез*|опуст*, lower|reduce|cut",
});
const COMPARED = phraseGroups<Change>({
  more: "больше|дороже|выше|сверху, more|extra|higher",
  less: "меньше|дешевле|ниже, less|cheaper",
});
const BY = wordSet("на by еще another");
const FACTORS = phraseTable<number>([
  [2, "вдвое больше|дороже|выше, удво*, увелич* _? вдвое, double the|my|our|it|that, twice as much"],
  [0.5, "вдвое меньше|дешевле|ниже, halve"],
]);
const TIMES = wordSet("раза раз times");
const VERB_REACH = 5;

/** «Подними на тысячу» changes the budget by that sum; «подними до 7000» names a new one. */
export function changeOf(utterance: Utterance, { first, next }: TokenSpan): Change | undefined {
  if (!BY.has(utterance.text(first - 1))) return utterance.before(CHANGES, first)?.value;
  return (utterance.at(COMPARED, next) ?? utterance.near(CHANGES, { first, next }, VERB_REACH)[0])?.value;
}

/** «вдвое дороже», «в три раза дешевле» */
export function readFactor(utterance: Utterance, first: number): { value: number; next: number } | undefined {
  if (!TIMES.has(utterance.text(first))) return utterance.at(FACTORS, first);
  const count = readPlainNumber(utterance.tokens, first - 1)?.value;
  const compared = utterance.at(COMPARED, first + 1);
  return count && compared
    ? { value: compared.value === "more" ? count : 1 / count, next: compared.next }
    : undefined;
}
