import type { JsonObject } from "../../json/json_object.ts";
import { defineTool } from "../tool/define_tool.ts";
import { integer, preset } from "../tool/field.ts";
import { ToolError } from "../tool/tool_error.ts";
import { LIST_FIELDS, offerList, placeMeta, VIEW_FIELD } from "../transport/offer_list.ts";
import { partyPricing } from "../transport/pricing.ts";
import { readTrip, TRIP_FIELDS } from "../transport/trip.ts";
import { busOffers, MOST_SEATS } from "./bus_offers.ts";

export const searchBus = defineTool({
  name: "search_bus",
  title: "Find buses (demo)",
  description: "Intercity buses on one day. A price covers the whole party. " +
    "An offer's details_ref opens its free seats and its luggage and refund rules in get_offer_details.",
  fields: {
    ...TRIP_FIELDS,
    adults: preset(integer({ minimum: 1, maximum: MOST_SEATS }), 1, "How many adults travel."),
    children: preset(
      integer({ minimum: 0, maximum: MOST_SEATS - 1 }),
      0,
      "How many children travel. Each takes a seat, and only some carriers charge them less.",
    ),
    ...LIST_FIELDS,
    view: VIEW_FIELD,
  },
  run(args, today): JsonObject {
    const party = { adults: args.adults, children: args.children };
    if (party.adults + party.children > MOST_SEATS) {
      throw new ToolError(`adults and children together cannot be more than ${MOST_SEATS}`);
    }
    const trip = readTrip(args, ["bus"]);
    const { offers, counters } = offerList(trip.date < today ? [] : busOffers(trip, party, args.view), args);
    const [from, to] = [placeMeta(trip.from), placeMeta(trip.to)];
    return { offers, meta: { transport: "bus", pricing: partyPricing(party), from, to, ...counters } };
  },
});
