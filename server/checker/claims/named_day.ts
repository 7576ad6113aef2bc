/** A weekday or «завтра» that is given for a date or a ride. */
import { addDays, dateParts, isoDate, weekdayOf } from "../../language/calendar.ts";
import { WEEKDAY_NAMES, weekdayNamed } from "../../language/lexicon/calendar_words.ts";
import type { Reader } from "../../language/text/pattern.ts";
import { anyOf, oneOf, readBefore } from "../../language/text/readers.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Clause } from "../binding/clause.ts";
import { dataOf, dateValue } from "../evidence/datum.ts";
import { cuesIn, pieceOf } from "../match/cues.ts";
import { type Mention, within } from "../match/mention.ts";
import { isProposal, isUnasserted } from "../match/mood.ts";
import { type Court, type Finding, finding } from "./claim.ts";
import { endOf } from "./ride_role.ts";

const RELATIVE = oneOf({
  0: "сегодня, today",
  1: "завтра, tomorrow",
  2: "послезавтра, the day after tomorrow",
});
const ON = anyOf("на, for");
const IN = anyOf("в, во, on");
const ON_WEEKDAY: Reader<number> = (tokens, first) => {
  const value = IN(tokens, first) && weekdayNamed(textAt(tokens, first + 1));
  return value && !weekdayNamed(textAt(tokens, first + 3)) ? { value, first, next: first + 2 } : undefined;
};
const BEFORE_DATE = anyOf("(, -, the");
const AFTER_DATE = anyOf("( это? в|во?, - это? в|во?, это, is a, в, во");
const LIST_LINK = anyOf("-, и, или, по, на, до, с, and, or, to");

export function* judgeNamedDays(clauses: readonly Clause[], court: Court): Iterable<Finding | undefined> {
  for (const clause of clauses) {
    const dates = clause.mentions.filter(({ kind }) => kind === "date");
    for (const date of dates) yield besideDate(date, clause, court);
    if (dates.length === 0) yield forOffer(clause, court);
    yield* weekdaysOfRide(clause);
  }
}

/** «В пятницу, 5 февраля», «25 августа (среда)», «завтра, 15 октября». */
function besideDate(
  mention: Mention,
  { sentence: { words, mentions } }: Clause,
  court: Court,
): Finding | undefined {
  const names = (at: number): boolean =>
    weekdayNamed(textAt(words, at)) !== undefined || RELATIVE(words, at) !== undefined;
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
  const span = RELATIVE(words, at) ?? { first: at, next: at + 1 };
  if ("value" in span) {
    return addDays(court.today, Number(span.value)) === date
      ? undefined
      : finding("date", words, span, { status: "unavailable", reason: "contradicted" });
  }
  if (weekdayOf(date) === weekdayNamed(textAt(words, at))) return undefined;
  const expected = {
    text: WEEKDAY_NAMES[court.language][weekdayOf(date) - 1]!,
    places: mention.data.slice(-1),
  };
  return finding("date", words, span, { status: "unavailable", reason: "contradicted", expected });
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

/** «DP-6949 вылетает завтра» of a flight that does not. */
function forOffer(clause: Clause, { today }: Court): Finding | undefined {
  const { sentence, subjects } = clause;
  const day = cuesIn(RELATIVE, sentence.words, clause)[0];
  if (
    !day || clause.tie !== "named" || isProposal(sentence) || isUnasserted(sentence, day)
  ) return undefined;
  const asValue: Mention = { ...day, kind: "date", value: 0, tolerance: 0, data: [] };
  const isOfRide = endOf(asValue, sentence, false) !== undefined ||
    (day.value !== "0" && readBefore(ON, sentence.words, day.first, 1));
  const dates = [...subjects].flatMap((subject) => dataOf(subject, "date"));
  const isWrong = isOfRide && dates.length > 0 &&
    !dates.some(({ value }) => value === dateValue(addDays(today, Number(day.value))));
  return isWrong
    ? finding("date", sentence.words, day, {
      status: "unavailable",
      reason: "contradicted",
      places: dates.slice(0, 1),
    })
    : undefined;
}

/** «Прибытие в воскресенье», with no date beside it. */
function* weekdaysOfRide(clause: Clause): Iterable<Finding | undefined> {
  const { sentence, subjects } = clause;
  const dates = [...subjects].filter(({ domain }) => domain !== "hotel").flatMap((ride) =>
    dataOf(ride, "date")
  );
  if (dates.length === 0 || isProposal(sentence)) return;
  for (const cue of cuesIn(ON_WEEKDAY, sentence.words, clause)) {
    const day: Mention = { ...cue, kind: "date", value: 0, tolerance: 0, data: [] };
    const end = endOf(day, sentence, false);
    const own = dates.filter(({ role, text }) => end && role === end && text);
    const isDated = within(sentence.mentions, pieceOf(sentence, day)).some(({ kind }) => kind === "date");
    if (own.length === 0 || isDated || isUnasserted(sentence, day)) continue;
    const right = own.filter(({ text }) => weekdayOf(text!.slice(0, 10)) === cue.value);
    yield finding(
      "date",
      sentence.words,
      day,
      right.length > 0
        ? { status: "confirmed", match: "derived", places: right }
        : { status: "unavailable", reason: "contradicted", places: own.slice(0, 1) },
    );
  }
}
