import assert from "node:assert/strict";
import {
  type Fact,
  numbersOf,
  type Offer,
  segmentsOf,
  type TransportOffer,
} from "../../server/tutu/offer.ts";
import { rootNode } from "../../server/tutu/node.ts";
import { parsePlace } from "../../server/tutu/parse_place.ts";
import { type ParsedResult, parseResult } from "../../server/tutu/parse_result.ts";
import {
  avia,
  checkout,
  hotelDetails,
  hotels,
  noTrains,
  rail,
  RAIL_PAYLOAD,
  result,
  seatMap,
} from "../checker/sample_results.ts";
import { hasShared, type Json, recordings } from "../support/shared.ts";

const transport = (offer: Offer | undefined): TransportOffer => {
  assert.equal(offer?.kind, "transport");
  return offer as TransportOffer;
};

function factsOf(value: Json): Fact<unknown>[] {
  if (typeof value !== "object" || value === null) return [];
  return "pointer" in value && "value" in value ? [value] : Object.values(value).flatMap(factsOf);
}

/** A fact is its payload's value, but for spaces around it, a number's type, and seconds turned into minutes. */
function assertPointersLead({ offers, search, payload }: ParsedResult) {
  for (const { value, pointer } of factsOf([offers, search])) {
    const held = pointer.split("/").slice(1).reduce((node: Json, key) => node[key], payload);
    assert.equal(
      String(value),
      String(pointer.endsWith("_sec") ? Math.round(held / 60) : held).trim(),
      pointer,
    );
  }
}

Deno.test("a train has its number, its places and a price for one seat", () => {
  const train = transport(rail.offers[2]);
  assert.deepEqual(train.price, {
    value: 3310.75,
    pointer: "/offers/2/price/amount",
    covers: "seat",
    currency: "RUB",
  });
  assert.deepEqual(train.identity, { number: "002Й", departure: "2026-09-10T22:40:00+03:00" });
  assert.deepEqual(train.fares.map(({ category }) => category), ["RESERVED_SEAT", "COMPARTMENT", "LUX"]);
  assert.equal(segmentsOf(train)[0]!.from!.station, "Казанский вокзал");
});

Deno.test("a price covers what its mode or its stated basis says", () => {
  assert.deepEqual([avia.offers[0]!.price!.covers, avia.search!.party, hotels.offers[0]!.price!.covers], [
    "party",
    3,
    "stay",
  ]);
  const meta = { ...RAIL_PAYLOAD.meta, pricing: { basis: "party_total", passengers: 2 } };
  assert.equal(result("search_rail", {}, { ...RAIL_PAYLOAD, meta }).offers[0]!.price!.covers, "party");
});

Deno.test("a price of 0 and a rating of 0 are unknown", () => {
  const [hotel] =
    result("search_hotels", {}, { hotels: [{ name: "А", rating: 0, best_offer: { price: { amount: 0 } } }] })
      .offers;
  assert.deepEqual([hotel!.price, hotel!.ratings], [undefined, []]);
});

Deno.test("a search says what was asked, what was searched and what was filtered out", () => {
  const { domain, to, returned, dropped } = noTrains.search!;
  assert.deepEqual([domain, to.asked, to.name?.value, returned, dropped.wrong_train_number?.value], [
    "rail",
    "Казань",
    "Казань",
    0,
    14,
  ]);
});

Deno.test("a place's label is taken apart", () => {
  const parts = (label: string) => {
    const { city, station, code, terminal } = parsePlace(rootNode(label))!;
    return [city, station, code, terminal];
  };
  assert.deepEqual(parts("Москва — Внуково (VKO), терм. A"), ["Москва", "Внуково", "VKO", "A"]);
  assert.deepEqual(parts("Сочи, AER"), ["Сочи", undefined, "AER", undefined]);
  assert.deepEqual(parts("Автовокзал Центральный (Южный)"), [
    undefined,
    "Автовокзал Центральный (Южный)",
    undefined,
    undefined,
  ]);
});

Deno.test("details, seat maps and links are one offer each, known by their shape", () => {
  const parsed = [hotelDetails, seatMap, checkout].map(({ arguments: args, text }) =>
    parseResult({ tool: "", arguments: args, text })
  );
  assert.deepEqual(parsed.map(({ search, offers }) => [search, ...offers.map(({ origin }) => origin)]), [
    [undefined, "details"],
    [undefined, "seatmap"],
    [undefined, "checkout"],
  ]);
  assert.deepEqual(transport(seatMap.offers[0]).cars.map(({ seats }) => seats.map(({ value }) => value)), [[
    "5",
    "6",
    "8",
  ], ["21", "23"]]);
});

Deno.test("a change of trains is a plan after the rows", () => {
  const legs = [{ train_number: "010А", price_from: { amount: 900 } }, {
    train_number: "020Б",
    price_from: { amount: 1100 },
  }];
  const meta = { transport: "railway", interchange_routes: [{ price_from: { amount: 2000 }, legs }] };
  const plan = transport(result("search_rail", {}, { offers: [], meta }).offers[0]);
  assert.deepEqual([plan.origin, plan.price?.value, segmentsOf(plan).map(({ number }) => number?.value)], [
    "plan",
    2000,
    ["010А", "020Б"],
  ]);
});

Deno.test("a plan's rides may be flights, each with its own fares", () => {
  const legs = [
    { type: "train", number: "010У", seat_categories: { COMPARTMENT: { price_from: { amount: 7000 } } } },
    { type: "avia", number: "SU-14", price_from: { amount: 11000 } },
  ];
  const meta = { interchange_routes: [{ price_party_from: { amount: 27000 }, legs }] };
  const plan = transport(result("search_rail", {}, { offers: [], meta }).offers[0]);
  assert.deepEqual(segmentsOf(plan).map(({ mode, number }) => [mode, number?.value]), [["rail", "010У"], [
    "avia",
    "SU-14",
  ]]);
  assert.deepEqual(plan.fares.flatMap(({ price, segment }) => price ? [[segment, price.value]] : []), [[
    0,
    7000,
  ], [1, 11000]]);
  assert.equal(plan.partyPrice?.value, 27000);
});

Deno.test("a ride goes by each half of a paired number, and by the number that it is sold under", () => {
  const numbers = (voyage_no: string, train_number?: string) => {
    const offers = [{ checkout_ref: { train_number }, legs: [{ segments: [{ voyage_no }] }] }];
    return segmentsOf(transport(result("search_rail", {}, { offers }).offers[0])).flatMap(numbersOf).map((
      { value },
    ) => value);
  };
  assert.deepEqual(numbers("6157/6158"), ["6157/6158", "6157", "6158"]);
  assert.deepEqual(numbers("159*А", "160А"), ["159*А", "160А"]);
  assert.deepEqual(numbers("025А", "025А"), ["025А"]);
});

Deno.test("a null field is neither a yes nor a no", () => {
  const variants = [{ conditions: { refundable: false, changeable: null, baggage: { kg: 0, pieces: 0 } } }];
  const { refund, exchange, baggage } = result("search_avia", {}, { offers: [{ variants }] }).offers[0]!
    .fares[0]!.conditions!;
  assert.deepEqual([refund?.holds, exchange, baggage?.holds], [false, undefined, false]);
});

Deno.test("text that is no known payload has no offers", () => {
  for (const text of ["", "# Guide", "[1]", "null", '{"offers":7}', '{"offers":[null,3]}']) {
    assert.deepEqual(parseResult({ tool: "search_rail", arguments: {}, text }).offers, []);
  }
});

Deno.test("every fact's pointer leads to its value", () =>
  [rail, avia, hotels, hotelDetails, seatMap].forEach(assertPointersLead));

Deno.test(
  "every recorded row becomes an offer whose pointers lead to its values",
  { ignore: !hasShared },
  () => {
    for (const { tool, arguments: args, result: { text } } of [...recordings(), ...recordings("field")]) {
      const parsed = parseResult({ tool, arguments: args, text });
      if (parsed.search) assert.equal(parsed.offers.length, parsed.search.returned);
      assertPointersLead(parsed);
    }
  },
);
