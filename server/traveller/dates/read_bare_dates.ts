import { monthOf } from "../../language/lexicon/calendar_words.ts";
import { type DayReading, readDate, readDay } from "../../language/entities/read_date.ts";
import { isGlued } from "../../language/text/tokenize.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import type { DatePhrase } from "./date_phrase.ts";
import { calendarPhrase } from "./read_date_phrases.ts";
import { WHICH_WEEK } from "./read_day_names.ts";

/** Where the dates that are already known begin and end. A bare number is a day when it is joined to one. */
interface Neighbours {
  readonly starts: ReadonlySet<number>;
  readonly ends: Set<number>;
}

/** Whether we have just asked for a day. Once a journey has one, «с 10 до 14» may be hours and "the 2nd" an option. */
export type DayState = "expected" | "open" | "settled";

const RUSSIAN_DAY = /(?:го|е|числ[аоу])$/;
const RETURN_CUES = wordSet("обратно назад back");
const DAY_CUES = wordSet(
  "с со по до на обратно назад туда заезд выезд вылет заезжаем выезжаем вернуться вернусь вернемся " +
    "возвращаюсь возвращаемся возвращение the from until till on back return returning",
);
/** «на 3» and «до 5» may as well be guests and thousands. */
const DOUBTFUL_CUES = wordSet("на до");
const RANGE_LINKS = wordSet("- по");
const LINKS_AFTER_DATE = wordSet("- по до или либо и / to or and through till until &");
const LINKS_BEFORE_DATE: ReadonlySet<string> = new Set([...LINKS_AFTER_DATE, ",", "на"]);
const LONGEST_LIST = 5;
/** «пятого» and «пятое» are days; «пятый» and «пятом» are not. */
const DAY_ENDING = /(?:го|е|му|st|nd|rd|th|числ[аоу])$/;
const MONTH_CUES = wordSet("в на конце начале середине in for of early late mid during - this next");
const SHORT_MONTH_NAMES = wordSet("май мае мая");
const ELLIPSIS_CUES = wordSet("в во the");

/** Days with no month, and months with no day, from the tokens that no other reader wanted. */
export function readBareDates(
  utterance: Utterance,
  dated: readonly DatePhrase[],
  state: DayState,
): DatePhrase[] {
  const days = dated.filter(({ sense }) => sense.is === "day");
  const weekdays = dated.filter(({ sense }) => sense.is === "weekday");
  const neighbours = {
    starts: new Set(days.map(({ first }) => first)),
    ends: new Set([...days, ...weekdays].map(({ next }) => next)),
  };
  return utterance.scan((first) => {
    const date = readDate(utterance.tokens, first);
    if (date && utterance.isFree(first, date.next)) return calendarPhrase(utterance, first, date);
    const day = readDay(utterance.tokens, first);
    if (!day) return readMonth(utterance, first) ?? readEllipsis(utterance, first, weekdays.at(-1));
    const certainty = certaintyOf(utterance, first, day, neighbours, state === "expected");
    if (certainty === "no") return undefined;
    neighbours.ends.add(day.next);
    const isPlainDay = RUSSIAN_DAY.test(utterance.text(day.next - 1)) ||
      RETURN_CUES.has(utterance.text(first - 1));
    const weak = certainty === "maybe" || (state === "settled" && !isPlainDay);
    return { first, next: day.next, sense: { is: "day", day: day.day }, weak };
  });
}

function certaintyOf(
  utterance: Utterance,
  first: number,
  { day, ordinal, next }: DayReading,
  neighbours: Neighbours,
  expectsDay: boolean,
): "yes" | "maybe" | "no" {
  const before = utterance.text(first - 1);
  const inWords = utterance.isWord(first);
  if ((ordinal || !inWords) && leadsToDate(utterance, next, neighbours.starts)) return "yes";
  if (ordinal) {
    if (!DAY_ENDING.test(utterance.text(next - 1))) return "no";
    if (!inWords || day > 2) return "yes";
    if (utterance.text(next) === "one") return "no";
    // «Второе» may be the second of two options, and "first" begins many phrases.
    if (utterance.tokens.length <= 2) return "maybe";
    return DAY_CUES.has(before) || !utterance.isWord(next) ? "yes" : "no";
  }
  const hasSuffix = next > first + 1 || (isGlued(utterance.tokens, next) && utterance.isWord(next));
  if (inWords || hasSuffix || day > 31) return "no";
  const follows = neighbours.ends.has(first) ||
    (neighbours.ends.has(first - 1) && LINKS_AFTER_DATE.has(before));
  if (follows || expectsDay) return "yes";
  return DOUBTFUL_CUES.has(before) ? "maybe" : DAY_CUES.has(before) ? "yes" : "no";
}

/** «10-15», «5, 6 или 7 сентября». */
function leadsToDate(utterance: Utterance, index: number, starts: ReadonlySet<number>): boolean {
  for (
    let link = index, read = 0;
    read < LONGEST_LIST && LINKS_BEFORE_DATE.has(utterance.text(link));
    read++
  ) {
    const at = utterance.text(link + 1) === "the" ? link + 2 : link + 1;
    if (starts.has(at)) return true;
    const day = utterance.isFree(at) ? readDay(utterance.tokens, at) : undefined;
    if (!day) return false;
    if (day.ordinal || RANGE_LINKS.has(utterance.text(link))) return true;
    link = day.next;
  }
  return false;
}

/** «не в эту субботу, а в следующую» */
function readEllipsis(
  utterance: Utterance,
  first: number,
  said: DatePhrase | undefined,
): DatePhrase | undefined {
  if (said?.sense.is !== "weekday" || said.first > first || !ELLIPSIS_CUES.has(utterance.text(first - 1))) {
    return undefined;
  }
  const week = utterance.at(WHICH_WEEK, first);
  return week?.value === "next"
    ? { first, next: week.next, sense: { ...said.sense, week: "next" } }
    : undefined;
}

function readMonth(utterance: Utterance, first: number): DatePhrase | undefined {
  const word = utterance.text(first);
  const month = monthOf(word);
  const isDoubtful = word.length <= 3 && !SHORT_MONTH_NAMES.has(word) &&
    !MONTH_CUES.has(utterance.text(first - 1));
  if (month === undefined || isDoubtful) return undefined;
  return { first, next: first + 1, sense: { is: "period", period: { of: "named month", month } } };
}
