import assert from "node:assert/strict";
import { assertEvery } from "../support/assert_every.ts";
import type { Json } from "../support/shared.ts";
import { assertAscending, call, DATES, miss, prices, refusal, STAY } from "./call_demo.ts";

const search = (args: Json = {}) => call("search_hotels", { ...STAY, page_size: 30, ...args });
const names = async (args: Json) => (await search(args)).hotels.map((hotel: Json) => hotel.name);
const details = (hotel_id: string, args: Json = {}) =>
  call("get_offer_details", { product_type: "hotels", hotel_id, ...DATES, ...args });

const FULL_SERVICE = "9910101";
const UNRATED = "9910107";

Deno.test("each city's rows show the cheapest rate of their details", async () => {
  for (const city_name of ["Москва", "Питер", "Казань", "Сочи"]) {
    const { hotels } = await search({ city_name });
    assert.ok(hotels.length >= 6);
    for (const { hotel_id, name, best_offer } of hotels) {
      const { hotel, rooms } = await details(hotel_id);
      assert.deepEqual([hotel.name, rooms[0].room_name], [name, best_offer.room_name]);
      assert.equal(Math.min(...prices(rooms.flatMap((room: Json) => room.rates))), best_offer.price.amount);
    }
  }
});

Deno.test("a price is for the whole stay, while price_max is for a night", async () => {
  const nightly = prices((await search({ check_out: "2026-09-02" })).hotels);
  const { hotels, stay } = await search({ check_out: "2026-09-06" });
  assert.deepEqual([stay.nights, prices(hotels)], [5, nightly.map((price) => price * 5)]);
  const capped = await search({ check_out: "2026-09-06", price_max: 2640 });
  assert.deepEqual(prices(capped.hotels), nightly.filter((price) => price <= 2640).map((price) => price * 5));
  assert.equal(capped.meta.post_filter_dropped_over_cap, nightly.length - capped.hotels.length);
});

Deno.test("a larger party gets only rooms that hold it, and a baby is not counted", async () => {
  const { rooms } = await details(FULL_SERVICE, { adults: 2, children_ages: [6, 9] });
  assert.deepEqual(rooms.map((room: Json) => room.max_occupancy), [6]);
  const withBaby = await search({ children_ages: [1] });
  assert.deepEqual(prices(withBaby.hotels), prices((await search()).hotels));
  assert.deepEqual(withBaby.hotels[0].checkout_ref.children_ages, [1]);
  const bunks = async (adults: number) => prices((await search({ adults, hotel_types: ["hostel"] })).hotels);
  assert.deepEqual([await bunks(1), await bunks(3)], [[1860], [5580]]);
});

Deno.test("filters on the hotel keep just those that fit", async () => {
  assert.deepEqual(await names({ stars: [2, 5] }), ["Палаццо Белых Сумерек", "Гранитный Ёж"]);
  assert.deepEqual(await names({ min_rating: 9.1 }), ["Фонарщик и Грифон", "Палаццо Белых Сумерек"]);
  assert.deepEqual(await names({ hotel_types: ["apartments"] }), ["Мансарда Картографа"]);
  assert.deepEqual(await names({ hotel_amenities: ["pool", "kid_friendly"] }), ["Оранжерея Лоцмана"]);
  assert.deepEqual(await names({ city_name: "Сочи", meals: ["allinclusive"] }), ["Резиденция Девяти Цикад"]);
  assert.deepEqual(await names({ room_amenities: ["sea_view"] }), []);
});

Deno.test("filters on the rate choose the best offer and count the hotels left with none", async () => {
  const { hotels, meta } = await search({ breakfast_included: true, free_cancellation: true });
  assertEvery(
    hotels,
    ({ best_offer }: Json) => best_offer.breakfast_included && best_offer.free_cancellation,
  );
  assert.deepEqual(
    [hotels.length, meta.post_filter_dropped_no_breakfast, meta.post_filter_dropped_no_free_cancellation],
    [6, 5, 1],
  );
  const seaside = await search({ city_name: "Сочи", room_amenities: ["sea_view"] });
  assert.deepEqual([...new Set(seaside.hotels.map((row: Json) => row.best_offer.room_name))], [
    "Комфорт с видом на море",
  ]);
});

Deno.test("what a row does not advertise is null, and the details settle it", async () => {
  const { hotels: [{ best_offer }] } = await search();
  assert.deepEqual([best_offer.breakfast_included, best_offer.free_cancellation], [null, null]);
  const [rate] = (await details(FULL_SERVICE)).rooms[0].rates;
  assert.deepEqual([rate.breakfast_included, rate.free_cancellation], [false, false]);
});

Deno.test("each view of the details adds its own blocks", async () => {
  const blocks = async (view: string) => {
    const { hotel, rooms: [room] } = await details(FULL_SERVICE, { view });
    return [room.rates, room.rates?.[0].cancellation_policy, hotel.reviews].map((block) =>
      block !== undefined
    );
  };
  assert.deepEqual(await blocks("compact"), [true, false, false]);
  assert.deepEqual(await blocks("rules"), [true, true, false]);
  assert.deepEqual(await blocks("reviews"), [false, false, true]);
  assert.deepEqual(await blocks("full"), [true, true, true]);
});

Deno.test("reviews are sorted, paged and filtered, and an unrated hotel has none", async () => {
  const reviews = async (args: Json, id = FULL_SERVICE) =>
    (await details(id, { view: "reviews", ...args })).hotel.reviews;
  const newest = await reviews({});
  assertAscending(newest.items.map((item: Json) => item.posted_at).toReversed());
  assert.deepEqual([newest.items.length, newest.pagination.has_more], [5, true]);
  const rest = await reviews({ review_offset: 5 });
  assert.deepEqual([rest.items.length, rest.pagination.has_more], [2, false]);
  assertAscending(
    (await reviews({ review_sort: "rating", review_order: "asc" })).items.map((i: Json) => i.rating),
  );
  assert.deepEqual((await reviews({ review_topics: "sleep" })).items.map((i: Json) => i.topic), [
    "sleep",
    "sleep",
  ]);
  assert.deepEqual((await reviews({}, UNRATED)).items, []);
});

Deno.test("details explain a hotel with no room, and refuse a mixed-up or unknown one", async () => {
  const { rooms, notices } = await details(UNRATED, { adults: 6 });
  assert.deepEqual([rooms, notices[0].kind], [[], "no_room_offers_for_dates"]);
  const args = { product_type: "hotels", hotel_id: FULL_SERVICE, ...DATES };
  assert.match(await refusal("get_offer_details", { ...args, offer_id: UNRATED }), /hotel_id and offer_id/);
  assert.match(await refusal("get_offer_details", { ...args, check_in: null }), /check_in is required/);
  await miss("get_offer_details", { ...args, hotel_id: "1" });
});
