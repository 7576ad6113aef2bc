import assert from "node:assert/strict";
import { assertEvery } from "../support/assert_every.ts";
import type { Json } from "../support/shared.ts";
import {
  assertAscending,
  assertNear,
  call,
  ETRAIN_ROUTE,
  prices,
  ROUTE,
  SEARCHES,
  trainOffer,
} from "./call_demo.ts";

const SINGLE_MODES = SEARCHES.filter(([, , list]) => list === "offers");
const search = (tool: string, args: Json) => call(tool, { ...ROUTE, page_size: 30, ...args });
const numbers = (offer: Json): string[] =>
  offer.legs.flatMap((leg: Json) => leg.segments.map((segment: Json) => segment.voyage_no));

Deno.test("each mode sorts in all four ways", async () => {
  const keys: Record<string, (offer: Json) => number | string> = {
    price_asc: (offer) => offer.price.amount,
    price_desc: (offer) => -offer.price.amount,
    duration_asc: (offer) => offer.duration_min,
    departure_asc: (offer) => offer.departure_at,
  };
  for (const [tool, args] of SINGLE_MODES) {
    for (const [sort, key] of Object.entries(keys)) {
      assertAscending((await search(tool, { ...args, sort })).offers.map(key));
    }
  }
});

Deno.test("pages add up to the whole list, and has_more is true until the last", async () => {
  for (const [tool, args, list] of SEARCHES) {
    const whole = (await call(tool, { ...args, page_size: 30 }))[list];
    const paged: Json[] = [];
    for (let page = 1, more = true; more; page++) {
      const result = await call(tool, { ...args, page, page_size: 4 });
      assert.equal(result.meta.total_returned, result[list].length);
      assert.ok(result[list].length > 0);
      paged.push(...result[list]);
      more = result.meta.has_more;
    }
    assert.deepEqual(paged, whole);
    assert.equal((await call(tool, args)).meta.has_more, tool !== "search_bus");
  }
});

Deno.test("price_max keeps an offer at exactly that price and counts the rest", async () => {
  for (const [tool, args] of SINGLE_MODES) {
    const all = prices((await search(tool, args)).offers);
    const { offers, meta } = await search(tool, { ...args, price_max: all[1] });
    assert.deepEqual(prices(offers), all.filter((price) => price <= all[1]!));
    assert.equal(meta.total_matched, offers.length);
    assert.equal(meta.post_filter_dropped_over_cap, all.length - offers.length);
  }
});

Deno.test("a guessed carrier drops everything, and carriers_available still has the spelling", async () => {
  const { offers, meta } = await search("search_avia", { carriers: ["aeroflot"] });
  assert.deepEqual([offers, meta.post_filter_dropped_wrong_carrier], [[], 12]);
  const listed = meta.carriers_available.find(({ name }: Json) => name === "Аэрофлот");
  const own = prices((await search("search_avia", { carriers: ["аэроф"] })).offers);
  assert.deepEqual(listed, { name: "Аэрофлот", offers_count: own.length, price_from: own[0] });
});

Deno.test("a train is found however its number is written", async () => {
  for (const spelling of ["028А", "28a", "028 A"]) {
    assert.deepEqual(numbers(await trainOffer(spelling)), ["028А"]);
  }
  const { offers, meta } = await search("search_rail", { train_numbers: ["999"] });
  assert.deepEqual([offers, meta.post_filter_dropped_wrong_train_number], [[], 13]);
});

Deno.test("seat_categories reprices a train by the fares that are left", async () => {
  const whole = await trainOffer("028А");
  const { offers, meta } = await search("search_rail", { seat_categories: ["compartment"] });
  const narrowed = offers.find((offer: Json) => offer.offer_id === whole.offer_id);
  assert.equal(narrowed.price.amount, whole.fares.seat_categories.COMPARTMENT.price_from);
  assert.ok(narrowed.price.amount > whole.price.amount);
  for (const offer of offers) assert.deepEqual(Object.keys(offer.fares.seat_categories), ["COMPARTMENT"]);
  assert.equal(offers.length + meta.post_filter_dropped_wrong_seat_category, 13);
});

Deno.test("the full view lists the fares that the compact view sums up", async () => {
  const [compact, full] = [await search("search_rail", {}), await search("search_rail", { view: "full" })];
  for (const [index, { fares, variants }] of compact.offers.entries()) {
    const amounts = prices(full.offers[index].variants);
    assert.equal(variants, undefined);
    assert.deepEqual([amounts.length, amounts[0], amounts.at(-1)], [
      fares.count,
      fares.price_from,
      fares.price_to,
    ]);
  }
});

Deno.test("a train is priced by the seat, and offers only fares with seats for the party", async () => {
  const { offers, meta } = await search("search_rail", { passengers: 6, view: "full" });
  assert.deepEqual([meta.pricing.basis, meta.pricing.passengers], ["per_seat", 6]);
  assert.equal(offers[0].price.amount, (await search("search_rail", {})).offers[0].price.amount);
  assertEvery(offers.flatMap((offer: Json) => offer.variants), (fare: Json) => fare.seats_left >= 6);
});

Deno.test("a flight and a bus are priced for the party, which their checkout_ref carries", async () => {
  const [alone] = (await search("search_avia", {})).offers;
  const { offers: [family], meta } = await search("search_avia", { adults: 2, children: 1, infants: 1 });
  assertNear(family.price.amount, alone.price.amount * 2.75);
  assert.deepEqual(meta.pricing.passengers, { full: 2, child: 1, infant: 1 });
  const { passengers_full, passengers_child, passengers_infant } = family.checkout_ref;
  assert.deepEqual([passengers_full, passengers_child, passengers_infant], [2, 1, 1]);

  const [bus] = (await search("search_bus", { adults: 2, children: 1, carriers: ["Цапля"] })).offers;
  assert.deepEqual([bus.price.amount, bus.checkout_ref.passengers], [1750 * 2.5, 3]);
});

Deno.test("a round trip costs and lasts as much as its two flights", async () => {
  const back = { origin: ROUTE.destination, destination: ROUTE.origin, departure_date: "2026-08-28" };
  const oneWays = [
    ...(await search("search_avia", {})).offers,
    ...(await search("search_avia", back)).offers,
  ];
  const { offers, meta } = await search("search_avia", { return_date: "2026-08-28" });
  assert.deepEqual([meta.round_trip, offers.length], [true, 30]);
  for (const offer of offers) {
    const [there, home] = numbers(offer).map((number) => oneWays.find((way) => numbers(way)[0] === number));
    assertNear(offer.price.amount, there.price.amount + home.price.amount);
    assert.equal(offer.duration_min, there.duration_min + home.duration_min);
    assert.equal(offer.checkout_ref.return_departure_at, home.departure_at);
  }
});

Deno.test("a flight back on the same day leaves after the flight there has landed", async () => {
  const { offers } = await search("search_avia", { return_date: ROUTE.departure_date });
  assertEvery(offers, (offer: Json) => offer.return_departure_at > offer.arrival_at);
});

Deno.test("a connection leaves its layover out of duration_min, and direct_only drops it", async () => {
  const [offer] = (await search("search_avia", { destination: "Сочи" })).offers;
  const [first, second] = offer.legs[0].segments;
  assert.equal(first.to, second.from);
  assert.deepEqual([offer.duration_min, offer.arrival_at], [350, "2026-08-25T18:35:00+03:00"]);
  const { offers, meta } = await search("search_avia", { destination: "Сочи", direct_only: true });
  assert.deepEqual([offers.length, meta.post_filter_dropped_not_direct], [5, 1]);
});

Deno.test("a flight is found by its full number or its digits", async () => {
  for (const spelling of ["S7-1003", "s7 1003", "S701003", "1003", "01003"]) {
    const { offers } = await search("search_avia", { flight_numbers: [spelling] });
    assert.deepEqual(offers.map(numbers), [["S7-1003"]]);
  }
  assert.deepEqual((await search("search_avia", { flight_numbers: ["SU-1003"] })).offers, []);
});

Deno.test("an airport narrows both ways of a trip to itself", async () => {
  const { offers, meta } = await search("search_avia", { origin: "Внуково", return_date: "2026-08-28" });
  assert.deepEqual([meta.from.iata, meta.from.kind, meta.to.iata], ["VKO", "airport", "LED"]);
  assert.ok(offers.length > 0 && meta.post_filter_dropped_wrong_airport > 0);
  for (const { legs } of offers) assert.match(legs[0].from + legs[1].to, /VKO.*VKO/);
});

Deno.test("a cabin shows only its own fares, and one that nobody sells is empty", async () => {
  const { offers } = await search("search_avia", { service_class: "C" });
  const cabins = offers.flatMap((offer: Json) => offer.variants.map((fare: Json) => fare.service_class));
  assert.deepEqual([...new Set(cabins)], ["BUSINESS"]);
  assert.deepEqual((await search("search_avia", { service_class: "F" })).offers, []);
});

Deno.test("multitransport merges the rows that each mode's own search gives", async () => {
  const { variants, meta } = await search("search_multitransport", { adults: 2 });
  assertAscending(prices(variants));
  const own = {
    avia: await search("search_avia", { adults: 2 }),
    railway: await search("search_rail", { passengers: 2 }),
    bus: await search("search_bus", { adults: 2 }),
  };
  for (const [mode, { offers }] of Object.entries(own)) {
    assert.deepEqual(variants.filter((row: Json) => row.transport === mode), offers);
    assert.equal(meta.modes_summary[mode].min_price, offers[0].price.amount);
  }
  assert.deepEqual(meta.modes_summary.etrain, { count: 0, min_price: null, min_duration_min: null });
});

Deno.test("multitransport obeys modes, filters and optimize_for, and says which mode has no route", async () => {
  const args = { modes: ["railway", "bus"], optimize_for: "time", price_max: 2000 };
  const { variants, meta } = await search("search_multitransport", args);
  assertAscending(variants.map((row: Json) => row.duration_min));
  assertEvery(prices(variants), (price) => price <= 2000);
  assert.deepEqual(Object.keys(meta.modes_summary), args.modes);
  const suburb = await search("search_multitransport", ETRAIN_ROUTE);
  assert.deepEqual([suburb.variants.length, suburb.meta.unavailable[0].mode], [14, "avia"]);
});
