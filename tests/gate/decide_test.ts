import assert from "node:assert/strict";
import { assessPlan } from "../../server/gate/assess_plan.ts";
import { decide } from "../../server/gate/decide.ts";
import { type GateContext } from "../../server/gate/gate_context.ts";
import { openAssumptions } from "../../server/gate/open_assumptions.ts";
import { splitArguments } from "../../server/gate/split_arguments.ts";
import { type JsonObject } from "../../server/json/json_object.ts";
import { type GateDecision, type GatePass, type GateStop } from "../../server/report/gate_verdict.ts";
import { NO_DECLARATIONS, outcome, said, search, TODAY } from "./probe.ts";
import { VOCABULARIES } from "../../server/gate/vocabularies.ts";
import { FIELD_POLICIES } from "../../server/gate/field_policies.ts";
import { FEATURE_WORDS } from "../../server/language/lexicon/feature_words.ts";
import { type Tool, type ToolCall } from "../../server/mcp/tool.ts";
import { demoUpstream } from "../../server/demo/demo_upstream.ts";
import type { Turn } from "../../server/traveller/turn.ts";
import { memo } from "../support/memo.ts";
import { hasShared, readShared } from "../support/shared.ts";
import * as fc from "fast-check";
import { readTrip } from "../../server/traveller/read_trip.ts";
import { tripSummary } from "../../server/traveller/trip_summary.ts";
import { addDays, dateParts } from "../../server/language/calendar.ts";
import { MONTH_NAMES } from "../../server/language/lexicon/calendar_words.ts";

const REQUEST = "поезд из москвы в казань 5 сентября";
const TRIP = "rail Москва>Казань 09-05";
const CAPPED = `${TRIP} price_max=3000`;
const NO_WORDS: GateContext = { today: TODAY, turns: [], results: [] };

function decision(
  context: GateContext,
  short: string,
  ours: JsonObject = {},
  repeated = false,
): GateDecision {
  return decide({ call: search(short), declarations: splitArguments(ours).declarations, repeated }, context);
}

function passed(...args: Parameters<typeof decision>): GatePass {
  const result = decision(...args);
  assert.equal(result.outcome, "pass", JSON.stringify(result));
  return result as GatePass;
}

function stopped(...args: Parameters<typeof decision>): GateStop {
  const result = decision(...args);
  assert.equal(result.outcome, "stop");
  return result as GateStop;
}

Deno.test("our arguments come off a call, as objects or as JSON text", () => {
  const args = {
    origin: "Москва",
    conversation: " abc ",
    _sources: '{"date":"user"}',
    _assume: { price_max: "usual" },
  };
  assert.deepEqual(splitArguments(args), {
    arguments: { origin: "Москва" },
    conversation: "abc",
    declarations: { sources: { date: "user" }, assume: { price_max: "usual" } },
  });
  assert.deepEqual(splitArguments({ conversation: null, _sources: "{", _assume: 7 }), {
    arguments: {},
    declarations: NO_DECLARATIONS,
  });
});

Deno.test("a stop names the field, the value and what to do", () => {
  const [slot] = stopped(said(REQUEST), CAPPED).blocking_slots;
  assert.deepEqual([slot?.tool, slot?.field, slot?.value, slot?.resolution], [
    "search_rail",
    "price_max",
    3000,
    "drop_filter",
  ]);
  assert.match(slot!.do, /Leave price_max out/);
});

Deno.test("_sources passes on the agent's word, with no preamble", () => {
  assert.deepEqual(passed(said(REQUEST), CAPPED, { _sources: { price_max: "user", origin: "user" } }), {
    outcome: "pass",
    assumptions: [],
    vouched: ["price_max"],
  });
});

Deno.test("a source that is not the traveller is an assumption", () => {
  assert.ok(passed(said(REQUEST), CAPPED, { _sources: { price_max: "my guess" } }).preamble);
});

Deno.test("_assume and a repeat pass with a preamble in the traveller's language", () => {
  assert.equal(
    passed(said(REQUEST), CAPPED, { _assume: { price_max: "обычный\nбюджет" } }).preamble,
    "Поиск выполнен с допущением: цена — до 3000 ₽ (обычный бюджет).",
  );
  assert.equal(
    passed(said("a train from Moscow to Kazan"), TRIP, {}, true).preamble,
    "This search rests on an assumption: travel date — 5 September (not in your request).",
  );
});

Deno.test("a declaration covers its own field and no other", () => {
  const { blocking_slots } = stopped(said(REQUEST), `${CAPPED} direct_only=true`, {
    _assume: { price_max: "usual" },
  });
  assert.deepEqual(blocking_slots.map(({ field }) => field), ["direct_only"]);
});

Deno.test("`date` and aliases name the call's own fields", () => {
  const stay = passed(
    said("отель в казани на двоих"),
    "hotels Казань checkin_date=2026-09-05 check_out=2026-09-07 adults=2",
    {
      _assume: { date: "ближайшие выходные" },
    },
  );
  assert.deepEqual(stay.assumptions.map(({ field }) => field), ["checkin_date", "check_out"]);
  assert.deepEqual(
    passed(said("поезд в казань 5 сентября"), TRIP, { _sources: { from_city: "user" } }).vouched,
    ["origin"],
  );
});

Deno.test("_assume may name something that is no argument, but not what the traveller stated", () => {
  const { assumptions } = passed(said(REQUEST), TRIP, {
    _assume: { time_to: "22:00", departure_date: "guess" },
  });
  assert.deepEqual(assumptions, [{ field: "time_to", reason: "22:00" }]);
});

Deno.test("a weekday conflict shows both days, and every way past it has a preamble", () => {
  const context = said(`${REQUEST}, в пятницу`);
  assert.deepEqual(stopped(context, TRIP).conflicts, [{
    field: "departure_date",
    ask:
      "5 сентября — это суббота, а не пятница. Какой день вам нужен: суббота, 5 сентября, или пятница, 4 сентября?",
  }]);
  assert.ok(passed(context, TRIP, { _sources: { date: "user" } }).preamble);
  assert.ok(passed(context, TRIP, { _assume: { date: "число надёжнее" } }).preamble);
  assert.ok(passed(context, TRIP, {}, true).preamble);
});

Deno.test("nothing passes a missing, impossible or past date", () => {
  const everything = { _sources: { date: "user" }, _assume: { date: "sure" } };
  const calls = [
    "rail Москва>Казань",
    "rail Москва>Казань 2026-09-31",
    "rail Москва>Казань 08-18",
    "hotels Казань 09-05 09-05",
  ];
  for (const call of calls) {
    stopped(NO_WORDS, call, everything, true);
    stopped(said(REQUEST), call, everything, true);
  }
});

Deno.test("where the words are unknown, only filters and bad dates stop a call", () => {
  passed(NO_WORDS, "hotels Казань 09-05 09-07 adults=2 children_ages=[5] stars=[] min_rating=0");
  passed(NO_WORDS, "avia Москва>Сочи 09-05 09-12 adults=3 service_class=Y direct_only=false added_later=7");
  stopped(NO_WORDS, CAPPED);
  stopped(NO_WORDS, "avia Москва>Сочи 09-05 service_class=C");
  assert.ok(passed(NO_WORDS, CAPPED, {}, true).preamble);
});

Deno.test("a tool that is no search passes, and its arguments stay out of the preamble", () => {
  const call = { name: "register_checkout_passengers", arguments: { customer: "4510 123456" } };
  const declarations = { sources: {}, assume: { customer: "same person" } };
  const result = decide({ call, declarations, repeated: false }, said(REQUEST));
  assert.ok(result.outcome === "pass" && result.preamble && !JSON.stringify(result).includes("123456"));
});

Deno.test("an assumption ends when the traveller states or confirms that very value", () => {
  const { assumptions } = passed(said(REQUEST), CAPPED, { _assume: { price_max: "usual" } });
  const after = (text: string): GateContext => {
    const { turns, ...context } = said(REQUEST);
    return {
      ...context,
      turns: [...turns, { text, today: TODAY, asked: ["price_max"], assumed: assumptions }],
    };
  };
  const open = (text: string): number => openAssumptions(search(CAPPED), assumptions, after(text)).length;
  assert.deepEqual(
    ["до 3 тысяч", "да, верно", "нет, до 5000", "да, но до 5000", "а что с погодой?"].map(open),
    [0, 0, 1, 1, 1],
  );
  assert.deepEqual(passed(after("да"), CAPPED).assumptions, []);
  stopped(after("да"), `${TRIP} price_max=2000`);
});

Deno.test("the verdict says who has to act", () => {
  const assess = (words: string, ...calls: string[]) =>
    assessPlan(calls.map((call) => ({ call: search(call), declarations: NO_DECLARATIONS })), said(words));
  assert.equal(assess(REQUEST, CAPPED).verdict, "fix_arguments");
  assert.equal(assess("поезд в казань 5 сентября", CAPPED).verdict, "ask_user_first");
  const fine = assess(REQUEST, TRIP, TRIP);
  assert.equal(fine.verdict, "proceed");
  assert.deepEqual(fine.safe_defaults, [{ tool: "search_rail", field: "passengers", value: 1 }]);
});

Deno.test("with no plan, the request's own faults and certain gaps are asked about", () => {
  const fields = (words: string): string => {
    const { conflicts, blocking_slots } = assessPlan([], said(words));
    return [...conflicts, ...blocking_slots].map(({ field }) => field).join(" ");
  };
  assert.equal(fields(REQUEST), "");
  assert.equal(fields("расскажи про этот отель"), "");
  assert.equal(fields("вчера смотрел поезд на 5 сентября"), "");
  assert.equal(fields("поезд в казань 31 сентября"), "departure_date");
  assert.equal(fields("поезд в казань на выходных"), "departure_date");
  assert.equal(fields("отель в сочи на выходных"), "check_in check_out adults");
  assert.equal(fields("отель на двоих с 15 по 12 сентября"), "check_out");
  assert.equal(fields(`${REQUEST} на концерт, обратно в тот же день`), "departure_date");
});

Deno.test("the end of an event is assumed as `time_to`, until the traveller gives it", () => {
  const words = `${REQUEST} на концерт, обратно в тот же день`;
  const back = "rail Казань>Москва 09-05";
  assert.match(stopped(said(words), back).conflicts[0]!.ask, /^Во сколько заканчивается/);
  const { assumptions } = passed(said(words), back, { _assume: { time_to: "около 22:00" } });
  assert.deepEqual(assumptions, [{ field: "time_to", reason: "около 22:00" }]);
  assert.deepEqual(passed(said(words), back, {}, true).assumptions.map(({ field }) => field), ["time_to"]);
  assert.equal(openAssumptions(search(back), assumptions, said(`${words} // спасибо`)).length, 1);
  assert.equal(openAssumptions(search(back), assumptions, said(`${words} // закончится в 23:00`)).length, 0);
});

Deno.test("a decision does not repeat an oversize value", () => {
  const call = `${TRIP} carriers=${"x".repeat(50_000)}`;
  const decisions = [
    stopped(said(REQUEST), call),
    passed(said(REQUEST), call, {}, true),
    passed(said(REQUEST), call, { _assume: { carriers: "usual" } }),
  ];
  for (const result of decisions) assert.ok(JSON.stringify(result).length < 2_000);
});

function fieldsWithNoPolicy(tools: readonly Tool[]): string[] {
  const searches = tools.filter(({ name }) => name.startsWith("search_"));
  assert.equal(searches.length, FIELD_POLICIES.size);
  return searches.flatMap(({ name, inputSchema }) =>
    Object.keys(inputSchema.properties as object)
      .filter((field) => FIELD_POLICIES.get(name)?.[field] === undefined)
      .map((field) => `${name}.${field}`)
  );
}

Deno.test("every field of every demo search has a policy", async () => {
  const { tools } = await demoUpstream({ today: () => "2026-08-19" }).catalog();
  assert.deepEqual(fieldsWithNoPolicy(tools), []);
});

Deno.test("every field of every recorded search has a policy", { ignore: !hasShared }, () => {
  const listed = readShared("recordings/0.38/_meta/tools_list.json");
  assert.deepEqual(fieldsWithNoPolicy(listed.tools ?? listed), []);
});

Deno.test("every recorded hotel enum value is known", { ignore: !hasShared }, () => {
  const enums = readShared("recordings/field/_meta/catalog_changes.json")["search_hotels_enums_0.57.0"];
  for (const field of ["hotel_types", "hotel_amenities", "room_amenities"] as const) {
    assert.deepEqual(enums[field].filter((value: string) => !VOCABULARIES[field].values.has(value)), []);
  }
});

Deno.test("every filter value has words that a traveller can ask for it in", () => {
  const named = new Set(Object.keys(FEATURE_WORDS).flatMap((key) => key.split(" ")));
  for (const { kind, values } of Object.values(VOCABULARIES)) {
    assert.deepEqual([...values.values()].filter((name) => !named.has(`${kind}:${name}`)), []);
  }
});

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
/** The properties draw the same chats from one seed, and a turn is read once. */
const contextOf = memo((turns: Turn[]): GateContext => ({ today: TODAY, turns, results: [] }));
const context = fc.array(fc.record({ text, asked, today: fc.constant(TODAY) }), {
  minLength: 1,
  maxLength: 3,
}).map(contextOf);

const PLAN = [
  "hotels Казань 09-05 09-07 adults=2 children_ages=[5] price_max=5000 stars=[4] min_rating=8 meals=[breakfast]",
  "avia Москва>Казань 09-05 09-07 adults=2 children=1 carriers=[Победа] flight_numbers=[SU12] direct_only=true",
  "rail Казань>Москва 08-25 passengers=2 price_max=999 train_numbers=[12] seat_categories=[LUX]",
].map((short) => ({ call: search(short), declarations: NO_DECLARATIONS }));

Deno.test("no text throws, and every objection can be acted on", () => {
  fc.assert(
    fc.property(context, (context) => {
      tripSummary(context.turns);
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

Deno.test("a stop names only the ways that its client has, the sure ones first", () => {
  const advice = (ways: GateContext["ways"]) => {
    const context = { ...said("поезд в казань 5 сентября"), ways };
    const { blocking_slots, next_step } = assessPlan([{
      call: search(CAPPED),
      declarations: NO_DECLARATIONS,
    }], context);
    assert.equal(blocking_slots.length, 2);
    return [...blocking_slots.map((slot) => slot.do), next_step];
  };
  const [ask, drop] = advice("tools");
  assert.match(ask!, /assess_request.*repeat.*_assume/);
  assert.match(drop!, /assess_request.*repeat.*_sources/);
  for (const text of advice("lean")) assert.match(text, /user_request/);
  assert.doesNotMatch(advice("lean").join(), /assess_request|_sources|_assume/);
  assert.doesNotMatch(advice("host").join(), /assess_request|user_request|_sources|assume/);
});

Deno.test("with the words unknown, nothing says that they lacked something", () => {
  assert.match(stopped(NO_WORDS, CAPPED).blocking_slots[0]!.why, /^No words of the traveller's are known/);
  assert.equal(
    passed(NO_WORDS, CAPPED, {}, true).preamble,
    "Поиск выполнен с допущением: цена — до 3000 ₽ (вами не подтверждено).",
  );
});

Deno.test("the summary has the party now, and every size, room and sum that was named", () => {
  const summary = (words: string) => tripSummary(said(words).turns);
  assert.equal(summary("поезд в казань завтра").party, undefined);
  assert.equal(summary("я и два друга").party, 3);
  assert.equal(summary("нас трое, ребенку 5 лет").party, 3);
  assert.deepEqual(
    summary("нас четверо, до 40 тысяч // теперь я с женой и сыном 5 лет, нас трое, два номера до 6к за ночь"),
    {
      party: 3,
      adults: 2,
      children: 1,
      headcounts: [4, 3],
      rooms: [2],
      budgets: [40_000, 6000],
    },
  );
});

Deno.test("a turn is read once, also after the first turns have left the window, and the trip stays bounded", () => {
  const { turns } = said(
    Array.from({ length: 240 }, (_, at) => `${REQUEST}, купе до ${at + 10}00, слово${"а".repeat(at % 50)}`)
      .join(" // "),
  );
  const trip = readTrip(turns);
  assert.equal(readTrip(turns), trip);
  assert.equal(readTrip(turns.slice(100)), trip);
  assert.ok(JSON.stringify(trip).length < 1.5 * JSON.stringify(readTrip(turns.slice(0, 120))).length);
});
