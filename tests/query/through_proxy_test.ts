import assert from "node:assert/strict";
import { RpcError } from "../../server/mcp/rpc_error.ts";
import { textResult } from "../../server/mcp/tool_result.ts";
import { liveUpstream } from "../../server/upstream/live/live_upstream.ts";
import { resilientUpstream } from "../../server/upstream/resilience/resilient_upstream.ts";
import { call, ROUTE, STAY } from "../demo/call_demo.ts";
import { FAKE_TUTU_URL, fakeTutu, hang } from "../support/fake_tutu.ts";
import { openProxy } from "../support/open_proxy.ts";
import { proxyOnFake } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";
import { FakeClock } from "../upstream/fake_clock.ts";
import { ask, demoTutu, listing, offerAt } from "./ask.ts";

const LEAN = { query: "?results=lean" };
const WEEK = { ...ROUTE, date_to: "2026-08-31" };
const DAY = ROUTE.departure_date;

async function open(clock?: FakeClock) {
  const tutu = fakeTutu();
  const live = liveUpstream({ url: FAKE_TUTU_URL, version: "test", fetch: tutu.fetch });
  const upstream = resilientUpstream(live, { timeoutMs: 20_000, concurrency: 4, cacheTtlMs: 0, clock });
  const proxy = await openProxy({ TUTU_UPSTREAM_TIMEOUT_S: "20" }, { upstream });
  const close = () => proxy[Symbol.asyncDispose]().then(() => upstream.close());
  return { tutu, mcp: await proxy.connect(LEAN), [Symbol.asyncDispose]: close };
}

const many = (count: number, day = DAY) =>
  Array.from({ length: count }, (_, index) => offerAt(day, index * 3, 1000 + index));

Deno.test("a week takes a call a day, Tutu sees none of our arguments, and every page is evidence", async () => {
  await using opened = await open();
  const { tutu, mcp } = opened;
  const args = { ...WEEK, depart_after: "19:00", seat_categories: ["COMPARTMENT"], page_size: 1 };
  const { json } = await mcp.vouch("search_rail", args);
  assert.deepEqual(tutu.calls[6]!.arguments, {
    ...ROUTE,
    departure_date: "2026-08-31",
    seat_categories: ["COMPARTMENT"],
    page: 1,
    page_size: 30,
  });
  assert.deepEqual([tutu.calls.length, json.coverage.complete], [7, true]);
  assert.deepEqual([json.offers[0].departure_at, json.offers[0].price], [
    "2026-08-26T20:20:00+03:00",
    2980.16,
  ]);
  assert.deepEqual(json.by_date[0], { date: DAY, price_from: 3386.55 });

  const verdict = async (answer_text: string) =>
    (await mcp.call("check_groundedness", { answer_text })).json.verdict;
  assert.equal(await verdict("25 августа купе в поезде 016А стоит от 3 928,85 ₽."), "grounded");
  assert.equal(await verdict("25 августа купе в поезде 016А стоит от 3 111,11 ₽."), "unsupported_claims");
});

Deno.test("a flight's ref buys the cheapest fare that fits, and a fare's ref buys that fare", async () => {
  await using opened = await open();
  const { tutu, mcp } = opened;
  const { json } = await mcp.vouch("search_avia", { ...ROUTE, baggage: true, carriers: ["Аэрофлот"] });
  const [{ variants }] = (await call("search_avia", { ...ROUTE, carriers: ["Аэрофлот"] })).offers;
  const fitting = variants.filter((fare: Json) => fare.conditions.baggage.kg > 0);
  assert.ok(fitting.length > 1 && fitting.length < variants.length);
  const [row] = json.offers;
  assert.deepEqual([row.price, row.variants.length], [fitting[0].price.amount, fitting.length]);
  for (const [ref, fare] of [[row.ref, fitting[0]], [row.variants[1].ref, fitting[1]]]) {
    assert.equal((await mcp.call("create_checkout_link", { ref })).isError, false);
    assert.equal(tutu.calls.at(-1)!.arguments.offer_hash, fare.offer_hash);
  }
});

Deno.test("a day that fails or stalls leaves the rest, marked incomplete", async () => {
  const clock = new FakeClock();
  await using opened = await open(clock);
  opened.tutu.answer = (call, arrival) => {
    const day = call.arguments.departure_date;
    if (day === "2026-08-26") return hang(call, arrival);
    if (day === "2026-08-27") throw new RpcError(-32602, "bad day");
    return day === "2026-08-28" ? textResult("no such day", true) : undefined;
  };
  let isOver = false;
  const reply = opened.mcp.vouch("search_bus", { ...ROUTE, date_to: "2026-08-28" }).finally(() =>
    isOver = true
  );
  while (!isOver) await clock.advance(50);
  const { json } = await reply;
  assert.deepEqual([json.offers.length, json.coverage.complete], [5, false]);
  assert.deepEqual(json.by_date[1], { date: "2026-08-26", price_from: null, complete: false });
  assert.match(json._notes[0], /^Incomplete: for 2026-08-26, 2026-08-27 and 2026-08-28 the search failed/);
});

Deno.test("when no page can be read, the reply is Tutu's own error", async () => {
  await using opened = await open();
  const reply = await opened.mcp.vouch("search_rail", {
    ...ROUTE,
    depart_after: "10:00",
    destination: "Тверь",
  });
  assert.ok(reply.isError);
  assert.match(reply.text, /cannot search this/);
});

Deno.test("bad input names its argument and costs Tutu nothing", async () => {
  await using opened = await open();
  const cases: [string, Json, RegExp][] = [
    ["search_rail", { date_to: "2026-08-24" }, /date_to \(2026-08-24\) is before departure_date/],
    ["search_rail", { date_to: "2026-09-01" }, /date_to makes a range of 8 days.*up to 2026-08-31/],
    ["search_rail", { date_to: "2026-02-30" }, /date_to must be a date/],
    ["search_rail", { depart_after: "25:00" }, /depart_after must be a time.*25:00/],
    ["search_rail", { depart_after: "22:00", depart_before: "02:00" }, /depart_before.*across midnight/],
    ["search_rail", { depart_before: "0:00" }, /depart_before.*24:00/],
    ["search_rail", { depart_after: "19:00", arrive_by: "02:00" }, /arrive_by.*2026-08-26T02:00/],
    ["search_rail", { arrive_by: "2026-08-24T09:00" }, /arrive_by.*before departure_date/],
    ["search_rail", { arrive_by: "2026-08-26T09:00Z" }, /arrive_by must be/],
    ["search_rail", { depart_after: "10:00", page_size: 31 }, /page_size must be/],
    ["search_avia", { baggage: 23 }, /baggage must be true or false/],
    ["search_hotels", { sort: "cheap" }, /sort must be one of price_asc/],
    ["search_hotels", { max_distance_km: -1 }, /max_distance_km must be/],
  ];
  for (const [tool, args, message] of cases) {
    const { json } = await opened.mcp.vouch(tool, { ...tool === "search_hotels" ? STAY : ROUTE, ...args });
    assert.match(`${json.status}: ${json.error} ${json.next_step}`, /^invalid_arguments/);
    assert.match(`${json.error} ${json.next_step}`, message);
  }
  assert.equal(opened.tutu.calls.length, 0);
});

Deno.test("a strict client's blanks make no query, and /mcp knows of none", async () => {
  const tutu = fakeTutu();
  await using proxy = await proxyOnFake(tutu);
  const [lean, full] = [await proxy.connect(LEAN), await proxy.connect()];
  await lean.vouch("search_avia", { ...ROUTE, date_to: null, depart_after: "", baggage: false });
  assert.deepEqual(tutu.calls.map((call) => call.arguments), [ROUTE]);
  assert.ok((await full.vouch("search_rail", WEEK)).isError);
  const lists = async (mcp: Json) => JSON.stringify(await mcp.tools()).includes('"date_to"');
  assert.deepEqual([await lists(lean), await lists(full)], [true, false]);
});

Deno.test("a stopped query is not told that its arguments are unknown", async () => {
  await using proxy = await openProxy();
  const { json } = await (await proxy.connect(LEAN)).call("search_rail", {
    ...WEEK,
    user_request: "Нужен поезд",
  });
  assert.deepEqual([json.status, json.unknown_arguments], ["clarification_required", undefined]);
});

Deno.test("a client that asks for progress hears of each page, on both protocols", async () => {
  await using proxy = await openProxy();
  for (const era of ["legacy", "modern"]) {
    const { client } = await proxy.connect({ ...LEAN, era });
    const heard: number[] = [];
    const options = { onprogress: ({ progress }: Json) => heard.push(progress) };
    const params = { name: "search_bus", arguments: { ...WEEK, assume: "a test" } };
    await (era === "legacy" ? client.callTool(params, undefined, options) : client.callTool(params, options));
    assert.deepEqual(heard, [1, 2, 3, 4, 5, 6, 7], era);
  }
});

Deno.test("cancelling a query that reports progress reaches Tutu", async () => {
  await using opened = await open();
  const [cancel, hungUp] = [new AbortController(), Promise.withResolvers<void>()];
  opened.tutu.answer = (call, arrival) => {
    if (call.arguments.departure_date === DAY) return undefined;
    arrival.signal.addEventListener("abort", () => hungUp.resolve());
    return hang(call, arrival);
  };
  const params = { name: "search_bus", arguments: { ...ROUTE, date_to: "2026-08-26", assume: "a test" } };
  const options = { signal: cancel.signal, onprogress: () => cancel.abort() };
  await assert.rejects(opened.mcp.client.callTool(params, undefined, options));
  await hungUp.promise;
});

Deno.test("a party's total and a child's fare are in the short answers", async () => {
  await using opened = await open();
  const { mcp } = opened;
  const { json } = await mcp.vouch("search_rail", { ...ROUTE, passengers: 2, train_numbers: ["016А"] });
  const [{ ref, price, price_party }] = json.offers;
  assert.deepEqual([price, price_party], [2471.3, 4942.6]);
  for (const more of [{}, { berth: "lower" }]) {
    const seats = (await mcp.vouch("get_rail_seatmap", { ref, task: "together", ...more })).json;
    const [set] = seats.groups_by_car_type.COMPARTMENT;
    const [first, second] = set.seats;
    assert.equal((first.price + second.price).toFixed(2), set.total_price.toFixed(2));
    assert.ok(Math.abs(first.child_price - first.price / 2) < 0.02);
    const chosen = { ref: seats.ref, car_number: set.car_number, seat_numbers: set.seat_numbers };
    assert.equal((await mcp.call("create_checkout_link", chosen)).isError, false);
  }
});

Deno.test("a list is read only as far as it can change the answer", async () => {
  const pagesRead = async (args: Json) =>
    (await ask(listing(() => many(200)), "search_rail", { ...ROUTE, ...args })).calls.length;
  assert.equal(await pagesRead({ depart_after: "00:30" }), 1);
  assert.equal(await pagesRead({ depart_after: "03:00" }), 3);
  assert.equal(await pagesRead({ depart_before: "02:00", sort: "departure_asc", page_size: 30, page: 3 }), 2);
  assert.equal(await pagesRead({ arrive_by: "01:00", sort: "departure_asc" }), 1);
});

Deno.test("what is beyond 12 calls, Tutu's own pool or a mode's first 30 offers is not claimed", async () => {
  const late = await ask(listing((day) => many(400, day)), "search_rail", { ...WEEK, depart_after: "19:00" });
  assert.deepEqual([late.calls.length, late.coverage.complete], [12, false]);
  assert.match(late._empty_result_note, /Of 360 offers read, none fits depart_after.*not that there is none/);

  const morning = { ...ROUTE, depart_after: "01:20" };
  const capped = await ask(listing(() => many(40), { total_matched_exact: false }), "search_avia", morning);
  assert.match(capped._notes[0], /Tutu itself saw only some/);

  const variants = many(30).map((offer) => ({ ...offer, transport: "railway" }));
  const modes = () => ({ variants, meta: { modes_summary: { railway: { count: 30 } } } });
  assert.match((await ask(modes, "search_multitransport", morning))._notes[0], /use search_rail/);
  assert.ok((await ask(modes, "search_multitransport", { ...morning, page_size: 2 })).coverage.complete);
});

Deno.test("an unknown time, term or price passes no filter and is counted", async () => {
  const flight = (minute: number, amount: number, baggage: Json) =>
    offerAt(DAY, minute, amount, { variants: [{ price: { amount }, conditions: { baggage } }] });
  const offers = [
    flight(600, 0, { kg: 20 }),
    flight(610, 900, null),
    { ...flight(620, 950, { kg: 20 }), legs: [{ segments: [] }], departure_at: null },
    flight(630, 970, { kg: 0, pieces: 0 }),
    flight(640, 990, { kg: null, pieces: 1 }),
  ];
  const wish = { ...ROUTE, baggage: true, depart_after: "09:00" };
  const open = await ask(listing(() => offers), "search_avia", wish);
  assert.deepEqual(open.offers.map(({ price }: Json) => price.amount), [990, 0]);
  assert.deepEqual(open.coverage, { complete: true, scanned: 5, matched: 2, unknown: 2, unranked: 1 });
  const capped = await ask(listing(() => offers), "search_avia", { ...wish, price_max: 1000 });
  assert.deepEqual(capped.coverage, { complete: true, scanned: 5, matched: 1, unknown: 3 });
});

Deno.test("a commuter train after midnight is late on its day, and is listed once", async () => {
  const night = offerAt("2026-08-26", 20, 100);
  const tutu = listing(() => [night]);
  const found = async (args: Json) => (await ask(tutu, "search_etrain", { ...ROUTE, ...args })).offers.length;
  assert.deepEqual(
    [await found({ depart_after: "23:00" }), await found({ depart_before: "06:00" }), await found(WEEK)],
    [1, 0, 1],
  );
});

Deno.test("hotels are never complete, and the note says among how many one is the best", async () => {
  const endless = (_: string, { page }: Json) => ({
    hotels: [{
      hotel_id: page,
      address: `${page}00\u202fм\u00a0от\u00a0центра`,
      best_offer: { price: { amount: 5000 - page } },
    }],
    meta: { has_more: true },
  });
  const cheapest = await ask(endless, "search_hotels", { ...STAY, sort: "price_asc", max_distance_km: 0.75 });
  assert.deepEqual([cheapest.hotels[0].hotel_id, cheapest.calls.length], [7, 10]);
  assert.match(
    cheapest._notes[0],
    /the first 10 hotels.*7 of the 10 are within 0.75 km.*the cheapest of 7/,
  );
  assert.equal(
    (await ask(endless, "search_hotels", { ...STAY, max_distance_km: 1, page_size: 2 })).calls.length,
    2,
  );
  const { coverage, _notes } = await ask(demoTutu, "search_hotels", { ...STAY, sort: "rating_desc" });
  assert.deepEqual([coverage.complete, coverage.unranked], [false, 1]);
  assert.match(_notes[0], new RegExp(`may have others.*best rated of ${coverage.matched - 1}"`));
});

Deno.test("a car that the map cuts short is read by itself, if it has seats that fit", async () => {
  const { details_ref } = (await call("search_rail", { ...ROUTE, train_numbers: ["016А"] })).offers[0];
  const wish = { details_ref, berth: "lower", car_type: "COMPARTMENT", task: "summary" };
  const whole = await ask(demoTutu, "get_rail_seatmap", wish);
  const short = (name: string, args: Json) => demoTutu(name, { ...args, max_seats_per_car: 1 });
  const pieced = await ask(short, "get_rail_seatmap", wish);
  assert.deepEqual([pieced.cars, pieced.calls.length], [whole.cars, whole.cars.length + 1]);
  const failing = (name: string, args: Json) => args.car_number ? undefined : short(name, args);
  assert.match(
    (await ask(failing, "get_rail_seatmap", wish))._notes[0],
    /^Incomplete: not all seats of cars/,
  );
});

Deno.test("days that were not read are not said to have nothing on sale", async () => {
  const answer = await ask(listing((day) => day === DAY ? [] : undefined), "search_rail", WEEK);
  assert.match(answer._empty_result_note, /says nothing about the others/);
  assert.deepEqual(answer.by_date[0], { date: DAY, price_from: null, scanned: 0, matched: 0 });
});

Deno.test("a comparison's summary is of the offers that fit, and reads on until each mode has its best", async () => {
  const ride = (transport: string, minute: number, amount: number) =>
    offerAt(DAY, minute, amount, { transport });
  const trains = Array.from({ length: 29 }, (_, n) => ride("railway", 1200 + n, 1000 + n));
  const all = [ride("bus", 60, 500), ...trains, ride("avia", 60, 4000), ride("avia", 1300, 5000)];
  const modes_summary = { railway: { count: 29 }, bus: { count: 1, min_price: 500 }, avia: { count: 2 } };
  const tutu = (_: string, { page }: Json) => ({
    variants: all.slice((page - 1) * 30, page * 30),
    meta: { modes_summary, has_more: page === 1 },
  });
  const { meta } = await ask(tutu, "search_multitransport", {
    ...ROUTE,
    depart_after: "19:00",
    page_size: 1,
  });
  assert.deepEqual(meta.modes_summary, {
    railway: { count: 29, min_price: 1000, min_duration_min: 200 },
    bus: { count: 0, min_price: null, min_duration_min: null },
    avia: { count: 1, min_price: 5000, min_duration_min: 200 },
  });
});

Deno.test("a link names its fare or room with the price, and says which choices it does not carry", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect({ query: "?results=lean" });
  const json = async (name: string, args: Json) => (await mcp.call(name, args)).json;
  const notes = async (args: Json) => String((await json("create_checkout_link", args))._notes);
  const assume = "тест";
  const [flight] = (await json("search_avia", { ...ROUTE, baggage: true, assume })).offers;
  assert.match(await notes({ ref: flight.ref }), new RegExp(`the fare .+, listed at ${flight.price} RUB`));
  const [hotel] = (await json("search_hotels", { ...STAY, assume })).hotels;
  const [rate] = (await json("get_offer_details", { ref: hotel.ref })).rooms[0].rates;
  assert.match(
    await notes({ ref: rate.ref }),
    new RegExp(`the room .+ at the chosen rate, listed at ${rate.price} RUB`),
  );
  const [{ ref }] = (await json("search_rail", { ...ROUTE, assume })).offers;
  assert.match(await notes({ ref, fare_type: "NON_REFUNDABLE" }), /does not carry fare_type/);
  assert.equal(await notes({ ref }), "undefined");
});
