import { addDays, daysBetween, weekdayOf } from "../../language/calendar.ts";
import type { DateMention } from "../../traveller/dates/resolve_dates.ts";
import type { Request } from "../../traveller/request.ts";

/** The days that the traveller's words give, sorted by the part that they can play. */
export interface SaidDays {
  /** Days to leave or to check in, in the order said. */
  readonly starts: readonly DateMention[];
  readonly ends: readonly DateMention[];
  /** Days reached by counting the nights of a stay from a start. */
  readonly counted: readonly string[];
  /** Days reached by counting them back from an end. */
  readonly countedBack: readonly string[];
  readonly periods: readonly DateMention[];
  readonly faulty: readonly DateMention[];
  /** Each is a range's two ends. */
  readonly ranges: readonly (readonly [DateMention, DateMention])[];
}

const cache = new WeakMap<Request, SaidDays>();
const MOST_COUNTED_FROM = 8;

export function saidDays(request: Request): SaidDays {
  let days = cache.get(request);
  if (!days) cache.set(request, days = sortDays(request));
  return days;
}

function sortDays({ dates, stays, signals, messages }: Request): SaidDays {
  const exact = dates.filter((mention) => mention.dates.length > 0);
  const opening = exact.filter(({ role }) => role !== "end");
  // «Свадьба 19-го, выезжаю 16-го» names one day of travel, unless there is also a way back to find.
  const hasTravelDay = opening.some(({ purpose, weak }) => purpose === "travel" && !weak);
  const isOneWay = !signals.has("return") && !messages.some(({ scopes }) => scopes.domains.has("hotel")) &&
    messages.length === 1;
  const starts = hasTravelDay && isOneWay ? opening.filter(({ purpose }) => purpose !== "occasion") : opening;
  const ends = exact.filter(({ role }) => role === "end");
  const recent = stays.slice(-MOST_COUNTED_FROM);
  // «Две ночи в Казани, потом три в Уфе» ends five nights after it starts.
  const running = recent.map((_, index) =>
    recent.slice(0, index + 1).reduce((sum, { nights }) => sum + (nights[0] ?? 0), 0)
  );
  const lengths = [...new Set([...recent.flatMap(({ nights }) => nights), ...running])];
  const count = (mentions: readonly DateMention[], sign: number): string[] =>
    mentions.slice(-MOST_COUNTED_FROM).flatMap(({ dates }) =>
      dates.flatMap((date) => lengths.map((nights) => addDays(date, sign * nights)))
    );
  return {
    starts,
    ends,
    counted: count(starts, 1),
    countedBack: starts.length === 0 ? count(ends, -1) : [],
    periods: dates.filter(({ sense }) => sense.is === "period"),
    faulty: dates.filter(({ fault }) => fault),
    ranges: dates.flatMap((end, index) =>
      end.link === "range" && dates[index - 1] ? [[dates[index - 1]!, end] as const] : []
    ),
  };
}

/** The mention that gives this day, if one does. */
export function mentionOf(
  mentions: readonly DateMention[],
  date: string,
  slackDays = 0,
): DateMention | undefined {
  return mentions.findLast(({ dates, reach }) => {
    if (dates.includes(date)) return true;
    if (!reach && slackDays === 0) return false;
    const [before, after] = reach ?? [0, 0];
    return dates.map((said) => daysBetween(said, date))
      .some((offset) => offset >= -before - slackDays && offset <= after + slackDays);
  });
}

/** The faulty mention that a call's date was taken from or guessed at. */
export function faultNear(
  { faulty }: SaidDays,
  date: string | undefined,
  isEnd: boolean,
): DateMention | undefined {
  const ofRole = faulty.filter(({ role }) => (role === "end") === isEnd);
  if (date === undefined) return ofRole[0];
  return faulty.find(({ fault, dates }) =>
    dates.includes(date) || (fault?.is === "past" && fault.date === date) ||
    (fault?.is === "weekday" && weekdayOf(date) === fault.weekday &&
      Math.abs(daysBetween(fault.date, date)) < 7)
  ) ?? ofRole[0];
}
