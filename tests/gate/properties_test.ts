import assert from "node:assert/strict";
import * as fc from "fast-check";
import { assessPlan } from "../../server/gate/assess_plan.ts";
import { decide } from "../../server/gate/decide.ts";
import { FIELD_POLICIES } from "../../server/gate/field_policies.ts";
import type { GateContext } from "../../server/gate/gate_context.ts";
import { namedParty } from "../../server/gate/named_party.ts";
import { addDays, dateParts } from "../../server/language/calendar.ts";
import { MONTH_NAMES } from "../../server/language/lexicon/calendar_words.ts";
import type { ToolCall } from "../../server/mcp/tool.ts";
import { NO_DECLARATIONS, outcome, said, search, TODAY } from "./probe.ts";

const SEED = 20260819;

const WORDS = (
  "из в с по до на не а нет или и за через обратно туда , . - / + ( ) ? 0 1 2 5 12 31 39 999 2026 99999999999 1,5 25.08 31.02 " +
  "9999-12-31 01.01.0001 5-го мая февраля завтра вчера пятницу следующую первую последний выходные неделю месяц месяца дня ночи " +
  "лет года тыс к ₽ звезды рейтинг взрослых детей сын женой нас двое поезд рейс su отель купе без пересадок москвы казань ± " +
  "продли концерт после from to for the May next week nights kids aged constructor __proto__"
).split(" ");

const text = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.array(fc.constantFrom(...WORDS), { maxLength: 25, size: "max" }).map((words) =>
      words.join(" ")
    ),
  },
  {
    weight: 2,
    arbitrary: fc.array(fc.constantFrom(...WORDS), { maxLength: 25, size: "max" }).map((words) =>
      words.join("")
    ),
  },
  { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
);
const asked = fc.subarray(["departure_date", "check_out", "adults", "children_ages", "origin"], {
  maxLength: 2,
});
const context = fc.array(fc.record({ text, asked, today: fc.constant(TODAY) }), {
  minLength: 1,
  maxLength: 3,
})
  .map((turns): GateContext => ({ today: TODAY, turns, results: [] }));

const PLAN = [
  "hotels Казань 09-05 09-07 adults=2 children_ages=[5] price_max=5000 stars=[4] min_rating=8 meals=[breakfast]",
  "avia Москва>Казань 09-05 09-07 adults=2 children=1 carriers=[Победа] flight_numbers=[SU12] direct_only=true",
  "rail Казань>Москва 08-25 passengers=2 price_max=999 train_numbers=[12] seat_categories=[LUX]",
].map((short) => ({ call: search(short), declarations: NO_DECLARATIONS }));

Deno.test("no text throws, and every objection can be acted on", () => {
  fc.assert(
    fc.property(context, (context) => {
      namedParty(context.turns);
      for (const { blocking_slots, conflicts } of [assessPlan(PLAN, context), assessPlan([], context)]) {
        for (const { resolution, expected, value, ask } of blocking_slots) {
          assert.equal(resolution === "use_value", expected !== undefined);
          assert.equal(resolution === "ask_user", ask !== undefined);
          assert.notDeepEqual(expected, value);
        }
        for (const { ask } of [...blocking_slots, ...conflicts]) assert.match(ask ?? "?", /\?$/);
        assert.doesNotMatch(JSON.stringify([blocking_slots, conflicts]), /undefined|NaN|Infinity/);
      }
    }),
    { seed: SEED, numRuns: 400 },
  );
});

Deno.test("no argument throws, and a repeat is stopped by nothing but its dates", () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("2026-09-05", "9999-12-31", "Москва", 2, 1e308, ["LUX"]),
  );
  const call = fc.constantFrom(...FIELD_POLICIES).chain(([name, policy]) =>
    fc.dictionary(fc.constantFrom(...Object.keys(policy)), value).map((args): ToolCall => ({
      name,
      arguments: args,
    }))
  );
  const request = said(
    "из москвы в казань 5 сентября на 2 ночи, с женой и сыном 5 лет, купе до 5000, только не победой",
  );
  fc.assert(
    fc.property(call, (call) => {
      const decision = decide({ call, declarations: NO_DECLARATIONS, repeated: true }, request);
      if (decision.outcome === "pass") return;
      for (const { field } of [...decision.blocking_slots, ...decision.conflicts]) {
        assert.match(field, /date|check_/);
      }
    }),
    { seed: SEED, numRuns: 400 },
  );
});

Deno.test("a request written from a call passes it, and stops it once any value is changed", () => {
  const dateForms = [
    (date: string): string => `${dateParts(date).day} ${MONTH_NAMES.ru[dateParts(date).month - 1]}`,
    (date: string): string => `${date.slice(8)}.${date.slice(5, 7)}`,
    (date: string): string => date,
  ];
  const trip = fc.record({
    days: fc.integer({ min: 0, max: 330 }),
    form: fc.constantFrom(...dateForms),
    party: fc.integer({ min: 2, max: 5 }),
    hundreds: fc.integer({ min: 5, max: 200 }),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    joint: fc.constantFrom(" ", ", "),
  });
  fc.assert(
    fc.property(trip, ({ days, form, party, hundreds, order, joint }) => {
      const [date, cap] = [addDays(TODAY.date, days), hundreds * 100];
      const parts = ["из твери в казань", form(date), `${party} билета`, `до ${cap} руб`];
      const words = order.map((index) => parts[index]).join(joint);
      const judge = (day: string, seats: number, most: number): string =>
        outcome(words, `rail Тверь>Казань ${day} passengers=${seats} price_max=${most}`);
      assert.equal(judge(date, party, cap), "pass", words);
      assert.match(judge(addDays(date, 1), party, cap), /^departure_date=/, words);
      assert.equal(judge(date, party + 1, cap), `passengers=${party}`, words);
      assert.equal(judge(date, party, cap + 100), `price_max=${cap}`, words);
    }),
    { seed: SEED, numRuns: 150 },
  );
});

Deno.test("a message of the greatest length is read, whatever it repeats", () => {
  for (const unit of ["1,", "5 мая - ", "не купе или ", "из москвы в казань ", "я"]) {
    const { verdict } = assessPlan(PLAN, said(unit.repeat(20_000 / unit.length)));
    assert.notEqual(verdict, "proceed");
  }
});

Deno.test("an agent that does as each slot says soon has nothing left to fix", () => {
  const fixesFor = (call: ToolCall, context: GateContext): [string, unknown][] => {
    const decision = decide({ call, declarations: NO_DECLARATIONS, repeated: false }, context);
    const slots = decision.outcome === "stop" ? decision.blocking_slots : [];
    return slots.filter(({ ask }) => !ask).map(({ field, expected }) => [field, expected ?? null]);
  };
  fc.assert(
    fc.property(context, fc.constantFrom(...PLAN), (context, planned) => {
      let { call } = planned;
      for (let round = 0; round < 3; round++) {
        call = { ...call, arguments: { ...call.arguments, ...Object.fromEntries(fixesFor(call, context)) } };
      }
      assert.deepEqual(fixesFor(call, context), []);
    }),
    { seed: SEED, numRuns: 400 },
  );
});
