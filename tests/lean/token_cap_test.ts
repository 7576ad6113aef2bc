import assert from "node:assert/strict";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { leanResource } from "../../server/lean/lean_resource.ts";
import { leanResult } from "../../server/lean/lean_result.ts";
import type { StoredResult } from "../../server/lean/refs.ts";
import { fitsCap, MAX_TOKENS } from "../../server/lean/token_cap.ts";
import type { Json } from "../support/shared.ts";
import { hotelDetails, ID, loader, noise, stored, train } from "./payloads.ts";

const tokens = (text: string) => countTokens(text, { disallowedSpecial: new Set() });
const uriIn = (more: string) => more.match(/proxy:\S+/)![0];

function capped(text: string | undefined): Json {
  assert.ok(tokens(text!) <= MAX_TOKENS, `${tokens(text!)} tokens`);
  return JSON.parse(text!);
}

/** The replies from `uri` on, following `_more`. */
async function follow(uri: string, result: StoredResult): Promise<Json[]> {
  const reply = capped(await leanResource(uri, loader({ [ID]: result })));
  return [reply, ...(reply._more ? await follow(uriIn(reply._more), result) : [])];
}

const joined = (replies: Json[]) => replies.map((reply) => reply.content).join("");

Deno.test("a text with more bytes than the cap has tokens is counted exactly", async () => {
  assert.equal(await fitsCap("поезд <|endoftext|> ".repeat(700)), true);
  assert.equal(await fitsCap(noise(40_000)), false);
  assert.equal(await fitsCap("я".repeat(50_000)), false);
});

Deno.test("an oversize page holds back whole rows, and _more leads to each once, in order", async () => {
  const offers = Array.from(
    { length: 30 },
    (_, n) => train(`${n}А`, 1000 + n, { terms: noise(2200, n + 1) }),
  );
  const result = stored("search_rail", { _demo: "made up", offers, meta: { total_matched: 30 } });
  const first = capped(await leanResult(result, ID));
  assert.match(first._more, new RegExp(`^${30 - first.offers.length} more offers`));
  const rest = await follow(uriIn(first._more), result);
  const rows = [first, ...rest.map((reply) => JSON.parse(reply.content))].flatMap((page) => page.offers);
  assert.deepEqual(
    rows.map((row) => [row.ref, row.terms]),
    offers.map((row, n) => [`${ID}.${n + 1}`, row.terms]),
  );
  assert.ok(rest.length > 1 && [first, ...rest].every((reply) => reply._demo === "made up"));
  assert.equal(first.meta.total_matched, 30);
});

Deno.test("a single oversize row keeps its essentials, and its original comes in pieces", async () => {
  const huge = train("010А", 900, { terms: `${noise(28_000)} ${"🚆 ".repeat(4000)}` });
  const result = stored("search_rail", { offers: [huge, train("012А", 950)] });
  const first = capped(await leanResult(result, ID));
  assert.deepEqual([first.offers[0].price, first.offers[0].voyage_no], [900, "010А"]);
  assert.match(first.offers[0].terms, /^HELD BACK/);
  const [rowsUri, originalUri] = first._more.match(/proxy:\S+/g);
  assert.equal(JSON.parse(joined(await follow(rowsUri, result))).offers[0].price, 950);
  const pieces = await follow(originalUri, result);
  assert.ok(pieces.length > 1 && pieces.every((piece) => piece.content.isWellFormed()));
  assert.deepEqual(JSON.parse(joined(pieces)), huge);
});

Deno.test("details with too many reviews show the first ones and say how many are left", async () => {
  const items = Array.from({ length: 50 }, (_, n) => ({ text: noise(900, n + 1) }));
  const result = stored("get_offer_details", hotelDetails("41", { reviews: { items } }));
  const first = capped(await leanResult(result, ID));
  const shown = first.hotel.reviews.items;
  assert.deepEqual(shown, [...items.slice(0, shown.length - 1), `HELD BACK: ${51 - shown.length} more`]);
  assert.equal(joined(await follow(first._more.match(/proxy:\/\/refs\S+/)[0], result)), result.text);
});

Deno.test("a seat map holds back whole cars", async () => {
  const cars = Array.from({ length: 14 }, (_, n) => ({ car_number: `${n}`, note: noise(3000, n + 1) }));
  const result = stored("get_rail_seatmap", { cars });
  const first = capped(await leanResult(result, ID));
  assert.deepEqual(
    [
      ...first.cars,
      ...(await follow(uriIn(first._more), result)).flatMap(({ content }) => JSON.parse(content).cars),
    ],
    cars,
  );
});

Deno.test("an oversize result that is no JSON, or has one endless key, is capped too", async () => {
  for (
    const text of ["word ".repeat(12_000), JSON.stringify({ offers: [{ ["word ".repeat(12_000)]: 1 }] })]
  ) {
    const result = stored("search_rail", text);
    const first = capped(await leanResult(result, ID));
    assert.ok(text.includes(joined(await follow(uriIn(first._more), result))));
  }
});
