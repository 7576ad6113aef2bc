import type { JsonObject } from "../json/json_object.ts";
import type { Tool } from "../mcp/tool.ts";
import { CHECKOUT_REF_FIELDS, STAY_FIELDS } from "../tutu/checkout_ref_fields.ts";
import { DETAILS_CAVEATS } from "../tutu/details_caveats.ts";
import { OFFER_SOURCES, SEAT_CHOICES } from "./expand/booking_arguments.ts";
import { filterFields, isRecord, omit } from "../json/records.ts";

export const LEAN_INSTRUCTIONS =
  "Results are lean: each offer, flight fare and room rate has a short `ref`. Pass it as `ref` wherever " +
  "Tutu's texts ask for checkout_ref, details_ref, an id or a hash. `same_for_*` fields belong to every row " +
  "that they name; any other absent field is one that Tutu did not return. If there is `_more`, fetch it " +
  "before comparing.";

interface LeanSummary {
  readonly description?: string;
  readonly ref: string;
  /** The arguments that a ref fills in. One that upstream adds later stays listed. */
  readonly replaces: readonly string[];
}

const SUMMARIES: ReadonlyMap<string, LeanSummary> = new Map<string, LeanSummary>([
  ["get_offer_details", {
    description:
      "One offer in depth. Hotels: rooms and their rates, each rate with its own ref, priced for " +
      `the whole stay and the guests that you searched. ${DETAILS_CAVEATS}`,
    ref: "Of a search row",
    replaces: ["product_type", "offer_id", "hotel_id", "details_ref", ...STAY_FIELDS],
  }],
  ["get_rail_seatmap", { ref: "Of a train in a search", replaces: ["details_ref"] }],
  ["create_checkout_link", {
    description:
      "The purchase link for a chosen offer; this call holds and pays for nothing. By default the " +
      "traveller picks seats or a room on Tutu. seat_numbers, or a room rate's ref, go straight to a cart, so " +
      "send them ONLY once the traveller confirmed those seats or that room. Give every returned link " +
      "exactly; kind search_redirect is just a search page.",
    ref: "Of a search row (its cheapest fare shown), of a flight's fare in variants, or of a room's rate",
    replaces: [...CHECKOUT_REF_FIELDS, "offer_pack_hash"],
  }],
]);

/** The lean catalog lists no guide, so this is the way to them. */
const FETCH_RESOURCE = "Reads a URI from a result; tutu://amenities/dictionary, tutu://geo or " +
  "tutu://special-offers; when stuck, proxy://tools/<name> (Tutu's full text on a tool) or " +
  "proxy://guides/<rail|avia|bus|etrain|hotels|multitransport> (long).";

const BOOKING_REF = "Of the chosen offer, flight fare or room rate. It takes the place of avia_offer, " +
  "rail_offer, bus_offer, offer_pack_id and product_source; a train's seats go beside it. " +
  "What Tutu says of each still holds.";

/** A tool as the lean profile lists it: `ref` in place of the arguments that are copied from a result. */
export function leanTool(tool: Tool): Tool {
  if (tool.name === "register_checkout_passengers") return leanBookingTool(tool);
  if (tool.name === "fetch_resource") return { ...tool, description: FETCH_RESOURCE };
  const summary = SUMMARIES.get(tool.name);
  if (!summary) return tool;
  const inputSchema = withRef(tool.inputSchema, summary.ref, summary.replaces);
  return { ...tool, description: summary.description ?? tool.description, inputSchema };
}

/** The warnings on the arguments that `ref` replaces move to it word for word, since this tool books. */
function leanBookingTool(tool: Tool): Tool {
  const properties = recordAt(tool.inputSchema, "properties");
  const railOffer = recordAt(recordAt(recordAt(tool.inputSchema, "$defs"), "RailOfferRef"), "properties");
  const replaced = [...OFFER_SOURCES, "product_source"];
  const warnings = replaced.flatMap((name) => {
    const { description } = recordAt(properties, name);
    return typeof description === "string" ? [`${name}: ${description}`] : [];
  });
  const schema = withRef(tool.inputSchema, [BOOKING_REF, ...warnings].join("\n"), replaced);
  const seats = { ...DEFAULT_SEAT_CHOICES, ...filterFields(railOffer, (key) => SEAT_CHOICES.includes(key)) };
  const inputSchema = omitUnusedDefinitions({
    ...schema,
    properties: { ...recordAt(schema, "properties"), ...seats },
  });
  return { ...tool, inputSchema };
}

/** For a server whose schema does not spell a train's choices out where we look for them. */
const DEFAULT_SEAT_CHOICES: JsonObject = {
  car_number: { type: "string" },
  seat_numbers: { type: "array", items: { type: "string" } },
  fare_type: { type: "string" },
  gender_type: { type: "string" },
};

function withRef(schema: JsonObject, description: string, replaced: readonly string[]): JsonObject {
  const required = Array.isArray(schema.required) ? schema.required : [];
  return {
    ...schema,
    properties: {
      ref: { type: "string", description },
      ...omit(recordAt(schema, "properties"), ...replaced),
    },
    required: ["ref", ...required.filter((name) => !replaced.includes(name))],
  };
}

function omitUnusedDefinitions(schema: JsonObject): JsonObject {
  const definitions = recordAt(schema, "$defs");
  const text = JSON.stringify(schema);
  const used = filterFields(definitions, (name) => text.includes(`"#/$defs/${name}"`));
  const settled = Object.keys(used).length === Object.keys(definitions).length;
  return settled ? schema : omitUnusedDefinitions({ ...schema, $defs: used });
}

function recordAt(object: JsonObject, key: string): JsonObject {
  const value = object[key];
  return isRecord(value) ? value : {};
}
