/** The filters that hold a time of day. */
import type { Time } from "../../traveller/words/times.ts";
import { dropFilter, type Finding, stated, useValue } from "../finding.ts";
import { concerning, type Inquiry } from "../inquiry.ts";
import { type Argument, asText } from "../search_call.ts";

type Hours = readonly [from: number, to: number];
type Side = "after" | "before" | "arrival";

/** The hours that each part of the day may begin or end at. */
const PARTS: Record<NonNullable<Time["part"]>, Record<"after" | "before", Hours>> = {
  morning: { after: [0, 10], before: [6, 14] },
  day: { after: [6, 16], before: [12, 21] },
  evening: { after: [14, 23], before: [19, 24] },
  night: { after: [0, 24], before: [0, 24] },
  any: { after: [0, 24], before: [0, 24] },
};
/** An agent may leave this long for getting to the station or from it. */
const MARGIN = 120;

/** `side` is which end of the window the argument is. An arrival may be bounded by any hour of the day spoken of. */
export function checkTime(
  inquiry: Inquiry,
  argument: Argument,
  side: Side,
): Finding | undefined {
  const [, hours, minutes] = /(\d{1,2}):(\d\d)$/.exec(asText(argument.value) ?? "") ?? [];
  const given = Number(hours) * 60 + Number(minutes);
  if (Number.isNaN(given) || given === (side === "after" ? 0 : 1440)) return undefined;
  const { own, elsewhere } = concerning(inquiry, inquiry.leg.journey.times);
  const times = own.length > 0 ? own : elsewhere;
  if (times.length === 0) return dropFilter(argument, "The traveller named no time of day.");
  if (times.some(({ value }) => value.minutes?.includes(given))) return stated(argument);
  if (times.some(({ value }) => mayGive(value, side, given))) return undefined;
  const bound = times.findLast(({ value }) => value.bound === side && value.minutes?.length === 1);
  const since = times.at(-1)!.turn;
  if (!bound) return dropFilter(argument, "The times that the traveller named do not give this one.", since);
  const expected = new Date(bound.value.minutes![0]! * 60_000).toISOString().slice(11, 16);
  return useValue(argument, expected, `The traveller's time is ${expected}.`, bound.turn);
}

function mayGive(
  { part, minutes = [], bound }: Time,
  side: Side,
  given: number,
): boolean {
  if (part) {
    return side === "arrival" || (given >= PARTS[part][side][0] * 60 && given <= PARTS[part][side][1] * 60);
  }
  if (bound === "after") {
    return side === "after" && minutes.some((time) => given >= time && given - time <= MARGIN);
  }
  if (bound === "before" && side === "arrival") {
    return minutes.some((time) => given <= time && time - given <= MARGIN);
  }
  // «Встреча в 11» and «до 18» bound a search in ways that take knowing the road.
  return true;
}
