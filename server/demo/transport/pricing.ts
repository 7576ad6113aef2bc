import type { JsonObject } from "../../json/json_object.ts";

export interface Party {
  readonly adults: number;
  readonly children: number;
  readonly infants?: number;
}

export function perSeatPricing(passengers: number): JsonObject {
  return {
    basis: "per_seat",
    passengers,
    note: "A price is for one seat. A party pays it for each traveller.",
  };
}

export function partyPricing({ adults, children, infants = 0 }: Party): JsonObject {
  return {
    basis: "party_total",
    passengers: {
      full: adults,
      ...(children > 0 && { child: children }),
      ...(infants > 0 && { infant: infants }),
    },
    note: "A price is the sum for everyone in the search.",
  };
}
