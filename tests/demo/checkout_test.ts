import assert from "node:assert/strict";
import { assertEvery } from "../support/assert_every.ts";
import type { Json } from "../support/shared.ts";
import { call, DATES, ETRAIN_ROUTE, refusal, ROUTE, SEARCHES, STAY, trainOffer } from "./call_demo.ts";

async function link(args: Json): Promise<Json> {
  const { kind, checkout_url } = await call("create_checkout_link", args);
  return { kind, url: checkout_url, ...Object.fromEntries(new URL(checkout_url).searchParams) };
}

Deno.test("every row's checkout_ref makes a link, and only commuter trains share one", async () => {
  for (const [tool, args, list] of SEARCHES) {
    const rows: Json[] = (await call(tool, { ...args, page_size: 30 }))[list];
    const links = await Promise.all(rows.map((row) => link(row.checkout_ref)));
    assertEvery(links, ({ kind }) => kind === "deeplink");
    assert.equal(new Set(links.map(({ url }) => url)).size, tool === "search_etrain" ? 1 : rows.length);
  }
  const { offers: [etrain] } = await call("search_etrain", ETRAIN_ROUTE);
  assert.equal((await link(etrain.checkout_ref)).url, etrain.checkout_url);
});

Deno.test("seats on a train or a bus lead straight to a cart", async () => {
  const { checkout_ref } = await trainOffer("026А");
  const choice = {
    car_number: 2,
    seat_numbers: ["5", 6],
    fare_type: "NON_REFUNDABLE",
    gender_type: "FEMALE",
  };
  const cart = await link({ ...checkout_ref, ...choice });
  assert.deepEqual(
    [cart.kind, cart.car_number, cart.seat_numbers, cart.fare_type, cart.gender_type],
    ["checkout_deeplink", "2", "5,6", "NON_REFUNDABLE", "FEMALE"],
  );
  const { offers: [bus] } = await call("search_bus", { ...ROUTE, adults: 2 });
  const busCart = await link({ ...bus.checkout_ref, seat_numbers: ["3", "4"] });
  assert.deepEqual([busCart.kind, busCart.seat_numbers, busCart.seat_count], [
    "checkout_deeplink",
    "3,4",
    "2",
  ]);
});

Deno.test("a flight's link carries the fare, the party and the way back", async () => {
  const { offers: [offer] } = await call("search_avia", { ...ROUTE, adults: 2, return_date: "2026-08-28" });
  const { offer_hash } = offer.variants[1];
  const made = await link({ ...offer.checkout_ref, offer_hash });
  assert.deepEqual(
    [made.offer_hash, made.passengers_full, made.return_departure_at],
    [offer_hash, "2", offer.return_departure_at],
  );
});

Deno.test("a room's rate leads straight to a cart", async () => {
  const { hotels: [{ hotel_id, checkout_ref }] } = await call("search_hotels", STAY);
  const { rooms } = await call("get_offer_details", { product_type: "hotels", hotel_id, ...DATES });
  const offer_pack_hash = rooms[1].rates[1].offerpack_hash;
  const cart = await link({ ...checkout_ref, offer_pack_hash });
  assert.deepEqual([cart.kind, cart.offer_pack_hash, cart.adults], [
    "checkout_deeplink",
    offer_pack_hash,
    "2",
  ]);
});

Deno.test("a ref that lacks a part falls back to a plainer page", async () => {
  const cases: [string, Json, string, string, string][] = [
    ["search_rail", ROUTE, "offers", "departure_geo_point_id", "order_url"],
    ["search_bus", ROUTE, "offers", "offer_hash", "seats_url"],
    ["search_avia", ROUTE, "offers", "offer_hash", "search_redirect"],
    ["search_hotels", STAY, "hotels", "hotel_alias", "hotel_page"],
  ];
  for (const [tool, args, list, dropped, kind] of cases) {
    const [{ checkout_ref }] = (await call(tool, args))[list];
    assert.equal((await link({ ...checkout_ref, [dropped]: null })).kind, kind);
  }
});

Deno.test("a link that cannot be made names what it lacks", async () => {
  const { checkout_ref } = await trainOffer("026А");
  const cases: [Json, RegExp][] = [
    [{}, /product_type or transport/],
    [{ transport: "rail" }, /train_number, departure_at/],
    [{ checkout_ref }, /\ncheckout_ref\n/],
    [{ ...checkout_ref, product_type: "bus" }, /different products/],
    [{ ...checkout_ref, seat_numbers: ["5"] }, /car_number/],
    [{ ...checkout_ref, car_number: "2", seat_numbers: ["5", 5] }, /twice/],
  ];
  for (const [args, expected] of cases) assert.match(await refusal("create_checkout_link", args), expected);
  assert.equal((await link({ ...checkout_ref, product_type: "rail" })).kind, "deeplink");
});
