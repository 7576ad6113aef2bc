import { addDays, dateParts, daysBetween, isoDate, nextWeekday, weekdayOf } from "../../language/calendar.ts";
import { phraseSet } from "../../language/text/phrase_table.ts";
import type { Scope, Scopes } from "../scopes.ts";
import type { Utterance } from "../utterance.ts";
import type { Window } from "./date_phrase.ts";
import type { PlacedPhrase } from "./date_roles.ts";
import { type Purpose, purposeOf } from "./date_purpose.ts";
import { type Reach, reachOf } from "./date_reach.ts";
import { type Anchors, dayNear, resolvePeriod, resolveSense } from "./resolve_sense.ts";

export interface DateMention extends PlacedPhrase {
  /** Every day that the words can mean, the likeliest first. None for a period or a day that does not exist. */
  readonly dates: readonly string[];
  readonly window?: Window;
  readonly scope: Scope;
  /** The word before it, such as «на» or «после». */
  readonly preposition: string;
  /** How many days before and after it the words also allow. */
  readonly reach?: Reach;
  readonly purpose?: Purpose;
  readonly fault?: DateFault;
}

/** Something wrong in the traveller's own words. */
export type DateFault =
  | { readonly is: "impossible"; readonly day: number; readonly month: number }
  | { readonly is: "past"; readonly date: string }
  | { readonly is: "weekday"; readonly date: string; readonly weekday: number };

export interface DateSetting {
  readonly todays: readonly string[];
  readonly scopes: Scopes;
  /** The dates that earlier messages left standing. */
  readonly earlier: readonly DateMention[];
  /** The message answers a question about the day of return or check-out. */
  readonly answersEnd: boolean;
}

/** A day with no year that passed this recently is a slip, not a plan for next year. */
const JUST_PASSED_DAYS = 21;
const NEXT_YEAR = phraseSet("следующ*|будущ~ год~, next year");
const MOST_READINGS = 12;
const LOOK_AHEAD = 6;

export function resolveDates(
  utterance: Utterance,
  phrases: readonly PlacedPhrase[],
  setting: DateSetting,
): DateMention[] {
  const { todays, scopes, earlier } = setting;
  const windowOf = ({ sense }: PlacedPhrase): Window | undefined =>
    sense.is === "period" ? resolvePeriod(sense.period, todays[0]!) : undefined;
  const earlierWindow = windowLeftBy(earlier.at(-1), todays[0]!);
  const earlierDays = earlier.filter(({ dates, weak }) => dates.length > 0 && !weak);
  // Once the trip has a day, a bare «после выходных» is near that day and not near today.
  const framing = phrases.filter(({ sense }) =>
    earlierDays.length === 0 ||
    !(sense.is === "period" && sense.period.of === "weekend" && sense.period.ahead === undefined)
  );
  const ownWindow = framing.map(windowOf).find(Boolean) ?? weekLater(phrases, todays[0]!);
  const nextYear = utterance.has(NEXT_YEAR);
  const mentions: DateMention[] = [];
  let previous: readonly string[] | undefined;
  phrases.forEach((placed, index) => {
    const phrase: PlacedPhrase = setting.answersEnd && !placed.role ? { ...placed, role: "end" } : placed;
    const ends = phrase.role === "end";
    const earlierStart = earlierDays.findLast(({ role }) => role !== "end");
    const earlierEnd = earlierDays.findLast(({ role }) => role === "end");
    const from = phrase.sense.is === "offset" ? phrase.sense.from : undefined;
    const movesEnd = from === "end" || (ends && phrase.sense.is === "offset" && phrase.sense.moves);
    const before = movesEnd ? earlierEnd ?? earlierStart : earlierStart;
    const own = previous && from === "previous" ? [...basesOf(phrase, mentions), ...previous] : previous;
    const anchors = {
      todays,
      ends,
      previous: own ?? (ownWindow ? [] : before?.dates ?? []),
      window: ownWindow ?? earlierWindow,
    };
    const borrowed = previous && (ends || phrase.link) && !sharesMonth(phrases, index)
      ? undefined
      : borrowFromFollowing(phrases, index, anchors);
    const readings = borrowed ?? resolveSense(phrase.sense, anchors);
    const dates = [...new Set(nextYear ? [...readings, ...inNextYear(readings, todays[0]!)] : readings)]
      .slice(0, MOST_READINGS);
    const fault = nextYear && dates.length > 0
      ? undefined
      : faultOf(phrase, dates, todays, monthNear(phrases, index));
    const preposition = utterance.text(phrase.first - 1);
    mentions.push({
      ...phrase,
      dates,
      window: windowOf(phrase),
      scope: scopes.of(phrase),
      preposition,
      reach: reachOf(utterance, phrase),
      purpose: purposeOf(utterance, phrase),
      fault,
    });
    // «На день позже» moves the whole trip.
    if (from === "previous" && !previous && !phrase.role && earlierEnd) {
      const moved = resolveSense(phrase.sense, { ...anchors, previous: earlierEnd.dates });
      mentions.push({
        ...mentions.at(-1)!,
        role: "end",
        dates: [...moved, ...earlierEnd.dates].slice(0, MOST_READINGS),
      });
    }
    if (dates.length > 0 && !phrase.weak) previous = dates;
  });
  return mentions;
}

/** What «накануне» and «на следующий день» may count from: any day named so far, the nearer end of a range first. */
function basesOf({ sense }: PlacedPhrase, before: readonly DateMention[]): string[] {
  const days = before.slice(-LOOK_AHEAD).filter(({ sense }) => sense.is === "day")
    .flatMap(({ dates }) => dates.slice(0, 1));
  return sense.is === "offset" && sense.days[0]! < 0 ? days : days.toReversed();
}

/** Where a reply is to be looked for: in the period that was named, or around the date that was at fault. */
function windowLeftBy(mention: DateMention | undefined, today: string): Window | undefined {
  const fault = mention?.fault;
  if (fault?.is === "weekday") return { from: addDays(fault.date, -3), to: addDays(fault.date, 3) };
  if (fault?.is === "impossible") return resolvePeriod({ of: "named month", month: fault.month }, today);
  return mention?.window;
}

/** «через две недели в пятницу»: the week around that day. */
function weekLater(phrases: readonly PlacedPhrase[], today: string): Window | undefined {
  if (!phrases.some(({ sense }) => sense.is === "weekday")) return undefined;
  for (const { sense, role } of phrases) {
    const days = sense.is === "offset" && sense.from === "either" && role !== "end" ? sense.days[0]! : 0;
    if (days >= 7) return { from: addDays(today, days - weekdayOf(today) + 1), to: addDays(today, days + 6) };
  }
  return undefined;
}

/** «с 28 апреля по 2 или 3 мая»: the 2 is joined to a date that has a month. */
function sharesMonth(phrases: readonly PlacedPhrase[], index: number): boolean {
  const following = phrases[index + 1];
  return following?.link !== undefined && following.sense.is === "day" && following.sense.month !== undefined;
}

function followingDay(phrases: readonly PlacedPhrase[], index: number): PlacedPhrase | undefined {
  return phrases.slice(index + 1, index + LOOK_AHEAD).find(({ sense, weak }) =>
    sense.is === "day" && sense.month && !weak
  );
}

function monthNear(phrases: readonly PlacedPhrase[], index: number): number | undefined {
  const sense = (followingDay(phrases, index) ?? phrases[index - 1])?.sense;
  return sense?.is === "day" ? sense.month : undefined;
}

/** «с 10 по 13 сентября», «накануне 9 мая»: the date leans on one that comes later in the text. */
function borrowFromFollowing(
  phrases: readonly PlacedPhrase[],
  index: number,
  anchors: Anchors,
): string[] | undefined {
  const { sense } = phrases[index]!;
  const following = followingDay(phrases, index)?.sense;
  if (following?.is !== "day") return undefined;
  const alone = { ...anchors, previous: [], ends: false };
  const anchor = resolveSense(following, alone)[0] ?? resolveSense({ ...following, day: 28 }, alone)[0];
  if (anchor === undefined) return undefined;
  if (sense.is === "day" && sense.month === undefined) {
    const same = dayNear(sense.day, anchor);
    const monthBefore = sense.day > following.day ? dayNear(sense.day, anchor, -1) : [];
    const spansMonths = monthBefore[0] !== undefined && daysBetween(monthBefore[0], anchor) <= 20;
    const own = phrases[index + 1]?.link ? [] : resolveSense(sense, anchors);
    return [...(spansMonths ? [...monthBefore, ...same] : same), ...own];
  }
  if (
    sense.is === "day" && sense.year === undefined && following.year !== undefined && phrases[index + 1]?.link
  ) {
    return resolveSense(
      { ...sense, year: following.year - (sense.month! > following.month! ? 1 : 0) },
      alone,
    );
  }
  if (sense.is === "offset" && sense.from === "previous" && anchors.previous.length === 0) {
    return resolveSense(sense, { ...anchors, previous: [anchor] });
  }
  if (sense.is === "weekday") {
    return [...resolveSense(sense, anchors), nextWeekday(addDays(anchor, -6), sense.weekday)];
  }
  return undefined;
}

function inNextYear(dates: readonly string[], today: string): string[] {
  return dates.flatMap((date) =>
    isoDate(dateParts(today).year + 1, dateParts(date).month, dateParts(date).day) ?? []
  );
}

function faultOf(
  { sense, weak }: PlacedPhrase,
  dates: readonly string[],
  todays: readonly string[],
  nearbyMonth: number | undefined,
): DateFault | undefined {
  if (weak) return undefined;
  const [date] = dates;
  if (date === undefined) {
    const month = sense.is === "day" ? sense.month ?? nearbyMonth : undefined;
    return sense.is === "day" && month !== undefined
      ? { is: "impossible", day: sense.day, month }
      : undefined;
  }
  if (dates.every((reading) => todays.every((today) => reading < today))) return { is: "past", date };
  if (sense.is !== "day" || sense.year !== undefined || dates.length > 1) return undefined;
  const { year, month, day } = dateParts(date);
  const lastYear = isoDate(year - 1, month, day);
  return lastYear && daysBetween(lastYear, todays[0]!) <= JUST_PASSED_DAYS
    ? { is: "past", date: lastYear }
    : undefined;
}
