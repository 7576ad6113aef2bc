import assert from "node:assert/strict";
import { compactTool } from "../../server/catalog/compact_tool.ts";
import { leadingSentences, sentences } from "../../server/catalog/sentences.ts";
import { parseExactJson } from "../../server/json/exact_json.ts";
import type { Json } from "../support/shared.ts";
import { BOOKING, named, optional, readOnlyTool, SAMPLE, text } from "./sample_catalog.ts";

const compact = (...args: Parameters<typeof readOnlyTool>): Json => compactTool(readOnlyTool(...args));
const LONG = `Ferries between ports. ${"One more rule about decks. ".repeat(40)}`;

Deno.test("a summary replaces upstream's text however that is worded", () => {
  const [one, other] = [compact("search_rail", "Short."), compact("search_rail", LONG)];
  assert.match(one.description, /ONE seat/);
  assert.equal(one.description, other.description);
});

Deno.test("a self-evident field keeps its schema and loses its prose", () => {
  const { inputSchema }: Json = compactTool(named(SAMPLE, "search_rail"));
  assert.deepEqual(inputSchema.properties.page, { type: "integer", default: 1 });
  assert.equal("title" in inputSchema, false);
});

Deno.test("allowed values are spelled out only where the schema has no enum", () => {
  const amenities = (items: Json, rest?: Json) =>
    compact("search_hotels", "", { hotel_amenities: optional({ type: "array", items }, "Extras.") }, rest)
      .inputSchema.properties.hotel_amenities.description;
  assert.match(amenities({ type: "string" }), /pet_friendly/);
  assert.equal(amenities({ enum: ["pool"] }), undefined);
  assert.equal(amenities({ $ref: "#/$defs/Amenity" }, { $defs: { Amenity: { enum: ["pool"] } } }), undefined);
});

Deno.test("a new tool and a new field keep whole sentences of at most 400 characters", () => {
  const texts = [
    compact("search_ferry", LONG).description,
    compact("search_rail", "", { pets: text(LONG) }).inputSchema.properties.pets.description,
  ];
  for (const kept of texts) {
    assert.equal(kept, `Ferries between ports.${" One more rule about decks.".repeat(14)}`);
  }
});

Deno.test("arguments named like keywords or like Object's members survive", () => {
  const names = ["title", "description", "properties", "constructor", "__proto__"];
  const fields = Object.fromEntries(names.map((name) => [name, { title: "T", description: "Kept." }]));
  assert.deepEqual(
    Object.entries(compact("search_rail", "", fields).inputSchema.properties),
    names.map((name) => [name, { description: "Kept." }]),
  );
});

Deno.test("data inside a schema is never taken for prose", () => {
  const data = { title: "Mr", description: LONG };
  const field = { default: data, const: data, enum: [data], examples: [data], "x-hint": data };
  assert.deepEqual(compact("search_ferry", "", { field }).inputSchema.properties.field, field);
});

Deno.test("definitions are compacted in place, and a nested field does not take an argument's summary", () => {
  const { inputSchema } = compact("search_rail", "", { leg: { $ref: "#/$defs/title" } }, {
    $defs: { title: { title: "Leg", properties: { origin: { title: "Origin", description: "A pier." } } } },
  });
  assert.deepEqual(inputSchema.$defs, { title: { properties: { origin: { description: "A pier." } } } });
  assert.deepEqual(inputSchema.properties.leg, { $ref: "#/$defs/title" });
});

Deno.test("an integer above 2^53 in a schema keeps its digits", () => {
  const field = '{"maximum":9223372036854775807}';
  const { inputSchema } = compact("search_ferry", "", { id: parseExactJson(field) });
  assert.equal(JSON.stringify(inputSchema.properties.id), field);
});

Deno.test("a tool that does not say it is read-only stays whole, even one with a summary", () => {
  const unmarked = { ...named(SAMPLE, "create_checkout_link"), annotations: undefined };
  for (const tool of [BOOKING, unmarked]) assert.deepEqual(compactTool(tool), tool);
});

Deno.test("fields of a tool that we do not know are kept", () => {
  const extras = {
    title: "Rail",
    icons: [{ src: "a.svg" }],
    _meta: { a: 1 },
    outputSchema: { title: "Out" },
  };
  const { title, icons, _meta, outputSchema } = compactTool({ ...named(SAMPLE, "search_rail"), ...extras });
  assert.deepEqual({ title, icons, _meta, outputSchema }, extras);
});

Deno.test("a sentence does not end at an abbreviation, a dotted name or a decimal", () => {
  assert.deepEqual(sentences("A port (e.g. Сочи) in meta.to, 1.5 km off. «Нет.» Heading\n\nRest"), [
    "A port (e.g. Сочи) in meta.to, 1.5 km off. ",
    "«Нет.» ",
    "Heading\n\n",
    "Rest",
  ]);
});

Deno.test("a first sentence over the limit is cut at a word, or else at a character", () => {
  assert.equal(leadingSentences("alpha beta gamma delta.", 12), "alpha beta…");
  assert.equal(leadingSentences("x".repeat(20), 5), "xxxx…");
  assert.equal(leadingSentences("🚆".repeat(20), 6), "🚆🚆…");
});
