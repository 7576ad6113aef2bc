import {
  CARDINAL_SUFFIXES,
  CARDINALS,
  COLLECTIVE,
  ORDINAL_SUFFIXES,
  ORDINALS,
  SCALES,
} from "../lexicon/number_words.ts";
import { grammar, rule } from "../text/grammar.ts";
import type { Reader } from "../text/pattern.ts";
import { matchPhrase, phraseSet } from "../text/phrase_table.ts";
import { prefixesOf } from "../text/prefix.ts";
import { ahead, anyOf, entity, refined, token } from "../text/readers.ts";
import { gluedDigits, isGlued, type Reading, textAt, type Token } from "../text/tokenize.ts";

export interface NumberReading extends Reading {
  readonly value: number;
  /** The unit of the last digit shown: 0.01 for «1 301,88», 1 for «1302», 100 for «1,3 тыс.». */
  readonly step: number;
  /** What «тыс.», «к» or «млн» multiplied it by; otherwise 1. */
  readonly scale: number;
}

const MOST_GROUPS = 4;
const AND_A_HALF = phraseSet("с половиной, and a half");

/** The ending of «25 го» may stand apart. */
const SPACED_SUFFIX = anyOf("го");
const DOTTED_SCALE = anyOf("тыс|млн");
/** These are a sum with no number before them. */
const BARE_THOUSAND = anyOf("тысяч*|тысяци|тыще|тыщи|тыща|тыщу|тыщь|косар*|thousand");
const LETTER_SCALE = grammar([rule({
  name: "thousands in one letter",
  // A «к» that stands apart is a preposition whenever something follows it.
  pattern: ["т +. <sign>", "k", "+к|т", "к|т <roubles>", "к|т !_ !<digits>"],
  parts: { sign: ahead(anyOf("р")), roubles: ahead(anyOf("руб*")), digits: token("digits") },
  yields: () => 1000,
  examples: { "5к": 1000, "5 т.р.": 1000, "5 к утру": undefined },
})]);

const DIGITS_OR_CARDINALS = ["0", ...CARDINALS.keys()];
readPlainNumber.opens = readCount.opens = prefixesOf(DIGITS_OR_CARDINALS);
readNumber.opens = prefixesOf([...DIGITS_OR_CARDINALS, ...SCALES.keys()]);
readOrdinal.opens = prefixesOf([...DIGITS_OR_CARDINALS, ...ORDINALS.keys()]);

/** `readPlainNumber` as a part of a rule. */
export const PLAIN_NUMBER = entity(readPlainNumber);

/** A plain number within bounds that may count anything, unlike «двое». */
export function numberWithin(low: number, high: number): Reader<number> {
  return refined(
    PLAIN_NUMBER,
    ({ value }, tokens, { first }) =>
      value >= low && value <= high && !COLLECTIVE.test(textAt(tokens, first)) ? value : undefined,
  );
}

/** A number in digits or words, with its scale: «11 148.23», "3,192.96", «7,5 тыс.», «3к», «две с половиной тысячи». */
export function readNumber(tokens: readonly Token[], index: number): NumberReading | undefined {
  const plain = readPlainNumber(tokens, index);
  const scale = readScale(tokens, plain?.next ?? index, plain !== undefined);
  if (!scale) return plain;
  const value = Math.round((plain?.value ?? 1) * scale.value * 100) / 100;
  const scaled = { value, step: (plain?.step ?? 1) * scale.value, scale: scale.value, next: scale.next };
  const rest = textAt(tokens, scale.next - 1) === "." ? undefined : readPlainNumber(tokens, scale.next);
  const continues = rest && scale.value === 1000 && rest.value >= 100 && rest.value < 1000 &&
    scaled.step === 1000;
  return continues ? { value: value + rest.value, step: 1, scale: 1, next: rest.next } : scaled;
}

/** The same, with no scale word. */
export function readPlainNumber(tokens: readonly Token[], index: number): NumberReading | undefined {
  const number = tokens[index]?.kind === "digits" ? readDigits(tokens, index) : readWords(tokens, index);
  const half = number && matchPhrase(AND_A_HALF, tokens, number.next);
  return half ? { ...number, value: number.value + 0.5, step: 0.1, next: half.next } : number;
}

/** A small whole number, taken from one run of digits or from words: «2», «2-х», «двоих», "twenty one". */
export function readCount(tokens: readonly Token[], index: number): NumberReading | undefined {
  const token = tokens[index];
  if (token?.kind !== "digits") return readWords(tokens, index);
  if (token.text.length > 3) return undefined;
  const next = afterSuffix(tokens, index + 1, CARDINAL_SUFFIXES) ?? index + 1;
  return { value: Number(token.text), step: 1, scale: 1, next };
}

/** «25-го», "3rd", «двадцать пятого». */
export function readOrdinal(tokens: readonly Token[], index: number): NumberReading | undefined {
  const text = textAt(tokens, index);
  if (tokens[index]?.kind === "digits") {
    const next = afterSuffix(tokens, index + 1, ORDINAL_SUFFIXES) ?? SPACED_SUFFIX(tokens, index + 1)?.next;
    return next === undefined ? undefined : { value: Number(text), step: 1, scale: 1, next };
  }
  const cardinal = CARDINALS.get(text) ?? 0;
  const tens = cardinal === 20 || cardinal === 30 ? cardinal : 0;
  const at = tens === 0 ? index : isGlued(tokens, index + 1, "-") ? index + 2 : index + 1;
  const ordinal = ORDINALS.get(textAt(tokens, at));
  if (ordinal === undefined || (tens > 0 && ordinal > 9)) return undefined;
  return { value: tens + ordinal, step: 1, scale: 1, next: at + 1 };
}

function afterSuffix(
  tokens: readonly Token[],
  index: number,
  suffixes: ReadonlySet<string>,
): number | undefined {
  const at = isGlued(tokens, index, "-") ? index + 1 : index;
  return isGlued(tokens, at) && suffixes.has(textAt(tokens, at)) ? at + 1 : undefined;
}

function readDigits(tokens: readonly Token[], index: number): NumberReading {
  let whole = textAt(tokens, index);
  let next = index + 1;
  let separator: string | undefined;
  const mayGroup = whole.length <= 3 && whole[0] !== "0";
  for (let groups = 0; mayGroup && groups < MOST_GROUPS; groups++) {
    const group = readGroup(tokens, next);
    if (!group || (separator ?? group.separator) !== group.separator) break;
    ({ separator, next } = group);
    whole += group.digits;
  }
  const hasPoint = isGlued(tokens, next, ",") || isGlued(tokens, next, ".");
  const fraction = hasPoint ? gluedDigits(tokens, next + 1) : undefined;
  if (fraction === undefined || fraction.length > 3) return { value: Number(whole), step: 1, scale: 1, next };
  return { value: Number(`${whole}.${fraction}`), step: 1 / 10 ** fraction.length, scale: 1, next: next + 2 };
}

/** Three more digits after one space of any kind, a comma or a point. */
function readGroup(
  tokens: readonly Token[],
  index: number,
): { separator: string; digits: string; next: number } | undefined {
  const token = tokens[index];
  if (token?.kind === "digits") {
    const fits = token.gap === 1 && token.text.length === 3;
    return fits ? { separator: " ", digits: token.text, next: index + 1 } : undefined;
  }
  if (token?.gap !== 0 || !",.'’".includes(token.text)) return undefined;
  const digits = gluedDigits(tokens, index + 1);
  return digits?.length === 3 ? { separator: token.text, digits, next: index + 2 } : undefined;
}

function readWords(tokens: readonly Token[], index: number): NumberReading | undefined {
  let value = CARDINALS.get(textAt(tokens, index));
  if (value === undefined) return undefined;
  let next = index + 1;
  for (let last = value; last >= 20;) {
    const at = isGlued(tokens, next, "-") && last < 100 ? next + 1 : next;
    const part = CARDINALS.get(textAt(tokens, at));
    if (part === undefined || part >= (last >= 100 ? 100 : 10)) break;
    value += part;
    last = part;
    next = at + 1;
  }
  return { value, step: Number.isInteger(value) ? 1 : 0.1, scale: 1, next };
}

function readScale(
  tokens: readonly Token[],
  index: number,
  afterNumber: boolean,
): { value: number; next: number } | undefined {
  const value = SCALES.get(textAt(tokens, index));
  if (value === undefined) return afterNumber ? LETTER_SCALE(tokens, index) : undefined;
  if (!afterNumber && !BARE_THOUSAND(tokens, index)) return undefined;
  const dotted = DOTTED_SCALE(tokens, index) && isGlued(tokens, index + 1, ".");
  return { value, next: dotted ? index + 2 : index + 1 };
}
