import { MONTH_NAMES, monthOf } from "../lexicon/calendar_words.ts";
import { grammar, rule } from "../text/grammar.ts";
import { initialsOf } from "../text/prefix.ts";
import { anyOf, either, entity, openingAs, optional, reading, refined, token } from "../text/readers.ts";
import { type Reading, textAt } from "../text/tokenize.ts";
import { readCurrency } from "./read_money.ts";
import { readCount, readOrdinal } from "./read_number.ts";

/** A date as it was written. The calendar may not have it: «31 сентября». */
interface WrittenDate {
  readonly day: number;
  readonly month: number;
  readonly year?: number;
  /** "short" is «25.08» with no year, which may as well be a time, a price or a rating. */
  readonly form: "named" | "iso" | "numeric" | "short";
}

interface Day {
  readonly day: number;
  /** Written as «25-го», «25 числа» or "25th", so that it is a day even with no month. */
  readonly ordinal: boolean;
}

export type DateReading = WrittenDate & Reading;
export type DayReading = Day & Reading;

const LARGEST_MISTYPED_DAY = 39;
const ORDINAL = entity(readOrdinal);
const DAY_DIGITS = token("digits", /^(?:0?[1-9]|[1-3]\d)$/);
const MONTH_DIGITS = token("digits", /^(?:0?[1-9]|1[012])$/);
const TWO_DIGITS = token("digits", /^\d\d?$/);
const FULL_YEAR = token("digits", /^\d{4}$/);
const MONTH = refined(token("word"), (word) => monthOf(word, true));

const ENGLISH_WORD = openingAs(
  [{ opens: initialsOf(MONTH_NAMES.en.map((name) => name.toLowerCase())) }],
  token("word", /^[a-z]+$/),
);

const DAY = grammar<Day>([rule({
  name: "day of a month",
  pattern: "<number> <word>",
  parts: { number: either(ORDINAL, entity(readCount)), word: optional(anyOf("числа, число, числу")) },
  yields: ({ number: { value }, word }, { tokens, first }) =>
    Number.isInteger(value) && value >= 1 && value <= LARGEST_MISTYPED_DAY &&
      !textAt(tokens, first).startsWith("00")
      ? { day: value, ordinal: Boolean(word ?? ORDINAL(tokens, first)) }
      : undefined,
  examples: { "25 числа": { day: 25, ordinal: true }, "пятого": { day: 5 }, "45": undefined },
})]);

const YEAR = grammar([rule({
  name: "year",
  pattern: ",? <year> !<currency> г|год|года|году?",
  parts: { year: token("digits", /^20[1-4]\d$/), currency: entity(readCurrency) },
  yields: ({ year }) => ({ year: Number(year) }),
  examples: { "2026 г.": { year: 2026 }, "2030 руб": undefined },
})]);

function inDigits(day: string, month: string, form: WrittenDate["form"], year?: string): WrittenDate {
  return {
    day: Number(day),
    month: Number(month),
    form,
    ...year && { year: Number(year) + (year.length === 2 ? 2000 : 0) },
  };
}

export const readDay = reading(DAY);

export const readDate = reading(grammar<WrittenDate>([
  rule({
    name: "date in ISO form",
    pattern: "<year> +-|.|/ +<month> +-|.|/ +<day>",
    parts: { year: FULL_YEAR, month: TWO_DIGITS, day: TWO_DIGITS },
    yields: ({ year, month, day }) => inDigits(day, month, "iso", year),
    examples: { "2026-08-25": { day: 25, month: 8, year: 2026 } },
  }),
  rule({
    name: "date in digits with its year",
    pattern: ["<day> +. +<month> +. +<year>", "<day> +/ +<month> +/ +<year>", "<day> +- +<month> +- +<full>"],
    parts: {
      day: DAY_DIGITS,
      month: MONTH_DIGITS,
      year: token("digits", /^(?:\d\d){1,2}$/),
      full: FULL_YEAR,
    },
    yields: ({ day, month, year, full }) => inDigits(day, month, "numeric", year ?? full),
    examples: { "25/08/26": { day: 25, month: 8, year: 2026 }, "25-08-2026": { year: 2026 } },
  }),
  rule({
    name: "date in digits",
    pattern: "<day> +.|/ +<month>",
    parts: { day: DAY_DIGITS, month: MONTH_DIGITS },
    yields: ({ day, month }) => inDigits(day, month, "short"),
    examples: { "25.08": { day: 25, month: 8, form: "short" } },
  }),
  rule({
    name: "day before its month",
    pattern: ["<day> of? <month> <year>", "<day> +. +<month> <year>"],
    parts: { day: DAY, month: MONTH, year: optional(YEAR) },
    yields: ({ day: { day, ordinal }, month, year }, { tokens, first, at }) => {
      const isVerb = textAt(tokens, at.month.first) === "may" && !ordinal && tokens[first]!.kind === "word";
      return isVerb ? undefined : { day, month, form: "named", ...year };
    },
    examples: {
      "25 августа 2026 г.": { day: 25, month: 8, year: 2026 },
      "3rd of May": { month: 5 },
      "one may go": undefined,
    },
  }),
  rule({
    name: "English month before its day",
    pattern: "<word> +.? the? <day> !+: <year>",
    parts: { word: ENGLISH_WORD, day: DAY, year: optional(YEAR) },
    yields: ({ word, day: { day, ordinal }, year }, { tokens, first, at }) => {
      const isApart = (textAt(tokens, first + 1) === "." && word.length > 4) ||
        (tokens[at.day.first]!.kind === "word" && !ordinal);
      const month = isApart ? undefined : monthOf(word, true);
      return month === undefined ? undefined : { day, month, form: "named", ...year };
    },
    examples: {
      "August 25th, 2026": { day: 25, month: 8, year: 2026 },
      "Sep. 3": { month: 9 },
      "in May 10:30": undefined,
    },
  }),
]));
