import assert from "node:assert/strict";
import { VOCABULARIES } from "../../server/gate/checks/filter_values.ts";
import { FIELD_POLICIES } from "../../server/gate/field_policies.ts";
import { FEATURE_WORDS } from "../../server/traveller/feature_words.ts";
import type { Tool } from "../../server/mcp/tool.ts";
import { demoUpstream } from "../../server/demo/demo_upstream.ts";
import { hasShared, readShared } from "../support/shared.ts";

function fieldsWithNoPolicy(tools: readonly Tool[]): string[] {
  const searches = tools.filter(({ name }) => name.startsWith("search_"));
  assert.equal(searches.length, FIELD_POLICIES.size);
  return searches.flatMap(({ name, inputSchema }) =>
    Object.keys(inputSchema.properties as object)
      .filter((field) => FIELD_POLICIES.get(name)?.[field] === undefined)
      .map((field) => `${name}.${field}`)
  );
}

Deno.test("every field of every demo search has a policy", async () => {
  const { tools } = await demoUpstream({ today: () => "2026-08-19" }).catalog();
  assert.deepEqual(fieldsWithNoPolicy(tools), []);
});

Deno.test("every field of every recorded search has a policy", { ignore: !hasShared }, () => {
  const listed = readShared("recordings/0.38/_meta/tools_list.json");
  assert.deepEqual(fieldsWithNoPolicy(listed.tools ?? listed), []);
});

Deno.test("every recorded hotel enum value is known", { ignore: !hasShared }, () => {
  const enums = readShared("recordings/field/_meta/catalog_changes.json")["search_hotels_enums_0.57.0"];
  for (const field of ["hotel_types", "hotel_amenities", "room_amenities"] as const) {
    assert.deepEqual(enums[field].filter((value: string) => !VOCABULARIES[field].values.has(value)), []);
  }
});

Deno.test("every filter value has words that a traveller can ask for it in", () => {
  const named = new Set(Object.keys(FEATURE_WORDS).flatMap((key) => key.split(" ")));
  for (const { kind, values } of Object.values(VOCABULARIES)) {
    assert.deepEqual([...values.values()].filter((name) => !named.has(`${kind}:${name}`)), []);
  }
});
