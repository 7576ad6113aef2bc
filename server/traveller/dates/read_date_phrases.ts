import { monthOf, weekdayNamed } from "../../language/lexicon/calendar_words.ts";
import { phraseSet, phraseTable } from "../../language/text/phrase_table.ts";
import { type DateReading, readDate } from "../../language/entities/read_date.ts";
import { readNumber, readOrdinal } from "../../language/entities/read_number.ts";
import { gluedDigits, isGlued } from "../../language/text/tokenize.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { anchorOffsets } from "./anchor_offsets.ts";
import type { DatePhrase } from "./date_phrase.ts";
import { readDateWords, readWeekday } from "./read_day_names.ts";
import { readDigitDate } from "./read_digit_date.ts";
import { readOffset } from "./read_offset.ts";

/** «Завтра куплю» and «вчера смотрел» are about the booking, not the trip. */
const BOOKING_VERBS = phraseSet(
  "куплю|купим|оплачу|оплатим|бронирую|забронирую|решу|решим|позвоню|напишу|смотрел*|искал*|видел*|купил*, " +
    "зарплат*, ill pay|book|buy|decide, looked|checked|saw|bought",
);
const DEADLINES = phraseSet(
  "отмен*|виз~|паспорт~|оплат*|скидк*|акци~|работаю|работаем|занят~ до, cancel*|valid|busy until|till",
);
const TIME_CUES = wordSet("в at");
const UNITS = phraseSet("км, час*, ч, утра, вечера, am, pm, звезд*, балл*, лет, год|года, %");
const COUNT_CUES = wordSet("for of");
const PLACES_IN_MONTH = phraseTable<number>([[-1, "последн~, last"], [1, "первые|первых"], [
  2,
  "вторые|вторых",
], [3, "третьи|третьих"]]);
const DAY_NOUNS = wordSet("день число числа day");
const WEEKEND = phraseSet("выходн~, weekend");
const BEFORE_MONTH = wordSet("of in в");
const OF_THIS_MONTH = phraseSet("этого месяца, месяца, of the|this month");

/** Dates that carry their own month, and dates in words. They are read before any other number. */
export function readDatePhrases(utterance: Utterance): DatePhrase[] {
  const written = utterance.scan((first) =>
    readCalendarDate(utterance, first) ?? readNth(utterance, first) ?? readOffset(utterance, first) ??
      readDateWords(utterance, first) ?? readWeekday(utterance, first)
  );
  const phrases = written.length > 0
    ? anchorOffsets(utterance, written)
    : utterance.scan((first) => readDigitDate(utterance, first));
  const isAside = ({ first, next, sense }: DatePhrase): boolean =>
    Boolean(utterance.before(DEADLINES, first) ?? utterance.before(BOOKING_VERBS, first)) ||
    (sense.is !== "day" && utterance.at(BOOKING_VERBS, next) !== undefined);
  return phrases.map((phrase) => isAside(phrase) ? { ...phrase, weak: true } : phrase);
}

export function calendarPhrase(utterance: Utterance, first: number, date: DateReading): DatePhrase {
  const { day, month, year, next } = date;
  const swappable = utterance.text(first + 1) === "/" && utterance.language === "en";
  return { first, next, sense: { is: "day", day, month, year, swappable } };
}

function readCalendarDate(utterance: Utterance, first: number): DatePhrase | undefined {
  const date = readDate(utterance.tokens, first);
  if (!date) return readMonthSlashDay(utterance, first);
  const isOther = date.form === "short"
    ? mayBeAnotherNumber(utterance, first, date)
    : isCount(utterance, first);
  return isOther ? undefined : calendarPhrase(utterance, first, date);
}

/** «в 10.05» is a time. «8.5» and "9/10" wait until the reader of ratings has had its turn. */
function mayBeAnotherNumber(utterance: Utterance, first: number, { day, month, next }: DateReading): boolean {
  if (TIME_CUES.has(utterance.text(first - 1)) || utterance.at(UNITS, next)) return true;
  if ((readNumber(utterance.tokens, first)?.scale ?? 1) > 1) return true;
  return utterance.text(first + 2).length < 2 ||
    (utterance.text(first + 1) === "/" && day <= 10 && month === 10);
}

/** In "for 2 March 5-7" the month goes with the number after it. */
function isCount(utterance: Utterance, first: number): boolean {
  return !utterance.isWord(first) && COUNT_CUES.has(utterance.text(first - 1)) &&
    readDate(utterance.tokens, first + 1) !== undefined && !utterance.isWord(first + 3);
}

/** "10/25" can only be the American way round. */
function readMonthSlashDay({ tokens }: Utterance, first: number): DatePhrase | undefined {
  if (!isGlued(tokens, first + 1, "/")) return undefined;
  const [month, day] = [Number(tokens[first]?.text), Number(gluedDigits(tokens, first + 2))];
  if (!(month >= 1 && month <= 12 && day > 12 && day <= 31)) return undefined;
  const written = isGlued(tokens, first + 3, "/") ? gluedDigits(tokens, first + 4) : undefined;
  const year = written === undefined ? undefined : 2000 + Number(written.slice(-2));
  return { first, next: first + (written ? 5 : 3), sense: { is: "day", day, month, year } };
}

/** «в первую субботу октября», «последний день месяца». */
function readNth(utterance: Utterance, first: number): DatePhrase | undefined {
  const ordinal = utterance.at(PLACES_IN_MONTH, first) ?? readOrdinal(utterance.tokens, first);
  if (!ordinal) return undefined;
  const weekday = weekdayNamed(utterance.text(ordinal.next));
  const isWeekend = utterance.at(WEEKEND, ordinal.next) !== undefined;
  if (weekday === undefined && !isWeekend && !DAY_NOUNS.has(utterance.text(ordinal.next))) return undefined;
  const at = utterance.skip(BEFORE_MONTH, ordinal.next + 1, 1, 1);
  const month = monthOf(utterance.text(at));
  const next = month === undefined ? utterance.at(OF_THIS_MONTH, ordinal.next + 1)?.next : at + 1;
  const nth = ordinal.value;
  if (next === undefined) return undefined;
  return isWeekend
    ? { first, next, sense: { is: "period", period: { of: "nth weekend", nth, month } } }
    : { first, next, sense: { is: "nth", nth, weekday, month } };
}
