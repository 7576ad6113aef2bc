import { monthOf, weekdayNamed } from "../../calendar_words.ts";
import { phraseGroups, phraseSet, phraseTable } from "../../phrase_table.ts";
import { readDate, readDay } from "../../read_date.ts";
import { readCount, readNumber, readOrdinal } from "../../read_number.ts";
import { isGlued } from "../../tokenize.ts";
import { expandRun, readNumberRun } from "../number_run.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import type { DatePhrase } from "./date_phrase.ts";
import { DATE_WORDS, WEAK_DATE_WORDS } from "./date_words.ts";

const WEEK_BEFORE = phraseGroups({
  this: "эт~|ближайш~|this|coming|upcoming",
  next: "следующ*|след|будущ~|next, след .",
});
const LATER = phraseSet("через, спустя, in, after");
const LATER_AFTER = phraseSet("спустя, later, from now|today");
const SPANS = phraseTable<number>([
  [1, "день|дня|дней|дн|сутки|суток|денька, day|days"],
  [7, "недел*, week|weeks"],
  [30, "месяц~, month|months"],
]);
const VAGUE_COUNTS = phraseTable<readonly number[]>([[[2, 3], "пару, a couple of?"], [[1], "a"]]);
const LAST = phraseSet("последн~, last");
const DAY_NOUN = phraseSet("день|число|числа|day");
const OF_MONTH = phraseSet("этого? месяца, месяца, of the|this month");
const MONTH_CUES = wordSet("в на конце начале середине in for of early late mid during - this next");
/** Short weekday names that are also words or abbreviations of other things. */
const DOUBTFUL_WEEKDAYS = wordSet("sun sat wed mon ср пон");
const SHORT_DATE_UNITS = phraseSet("км, час*, ч, утра, вечера, am, pm, звезд*, балл*, лет, год|года, %");

/** Dates that carry their own month, and dates in words. They are read before any other number. */
export function readDatePhrases(utterance: Utterance): DatePhrase[] {
  return utterance.scan((first) =>
    readCalendarDate(utterance, first) ?? readNth(utterance, first) ?? readOffset(utterance, first) ??
      readDateWords(utterance, first) ?? readWeekday(utterance, first)
  );
}

function readCalendarDate(utterance: Utterance, first: number): DatePhrase | undefined {
  const { tokens } = utterance;
  const date = readDate(tokens, first);
  if (!date) return undefined;
  if (date.form === "short") {
    const isTime = ["в", "at"].includes(utterance.text(first - 1));
    const isAmount = (readNumber(tokens, first)?.scale ?? 1) > 1 || utterance.at(SHORT_DATE_UNITS, date.next);
    // «8.5» and "9/10" wait for the reader of ratings.
    const waits = utterance.text(first + 2).length < 2 ||
      (date.day <= 10 && /^\/10$/.test(utterance.text(first + 1) + utterance.text(first + 2)));
    if (isTime || isAmount || waits) return undefined;
  }
  // In "for 2 March 5-7" the month goes with the number after it.
  const rival = date.form === "named" && tokens[first]?.kind === "digits" &&
    ["for", "of"].includes(utterance.text(first - 1));
  if (rival && readDate(tokens, first + 1) && !utterance.isWord(first + 3)) return undefined;
  const { day, month, year, next } = date;
  return {
    first,
    next,
    sense: { is: "day", day, month, year, swappable: utterance.text(first + 1) === "/" },
  };
}

/** «в первую субботу октября», «последний день месяца». */
function readNth(utterance: Utterance, first: number): DatePhrase | undefined {
  const last = utterance.at(LAST, first);
  const ordinal = last ?? readOrdinal(utterance.tokens, first);
  if (!ordinal) return undefined;
  const weekday = weekdayNamed(utterance.text(ordinal.next));
  if (weekday === undefined && !utterance.at(DAY_NOUN, ordinal.next)) return undefined;
  const at = ordinal.next + (["of", "in", "в"].includes(utterance.text(ordinal.next + 1)) ? 2 : 1);
  const month = monthOf(utterance.text(at));
  const next = month === undefined ? utterance.at(OF_MONTH, ordinal.next + 1)?.next : at + 1;
  const nth = ordinal.value === true ? -1 : ordinal.value;
  return next === undefined ? undefined : { first, next, sense: { is: "nth", nth, weekday, month } };
}

/** «через 3 дня», «через неделю», "in two weeks", "3 days later". */
function readOffset(utterance: Utterance, first: number): DatePhrase | undefined {
  const cue = utterance.at(LATER, first);
  const start = cue?.next ?? first;
  const run = readNumberRun(utterance, start);
  const vague = utterance.at(VAGUE_COUNTS, start);
  const unit = utterance.at(SPANS, run?.next ?? vague?.next ?? start);
  if (!unit || (!run && !vague && /^[a-z]/.test(utterance.text(unit.first)))) return undefined;
  const after = utterance.at(LATER_AFTER, unit.next);
  if (!cue && !after) return undefined;
  const counts = run ? expandRun(run) : vague?.value ?? [1];
  const next = after?.next ?? unit.next;
  if (unit.value === 30) {
    return {
      first,
      next,
      sense: { is: "offset", days: [0], months: Math.floor(counts[0]!), from: "either" },
    };
  }
  // «через день» is tomorrow to some people and the day after to others.
  const days = unit.value === 1 && !run && !vague
    ? [1, 2]
    : counts.map((count) => Math.round(count * unit.value));
  return { first, next, sense: { is: "offset", days, from: "either" } };
}

function readDateWords(utterance: Utterance, first: number): DatePhrase | undefined {
  const strong = utterance.at(DATE_WORDS, first);
  const weak = utterance.at(WEAK_DATE_WORDS, first);
  if (weak && weak.next > (strong?.next ?? 0) && weekdayNamed(utterance.text(weak.next)) === undefined) {
    return { first, next: weak.next, sense: weak.value, weak: true };
  }
  return strong && { first, next: strong.next, sense: strong.value };
}

function readWeekday(utterance: Utterance, first: number): DatePhrase | undefined {
  const week = utterance.at(WEEK_BEFORE, first);
  const at = week?.next ?? first;
  const word = utterance.text(at);
  const weekday = utterance.isWord(at) ? weekdayNamed(word, true) : undefined;
  if (weekday === undefined) return undefined;
  const isDated = readDate(utterance.tokens, at + 1) ?? readDate(utterance.tokens, at + 2) ??
    (utterance.isFree(at - 1) && utterance.isFree(at - 2) ? undefined : true);
  const isCued = week ?? ["в", "во", "на", "on"].includes(utterance.text(at - 1));
  if (DOUBTFUL_WEEKDAYS.has(word) && !isDated && !isCued) return undefined;
  if (/^доступн/.test(utterance.text(at - 1))) return undefined;
  return { first, next: at + 1, sense: { is: "weekday", weekday, week: week?.value } };
}

const DAY_CUES = wordSet(
  "с со по до на обратно назад туда заезд выезд вылет заезжаем выезжаем вернуться вернусь вернемся возвращаюсь " +
    "возвращаемся возвращение the from until till on back return returning",
);
const DAY_LINKS = wordSet("- по до или либо и на , / to or and through till until &");
const ORDINAL_DAY = /(?:го|ое|ье|е|му|st|nd|rd|th|числ[аоу])$/;

/** Days with no month, and months with no day, from the tokens that no other reader wanted. */
export function readBareDates(
  utterance: Utterance,
  dated: readonly DatePhrase[],
  expectsDay: boolean,
): DatePhrase[] {
  const days = dated.filter(({ sense }) => sense.is === "day" || sense.is === "weekday");
  const starts = new Set(days.filter(({ sense }) => sense.is === "day").map(({ first }) => first));
  const ends = new Set(days.map(({ next }) => next));
  const leadsToDate = (next: number, depth: number): boolean => {
    if (!DAY_LINKS.has(utterance.text(next)) || depth > 4) return false;
    const at = utterance.text(next + 1) === "the" ? next + 2 : next + 1;
    const following = utterance.isFree(at) ? readDay(utterance.tokens, at) : undefined;
    const isRange = following && ["-", "по"].includes(utterance.text(next));
    return starts.has(at) ||
      Boolean(following && (isRange || following.ordinal || leadsToDate(following.next, depth + 1)));
  };
  return utterance.scan((first): DatePhrase | undefined => {
    const short = readDate(utterance.tokens, first);
    if (short && utterance.isFree(first, short.next)) {
      const swappable = utterance.text(first + 1) === "/";
      return { first, next: short.next, sense: { is: "day", day: short.day, month: short.month, swappable } };
    }
    const day = readDay(utterance.tokens, first);
    if (!day) return readMonth(utterance, first);
    const before = utterance.text(first - 1);
    const follows = (ends.has(first - 1) && DAY_LINKS.has(before) && before !== ",") || ends.has(first);
    const isDigits = !utterance.isWord(first);
    const isOrdinal = day.ordinal && ORDINAL_DAY.test(utterance.text(day.next - 1)) &&
      (isDigits || day.day > 2 || DAY_CUES.has(before) || !utterance.isWord(day.next));
    const isCued = isDigits && day.day <= 31 && !isPartOfNumber(utterance, first) &&
      (DAY_CUES.has(before) || follows || expectsDay);
    const leads = (isDigits || day.ordinal) && leadsToDate(day.next, 0);
    if (!isOrdinal && !isCued && !leads) return undefined;
    ends.add(day.next);
    // «на 3» alone may as well be guests or thousands.
    const weak = !isOrdinal && !leads && !follows && ["на", "до"].includes(before);
    return { first, next: day.next, sense: { is: "day", day: day.day }, weak };
  });
}

function isPartOfNumber(utterance: Utterance, first: number): boolean {
  const next = readCount(utterance.tokens, first)?.next ?? first + 1;
  return next > first + 1 || (isGlued(utterance.tokens, next) && utterance.isWord(next));
}

function readMonth(utterance: Utterance, first: number): DatePhrase | undefined {
  const word = utterance.text(first);
  const month = monthOf(word);
  const isDoubtful = word.length <= 3 && !/^ма[йея]$/.test(word);
  if (month === undefined || (isDoubtful && !MONTH_CUES.has(utterance.text(first - 1)))) return undefined;
  return { first, next: first + 1, sense: { is: "period", period: { of: "named month", month } } };
}
