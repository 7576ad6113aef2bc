import assert from "node:assert/strict";
import { leanResult } from "../../server/lean/lean_result.ts";
import type { Json } from "../support/shared.ts";
import { flight, hotel, hotelDetails, ID, ride, rub, stored, train, trip } from "./payloads.ts";
import { restoreRows } from "./restore_rows.ts";

const lean = async (tool: string, payload: Json) =>
  JSON.parse((await leanResult(stored(tool, payload), ID))!);

Deno.test("a direct train becomes one flat row with a ref", async () => {
  const page = await lean("search_rail", { offers: [train("010А", 1500.5)] });
  assert.deepEqual(page.offers, [{
    ref: `${ID}.1`,
    transport: "railway",
    price: 1500.5,
    duration_min: 540,
    carriers: ["ФПК"],
    departure_at: "2026-09-10T21:00:00+03:00",
    arrival_at: "2026-09-11T06:00:00+03:00",
    from: "Тверь, 2004600",
    to: "Псков, 2004500",
    voyage_no: "010А",
  }]);
  assert.equal(page.price_currency, "RUB");
  assert.match(page._lean, /absent .* Tutu did not return/);
});

Deno.test("a hotel keeps its link and loses photos, coordinates and repeats", async () => {
  const { hotels } = await lean("search_hotels", { hotels: [hotel("41", 7000)] });
  assert.deepEqual(hotels, [{
    ref: `${ID}.1`,
    name: "Двор 41",
    rating: 8.5,
    review_count: 40,
    checkout_url: "https://hotel.example/details?geo_id=41&room%5B0%5D=2",
    best_offer: { price: 7000, price_basis: "stay_total" },
  }]);
});

Deno.test("what all rows share is said once, but a price or a time stays in its row", async () => {
  const page = await lean("search_rail", { offers: [train("010А", 900), train("012А", 900)] });
  assert.equal(page.same_for_all_offers.from, "Тверь, 2004600");
  assert.deepEqual(Object.keys(page.offers[1]), ["ref", "price", "departure_at", "arrival_at", "voyage_no"]);
});

Deno.test("two carriers' fares of one name keep their own baggage", async () => {
  const offers = [flight("SU-1", 5000), flight("SU-2", 6000), flight("S7-3", 7000)];
  offers[2].variants[1].conditions.baggage.kg = 23;
  const page = await lean("search_avia", { offers });
  assert.deepEqual(page.same_for_variants_by_fare_family["Лёгкий"].baggage, { kg: 0, pieces: 0 });
  assert.equal(page.same_for_variants_by_fare_family["Деловой"].baggage, undefined);
  assert.deepEqual(restoreRows(page, "offers").map((offer) => offer.variants[1].baggage.kg), [32, 32, 23]);
});

Deno.test("a flight's fares have refs, and a train's, which share one link, have none", async () => {
  const fares = [1, 2].map((n) => ({ offer_hash: "hash-010А", price: rub(n * 900) }));
  const { variants } = await lean("search_multitransport", {
    variants: [flight("SU-1", 5000), train("010А", 900, { variants: fares })],
  });
  assert.deepEqual(variants[0].variants.map((fare: Json) => fare.ref), [`${ID}.1.1`, `${ID}.1.2`]);
  assert.deepEqual(variants[1].variants, [{ price: 900 }, { price: 1800 }]);
});

Deno.test("a connection keeps each of its flights, and each carrier's rating", async () => {
  const rating = (subject: string, rating: number) => ({ review_summary: { subject, rating, scale: 10 } });
  const segments = [
    ride("A", "B", "2026-09-10T08:00:00+03:00", "2026-09-10T09:00:00+03:00", {
      carrier: "X",
      ...rating("X", 9),
    }),
    ride("B", "C", "2026-09-10T12:00:00+03:00", "2026-09-10T14:00:00+03:00", {
      carrier: "Y",
      ...rating("Y", 7),
    }),
  ];
  const [row] =
    (await lean("search_avia", { offers: [trip("avia", 9000, segments, rating("X", 9))] })).offers;
  assert.deepEqual(row.segments.map(({ to, carrier }: Json) => [to, carrier]), [["B", "X"], ["C", "Y"]]);
  assert.deepEqual(row.review_summary, { subject: "X", rating: 9 });
  assert.deepEqual(row.segments[1].review_summary, { subject: "Y", rating: 7 });
});

Deno.test("a leg that disagrees with its offer is not merged into it", async () => {
  const [row] = (await lean("search_rail", { offers: [train("010А", 900, { duration_min: 600 })] })).offers;
  assert.deepEqual([row.duration_min, row.legs[0].duration_min], [600, 540]);
});

Deno.test("unknown fields survive untouched at every depth, whatever they are called", async () => {
  const extra = {
    photos: ["p"],
    source: "s",
    offer_hash: "h",
    price: rub(1),
    none: null,
    empty: [],
    zero: 0,
  };
  const offer = flight("SU-1", 5000, { a: extra, no_seats: [], ref: "theirs" });
  offer.legs[0].b =
    offer.legs[0].segments[0].c =
    offer.variants[0].d =
    offer.variants[0].conditions.e =
      extra;
  const page = await lean("search_avia", { offers: [offer], meta: { f: extra, new_count: 0 }, g: extra });
  const [row] = page.offers;
  for (const kept of [row.a, row.b, row.c, row.variants[0].d, row.variants[0].e, page.meta.f, page.g]) {
    assert.deepEqual(kept, extra);
  }
  assert.deepEqual([row.no_seats, row.tutu_ref, row.ref, page.meta.new_count], [[], "theirs", `${ID}.1`, 0]);
});

Deno.test("a huge integer, a __proto__ key and the demo mark come through", async () => {
  const text =
    '{"_demo":"made up","offers":[{"transport":"bus","big":9007199254740993,"__proto__":{"a":1}},7,null]}';
  const shrunk = (await leanResult(stored("search_bus", text), ID))!;
  for (const part of ['"_demo":"made up"', '"big":9007199254740993', '"__proto__":{"a":1}', "},7,null]"]) {
    assert.ok(shrunk.includes(part), part);
  }
});

Deno.test("a price in another currency and a rating on another scale keep their units", async () => {
  const more = { price: { amount: 90, currency: "BYN" }, review_summary: { rating: 4.5, scale: 5 } };
  const { offers } = await lean("search_rail", { offers: [train("010А", 900), train("012Б", 1, more)] });
  assert.deepEqual([offers[0].price, offers[1].price, offers[1].review_summary], [
    900,
    ...Object.values(more),
  ]);
});

Deno.test("meta keeps the counters that are not zero, and transfer plans as they came", async () => {
  const interchange_routes = [{ price_from: rub(3000), legs: [{ checkout_url: "https://rail.example/1" }] }];
  const kept = { total_matched: 0, post_filter_dropped_over_cap: 4, interchange_routes };
  const meta = { ...kept, post_filter_dropped_not_direct: 0, checkout_hint: "pass checkout_ref" };
  assert.deepEqual(await lean("search_rail", { offers: [], meta }), { offers: [], meta: kept });
});

Deno.test("a cashback exception names its row by ref", async () => {
  const cashback = { exceptions: [{ offer_id: "offer-railway-950", price: rub(950), rate_pct: 7 }] };
  const { meta } = await lean("search_rail", {
    offers: [train("1", 900), train("2", 950)],
    meta: { cashback },
  });
  assert.deepEqual(meta.cashback.exceptions, [{ ref: `${ID}.2`, price: 950, rate_pct: 7 }]);
});

Deno.test("each rate of a hotel's rooms has a ref", async () => {
  const page = await lean("get_offer_details", hotelDetails("41"));
  assert.deepEqual(page.rooms[0].rates, [{ ref: `${ID}.1.1`, price: 5000 }, {
    ref: `${ID}.1.2`,
    price: 5600,
  }]);
});

Deno.test("a seat map keeps a car's outline only beside its seats' positions", async () => {
  const map = (seat: Json) => lean("get_rail_seatmap", { cars: [{ canvas: { width: 800 }, seats: [seat] }] });
  assert.deepEqual((await map({ number: "5", deck: null })).cars, [{ seats: [{ number: "5" }] }]);
  assert.deepEqual((await map({ number: "5", position: { x: 1 } })).cars[0].canvas, { width: 800 });
});

Deno.test("links, playbooks and other tools' results stay as they are", async () => {
  assert.equal(
    await leanResult(stored("create_checkout_link", { checkout_url: "u", a: null }), ID),
    undefined,
  );
  assert.equal(await leanResult(stored("search_rail", "not JSON"), ID), undefined);
});
