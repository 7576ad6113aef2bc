import assert from "node:assert/strict";
import { hasShared, type Json, readShared, recordings } from "../support/shared.ts";
import { call, callText, DATES, demo, ROUTE, SEARCHES, STAY, trainOffer } from "./call_demo.ts";

function withoutProse(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(withoutProse);
  if (schema === null || typeof schema !== "object") return schema;
  const kept = Object.entries(schema).filter(([key]) => key !== "description" && key !== "title");
  return Object.fromEntries(kept.map(([key, value]) => [key, withoutProse(value)]));
}

const structure = ({ name, inputSchema, annotations }: Json) => ({
  name,
  annotations,
  fieldOrder: Object.keys(inputSchema.properties),
  schema: withoutProse(inputSchema),
});

Deno.test(
  "the demo's tools have the schemas and annotations of Tutu 0.38",
  { ignore: !hasShared },
  async () => {
    const { tools } = await demo.catalog();
    assert.deepEqual(
      tools.map(structure),
      readShared("recordings/0.38/_meta/tools_list.json").map(structure),
    );
  },
);

/** Objects whose keys are data, such as a kind of car. */
const KEYED_BY_DATA = /(seat_categories|_by_car_type|modes_summary)$/;

/** For each path, the JSON types seen there, and for an object the keys that it had every time. */
type Shape = Map<string, { types: Set<string>; constantKeys?: string[] }>;

function addShape(shape: Shape, value: Json, path = ""): Shape {
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const entry = shape.get(path) ?? { types: new Set<string>() };
  shape.set(path, entry);
  entry.types.add(type);
  if (type === "array") value.forEach((item: Json) => addShape(shape, item, `${path}[]`));
  if (type !== "object") return shape;
  const keys = Object.keys(value).filter((key) => key !== "_demo");
  const isData = KEYED_BY_DATA.test(path);
  if (!isData) entry.constantKeys = (entry.constantKeys ?? keys).filter((key) => keys.includes(key));
  for (const key of keys) addShape(shape, value[key], `${path}.${isData ? "*" : key}`);
  return shape;
}

const shapeOf = (payloads: Json[]): Shape =>
  payloads.reduce((shape, next) => addShape(shape, next), new Map());

/** Tutu documents these, or sends them for other modes, but no recording of this tool happens to hold one. */
const UNRECORDED = [".meta.pricing", ".meta.modes_summary.*.min_", ".rooms[].view", ".rooms[].max_occupancy"];
/** The demo has no loyalty points, and rates a train as a whole and not by aspect. */
const LEFT_OUT =
  /\.(cashback|aspects|feedback_key|also_named|upstream_non_etrain_dropped)$|review_summary(\.(text|color|available_reviews_from_partners))?$/;

function differences(ours: Shape, theirs: Shape): string[] {
  return [...ours].filter(([path]) => !UNRECORDED.some((start) => path.startsWith(start)))
    .flatMap(([path, { types, constantKeys }]) => {
      const recorded = theirs.get(path);
      if (!recorded) return [`${path} is not Tutu's`];
      const strange = [...types].filter((type) => type !== "null" && !recorded.types.has(type));
      const absent = (recorded.constantKeys ?? [])
        .filter((key) => constantKeys && !constantKeys.includes(key) && !LEFT_OUT.test(`${path}.${key}`));
      return [
        ...strange.map((type) => `${path} is ${type}`),
        ...absent.map((key) => `${path}.${key} is absent`),
      ];
    });
}

async function samples(): Promise<[tool: string, args: Json][]> {
  const searches = SEARCHES.map(([tool, args]): [string, Json] => [tool, { ...args, page_size: 30 }]);
  const firstRows = await Promise.all(
    SEARCHES.map(async ([tool, args, list]) => (await call(tool, args))[list][0]),
  );
  const [{ details_ref: sleeper }, { details_ref: doubleDecker }] = [
    await trainOffer("028А"),
    await trainOffer("026А"),
  ];
  const hotel = firstRows.at(-1);
  return [
    ...searches,
    ["search_rail", { ...ROUTE, view: "full" }],
    ["search_avia", { ...ROUTE, destination: "Сочи", return_date: "2026-08-30", children: 1 }],
    ["search_hotels", { ...STAY, view: "full", price_max: 9000 }],
    ["get_offer_details", { product_type: "hotels", hotel_id: hotel.hotel_id, ...DATES }],
    ...[sleeper, doubleDecker].flatMap((details_ref): [string, Json][] => [
      ["get_offer_details", { product_type: "rail", details_ref }],
      ["get_rail_seatmap", { details_ref }],
      ["get_rail_seatmap", { details_ref, task: "together" }],
    ]),
    ...firstRows.map((row): [string, Json] => ["create_checkout_link", row.checkout_ref]),
    ["create_checkout_link", { ...hotel.checkout_ref, offer_pack_hash: "rate" }],
    ["fetch_resource", { uri: "tutu://status" }],
  ];
}

Deno.test("results have the keys and types of Tutu's", { ignore: !hasShared }, async () => {
  const recorded = [...recordings(), ...recordings("field")].filter(({ result }) => !result.is_error);
  const found: string[] = [];
  for (const [tool, calls] of Map.groupBy(await samples(), ([tool]) => tool)) {
    const theirs = shapeOf(recorded.filter((r) => r.tool === tool).map((r) => JSON.parse(r.result.text)));
    const ours = shapeOf(await Promise.all(calls.map(([, args]) => call(tool, args))));
    found.push(...differences(ours, theirs).map((difference) => `${tool}: ${difference}`));
  }
  assert.deepEqual(found, []);
});

Deno.test("the demo's prose shares no run of seven words with Tutu's", { ignore: !hasShared }, async () => {
  const runs = (text: string) => {
    // Names of fields and values are facts, not prose.
    const words = (text.toLowerCase().match(/[\p{L}_]+/gu) ?? []).filter((word) => !word.includes("_"));
    return words.slice(6).map((_, index) => words.slice(index, index + 7).join(" "));
  };
  const prose = (tools: readonly Json[]): string[] =>
    tools.flatMap((tool) => [tool, ...Object.values(tool.inputSchema.properties)])
      .map((part: Json) => part.description ?? "");
  const playbooks = recordings().filter(({ tool }) => tool.endsWith("_instructions"));
  const theirs = new Set([
    ...prose(readShared("recordings/0.38/_meta/tools_list.json")),
    readShared("recordings/0.38/_meta/server_info.json").instructions,
    ...playbooks.map(({ result }) => result.text),
  ].flatMap(runs));
  const { tools, instructions } = await demo.catalog();
  const ours = [
    ...prose(tools),
    instructions,
    ...await Promise.all(playbooks.map(({ tool }) => callText(tool))),
  ];
  assert.deepEqual(ours.flatMap(runs).filter((run) => theirs.has(run)), []);
});
