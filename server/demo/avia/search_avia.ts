import type { JsonObject } from "../../json/json_object.ts";
import { defineTool } from "../tool/define_tool.ts";
import { date, integer, list, optional, preset, text } from "../tool/field.ts";
import { ToolError } from "../tool/tool_error.ts";
import { type Offer, stopLabel, voyageNumbers } from "../transport/offer.ts";
import { LIST_FIELDS, offerList, placeMeta, VIEW_FIELD } from "../transport/offer_list.ts";
import { partyPricing } from "../transport/pricing.ts";
import { readTrip, type Trip, TRIP_FIELDS } from "../transport/trip.ts";
import type { Place } from "../values/find_place.ts";
import { aviaOffers } from "./avia_offers.ts";
import { readCabin } from "./cabins.ts";

export const searchAvia = defineTool({
  name: "search_avia",
  title: "Find flights (demo)",
  description: "Flights between two cities, one way or there and back. A price covers the whole party. " +
    "Each offer lists its fares under variants, each with its own baggage and refund terms. " +
    "An airport's name or code in place of a city keeps that airport's flights alone.",
  fields: {
    ...TRIP_FIELDS,
    return_date: optional(date, "The day of the flight back, YYYY-MM-DD. It makes each offer a round trip."),
    adults: preset(integer({ minimum: 1, maximum: 9 }), 1, "Travellers aged 12 or more."),
    children: preset(integer({ minimum: 0, maximum: 9 }), 0, "Travellers aged 2 to 11."),
    infants: preset(integer({ minimum: 0, maximum: 9 }), 0, "Travellers under 2, each on an adult's lap."),
    service_class: preset(text, "Y", "The cabin: Y for economy, S for premium, C for business, F for first."),
    ...LIST_FIELDS,
    flight_numbers: optional(
      list(text),
      "Keep offers that include one of these flights: SU-6002, or just 6002.",
    ),
    view: VIEW_FIELD,
  },
  run(args, today): JsonObject {
    const { adults, children, infants, return_date: returnDate } = args;
    const cabin = readCabin(args.service_class).name;
    if (infants > adults) throw new ToolError("infants cannot outnumber adults");
    const trip = readTrip(args, ["avia"]);
    if (returnDate !== undefined && returnDate < trip.date) {
      throw new ToolError("return_date is before departure_date");
    }
    const party = { adults, children, infants };
    const pool = trip.date < today ? [] : aviaOffers(trip, { party, cabin, returnDate });
    const wanted = (args.flight_numbers ?? []).map(flightKey);
    const { offers, counters } = offerList(pool, args, {
      ...((trip.from.airport || trip.to.airport) && { wrong_airport: (offer) => keepsAirports(offer, trip) }),
      wrong_flight_number: (offer) =>
        wanted.length === 0 ||
        voyageNumbers(offer).some((number) => spellings(number).some((key) => wanted.includes(key))),
    });
    return {
      offers,
      meta: {
        transport: "avia",
        pricing: partyPricing(party),
        from: airMeta(trip.from),
        to: airMeta(trip.to),
        round_trip: returnDate !== undefined,
        return_date: returnDate ?? null,
        ...counters,
        upstream_note: pool.length === 0 ? "No flight is on sale for this date and cabin." : null,
      },
    };
  },
});

function flightKey(number: string): string {
  return number.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "").replace(/^(\p{L}.|\d\p{L})?0+/u, "$1");
}

/** "SU-6002" answers to its full form and to its digits. */
function spellings(number: string): string[] {
  return [flightKey(number), flightKey(number.slice(number.indexOf("-")))];
}

function keepsAirports({ legs }: Offer, { from, to }: Trip): boolean {
  const isAt = (label: string, { airport }: Place): boolean => !airport || label === stopLabel(airport);
  return legs.every((leg, index) =>
    index === 0 ? isAt(leg.from, from) && isAt(leg.to, to) : isAt(leg.from, to) && isAt(leg.to, from)
  );
}

function airMeta(place: Place): JsonObject {
  const { city, airport } = place;
  return { ...placeMeta(place), iata: airport?.code ?? city.code, ...(airport && { kind: "airport" }) };
}
