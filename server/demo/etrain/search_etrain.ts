import type { JsonObject } from "../../json/json_object.ts";
import { defineTool } from "../tool/define_tool.ts";
import { LIST_FIELDS, offerList, placeMeta, VIEW_FIELD } from "../transport/offer_list.ts";
import { perSeatPricing } from "../transport/pricing.ts";
import { readTrip, TRIP_FIELDS } from "../transport/trip.ts";
import { etrainOffers } from "./etrain_offers.ts";

export const searchEtrain = defineTool({
  name: "search_etrain",
  title: "Find commuter trains (demo)",
  description: "Commuter trains on one day. A price is for one ticket, and no seat is reserved. " +
    "Sort by departure_asc to read the list as a timetable.",
  fields: { ...TRIP_FIELDS, ...LIST_FIELDS, view: VIEW_FIELD },
  run(args, today): JsonObject {
    const trip = readTrip(args, ["etrain"]);
    const { offers, counters } = offerList(trip.date < today ? [] : etrainOffers(trip), args);
    const [from, to] = [placeMeta(trip.from), placeMeta(trip.to)];
    return { offers, meta: { transport: "etrain", pricing: perSeatPricing(1), from, to, ...counters } };
  },
});
