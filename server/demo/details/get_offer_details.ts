import type { JsonObject } from "../../json/json_object.ts";
import { busDetails } from "../bus/bus_details.ts";
import { hotelDetails } from "../hotels/hotel_details.ts";
import { REVIEW_FIELDS } from "../hotels/hotel_reviews.ts";
import { readStay } from "../hotels/stay.ts";
import { railDetails } from "../rail/rail_details.ts";
import { trainOfRef } from "../rail/train_of_ref.ts";
import { aliased } from "../tool/argument_rules.ts";
import { defineTool } from "../tool/define_tool.ts";
import { choice, date, integer, list, object, optional, preset, required, text } from "../tool/field.ts";
import { ToolError } from "../tool/tool_error.ts";
import { offerDigest } from "./offer_digest.ts";

export const getOfferDetails = defineTool({
  name: "get_offer_details",
  title: "Open an offer (demo)",
  description: "More about one row of a search: a hotel's rooms and rates, a train's classes and cars, " +
    "or a bus's free seats and rules. A hotel is named by its id and dates, the rest by details_ref.",
  fields: {
    product_type: required(
      choice("hotels", "avia", "rail", "railway", "bus", "etrain"),
      "The kind of offer.",
    ),
    offer_id: optional(text, "For hotels: the hotel_id of a search row."),
    hotel_id: optional(text, "Another name for offer_id."),
    hotel_geo_id: optional(text, "A third name for offer_id."),
    details_ref: optional(
      object,
      "A train's or a bus's details_ref, unchanged. For avia and etrain, the whole offer.",
    ),
    check_in: optional(date, "For hotels: the day of arrival, YYYY-MM-DD."),
    check_out: optional(date, "For hotels: the day of leaving, YYYY-MM-DD."),
    adults: preset(integer({ minimum: 1, maximum: 6 }), 2, "For hotels: how many adults stay."),
    children_ages: optional(list(integer()), "For hotels: the age of each child."),
    ...REVIEW_FIELDS,
    view: preset(
      choice("compact", "rules", "reviews", "full"),
      "compact",
      "For hotels: rules adds the terms of cancellation, reviews gives what guests wrote, full gives both.",
    ),
  },
  run(args, today): JsonObject {
    const { product_type: product, details_ref: ref } = args;
    if (product === "hotels") {
      const id = aliased(args, "hotel_id", "offer_id", "hotel_geo_id");
      const stay = readStay(aliased(args, "check_in"), aliased(args, "check_out"), args);
      return hotelDetails(id, stay, args, today);
    }
    if (ref === undefined) throw new ToolError(`details_ref is required for ${product}`);
    if (product === "avia" || product === "etrain") return offerDigest(product, ref);
    return product === "bus" ? busDetails(ref, today) : railDetails(trainOfRef(ref, today));
  },
});
