import type { Party } from "../../traveller/party/party.ts";
import { type Finding, useValue } from "../finding.ts";
import { type Argument, asNumber } from "../search_call.ts";
import type { Inquiry } from "./inquiry.ts";

/** Tutu's limit for one hotel or railway search: a larger party has to be searched in parts. */
const LARGEST_SEARCH = 6;
export const INFANT_AGE = 2;
export const UNSTATED = "The traveller did not say how many are going.";

export function count(argument: Argument | undefined, fallback: number): number {
  return asNumber(argument?.value) ?? fallback;
}

/** Whether the party can have this many adults, where the words leave any room. */
export function allows({ request }: Inquiry, party: Party, adults: number): boolean {
  const largest = Math.max(0, ...party.adults);
  const isPart = (party.split || largest > LARGEST_SEARCH) && adults <= largest;
  const isUnread = party.adults.length === 0 && request.looseNumbers.includes(adults);
  return party.adults.includes(adults) || party.plausible.includes(adults) || isPart || isUnread;
}

export function wrongCount(argument: Argument, expected: number): Finding {
  return useValue(argument, expected, `The traveller's words give ${expected}.`);
}
