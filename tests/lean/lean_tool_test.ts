import assert from "node:assert/strict";
import { LEAN_INSTRUCTIONS, leanTool } from "../../server/lean/lean_tool.ts";
import { hasShared, type Json, readShared } from "../support/shared.ts";

const source = (name: string, description: string) => ({ anyOf: [{ $ref: `#/$defs/${name}` }], description });

const BOOKING = {
  name: "register_checkout_passengers",
  description: "Places an order. Read everything back first.",
  inputSchema: {
    $defs: {
      AviaOfferRef: { properties: { offer_hash: {} } },
      RailOfferRef: {
        properties: { offer_hash: {}, seat_numbers: { description: "In the passengers' order." } },
      },
      Passenger: { properties: { document: { $ref: "#/$defs/Document" } } },
      Document: { properties: { number: {} } },
    },
    properties: {
      passengers: { items: { $ref: "#/$defs/Passenger" }, description: "Confirm each." },
      avia_offer: source("AviaOfferRef", "This places an unpaid order."),
      rail_offer: source("RailOfferRef", "A repeat holds more seats."),
      product_source: {},
    },
    required: ["passengers"],
  },
};

Deno.test("the booking tool takes a ref and seats, and loses none of its warnings", () => {
  const { description, inputSchema: schema }: Json = leanTool(BOOKING);
  assert.equal(description, BOOKING.description);
  assert.deepEqual(Object.keys(schema.properties).sort(), [
    ...["car_number", "fare_type", "gender_type", "passengers", "ref", "seat_numbers"],
  ]);
  assert.match(
    schema.properties.ref.description,
    /This places an unpaid order\.[^]*A repeat holds more seats\./,
  );
  assert.equal(schema.properties.seat_numbers.description, "In the passengers' order.");
  assert.deepEqual(Object.keys(schema.$defs), ["Passenger", "Document"]);
  assert.deepEqual(schema.required, ["ref", "passengers"]);
});

Deno.test("an argument that upstream adds stays listed, and other tools do not change", () => {
  const inputSchema = { properties: { offer_hash: {}, checkout_parts: {}, promo_code: {} } };
  const { properties }: Json = leanTool({ name: "create_checkout_link", inputSchema }).inputSchema;
  assert.deepEqual(Object.keys(properties), ["ref", "promo_code"]);
  const search = { name: "search_rail", inputSchema };
  assert.equal(leanTool(search), search);
});

Deno.test("of Tutu's recorded arguments only the real choices remain", { ignore: !hasShared }, () => {
  const tools: Json[] = readShared("recordings/0.38/_meta/tools_list.json").map(leanTool);
  const listed = (name: string) => {
    const { properties, required } = tools.find((tool) => tool.name === name).inputSchema;
    assert.deepEqual(required, ["ref"]);
    return Object.keys(properties).join(" ");
  };
  assert.equal(listed("create_checkout_link"), "ref car_number seat_numbers fare_type gender_type");
  assert.equal(
    listed("get_rail_seatmap"),
    "ref car_number max_cars max_seats_per_car view task seats_together",
  );
  assert.equal(
    listed("get_offer_details"),
    "ref review_limit review_offset review_sort review_order review_topics view",
  );
});

Deno.test("the instructions leave room under a client's cap on them", () => {
  assert.ok(LEAN_INSTRUCTIONS.length <= 450);
});
