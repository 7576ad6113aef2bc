import assert from "node:assert/strict";
import { decide } from "../../server/gate/decide.ts";
import { type ParsedResult, parseResult } from "../../server/tutu/parse_result.ts";
import { NO_DECLARATIONS, said, search } from "./probe.ts";

const REQUEST = "поезд из москвы в казань 5 сентября";
const TRIP = "rail Москва>Казань 09-05";

const RIDE = {
  from: "Москва — Казанский вокзал (2000003)",
  to: "Казань — Казань Пасс (2060500)",
  departure_at: "2026-09-05T23:08:00+03:00",
  arrival_at: "2026-09-06T10:45:00+03:00",
};

function nightTrain(call = TRIP): ParsedResult {
  const offer = {
    transport: "railway",
    price: { amount: 2750.4, currency: "RUB" },
    carriers: ["ФПК"],
    review_summary: { rating: 9.1, review_count: 1748 },
    legs: [{ ...RIDE, segments: [{ ...RIDE, carrier: "ФПК", voyage_no: "024М" }] }],
  };
  const { name, arguments: args } = search(call);
  return parseResult({ tool: name, arguments: args, text: JSON.stringify({ offers: [offer], meta: {} }) });
}

function passes(words: string, call: string, results: readonly ParsedResult[] = [nightTrain()]): boolean {
  const attempt = { call: search(call), declarations: NO_DECLARATIONS, repeated: false };
  return decide(attempt, { ...said(words), results }).outcome === "pass";
}

Deno.test("a result is a source for a field of the same kind", () => {
  for (const filter of ["train_numbers=[24M]", "carriers=[ФПК]", "price_max=2751"]) {
    assert.equal(passes(REQUEST, `${TRIP} ${filter}`), true, filter);
    assert.equal(passes(REQUEST, `${TRIP} ${filter}`, []), false, filter);
  }
});

Deno.test("a number of another kind is no source", () => {
  assert.equal(passes(REQUEST, `${TRIP} price_max=1748`), false);
  assert.equal(passes(REQUEST, `${TRIP} train_numbers=[1748]`), false);
  assert.equal(passes(REQUEST, "avia Москва>Казань 09-05 flight_numbers=[24]"), false);
});

Deno.test("an arrival is a source for a check-in in that city, and the nights count from it", () => {
  const words = `${REQUEST} и отель там на 2 ночи на одного`;
  assert.equal(passes(words, "hotels Казань 09-06 09-08 adults=1"), true);
  assert.equal(passes(words, "hotels Казань 09-06 09-08 adults=1", []), false);
  assert.equal(passes(words, "hotels Казань 09-06 09-10 adults=1"), false);
  assert.equal(passes(REQUEST, "rail Москва>Казань 09-06"), false);
});

Deno.test("a result does not override a refusal", () => {
  assert.equal(passes(`${REQUEST}, только не ФПК`, `${TRIP} carriers=[ФПК]`), false);
});

Deno.test("a result fetched on an assumed value is no source for that value", () => {
  const call = `${TRIP} carriers=[ФПК]`;
  assert.equal(passes(REQUEST, call, [nightTrain(call)]), false);
});
