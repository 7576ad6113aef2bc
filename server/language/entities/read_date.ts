import { monthOf } from "../lexicon/calendar_words.ts";
import { matchPhrase, phraseSet } from "../text/phrase_table.ts";
import { readCurrency } from "./read_money.ts";
import { readCount, readOrdinal } from "./read_number.ts";
import { gluedDigits, isGlued, type Reading, textAt, type Token } from "../text/tokenize.ts";

/** A date as it was written. The calendar may not have it: «31 сентября». */
export interface DateReading extends Reading {
  readonly day: number;
  readonly month: number;
  readonly year?: number;
  /** "short" is «25.08» with no year, which may as well be a time, a price or a rating. */
  readonly form: "named" | "iso" | "numeric" | "short";
}

export interface DayReading extends Reading {
  readonly day: number;
  /** Written as «25-го», «25 числа» or "25th", so that it is a day even with no month. */
  readonly ordinal: boolean;
}

const YEAR_WORD = phraseSet("г, год, года, году");
const DAY_WORD = phraseSet("числа, число, числу");
const LARGEST_MISTYPED_DAY = 39;

/** «25 августа 2026 г.», "August 25th", "the 3rd of May", «25.08», «25/08/26», "2026-08-25". */
export function readDate(tokens: readonly Token[], index: number): DateReading | undefined {
  return readNumericDate(tokens, index) ?? readDayFirst(tokens, index) ?? readMonthFirst(tokens, index);
}

/** A number that can be a day of the month. */
export function readDay(tokens: readonly Token[], index: number): DayReading | undefined {
  const ordinal = readOrdinal(tokens, index);
  const number = ordinal ?? readCount(tokens, index);
  if (!number || !Number.isInteger(number.value) || number.value < 1) return undefined;
  if (number.value > LARGEST_MISTYPED_DAY || textAt(tokens, index).startsWith("00")) return undefined;
  const word = matchPhrase(DAY_WORD, tokens, number.next);
  return { day: number.value, ordinal: Boolean(ordinal ?? word), next: word?.next ?? number.next };
}

/** A year of this century after a date, with its «г.» or «года». */
export function readYear(
  tokens: readonly Token[],
  index: number,
): { readonly year: number; readonly next: number } | undefined {
  const at = textAt(tokens, index) === "," ? index + 1 : index;
  if (!/^20[1-4]\d$/.test(textAt(tokens, at)) || readCurrency(tokens, at + 1)) return undefined;
  return { year: Number(textAt(tokens, at)), next: matchPhrase(YEAR_WORD, tokens, at + 1)?.next ?? at + 1 };
}

function named(tokens: readonly Token[], day: number, month: number, next: number): DateReading {
  return { day, month, form: "named", next, ...readYear(tokens, next) };
}

function readDayFirst(tokens: readonly Token[], index: number): DateReading | undefined {
  const day = readDay(tokens, index);
  if (!day) return undefined;
  const linked = textAt(tokens, day.next) === "of" ||
    isGlued(tokens, day.next, ".") && isGlued(tokens, day.next + 1);
  const at = linked ? day.next + 1 : day.next;
  const month = monthOf(textAt(tokens, at), true);
  const isVerb = textAt(tokens, at) === "may" && !day.ordinal && tokens[index]?.kind === "word";
  return month === undefined || isVerb ? undefined : named(tokens, day.day, month, at + 1);
}

function readMonthFirst(tokens: readonly Token[], index: number): DateReading | undefined {
  const word = textAt(tokens, index);
  if (tokens[index]?.kind !== "word" || word > "zzz") return undefined;
  let at = isGlued(tokens, index + 1, ".") && word.length <= 4 ? index + 2 : index + 1;
  if (textAt(tokens, at) === "the") at++;
  const day = readDay(tokens, at);
  if (!day || (tokens[at]?.kind === "word" && !day.ordinal) || isGlued(tokens, day.next, ":")) {
    return undefined;
  }
  const month = monthOf(word, true);
  return month === undefined ? undefined : named(tokens, day.day, month, day.next);
}

function readNumericDate(tokens: readonly Token[], index: number): DateReading | undefined {
  const separator = textAt(tokens, index + 1);
  if (tokens[index]?.kind !== "digits" || !isGlued(tokens, index + 1) || !"./-".includes(separator)) {
    return undefined;
  }
  const first = textAt(tokens, index);
  const second = gluedDigits(tokens, index + 2);
  if (second === undefined || second.length > 2) return undefined;
  const third = isGlued(tokens, index + 3, separator) ? gluedDigits(tokens, index + 4) : undefined;
  if (first.length === 4) {
    if (third === undefined || third.length > 2) return undefined;
    return { year: Number(first), month: Number(second), day: Number(third), form: "iso", next: index + 5 };
  }
  const [day, month] = [Number(first), Number(second)];
  if (first.length > 2 || day < 1 || day > LARGEST_MISTYPED_DAY || month < 1 || month > 12) return undefined;
  if (third?.length === 4 || (third?.length === 2 && separator !== "-")) {
    const year = Number(third) + (third.length === 2 ? 2000 : 0);
    return { day, month, year, form: "numeric", next: index + 5 };
  }
  return separator === "-" ? undefined : { day, month, form: "short", next: index + 3 };
}
