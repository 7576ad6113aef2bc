import { type Party, recounted } from "../../traveller/party/party.ts";
import { type Finding, isObjection } from "../finding.ts";
import { checkGuests } from "./check_guests.ts";
import { checkPassengers } from "./check_passengers.ts";
import { count } from "./headcount.ts";
import type { Inquiry } from "./inquiry.ts";

const NOBODY: Party = { adults: [], plausible: [], totals: [], split: false };

export function checkParty(inquiry: Inquiry): Finding[] {
  const { search, request } = inquiry;
  const { adults, children, infants } = search.arguments;
  if (!adults) return [];
  const isLeftAtOne = count(adults, 1) === 1 && count(children, 0) + count(infants, 0) === 0;
  if (search.kind === "transport" && isLeftAtOne) return [];
  const check = search.kind === "hotel" ? checkGuests : checkPassengers;
  const readings = (request.parties.length > 0 ? request.parties : [NOBODY]).toReversed().flatMap(recounted)
    .map((party) => check(inquiry, adults, party));
  return readings.find((findings) => !findings.some(isObjection)) ?? readings[0]!;
}
