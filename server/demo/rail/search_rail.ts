import { SEAT_CATEGORIES, type SeatCategory } from "../../../fixtures/car_classes.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { knownValues } from "../tool/argument_rules.ts";
import { defineTool } from "../tool/define_tool.ts";
import { integer, list, optional, preset, text } from "../tool/field.ts";
import { voyageNumbers } from "../transport/offer.ts";
import { LIST_FIELDS, offerList, placeMeta, VIEW_FIELD } from "../transport/offer_list.ts";
import { perSeatPricing } from "../transport/pricing.ts";
import { readTrip, TRIP_FIELDS } from "../transport/trip.ts";
import { fareRows, railOffers } from "./rail_offers.ts";
import { trainNumberKey } from "./train_number_key.ts";
import { trains } from "./trains.ts";

const CATEGORIES = Object.keys(SEAT_CATEGORIES) as SeatCategory[];

export const searchRail = defineTool({
  name: "search_rail",
  title: "Find trains (demo)",
  description: "Long-distance trains between two cities on one day. A price is for one seat. " +
    "Each offer sums up its fares by kind of car and carries a details_ref, for get_offer_details and " +
    "get_rail_seatmap, and a checkout_ref, for create_checkout_link.",
  fields: {
    ...TRIP_FIELDS,
    passengers: preset(integer({ minimum: 1, maximum: 6 }), 1, "How many adults need a seat."),
    ...LIST_FIELDS,
    train_numbers: optional(
      list(text),
      "Keep these trains, such as 752А. Latin look-alike letters match too.",
    ),
    seat_categories: optional(
      list(text),
      `Keep fares in these kinds of car, and price each train by them: ${CATEGORIES.join(", ")}.`,
    ),
    view: VIEW_FIELD,
  },
  run(args, today): JsonObject {
    const { passengers, view } = args;
    const categories = knownValues("seat_categories", args.seat_categories, CATEGORIES);
    const numbers = (args.train_numbers ?? []).map(trainNumberKey);
    const trip = readTrip(args, ["railway"]);
    const withCategory = trains(trip)
      .filter((train) => fareRows(train, passengers).some((fare) => categories.includes(fare.seat_category)))
      .map((train) => train.number);
    const pool = trip.date < today ? [] : railOffers(trip, { passengers, view, categories });
    const { offers, counters } = offerList(pool, args, {
      wrong_train_number: (offer) =>
        numbers.length === 0 ||
        voyageNumbers(offer).some((number) => numbers.includes(trainNumberKey(number))),
      wrong_seat_category: (offer) =>
        categories.length === 0 || voyageNumbers(offer).every((number) => withCategory.includes(number)),
    });
    return {
      offers,
      meta: {
        transport: "railway",
        pricing: perSeatPricing(passengers),
        from: placeMeta(trip.from),
        to: placeMeta(trip.to),
        ...counters,
        post_filter_unverified_seat_category: 0,
      },
    };
  },
});
