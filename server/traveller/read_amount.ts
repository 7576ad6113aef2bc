import { phraseSet, phraseTable } from "../language/text/phrase_table.ts";
import { type MoneyReading, readMoney } from "../language/entities/read_money.ts";
import { readNumber } from "../language/entities/read_number.ts";
import { boundBefore, OVER } from "./price_bound.ts";
import type { Utterance } from "./utterance.ts";

const SLANG = phraseTable<number>([
  [500, "пятихат*|пятисотк*"],
  [1000, "косар~|штук~"],
  [1500, "полторашк~|полторушк~"],
  [2000, "двушк~, пар~ тысяч|тыщ|тыс"],
  [3000, "трешк~|трех|треш~"],
  [4000, "четверк~"],
  [5000, "пятерк~|пятак~|пятер~"],
  [6000, "шестерк~"],
  [7000, "семерк~"],
  [8000, "восьмерк~"],
  [10_000, "десятк~|червон*|чирик~"],
  [15_000, "пятнашк~"],
  [20_000, "двадцатк~"],
  [30_000, "тридцатк~"],
  [40_000, "сороковник~|сорокет~"],
  [50_000, "полтинник~|полтос~"],
]);
const THOUSANDS_FIRST = phraseSet("тысяч|тысячи|тыщ|тыщи за|до|на|в|по?");
const SLANG_THOUSANDS = phraseSet("штук~, кусков|куска, кэс");

/** A sum as it is written or as people say it. */
export function readAmount(utterance: Utterance, first: number): MoneyReading | undefined {
  const { tokens } = utterance;
  // «тысяч пять»
  const thousands = utterance.at(THOUSANDS_FIRST, first);
  const inverted = thousands && readNumber(tokens, thousands.next);
  if (inverted && inverted.value < 100 && utterance.isFree(first, inverted.next)) {
    return { ...inverted, value: inverted.value * 1000, scale: 1000 };
  }
  const money = readMoney(tokens, first);
  const clipped = money && withHundreds(utterance, first, money);
  if (clipped) return clipped;
  const slangScale = money && utterance.at(SLANG_THOUSANDS, money.next);
  const cued = boundBefore(utterance, first) !== undefined || OVER.has(utterance.text(first - 1));
  if (money && slangScale && cued) {
    return { ...money, value: money.value * 1000, scale: 1000, next: slangScale.next };
  }
  const slang = !money && cued ? utterance.at(SLANG, first) : undefined;
  return slang ? { value: slang.value, step: 1, scale: 1000, next: slang.next } : money;
}

/** «две девятьсот» leaves «тысячи» unsaid. */
function withHundreds(
  utterance: Utterance,
  first: number,
  { value, scale, currency, next }: MoneyReading,
): MoneyReading | undefined {
  if (value >= 10 || scale > 1 || currency || !utterance.isWord(first) || !utterance.isWord(next)) {
    return undefined;
  }
  const hundreds = readMoney(utterance.tokens, next);
  return hundreds && hundreds.value >= 100 && hundreds.value < 1000
    ? { ...hundreds, value: value * 1000 + hundreds.value }
    : undefined;
}
