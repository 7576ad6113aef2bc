/** A weekday or «завтра» that is given for a date or a ride. */
import { addDays, dateParts, isoDate, weekdayOf } from "../../language/calendar.ts";
import { WEEKDAY_NAMES, weekdayNamed } from "../../language/lexicon/calendar_words.ts";
import type { Found, Reader } from "../../language/text/pattern.ts";
import { anyOf, oneOf } from "../../language/text/readers.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { type Clause, sentenceBefore } from "../binding/clause.ts";
import { dateValue, heldBy, isRide } from "../evidence/datum.ts";
import { beside, cuesIn } from "../match/cues.ts";
import { type Mention, ofKind } from "../match/mention.ts";
import { isAside } from "../match/mood.ts";
import { type Court, derived, type Finding, finding, flagged } from "./claim.ts";
import { endOf } from "./ride_role.ts";

const RELATIVE = oneOf({
  0: "сегодня, today",
  1: "завтра, tomorrow",
  2: "послезавтра, the day after tomorrow",
});
const IN = anyOf("в, во, on");
const FOR = anyOf("на, for");
const BEFORE_DATE = anyOf("(, -, the");
const AFTER_DATE = anyOf("( это? в|во?, - это? в|во?, это, is a, в, во");
const LIST_LINK = anyOf("-, и, или, по, на, до, с, and, or, to");

/** Reads a named day as a test of a date. */
function namedDay(today: string): Reader<(date: string) => boolean> {
  return (tokens, first) => {
    const relative = RELATIVE(tokens, first);
    if (relative) return { ...relative, value: (date) => date === addDays(today, Number(relative.value)) };
    const weekday = weekdayNamed(textAt(tokens, first));
    return weekday === undefined
      ? undefined
      : { first, next: first + 1, value: (date) => weekdayOf(date) === weekday };
  };
}

export function* judgeNamedDays(clauses: readonly Clause[], court: Court): Iterable<Finding | undefined> {
  for (const clause of clauses) {
    for (const date of ofKind(clause.mentions, "date")) yield besideDate(date, clause, court);
    for (const day of cuesIn(namedDay(court.today), clause.sentence.words, clause)) yield ofRide(day, clause);
  }
}

/** «В пятницу, 5 февраля», «25 августа (среда)», «завтра, 15 октября». */
function besideDate(
  mention: Mention,
  { sentence: { words, mentions } }: Clause,
  court: Court,
): Finding | undefined {
  const read = namedDay(court.today);
  const names = (at: number): boolean => read(words, at) !== undefined;
  const skip = (at: number): number => textAt(words, at) === "," ? 1 : 0;
  const before = mention.first - 1 -
    (skip(mention.first - 1) || Number(BEFORE_DATE(words, mention.first - 1) !== undefined));
  const after = AFTER_DATE(words, mention.next + skip(mention.next))?.next ??
    mention.next + skip(mention.next);
  const opensNext = mentions.some(({ kind, first }) =>
    kind === "date" && first > after && first <= after + 2
  );
  const at = names(before) ? before : names(after) && !opensNext ? after : undefined;
  const isInList = (place: number): boolean =>
    LIST_LINK(words, place) !== undefined && (names(place - 1) || names(place + 1) && place > at!);
  const date = dateOf(mention, court);
  if (at === undefined || !date || words[at]!.label || isInList(at - 1) || isInList(at + 1)) return undefined;
  const day = read(words, at)!;
  if (day.value(date)) return undefined;
  const weekday = {
    text: WEEKDAY_NAMES[court.language][weekdayOf(date) - 1]!,
    places: mention.data.slice(-1),
  };
  return finding("date", words, day, flagged("contradicted", [], RELATIVE(words, at) ? undefined : weekday));
}

/** The date that the results hold, or else the next one of that day and month. */
function dateOf({ value, data }: Mention, { today }: Court): string | undefined {
  const held = new Set(data.flatMap(({ text, role }) => role === "deadline" ? [] : text?.slice(0, 10) ?? []));
  if (held.size > 0) return held.size === 1 ? [...held][0] : undefined;
  return isoDate(
    dateParts(today).year + Number(value < dateValue(today)),
    Math.floor(value / 100),
    value % 100,
  );
}

/** «Вылетает завтра», «рейс на завтра», «прибытие в воскресенье», with no date beside it. */
function ofRide(day: Found<(date: string) => boolean>, clause: Clause): Finding | undefined {
  const { sentence, subjects, tie } = clause;
  const { words } = sentence;
  const isRelative = RELATIVE(words, day.first) !== undefined;
  // «В пятницу или субботу» leaves the day open, and «завтра» is said of much besides the offer gone on about.
  const isPlain = isRelative
    ? tie === "named"
    : IN(words, day.first - 1) && !weekdayNamed(textAt(words, day.next + 1));
  if (!isPlain || beside(sentence, day, "date").length > 0 || isAside(sentence, day)) return undefined;
  const span = { first: day.first - Number(!isRelative), next: day.next };
  const isFor = FOR(words, day.first - 1) && RELATIVE(words, day.first)?.value !== "0";
  const end = isFor ? "departure" : endOf({ ...span, kind: "date" }, sentence, false);
  const own = heldBy([...subjects].filter(isRide), "date").filter(({ role }) => end && role === end);
  // «Назад 14 сентября. Дома будете во вторник» has gone on to a ride that was not searched.
  const isOfOther = tie !== "named" &&
    ofKind(sentenceBefore(clause)?.mentions ?? [], "date").some(({ data }) =>
      !data.some(({ subject }) => subjects.has(subject))
    );
  if (own.length === 0 || isOfOther) return undefined;
  const right = own.filter(({ text }) => day.value(text!.slice(0, 10)));
  return finding(
    "date",
    words,
    span,
    right.length > 0 ? derived(right) : flagged("contradicted", own.slice(0, 1)),
  );
}
