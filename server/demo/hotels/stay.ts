import { daysBetween } from "../../language/calendar.ts";
import { ToolError } from "../tool/tool_error.ts";

export interface Stay {
  readonly checkIn: string;
  readonly checkOut: string;
  readonly nights: number;
  readonly adults: number;
  readonly childrenAges: readonly number[];
}

const OLDEST_CHILD = 17;

export function readStay(
  checkIn: string,
  checkOut: string,
  guests: { readonly adults: number; readonly children_ages?: readonly number[] },
): Stay {
  const nights = daysBetween(checkIn, checkOut);
  if (nights < 1) throw new ToolError("check_out has to be later than check_in");
  const childrenAges = guests.children_ages ?? [];
  if (childrenAges.some((age) => age < 0 || age > OLDEST_CHILD)) {
    throw new ToolError(`children_ages takes ages from 0 to ${OLDEST_CHILD}`);
  }
  return { checkIn, checkOut, nights, adults: guests.adults, childrenAges };
}
