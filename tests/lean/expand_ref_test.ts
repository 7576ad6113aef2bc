import assert from "node:assert/strict";
import { expandRef } from "../../server/lean/expand_ref.ts";
import { leanResource } from "../../server/lean/lean_resource.ts";
import { refOf, type StoredResult } from "../../server/lean/refs.ts";
import { Failure } from "../../server/mcp/failure.ts";
import type { Json } from "../support/shared.ts";
import { flight, hotel, hotelDetails, ID, loader, OTHER_ID, stored, train } from "./payloads.ts";

const [LINK, DETAILS, SEATS] = ["create_checkout_link", "get_offer_details", "get_rail_seatmap"];
const BOOK = "register_checkout_passengers";

const rail = train("010А", 900);
const avia = flight("SU-1", 5000);
avia.checkout_ref.checkout_parts = [{ flights: ["SU-1"], departure_geo_city_id: 7 }];
const bus = { transport: "bus", checkout_ref: { transport: "bus", departure_id: "14", passengers: 2 } };
const etrain = { transport: "etrain", checkout_ref: { transport: "etrain" } };
const trips = {
  [ID]: stored("search_multitransport", { variants: [rail, avia, bus, etrain, { transport: "bus" }] }),
};
const [RAIL, AVIA, BUS, ETRAIN, BARE] = [1, 2, 3, 4, 5].map((row) => `${ID}.${row}`);

const inn = hotel("41", 5000);
const rooms = { [OTHER_ID]: stored(DETAILS, hotelDetails("41"), {}, `${ID}.1`) };
const hotels = { [ID]: stored("search_hotels", { hotels: [inn] }), ...rooms };
const people = {
  passengers: [{ last_name: "Тестов", middle_name: null }],
  customer: { email: "a@example.org" },
};

async function expand(name: string, args: Json, results: Record<string, StoredResult> = trips) {
  return (await expandRef({ name, arguments: args }, { name, inputSchema: {} }, loader(results))).arguments;
}

function refuses(attempt: Promise<unknown>, message: RegExp) {
  return assert.rejects(attempt, (error) => {
    assert.ok(error instanceof Failure && error.status === "invalid_arguments");
    assert.match(`${error.message} ${error.nextStep}`, message);
    return true;
  });
}

Deno.test("a row's ref gives each tool the original values, beside the agent's choices", async () => {
  const seats = { car_number: "7", seat_numbers: ["11"], fare_type: "NON_REFUNDABLE" };
  assert.deepEqual(await expand(LINK, { ref: RAIL, ...seats }), { ...rail.checkout_ref, ...seats });
  assert.deepEqual(await expand(LINK, { ref: BUS }), bus.checkout_ref);
  assert.deepEqual(await expand(SEATS, { ref: RAIL, task: "summary" }), {
    details_ref: rail.details_ref,
    task: "summary",
  });
  assert.deepEqual(await expand(DETAILS, { ref: RAIL }), {
    product_type: "rail",
    details_ref: rail.details_ref,
  });
  assert.deepEqual(await expand(DETAILS, { ref: AVIA }), { product_type: "avia", details_ref: avia });
});

Deno.test("a fare's ref swaps in its hash and class, and keeps the party and the ticket parts", async () => {
  const expected = { ...avia.checkout_ref, offer_hash: "hash-SU-1-32", service_class: "BUSINESS" };
  assert.deepEqual(await expand(LINK, { ref: `${AVIA}.2` }), expected);
  assert.deepEqual(await expand(BOOK, { ref: `${AVIA}.2`, ...people }), { ...people, avia_offer: expected });
});

Deno.test("a hotel's details are for the guests that were searched, not Tutu's default of two", async () => {
  assert.deepEqual(await expand(DETAILS, { ref: `${ID}.1`, view: "rules" }, hotels), {
    product_type: "hotels",
    hotel_id: "41",
    check_in: "2026-09-10",
    check_out: "2026-09-12",
    adults: 1,
    children_ages: [6],
    view: "rules",
  });
});

Deno.test("a rate's ref adds its pack to the search row's checkout_ref", async () => {
  const link = (ref: string) => expand(LINK, { ref }, hotels);
  assert.deepEqual(await link(`${OTHER_ID}.1.2`), { ...inn.checkout_ref, offer_pack_hash: "pack-b" });
  assert.equal((await link(`${OTHER_ID}.2`)).offer_pack_hash, "pack-c");
  assert.deepEqual(await link(OTHER_ID), inn.checkout_ref);
  await refuses(link(`${OTHER_ID}.1`), new RegExp(`${OTHER_ID}.1.1, ${OTHER_ID}.1.2`));
});

Deno.test("a rate's ref outlives its search", async () => {
  const { search_id: _, ...known } = inn.checkout_ref;
  assert.deepEqual(await expand(LINK, { ref: `${OTHER_ID}.1.1` }, rooms), {
    ...known,
    offer_pack_hash: "pack-a",
  });
});

Deno.test("details fetched by a rate's ref do not carry that rate into their own ref", async () => {
  const again = { ...hotels, "again-again": stored(DETAILS, hotelDetails("41"), {}, `${OTHER_ID}.1.2`) };
  assert.deepEqual(await expand(LINK, { ref: "again-again" }, again), inn.checkout_ref);
});

Deno.test("a seat map's own ref stands for its train", async () => {
  const map = { [OTHER_ID]: stored(SEATS, { cars: [] }, {}, RAIL) };
  assert.deepEqual(await expand(LINK, { ref: OTHER_ID }, { ...trips, ...map }), rail.checkout_ref);
  await refuses(expand(LINK, { ref: OTHER_ID }, map), /Search again/);
});

Deno.test("a booking gets its offer under the argument for that product", async () => {
  const seats = { car_number: "7", seat_numbers: ["11"] };
  const expected = { ...people, rail_offer: { ...rail.checkout_ref, ...seats } };
  assert.deepEqual(await expand(BOOK, { ref: RAIL, ...seats, gender_type: null, ...people }), expected);
  assert.deepEqual(await expand(BOOK, { ref: RAIL, rail_offer: seats, ...people }), expected);
  assert.deepEqual(await expand(BOOK, { ref: BUS, seat_numbers: [], ...people }), {
    ...people,
    bus_offer: bus.checkout_ref,
  });
  assert.deepEqual(await expand(BOOK, { ref: `${OTHER_ID}.1.2`, ...people }, hotels), {
    ...people,
    offer_pack_id: "pack-b",
    product_source: "hotels",
  });
});

Deno.test("a booking that cannot be what was meant is refused before it is placed", async () => {
  await refuses(expand(BOOK, { ref: `${ID}.1`, ...people }, hotels), /get_offer_details/);
  await refuses(expand(BOOK, { ref: ETRAIN, ...people }), /create_checkout_link/);
  await refuses(expand(BOOK, { ref: BUS, seat_numbers: ["4"], ...people }), /only for a train/);
  await refuses(expand(BOOK, { ref: RAIL, avia_offer: {}, ...people }), /Both ref and avia_offer/);
});

Deno.test("a strict client's nulls never reach Tutu", async () => {
  assert.deepEqual(await expand(SEATS, { ref: RAIL, max_cars: null, view: null }), {
    details_ref: rail.details_ref,
  });
  assert.deepEqual(await expand(LINK, { ref: null, transport: "bus", passengers: null }), {
    transport: "bus",
  });
});

Deno.test("a call with no ref is left alone, and so is another tool's own ref", async () => {
  const args = { ...rail.checkout_ref, car_number: null };
  assert.equal(await expand(LINK, args), args);
  assert.deepEqual(await expand("track_order", { ref: RAIL }), { ref: RAIL });
});

Deno.test("a ref is understood under the name that a playbook gives", async () => {
  assert.deepEqual(await expand(SEATS, { details_ref: RAIL }), { details_ref: rail.details_ref });
  assert.deepEqual(await expand(LINK, { checkout_ref: RAIL, product_type: "rail" }), rail.checkout_ref);
  assert.equal(refOf({ name: LINK, arguments: { checkout_ref: RAIL } }), RAIL);
});

Deno.test("an argument that contradicts the ref is refused, and one that agrees changes nothing", async () => {
  await refuses(expand(DETAILS, { ref: `${ID}.1`, adults: 3 }, hotels), /already sets adults.*search again/);
  assert.deepEqual(await expand(LINK, { ref: BUS, departure_id: 14 }), bus.checkout_ref);
});

Deno.test("an unknown, expired or mangled ref says to search again", async () => {
  for (const ref of [`${OTHER_ID}.1`, `${ID}.9`, `${RAIL}.3`, `${ID}.0`, `${RAIL}x`, "3", "<b>"]) {
    await refuses(
      expand(LINK, { ref }),
      /^(This ref|The ref [\w.-]+) is unknown or has expired\. Search again/,
    );
  }
  await refuses(expand(LINK, { ref: 3 }), /must be a string/);
});

Deno.test("a ref that does not suit the tool says what would", async () => {
  await refuses(expand(SEATS, { ref: BUS }), /get_offer_details/);
  await refuses(expand(LINK, { ref: ID }), /one of its rows/);
  await refuses(expand(LINK, { ref: BARE }), /no checkout data/);
  await refuses(expand(DETAILS, { ref: BARE }), /no details/);
});

Deno.test("fetch_resource gives the original of a row, a fare and a whole result", async () => {
  const read = async (uri: string) => JSON.parse((await leanResource(uri, loader(trips)))!);
  const uri = `proxy://refs/${RAIL}`;
  assert.deepEqual(await read(uri), { uri, mime_type: "application/json", content: JSON.stringify(rail) });
  assert.deepEqual(JSON.parse((await read(`proxy://refs/${AVIA}.2`)).content), avia.variants[1]);
  assert.equal((await read(`proxy://refs/${ID}`)).content, trips[ID].text);
  await refuses(read(`proxy://refs/${OTHER_ID}.1`), /Search again/);
  await refuses(read(`proxy://more/${ID}/5`), /past the end/);
  assert.equal(await leanResource("proxy://tools/search_rail", loader(trips)), undefined);
});

Deno.test("a booking of separate tickets is refused, and their link is not", async () => {
  const parts = [{ flights: ["SU-1"] }, { flights: ["DP-2"] }];
  const split = { ...avia, checkout_ref: { transport: "avia", checkout_parts: parts } };
  const results = { [ID]: stored("search_avia", { offers: [split] }) };
  await refuses(
    expand(BOOK, { ref: `${ID}.1`, ...people }, results),
    /separate tickets.*create_checkout_link/,
  );
  assert.deepEqual(await expand(LINK, { ref: `${ID}.1` }, results), split.checkout_ref);
});
