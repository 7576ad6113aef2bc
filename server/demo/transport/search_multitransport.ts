import type { JsonObject } from "../../json/json_object.ts";
import { aviaOffers } from "../avia/avia_offers.ts";
import { busOffers } from "../bus/bus_offers.ts";
import { etrainOffers } from "../etrain/etrain_offers.ts";
import { railOffers } from "../rail/rail_offers.ts";
import { defineTool } from "../tool/define_tool.ts";
import { choice, decimal, integer, list, optional, preset } from "../tool/field.ts";
import { PAGE_FIELDS, pageOf } from "../tool/paging.ts";
import { type Mode, MODES } from "./modes.ts";
import type { Offer } from "./offer.ts";
import { FILTER_FIELDS, filterOffers, placeMeta, sortOffers, type View, VIEW_FIELD } from "./offer_list.ts";
import { readTrip, type Trip, TRIP_FIELDS } from "./trip.ts";

const OFFERS: Readonly<Record<Mode, (trip: Trip, adults: number, view: View) => readonly Offer[]>> = {
  avia: (trip, adults) => aviaOffers(trip, { party: { adults, children: 0 }, cabin: "ECONOMIC" }),
  railway: (trip, passengers, view) => railOffers(trip, { passengers, view, categories: [] }),
  bus: (trip, adults, view) => busOffers(trip, { adults, children: 0 }, view),
  etrain: etrainOffers,
};

export const searchMultitransport = defineTool({
  name: "search_multitransport",
  title: "Compare ways to travel (demo)",
  description: "Flights, trains, buses and commuter trains for one day in a single list, under variants. " +
    "Each row is priced as its own search prices it: a train by the seat, a flight or a bus for all the adults. " +
    "meta.modes_summary gives each mode's lowest price and shortest time.",
  fields: {
    ...TRIP_FIELDS,
    adults: preset(
      integer({ minimum: 1, maximum: 6 }),
      1,
      "How many adults travel. For children, search one mode.",
    ),
    modes: optional(list(choice(...MODES)), "The modes to compare; all four when left out."),
    optimize_for: preset(choice("price", "time"), "price", "Put the cheapest or the quickest first."),
    ...PAGE_FIELDS,
    ...FILTER_FIELDS,
    price_max: optional(decimal({ minimum: 0 }), "The budget of all the adults together, in roubles."),
    view: VIEW_FIELD,
  },
  run(args, today): JsonObject {
    const trip = readTrip(args, MODES);
    const requested = args.modes?.length ? [...new Set(args.modes)] : MODES;
    const lacksAirport = requested.includes("avia") && !(trip.from.city.aviaId && trip.to.city.aviaId);
    const seatsPaid = (mode: Mode): number => mode === "railway" || mode === "etrain" ? args.adults : 1;
    const found = requested.filter((mode) => !(mode === "avia" && lacksAirport)).map((mode) => {
      const pool = trip.date < today ? [] : OFFERS[mode](trip, args.adults, args.view);
      const price_max = args.price_max === undefined ? undefined : args.price_max / seatsPaid(mode);
      return { mode, offers: filterOffers(pool, { ...args, price_max }).matched };
    });
    const order = args.optimize_for === "price" ? "price_asc" : "duration_asc";
    const { rows, counters } = pageOf(sortOffers(found.flatMap(({ offers }) => offers), order), args);
    return {
      variants: rows,
      meta: {
        from: placeMeta(trip.from),
        to: placeMeta(trip.to),
        optimize_for: args.optimize_for,
        modes_requested: requested,
        modes_summary: Object.fromEntries(found.map(({ mode, offers }) => [mode, modeSummary(offers)])),
        unavailable: lacksAirport
          ? [{ mode: "avia", reason: "no_route", detail: "One of the two cities has no airport." }]
          : [],
        ...counters,
      },
    };
  },
});

function modeSummary(offers: readonly Offer[]): JsonObject {
  return {
    count: offers.length,
    min_price: sortOffers(offers, "price_asc")[0]?.price.amount ?? null,
    min_duration_min: sortOffers(offers, "duration_asc")[0]?.duration_min ?? null,
  };
}
