import type { JsonObject } from "../../json/json_object.ts";
import { addDays, daysBetween } from "../../language/calendar.ts";
import { invalidArguments } from "../../mcp/failure.ts";
import { DATE, readArgument } from "../read_argument.ts";

const MOST_DAYS = 7;

/** The dates of one search. */
export interface Day {
  readonly departure_date: string;
  readonly return_date?: string;
}

/** Each day from `departure_date` to `date_to`. A round trip keeps its length. */
export function readDays(args: JsonObject): readonly Day[] {
  const first = readArgument(args, "departure_date", DATE);
  if (!first) {
    throw invalidArguments(
      "departure_date is missing.",
      "Ask the traveller for the day, unless they have named it.",
    );
  }
  const last = readArgument(args, "date_to", DATE) ?? first;
  const back = readArgument(args, "return_date", DATE);
  const length = daysBetween(first, last) + 1;
  if (length < 1) {
    throw invalidArguments(
      `date_to (${last}) is before departure_date (${first}).`,
      "Put the first day of the range in departure_date and the last in date_to.",
    );
  }
  if (length > MOST_DAYS) {
    throw invalidArguments(
      `date_to makes a range of ${length} days, and ${MOST_DAYS} is the most.`,
      `Search up to ${addDays(first, MOST_DAYS - 1)}, and the later days in another call.`,
    );
  }
  return Array.from({ length }, (_, shift) => ({
    departure_date: addDays(first, shift),
    ...back && { return_date: addDays(back, shift) },
  }));
}
