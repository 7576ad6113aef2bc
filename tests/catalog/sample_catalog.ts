import type { Catalog, Tool } from "../../server/mcp/tool.ts";
import { type Json, readShared } from "../support/shared.ts";

export const optional = (schema: Json, description: string): Json => ({
  anyOf: [schema, { type: "null" }],
  default: null,
  description,
  title: "A Title",
});

export const text = (description: string): Json => optional({ type: "string" }, description);

export function readOnlyTool(
  name: string,
  description: string,
  properties: Json = {},
  rest: Json = {},
): Tool {
  return {
    name,
    description,
    inputSchema: { type: "object", title: `${name}Arguments`, properties, ...rest },
    annotations: { readOnlyHint: true },
  };
}

export const BOOKING: Tool = {
  name: "register_checkout_passengers",
  description: `Holds seats. ${"Read the passport data back first. ".repeat(100)}`,
  inputSchema: {
    type: "object",
    $defs: {
      Passenger: {
        type: "object",
        description: "One traveller.",
        properties: {
          birth_date: { type: "string", description: "As printed in the passport." },
          guardian: { $ref: "#/$defs/Passenger" },
        },
      },
    },
    properties: {
      passengers: { type: "array", items: { $ref: "#/$defs/Passenger" }, description: "Who travels." },
    },
  },
  annotations: { readOnlyHint: false },
};

const products = { enum: ["rail", "bus", "hotels", "avia", "etrain"], type: "string" };

export const SAMPLE: Catalog = {
  instructions: "The server's own rules.",
  tools: [
    readOnlyTool("search_rail", "Every rule about trains.", {
      origin: text("Where the train starts."),
      departure_date: optional({ type: "string", format: "date" }, "The day, as YYYY-MM-DD."),
      page: { type: "integer", default: 1, description: "Which page." },
      seat_categories: optional({ type: "array", items: { type: "string" } }, "Kinds of car."),
    }),
    readOnlyTool("search_etrain", "Every rule about commuter trains."),
    readOnlyTool("search_bus", "Every rule about buses."),
    readOnlyTool("search_avia", "Every rule about flights."),
    readOnlyTool("search_hotels", "Every rule about hotels."),
    readOnlyTool("search_multitransport", "Every rule about comparing."),
    readOnlyTool("get_rail_seatmap", "Every rule about seats."),
    readOnlyTool(
      "get_offer_details",
      "Opens an offer. `product_type=rail` lists cars. Count them once. `product_type=bus` lists stops.",
      { product_type: products },
    ),
    readOnlyTool(
      "create_checkout_link",
      "Builds a link.\n- rail: opens a train.\n- bus: opens a coach.\nDone.",
      {
        product_type: optional(products, "What is bought."),
        transport: optional(products, "Another name."),
        train_number: text("For `rail`: the bookable number."),
        city_from: text("For `bus`: the town."),
        offer_hash: text("For `bus`: the trip. For `rail`: the train."),
        departure_avia_id: text("Unused."),
        arrival_avia_id: text("Unused."),
      },
    ),
    readOnlyTool("get_rail_instructions", "The long rail guide."),
    readOnlyTool("get_bus_instructions", "The long bus guide."),
    BOOKING,
    readOnlyTool("fetch_resource", "Reads things.", { uri: { type: "string" } }),
  ],
};

export function named(catalog: Catalog, name: string): Json {
  const tool = catalog.tools.find((tool) => tool.name === name);
  if (!tool) throw new Error(`${name} is not listed`);
  return tool;
}

export const recordedCatalog = (): Catalog => ({
  instructions: readShared("recordings/0.38/_meta/server_info.json").instructions,
  tools: readShared("recordings/0.38/_meta/tools_list.json"),
});
