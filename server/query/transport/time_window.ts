import { z } from "zod";
import type { JsonObject } from "../../json/json_object.ts";
import { addDays, isIsoDate } from "../../language/calendar.ts";
import { invalidArguments } from "../../mcp/failure.ts";
import type { Fact, TransportOffer } from "../../tutu/offer.ts";
import { allFit, type Fit } from "../query.ts";
import { type Form, readArgument } from "../read_argument.ts";
import type { Day } from "./read_days.ts";

/** Bounds on the way out, each inclusive and in the local time of its station. A clock is HH:MM. */
export interface TimeWindow {
  readonly departAfter?: string;
  readonly departBefore?: string;
  /** A clock, or a date and a clock with a "T" between them. */
  readonly arriveBy?: string;
}

const clock = z.string().regex(/^(?:(?:[01]?\d|2[0-3]):[0-5]\d|24:00)(?::[0-5]\d)?$/)
  .transform((text) => text.replace(/^\d:/, "0$&").slice(0, 5));

const dateAndClock = z.string().transform((text) => text.split(/[T ]/))
  .pipe(z.tuple([z.string().refine(isIsoDate), clock])).transform((parts) => parts.join("T"));

const CLOCK: Form<string> = { wanted: "a time from 00:00 to 24:00, HH:MM", schema: clock };
const DEADLINE: Form<string> = {
  wanted: "HH:MM or YYYY-MM-DDTHH:MM, in local time with no offset",
  schema: z.union([clock, dateAndClock]),
};

const OFFSET = /(?:Z|[+-]\d\d:\d\d)$/;

export function readTimeWindow(args: JsonObject, days: readonly Day[]): TimeWindow {
  const departAfter = readArgument(args, "depart_after", CLOCK);
  const departBefore = readArgument(args, "depart_before", CLOCK);
  const arriveBy = readArgument(args, "arrive_by", DEADLINE);
  if (departBefore === "00:00") {
    throw invalidArguments(
      "depart_before is 00:00, the start of the day.",
      "For the end of the day, pass 24:00.",
    );
  }
  if (departAfter && departBefore && departBefore < departAfter) {
    throw invalidArguments(
      `depart_before (${departBefore}) is earlier than depart_after (${departAfter}), so its day is unclear.`,
      "For a window across midnight, search the first day with depart_after and the next with depart_before.",
    );
  }
  if (arriveBy) checkDeadline(arriveBy, departAfter ?? "00:00", days);
  return { departAfter, departBefore, arriveBy };
}

function checkDeadline(arriveBy: string, departAfter: string, days: readonly Day[]): void {
  const [first, last] = [days[0]!.departure_date, days.at(-1)!.departure_date];
  if (!arriveBy.includes("T") && arriveBy <= departAfter) {
    throw invalidArguments(
      `arrive_by (${arriveBy}) is not later than the earliest departure (${departAfter}), so its day is unclear.`,
      `Give its date too, such as ${addDays(last, 1)}T${arriveBy}.`,
    );
  }
  if (arriveBy.includes("T") && arriveBy.slice(0, 10) < last) {
    throw invalidArguments(
      `arrive_by (${arriveBy}) is before ${first === last ? "departure_date" : "date_to"} (${last}).`,
      "With a date it is one moment for all the days searched: leave on that day or earlier.",
    );
  }
}

/** A commuter list runs past midnight, and such a departure is later than any time of the `day` searched. */
export function fitsWindow({ legs: [out] }: TransportOffer, window: TimeWindow, day: string): Fit {
  const { departAfter, departBefore, arriveBy } = window;
  const [departure, arrival] = [localMinute(out?.departure), localMinute(out?.arrival)];
  const isInOrder = (early?: string, late?: string): Fit => early && late ? early <= late : undefined;
  return allFit([
    !departAfter || isInOrder(onDay(departAfter, day), departure),
    !departBefore || isInOrder(departure, onDay(departBefore, day)),
    !arriveBy || isInOrder(arrival, onDay(arriveBy, day)),
  ]);
}

/** Whether nothing that leaves with this offer or after it can fit. */
export function closesWindow({ legs: [out] }: TransportOffer, window: TimeWindow, day: string): boolean {
  const { departBefore, arriveBy } = window;
  const departure = localMinute(out?.departure);
  if (!departure) return false;
  if (departBefore && departure > onDay(departBefore, day)) return true;
  const offset = OFFSET.exec(out?.arrival?.value ?? "")?.[0];
  return Boolean(arriveBy && offset) &&
    Date.parse(out!.departure!.value) > Date.parse(`${onDay(arriveBy!, day)}${offset}`);
}

function onDay(time: string, day: string): string {
  return time.includes("T") ? time : `${day}T${time}`;
}

function localMinute(moment: Fact<string> | undefined): string | undefined {
  return moment && moment.value.length > 10 ? moment.value.slice(0, 16).replace(" ", "T") : undefined;
}
