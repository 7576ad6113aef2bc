import assert from "node:assert/strict";
import type { ToolCall } from "../../server/mcp/tool.ts";
import { textResult } from "../../server/mcp/tool_result.ts";
import { demoUpstream } from "../../server/demo/demo_upstream.ts";
import type { Upstream } from "../../server/upstream/port.ts";
import { readOnlyTool } from "../catalog/sample_catalog.ts";
import { BOOKING_TOOL, fakeTutu } from "../support/fake_tutu.ts";
import { openProxy, TODAY } from "../support/open_proxy.ts";
import { proxyOnFake } from "../support/proxy_on_fake.ts";
import { hasShared, type Json, readCases, recording } from "../support/shared.ts";

const LEAN = { query: "?results=lean" };
const ROUTE = { origin: "Москва", destination: "Санкт-Петербург", departure_date: "2026-09-10" };
const STAY = { city_name: "Санкт-Петербург", check_in: "2026-09-10", check_out: "2026-09-12", adults: 2 };

/** The demo data with a booking tool, showing each call that reaches it. `answer` may reply in its place. */
function watched(answer: (call: ToolCall) => string | undefined = () => undefined) {
  const demo = demoUpstream({ today: () => TODAY });
  const calls: Json[] = [];
  const upstream: Upstream = {
    relay: (...request) => demo.relay(...request),
    close: () => demo.close(),
    async catalog() {
      const catalog = await demo.catalog();
      return {
        ...catalog,
        tools: [...catalog.tools.filter(({ name }) => name !== BOOKING_TOOL.name), BOOKING_TOOL],
      };
    },
    callTool(call, options) {
      calls.push(call.arguments);
      const text = call.name === BOOKING_TOOL.name ? "{}" : answer(call);
      return text === undefined ? demo.callTool(call, options) : Promise.resolve(textResult(text));
    },
  };
  return { upstream, calls };
}

async function original(client: Json, ref: string): Promise<Json> {
  return JSON.parse((await client.call("fetch_resource", { uri: `proxy://refs/${ref}` })).json.content);
}

Deno.test("a train's ref leads to seats, a link and a booking, from any session", async () => {
  const { upstream, calls } = watched();
  await using proxy = await openProxy({}, { upstream });
  const { json } = await (await proxy.connect(LEAN)).vouch("search_rail", ROUTE);
  assert.ok(json._demo);
  const { ref } = json.offers[0];

  const stranger = await proxy.connect({ ...LEAN, era: "modern" });
  const row = await original(stranger, ref);
  const map = await stranger.call("get_rail_seatmap", { ref, car_number: null, max_cars: null });
  assert.deepEqual(calls.at(-1), { details_ref: row.details_ref });
  const car = map.json.cars.find((car: Json) => car.seats.length > 0);
  const seats = { car_number: car.car_number, seat_numbers: [car.seats[0].number] };

  const link = await stranger.call("create_checkout_link", { ref: map.json.ref, ...seats });
  assert.deepEqual(calls.at(-1), { ...row.checkout_ref, ...seats });
  assert.ok(link.json.checkout_url);
  await stranger.call(BOOKING_TOOL.name, { ref, ...seats, customer: {} });
  assert.deepEqual(calls.at(-1), { customer: {}, rail_offer: { ...row.checkout_ref, ...seats } });
});

Deno.test("a room's rate is bought through the lazy and lean profiles together", async () => {
  const { upstream, calls } = watched();
  await using proxy = await openProxy({}, { upstream });
  const client = await proxy.connect({ query: "?results=lean&tools=lazy" });
  const run = async (name: string, args: Json) =>
    (await client.call("call_tool", { name, arguments: args })).json;
  await client.call("assess_request", { user_request: "Отель в Питере с 10 по 12 сентября на двоих" });
  const { ref } = (await run("search_hotels", STAY)).hotels[0];
  const rate = (await run("get_offer_details", { ref })).rooms.at(-1).rates.at(-1);
  await run("create_checkout_link", { ref: rate.ref });
  const sent = calls.at(-1);
  const reader = await proxy.connect(LEAN);
  const [row, pack] = [await original(reader, ref), await original(reader, rate.ref)];
  assert.deepEqual(sent, { ...row.checkout_ref, offer_pack_hash: pack.offerpack_hash });
});

Deno.test("a ref expires with its conversation, and then says to search again", async () => {
  let now = Date.parse(TODAY);
  await using proxy = await openProxy({}, { now: () => now });
  const { ref } = (await (await proxy.connect(LEAN)).vouch("search_rail", ROUTE)).json.offers[0];
  now += 3 * 60 * 60 * 1000;
  const { json, isError } = await (await proxy.connect(LEAN)).call("create_checkout_link", { ref });
  assert.deepEqual([isError, json.status], [true, "invalid_arguments"]);
  assert.match(json.next_step, /Search again/);
});

Deno.test(
  "an answer gets the same report under both result forms, on every labelled set of recordings",
  { ignore: !hasShared },
  async () => {
    let text = "";
    await using proxy = await openProxy({ TUTU_CACHE_TTL_S: "0" }, {
      upstream: watched(() => text).upstream,
    });
    const clients = [await proxy.connect(), await proxy.connect(LEAN)];
    const verdicts = new Set<string>();
    const readLean = new Set<unknown>();
    const cases = ["answers.jsonl", "field_answers.jsonl"].flatMap(readCases);
    for (
      const { id, user_request, calls, answer } of new Map(cases.map((one) => [one.calls.join(), one]))
        .values()
    ) {
      const seen = [];
      for (const client of clients) {
        await client.call("assess_request", { user_request, new_conversation: true });
        const outcomes = [];
        for (const recorded of calls.map((name: string) => recording(name))) {
          text = recorded.result.text;
          const { json } = await client.vouch(recorded.tool, recorded.arguments);
          outcomes.push([json?.status, json?._answer_preamble]);
          if (json?._lean) readLean.add(client);
        }
        const { json } = await client.call("check_groundedness", { answer_text: answer, detail: "all" });
        seen.push({ outcomes, verdict: json.verdict, counts: json.counts, claims: json.claims });
        verdicts.add(json.verdict);
      }
      assert.deepEqual(seen[1], seen[0], id);
    }
    assert.deepEqual(clients.map((client) => readLean.has(client)), [false, true]);
    assert.ok(verdicts.has("grounded") && verdicts.has("unsupported_claims") && !verdicts.has("no_evidence"));
  },
);

Deno.test("a long original read as an MCP resource says where it goes on", async () => {
  const { upstream } = watched(() => JSON.stringify({ offers: [{ rules: "правило, ".repeat(10_000) }] }));
  await using proxy = await openProxy({}, { upstream });
  const { client, vouch } = await proxy.connect(LEAN);
  const { ref } = (await vouch("search_rail", ROUTE)).json.offers[0];
  const { contents } = await client.readResource({ uri: `proxy://refs/${ref}` });
  assert.match(contents[1].text, /proxy:\/\/refs\/.*\/\d+$/);
});

Deno.test("a structured result does not hide the lean one from a client that prefers it", async () => {
  const payload = { offers: [{ transport: "railway", details_ref: { train_number: "002Г" } }] };
  const tutu = fakeTutu({
    tools: [{ ...readOnlyTool("search_rail", "Trains."), outputSchema: { type: "object" } }],
    answer: () => ({ ...textResult(JSON.stringify(payload)), structuredContent: payload }),
  });
  await using proxy = await proxyOnFake(tutu);
  const client = await proxy.connect(LEAN);
  await client.tools();
  const { json, result } = await client.vouch("search_rail", ROUTE);
  assert.ok(json.offers[0].ref);
  assert.equal(result.structuredContent, undefined);
});
