import assert from "node:assert/strict";
import { assessPlan } from "../../server/gate/assess_plan.ts";
import { decide } from "../../server/gate/decide.ts";
import type { GateContext } from "../../server/gate/gate_context.ts";
import { openAssumptions } from "../../server/gate/open_assumptions.ts";
import { splitArguments } from "../../server/gate/split_arguments.ts";
import type { JsonObject } from "../../server/json/json_object.ts";
import type { GateDecision, GatePass, GateStop } from "../../server/report/gate_verdict.ts";
import { NO_DECLARATIONS, said, search, TODAY } from "./probe.ts";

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
