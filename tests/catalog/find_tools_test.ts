import assert from "node:assert/strict";
import { buildCatalog } from "../../server/catalog/build_catalog.ts";
import { findTools } from "../../server/catalog/find_tools.ts";
import { toolDefinition } from "../../server/catalog/lazy/tool_definition.ts";
import { DEFAULT_PROFILE } from "../../server/mcp/profile.ts";
import type { Json } from "../support/shared.ts";
import { BOOKING, readOnlyTool, SAMPLE } from "./sample_catalog.ts";

const { tools } = buildCatalog(
  { ...SAMPLE, tools: [...SAMPLE.tools, readOnlyTool("search_ferry", "Boats between ports.")] },
  { era: "legacy", profile: DEFAULT_PROFILE },
);
const find = (query: string): Json => findTools(query, tools);
const found = (query: string): string[] => find(query).tools.map(({ name }: Json) => name);

Deno.test("a domain brings the tools of a whole task and names the rest", () => {
  assert.deepEqual(found("rail"), [
    "search_rail",
    "get_rail_seatmap",
    "get_offer_details",
    "create_checkout_link",
  ]);
  assert.deepEqual(found("avia"), ["search_avia", "create_checkout_link"]);
  assert.ok(find("rail").other_tools.includes("get_rail_instructions"));
  assert.ok(!find("rail").other_tools.includes("search_rail"));
});

Deno.test("words in either language and any ending find their search", () => {
  const cases = {
    "билеты на поезд": ["rail"],
    "Ж/Д": ["rail"],
    "нижняя полка в купе": ["rail"],
    "cheap trains": ["rail"],
    "САМОЛЁТОМ с багажом": ["avia"],
    "авиабилеты": ["avia"],
    "на электричке": ["etrain"],
    "commuter train": ["etrain"],
    "пригородные поезда": ["etrain"],
    "маршрутка": ["bus"],
    "гостиницу для поездки": ["hotels"],
    "business hotel": ["hotels"],
    "как добраться": ["multitransport"],
    "поезд или самолет": ["rail", "avia"],
    "train, commuter train": ["rail", "etrain"],
    "ferries": ["ferry"],
  };
  for (const [query, domains] of Object.entries(cases)) {
    const searches = found(query).filter((name) => name.startsWith("search_"));
    assert.deepEqual(searches, domains.map((domain) => `search_${domain}`), query);
  }
});

Deno.test("a name, a step or a guide brings that tool alone", () => {
  assert.deepEqual(found("search_rail"), ["search_rail"]);
  assert.deepEqual(found("`fetch_resource`, SEARCH_BUS"), ["search_bus", "fetch_resource"]);
  assert.deepEqual(found("ссылка на оплату"), ["create_checkout_link"]);
  assert.deepEqual(found("отзывы"), ["get_offer_details"]);
  assert.deepEqual(found("инструкция по поездам"), ["get_rail_instructions"]);
});

Deno.test("a query that matches nothing gets an index and a next step", () => {
  for (const query of ["", "погода", "search"]) {
    const reply = find(query);
    assert.deepEqual(reply.tools, []);
    assert.ok(reply.other_tools.includes("search_ferry: Boats between ports."));
    assert.match(reply.next_step, /find_tools again/);
  }
});

Deno.test("tools that the client lists itself are never offered for call_tool", () => {
  const reply = find(`${BOOKING.name} assess_request booking`);
  assert.deepEqual(reply.call_directly, [BOOKING.name]);
  const offered = [...reply.tools.map(({ name }: Json) => name), ...reply.other_tools];
  assert.ok(!offered.includes(BOOKING.name) && !offered.includes("assess_request"));
});

Deno.test("a definition gives each field one type and keeps its constraints", () => {
  const nullable = (...anyOf: Json[]) => ({ anyOf: [...anyOf, { type: "null" }], default: null });
  const tool = readOnlyTool("t", "T.", {
    day: { ...nullable({ type: "string", format: "date" }), description: "When." },
    id: nullable({ type: "string" }, { type: "integer" }),
    size: nullable({ type: "integer", minimum: 1 }),
    page: { type: "integer", default: 1 },
  });
  assert.deepEqual((toolDefinition(tool) as Json).inputSchema.properties, {
    day: { type: "string", format: "date", description: "When." },
    id: { type: "string" },
    size: { type: "integer", minimum: 1 },
    page: { type: "integer", default: 1 },
  });
});
