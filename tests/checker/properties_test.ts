import * as fc from "fast-check";
import assert from "node:assert/strict";
import type { GroundingReport } from "../../server/report/grounding_report.ts";
import type { Offer } from "../../server/tutu/offer.ts";
import { type ParsedResult, parseResult } from "../../server/tutu/parse_result.ts";
import { callText, SEARCHES } from "../demo/call_demo.ts";
import { memo } from "../support/memo.ts";
import { hasShared, type Json, parsedRecording, recordings } from "../support/shared.ts";
import { check, flagged } from "./check.ts";
import { type Field, fieldsOf, LAYOUTS } from "./render_offer.ts";
import { avia, hotels, rail, seatMap } from "./sample_results.ts";

const SETTINGS = { seed: 20260825, numRuns: 80 };

const demoSearches = memo(() =>
  Promise.all(
    SEARCHES.map(async ([tool, args]) =>
      parseResult({ tool, arguments: args, text: await callText(tool, args) })
    ),
  )
);

const recordedSearches = () =>
  ["0.38", "field"].flatMap((set) =>
    recordings(set).filter(({ tool }) => tool.startsWith("search_")).map(({ name }) =>
      parsedRecording(name, set)
    )
  );

function scenes(searches: ParsedResult[]) {
  return fc.constantFrom(...searches.filter(({ offers }) => offers.length > 1)).chain((search) =>
    fc.record({
      search: fc.constant(search),
      offers: fc.shuffledSubarray(search.offers.filter(({ origin }) => origin === "search"), {
        minLength: 2,
        maxLength: Math.min(4, search.offers.length),
      }),
      layout: fc.constantFrom(...LAYOUTS),
      style: fc.nat(5),
    })
  );
}

/** Offsets cut out the claim's text, and every pointer leads to a value. */
function assertWellFormed({ claims }: GroundingReport, answer: string, results: ParsedResult[]) {
  for (const { start, end, text, sources, expected_sources = [] } of claims) {
    assert.ok(start < end && answer.slice(start, end) === text);
    for (const { call, pointer } of [...sources, ...expected_sources]) {
      const value = pointer.split("/").slice(1).reduce(
        (node: Json, key) => node?.[key],
        results[call - 1]!.payload,
      );
      assert.ok(value !== undefined && value !== null, pointer);
    }
  }
}

/** Whether an offer, or one that the answer could not tell from it, has that value under some fare or role. */
function couldBeOwn(field: Field, donor: Offer, offer: Offer, search: ParsedResult): boolean {
  const name = fieldsOf(offer, 0).name!.slice(1, -1).toLowerCase();
  const alike = search.offers.filter((other) => fieldsOf(other, 0).name!.toLowerCase().includes(name));
  return alike.some((other) => {
    if (field === "price") {
      return [other, ...other.fares].some(({ price }) =>
        Math.abs((price?.value ?? 0) - donor.price!.value) < 2
      );
    }
    if (field === "rating") {
      return other.ratings.some(({ score }) =>
        Math.abs((score?.value ?? 0) - donor.ratings[0]!.score!.value) < 0.051
      );
    }
    const legs = other.kind === "transport" ? other.legs.flatMap((leg) => [leg, ...leg.segments]) : [];
    return fieldsOf(other, 0)[field] === fieldsOf(donor, 0)[field] ||
      legs.some((ride) =>
        (field === "departure" || field === "arrival") &&
        ride[field]!.value.includes(`T${fieldsOf(donor, 0)[field]}`)
      );
  });
}

for (
  const [source, load, ignore] of [["demo", demoSearches, false], [
    "recorded",
    recordedSearches,
    !hasShared,
  ]] as const
) {
  Deno.test(`any answer rendered from ${source} offers is grounded`, { ignore }, async () => {
    const property = fc.property(scenes(await load()), ({ search, offers, layout, style }) => {
      const answer = layout(offers.map((offer) => fieldsOf(offer, style)));
      const report = check(answer, [search]);
      assert.deepEqual([report.verdict, flagged(report).map(({ text }) => text)], ["grounded", []], answer);
      assert.ok(report.counts.confirmed >= offers.length, answer);
      assertWellFormed(report, answer, [search]);
    });
    await fc.assert(property, { ...SETTINGS, endOnFailure: true });
  });

  Deno.test(`any one value swapped in from another ${source} offer is flagged`, { ignore }, async () => {
    const fields = fc.constantFrom<Field>(
      "price",
      "departure",
      "arrival",
      "duration",
      "rating",
      "link",
      "stars",
    );
    const property = fc.property(scenes(await load()), fields, ({ search, offers, layout, style }, field) => {
      const [own, donor, ...rest] = offers.map((offer) => fieldsOf(offer, style));
      fc.pre(
        own![field] !== undefined && donor![field] !== undefined &&
          !couldBeOwn(field, offers[1]!, offers[0]!, search),
      );
      const answer = layout([...rest, { ...own, [field]: donor![field] }]);
      const report = check(answer, [search]);
      assert.ok(
        flagged(report).some(({ text }) => donor![field]!.startsWith(text)),
        `${donor![field]} in:\n${answer}`,
      );
      assertWellFormed(report, answer, [search]);
    });
    await fc.assert(property, { ...SETTINGS, endOnFailure: true });
  });
}

const PIECES =
  ("112М 002Й DP-311 «Сююмбике» Победа отель вагон места самый дешёвый не ходит всего поездов от до около за ночь на двоих " +
    "дороже рейтинг кг км ч мин ₽ тыс. сентября четверг 19:20 10.09 2 140,50 4 9,3 0 99999999999999999999 | --- \n \n\n - 1. ### ** * _ [ ]( ) " +
    "« » , . : ? → – + / ★ 🚆 \ud83d \ue000 \ue001 https://tutu.ru/%E0 <br> \\").split(" ");

Deno.test("no text throws, and every report is well formed", async () => {
  const results = [rail, avia, hotels, seatMap];
  const soup = fc.array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", "")), {
    maxLength: 80,
    size: "max",
  })
    .map((pieces) => pieces.flat().join(""));
  const text = fc.oneof({ arbitrary: soup, weight: 5 }, fc.string({ unit: "binary" }));
  await fc.assert(
    fc.property(
      text,
      text,
      (answer, request) => assertWellFormed(check(answer, results, request), answer, results),
    ),
    { ...SETTINGS, numRuns: 150 },
  );
});

Deno.test("no payload throws", async () => {
  const keys = fc.constantFrom(
    ..."offers hotels variants meta legs segments price amount summary hotel rooms rates cars seats train_meta transport from departure_at checkout_url name"
      .split(" "),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(null, 0, -1, 1e308, "", "railway", "2026-99-99T99:99", "112М", true),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(keys, tie("value"), { maxKeys: 6 }),
    ),
  }));
  await fc.assert(
    fc.property(fc.dictionary(keys, value), (payload) => {
      const result = parseResult({ tool: "", arguments: {}, text: JSON.stringify(payload) });
      assert.notEqual(
        check("Самый дешёвый — 112М 10 сентября в 19:20 за 2 140 ₽.", [result]).verdict,
        "grounded",
      );
    }),
    { ...SETTINGS, numRuns: 150 },
  );
});

Deno.test("the longest answer ends, whatever it repeats", () => {
  for (const piece of ["[", "#", "*a", "9", "| 1 ", "](", "https://"]) {
    assert.equal(check(piece.repeat(100_000 / piece.length), [rail]).counts.confirmed, 0);
  }
});
