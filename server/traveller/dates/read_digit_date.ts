import { isoDate } from "../../language/calendar.ts";
import { phraseSet } from "../../language/text/phrase_table.ts";
import { readCurrency } from "../../language/entities/read_money.ts";
import { isGlued } from "../../language/text/tokenize.ts";
import type { Utterance } from "../utterance.ts";
import type { DatePhrase } from "./date_phrase.ts";

const DAY_MONTH_YEAR = /^(\d\d)(\d\d)(?:(?:20)?([23]\d))?$/;
/** A sum, or the number of something. */
const OTHER_NUMBERS = phraseSet(
  "до, за, от, дороже, дешевле, бюджет, максимум, рейс~, номер~, №, #, заказ~, flight, number, under, max, budget",
);
const CARRIER_CODE = /^[a-z][a-z\d]?$/;
const LEAP_YEAR = 2028;

/** «0309», «030926», «25 08»: a date with no punctuation. It could be any number, so only a leading zero makes it sure. */
export function readDigitDate(utterance: Utterance, first: number): DatePhrase | undefined {
  const { tokens } = utterance;
  if (tokens[first]?.kind !== "digits" || isGlued(tokens, first)) return undefined;
  const next = first + (utterance.text(first).length === 2 && utterance.text(first + 1).length === 2 ? 2 : 1);
  const digits = tokens.slice(first, next).map(({ text }) => text).join("");
  const [, dd, mm, yy] = DAY_MONTH_YEAR.exec(digits) ?? [];
  const [day, month, year] = [Number(dd), Number(mm), yy ? 2000 + Number(yy) : undefined];
  if (!dd || !isoDate(year ?? LEAP_YEAR, month, day)) return undefined;
  const before = utterance.text(first - 1);
  const isOtherNumber = utterance.before(OTHER_NUMBERS, first) || readCurrency(tokens, next) ||
    (CARRIER_CODE.test(before) && before !== "on") || tokens[first - 1]?.kind === "digits";
  if (isOtherNumber) return undefined;
  return { first, next, sense: { is: "day", day, month, year }, weak: !digits.startsWith("0") };
}
