import assert from "node:assert/strict";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expandRef } from "../../server/lean/expand_ref.ts";
import { leanResource } from "../../server/lean/lean_resource.ts";
import { leanResult } from "../../server/lean/lean_result.ts";
import { MAX_TOKENS } from "../../server/lean/token_cap.ts";
import { hasShared, type Json, recording, recordings } from "../support/shared.ts";
import { ID, loader, stored } from "./payloads.ts";
import { restoreRows } from "./restore_rows.ts";

const withShared = { ignore: !hasShared };

/** All that the lean form may leave out, as the ends of paths. Anything else must still be in its own row. */
const LEFT_OUT = [
  /\.(checkout_ref|details_ref|checkout_hint|filters_available|photos|photos_total|hints|canvas|source)(\.|$)/,
  /\.(offer_id|variant_id|offer_hash|offerpack_hash|tutu_offer_id|hotel_id|hotel_geo_id|car_hash|search_id)$/,
  /\.(alias|lat|lng|city_geo_id|from_geo_point_id|to_geo_point_id|rates\.id|(from|to|also_named)\.geo_id)$/,
  /\.review_summary\.(label|feedback_key|color|aspects\.(label|color|scope|subject|source))$/,
  /\.review_summary\.(scope=(hotel|rail_service_class)|subject=\d{6,})$/,
  /\.(highlights\.type|amenities\.code|(room_amenities|room_property_items)\.(id|icon))$/,
  /\.(label=outbound|description=нет описания|type=POLICY_TYPE_UNKNOWN|highlights\.text=Бесплатная отмена)$/,
  /\.(currency=RUB|scale=10|post_filter_\w+=0)$/,
];

/** The lists whose items must each keep their own facts. */
const NESTED = ["variants", "rates", "seats"];

function leaves(value: Json, path = ""): [string, Json][] {
  if (Array.isArray(value)) return value.flatMap((item) => leaves(item, path));
  if (typeof value !== "object" || value === null) return value === null ? [] : [[path, value]];
  // An aspect with no score is only a heading.
  if (path.endsWith(".aspects") && "text" in value && !("rating" in value)) return [];
  return Object.entries(value).flatMap(([key, field]) => leaves(field, `${path}.${key}`));
}

/** A number or a flag means nothing without its field's name, which for an amount is the price's. */
function fact([path, value]: [string, Json]): string {
  if (typeof value === "string") return value;
  const name = path.replace(/\.amount$/, "").replace(/\.aspects\..*/, ".aspects").split(".").at(-1);
  return `${name === "price_from" ? "price" : name}=${value}`;
}

function assertKept(original: Json, lean: Json, where: string, path = "") {
  const kept = leaves(lean);
  const facts = new Set([...kept.map(fact), ...kept.flatMap(([at]) => at.split(".aspects.").slice(1))]);
  for (const [at, value] of leaves(original, path)) {
    const named = LEFT_OUT.some((rule) => rule.test(at) || rule.test(`${at}=${value}`));
    assert.ok(named || facts.has(fact([at, value])), `${where} loses ${at}=${value}`);
  }
  const known = new Set(leaves(original).map(fact));
  for (const leaf of kept) {
    const ours = /\.(ref|_lean|_more|price_currency|price_party|rating_scale)$/.test(leaf[0]);
    assert.ok(ours || known.has(fact(leaf)), `${where} invents ${leaf.join("=")}`);
  }
  for (const list of NESTED.filter((key) => lean[key])) {
    assert.equal(lean[list].length, original[list].length, where);
    original[list].forEach((item: Json, index: number) =>
      assertKept(item, lean[list][index], `${where} ${list}/${index}`, `.${list}`)
    );
  }
}

let cache: Promise<Json[]> | undefined;

/** Each recording that has a lean form, with every page of it. */
function shrunk(): Promise<Json[]> {
  const shrink = async (recorded: Json, set: string) => {
    const result = stored(recorded.tool, recorded.result.text, recorded.arguments);
    const first = recorded.result.is_error ? undefined : await leanResult(result, ID);
    if (first === undefined) return [];
    const texts = [first];
    const pages = [JSON.parse(first)];
    for (let more = pages[0]._more; more;) {
      texts.push((await leanResource(more.match(/proxy:\S+/)[0], loader({ [ID]: result })))!);
      const reply = JSON.parse(texts.at(-1)!);
      pages.push(JSON.parse(reply.content));
      more = reply._more;
    }
    return [{ ...recorded, set, parsed: result, texts, pages }];
  };
  const all = ["0.38", "field"].flatMap((set) => cache ? [] : recordings(set).map((one) => shrink(one, set)));
  return cache ??= Promise.all(all).then((lists) => lists.flat());
}

Deno.test("every recorded fact stays in its own row, but for what the rules name", withShared, async () => {
  const all = await shrunk();
  assert.ok(all.length > 80);
  for (const { name, tool, parsed, pages } of all) {
    const lists = tool === "get_rail_seatmap" ? ["cars"] : ["offers", "hotels", "variants", "rooms"];
    const list = lists.find((key) => key in parsed.payload) ?? "none";
    const { [list]: rows = [], ...head } = parsed.payload;
    const leanRows = pages.flatMap((page: Json) => page[list] ? restoreRows(page, list) : []);
    assert.equal(leanRows.length, rows.length, name);
    rows.forEach((row: Json, index: number) => assertKept(row, leanRows[index], `${name} row ${index}`));
    const leanHead = Object.entries(pages[0]).filter(([key]) => key !== list && !key.startsWith("same_for_"));
    assertKept(head, Object.fromEntries(leanHead), name);
  }
});

Deno.test("recorded searches shrink by more than 73%, held-back pages included", withShared, async () => {
  let [before, after] = [0, 0];
  for (const { name, set, tool, result, texts } of await shrunk()) {
    const sizes = texts.map((text: string) => countTokens(text));
    assert.ok(Math.max(...sizes) <= MAX_TOKENS, name);
    if (set !== "0.38" || !tool.startsWith("search_")) continue;
    before += countTokens(result.text);
    after += sizes.reduce((sum: number, size: number) => sum + size);
  }
  assert.ok(1 - after / before > 0.73, `${after} of ${before}`);
});

Deno.test("a search of the default page size comes whole", withShared, async () => {
  const usual = (await shrunk()).filter(({ parsed, arguments: args }) =>
    parsed.search && !(args.page_size > 10)
  );
  assert.ok(usual.length > 10);
  for (const { name, texts } of usual) assert.equal(texts.length, 1, name);
});

Deno.test("every recorded row's ref gives its exact checkout_ref and details_ref", withShared, async () => {
  let checked = 0;
  for (const { parsed, pages } of (await shrunk()).filter(({ parsed }) => parsed.search)) {
    const list = parsed.search.listKey;
    const expand = async (name: string, ref: string) =>
      (await expandRef({ name, arguments: { ref } }, { name, inputSchema: {} }, loader({ [ID]: parsed })))
        .arguments;
    for (const [index, { ref, variants = [] }] of pages.flatMap((page: Json) => page[list]).entries()) {
      const row = parsed.payload[list][index];
      assert.deepEqual(await expand("create_checkout_link", ref), row.checkout_ref);
      if (row.details_ref) {
        assert.deepEqual((await expand("get_offer_details", ref)).details_ref, row.details_ref);
      }
      for (const [at, fare] of variants.entries()) {
        if (!fare.ref) continue;
        const { offer_hash, service_class } = row.variants[at];
        const expected = { ...row.checkout_ref, offer_hash, service_class };
        assert.deepEqual(await expand("create_checkout_link", fare.ref), expected);
        checked++;
      }
    }
  }
  assert.ok(checked > 200);
});

Deno.test("a hotel's ref makes the call that was recorded for its details", withShared, async () => {
  const search = recording("search_hotels/spb_basic");
  const load = loader({ [ID]: stored(search.tool, search.result.text, search.arguments) });
  const call = { name: "get_offer_details", arguments: { ref: `${ID}.1` } };
  const expanded = await expandRef(call, { name: call.name, inputSchema: {} }, load);
  assert.deepEqual(expanded.arguments, recording("get_offer_details/hotel_basic").arguments);
});
