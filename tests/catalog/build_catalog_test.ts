import assert from "node:assert/strict";
import { buildCatalog } from "../../server/catalog/build_catalog.ts";
import { fieldProse } from "../../server/catalog/field_prose.ts";
import { mapSchema, propertiesOf } from "../../server/catalog/schema_tree.ts";
import { SUMMARIES } from "../../server/catalog/summaries/summary_of.ts";
import { surfaceSize } from "../../server/tooling/measure/size.ts";
import { DEFAULT_PROFILE, type Era, type Profile } from "../../server/mcp/profile.ts";
import { type Catalog, isReadOnly } from "../../server/mcp/tool.ts";
import { hasShared, type Json, recordings } from "../support/shared.ts";
import { BOOKING, named, readOnlyTool, recordedCatalog, SAMPLE } from "./sample_catalog.ts";

const ERAS: Era[] = ["legacy", "modern"];
const PROFILES: Profile[] = (["full", "lean"] as const)
  .flatMap((results) => (["all", "lazy"] as const).map((tools) => ({ ...DEFAULT_PROFILE, results, tools })));
const LAZY: Profile = { ...DEFAULT_PROFILE, tools: "lazy" };
const LEAN: Profile = { ...DEFAULT_PROFILE, results: "lean" };
const recorded = { ignore: !hasShared };

const build = (upstream: Catalog, era: Era = "legacy", profile = DEFAULT_PROFILE) =>
  buildCatalog(upstream, { era, profile });
const everyForm = (upstream: Catalog) =>
  ERAS.flatMap((era) => PROFILES.map((profile) => ({ profile, catalog: build(upstream, era, profile) })));
const names = ({ tools }: Catalog) => tools.map(({ name }) => name);
const proseOf = ({ instructions, tools }: Catalog) => [
  instructions,
  ...tools.flatMap((tool) => [tool.description ?? "", ...fieldProse(tool).map(({ text }) => text)]),
];

Deno.test("upstream's tools come in their order, then our two, which are read-only", () => {
  const catalog = build(SAMPLE);
  assert.deepEqual(names(catalog), [...names(SAMPLE), "assess_request", "check_groundedness"]);
  assert.ok(catalog.tools.slice(-2).every(isReadOnly));
});

Deno.test("only the modern era declares conversation, and only on data tools", () => {
  const without = (era: Era) =>
    build(SAMPLE, era).tools.filter((tool) => !propertiesOf(tool.inputSchema).conversation)
      .map(({ name }) => name);
  assert.deepEqual(without("legacy"), names(SAMPLE));
  assert.deepEqual(without("modern"), ["get_rail_instructions", "get_bus_instructions", "fetch_resource"]);
});

Deno.test("building a catalog leaves upstream's objects as they were", () => {
  const before = structuredClone(SAMPLE);
  everyForm(SAMPLE);
  assert.deepEqual(SAMPLE, before);
});

Deno.test("the lazy profile lists our four tools and, whole, any that may write", () => {
  const catalog = build(SAMPLE, "legacy", LAZY);
  assert.deepEqual(
    names(catalog),
    [BOOKING.name, "assess_request", "check_groundedness", "find_tools", "call_tool"],
  );
  assert.deepEqual(named(catalog, BOOKING.name), BOOKING);
  assert.match(catalog.instructions, /find_tools.*call_tool/);
  assert.doesNotMatch(build(SAMPLE).instructions, /find_tools|call_tool/);
});

Deno.test("a name that upstream takes from us is listed once, as ours", () => {
  const { tools } = build({ instructions: "", tools: [readOnlyTool("assess_request", "Theirs.")] });
  assert.deepEqual(tools, build({ instructions: "", tools: [] }).tools);
});

Deno.test("the lean profile offers a ref and explains it", () => {
  const catalog = build(SAMPLE, "modern", LEAN);
  const { properties } = named(catalog, "create_checkout_link").inputSchema;
  assert.ok(properties.ref && properties.conversation);
  assert.match(catalog.instructions, /\bref\b/);
});

Deno.test("every form of the instructions teaches the whole turn within a client's limit", () => {
  for (const { profile, catalog } of everyForm(SAMPLE)) {
    const steps = [profile.results === "lean" ? "user_request" : "assess_request", "`conversation`"]
      .concat("clarification_required", "_notes", "_answer_preamble", "check_groundedness");
    assert.deepEqual(steps.filter((step) => !catalog.instructions.includes(step)), []);
    assert.doesNotMatch(catalog.instructions, /_sources|_assume|unlisted/, "no schema lists these");
    const tools = catalog.tools.filter(isReadOnly);
    assert.ok(proseOf({ ...catalog, tools }).every(({ length }) => length > 0 && length <= 2_048));
  }
});

Deno.test("a lean catalog has plain types, and no alias, guide or free-form object", recorded, () => {
  for (
    const { catalog } of everyForm(recordedCatalog()).filter(({ profile }) => profile.results === "lean")
  ) {
    assert.doesNotMatch(JSON.stringify(catalog), /anyOf|"null"|:null|from_city|checkin_date|_instructions/);
    for (const { inputSchema } of catalog.tools) {
      mapSchema(inputSchema, (schema) => {
        assert.ok(typeof schema.type === "string" && (schema.type !== "object" || schema.properties));
        return schema;
      });
    }
    assert.ok(surfaceSize(catalog).tokens <= 5_200);
  }
});

Deno.test("lean searches declare our three strings on every protocol", () => {
  for (const era of ERAS) {
    const { properties } = named(build(SAMPLE, era, LEAN), "search_rail").inputSchema;
    assert.deepEqual(["user_request", "conversation", "assume"].map((name) => properties[name].type), [
      ...["string", "string", "string"],
    ]);
  }
});

Deno.test("under checks=host no form of the catalog mentions the guards", () => {
  for (const profile of PROFILES) {
    const text = JSON.stringify(build(SAMPLE, "modern", { ...profile, checks: "host" }));
    assert.match(text, /clarification_required/);
    assert.doesNotMatch(text, /assess_request|check_groundedness|user_request|_sources|conversation/);
  }
});

Deno.test("an argument that holds nested objects can also be sent as a string", () => {
  const catalog = build(SAMPLE, "modern", LAZY);
  for (const [tool, field] of [["assess_request", "planned_calls"], ["call_tool", "arguments"]] as const) {
    assert.deepEqual(named(catalog, tool).inputSchema.properties[field].anyOf.at(-1), { type: "string" });
  }
});

Deno.test("Tutu's catalog fits 7,500 tokens on both eras, and 1,300 when lazy", recorded, () => {
  for (const { profile, catalog } of everyForm(recordedCatalog())) {
    const { tokens } = surfaceSize(catalog);
    assert.ok(tokens <= (profile.tools === "lazy" ? 1_300 : 7_500), `${JSON.stringify(profile)}: ${tokens}`);
  }
});

Deno.test("Tutu's tools differ from upstream only in prose", recorded, () => {
  const structure = (tool: Json) =>
    JSON.stringify(tool, (key, value) => key === "title" || key === "description" ? undefined : value);
  const upstream = recordedCatalog();
  assert.deepEqual(build(upstream).tools.slice(0, -2).map(structure), upstream.tools.map(structure));
});

Deno.test("every recorded tool and field has been given a summary, and no other", recorded, () => {
  const addedLater: Record<string, string[]> = { create_checkout_link: ["checkout_parts"] };
  const { tools } = recordedCatalog();
  assert.deepEqual([...SUMMARIES.keys()].sort(), tools.map(({ name }) => name).sort());
  for (const { name, inputSchema } of tools) {
    const fields = [...Object.keys(propertiesOf(inputSchema)), ...addedLater[name] ?? []];
    assert.deepEqual(Object.keys(SUMMARIES.get(name)!.fields).sort(), fields.sort(), name);
  }
});

Deno.test("each value that Tutu allows only in prose is in the summary", recorded, () => {
  const upstream = recordedCatalog();
  const catalog = build(upstream);
  const inProse = {
    search_rail: ["seat_categories"],
    search_hotels: ["meals", "hotel_types", "hotel_amenities", "room_amenities"],
  };
  for (const [tool, fields] of Object.entries(inProse)) {
    for (const field of fields) {
      const describe = (from: Catalog): string => named(from, tool).inputSchema.properties[field].description;
      const list = describe(upstream).split("Aliases:").at(-1)!.split(/\. [A-Z]/)[0]!;
      const theirs = [...list.matchAll(/['`]([A-Za-z_]+)['`]/g)].map(([, value]) => value);
      assert.ok(theirs.length >= 5, field);
      const ours: unknown[] = describe(catalog).match(/\w+/g)!;
      assert.deepEqual(theirs.filter((value) => !ours.includes(value)), [], field);
    }
  }
});

Deno.test("the fields that our texts name exist in Tutu's catalog or results", recorded, () => {
  const upstream = recordedCatalog();
  const known = JSON.stringify(upstream) + recordings().map(({ result }) => result.text).join();
  const ours = build(upstream).tools.slice(0, -2);
  const terms = new Set(proseOf({ instructions: "", tools: ours }).join(" ").match(/\b[a-z]+(_[a-z]+)+\b/g));
  assert.ok(terms.size > 30);
  assert.deepEqual([...terms].filter((term) => !known.includes(term)), []);
});

Deno.test("our texts share no run of six words with Tutu's prose", recorded, () => {
  const upstream = recordedCatalog();
  const runs = (text: string) => {
    const words = text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
    return words.slice(5).map((_, start) => words.slice(start, start + 6).join(" "));
  };
  const playbooks = recordings().filter(({ tool }) => tool.endsWith("_instructions"));
  const theirs = new Set([...proseOf(upstream), ...playbooks.map(({ result }) => result.text)].flatMap(runs));
  const ours = new Set(everyForm(upstream).flatMap(({ catalog }) => proseOf(catalog)).flatMap(runs));
  assert.ok(ours.size > 500);
  assert.deepEqual([...ours].filter((run) => theirs.has(run)), []);
});
