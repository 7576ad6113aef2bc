import type { JsonObject } from "../../json/json_object.ts";
import { filterFields, omit } from "../../json/records.ts";
import { MONEY } from "./money.ts";
import type { Shape } from "./shape.ts";

/** No tool takes a transport `geo_id`, and a hotel search given one finds nothing. */
const PLACE: Shape = { drop: ["geo_id"], fields: { also_named: { drop: ["geo_id"] } } };

const FILTER_COUNTER = /^(?:post_filter_|interchange_routes_(?:dropped|unverified)_|dropped_)/;

/** All of a search but its rows. `refOfOffer` finds the row that an `offer_id` names. */
export function searchHead(refOfOffer: (offerId: unknown) => string | undefined): Shape {
  const exception: Shape = {
    fields: { price: MONEY },
    fold(fare): JsonObject {
      const ref = refOfOffer(fare.offer_id);
      return ref ? { ref, ...omit(fare, "offer_id", "variant_id") } : fare;
    },
  };
  const cashback: Shape = { fields: { exceptions: exception } };
  const meta: Shape = {
    drop: ["checkout_hint", "search_id"],
    dropEmpty: ["filters_applied", "unavailable"],
    fields: {
      from: PLACE,
      to: PLACE,
      cashback,
      modes_summary: { values: { fields: { cashback }, fold: omitZeroCounters } },
      filters_applied: {
        dropEmpty: ["option_filters", "range_filters", "button_filters", "quick_filters_order", "changes"],
      },
    },
    fold: omitZeroCounters,
  };
  return { fields: { meta } };
}

function omitZeroCounters(meta: JsonObject): JsonObject {
  return filterFields(meta, (key, value) => !(value === 0 && FILTER_COUNTER.test(key)));
}
