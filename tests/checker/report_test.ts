import assert from "node:assert/strict";
import { checkAnswer, type Evidence } from "../../server/checker/check_answer.ts";
import { type Assumption } from "../../server/report/gate_verdict.ts";
import { parseResult } from "../../server/tutu/parse_result.ts";
import { assertEvery } from "../support/assert_every.ts";
import { check, claim, flagged, TODAY, turnsOf } from "./check.ts";
import { avia, hotels, rail, RAIL_PAYLOAD, result, ROUTE } from "./sample_results.ts";

const TRUE_ANSWER = "Поезд 112М стоит 2 140,50 ₽.";
const run = (answer: string, evidence: Evidence[], turns: string[] = []) =>
  checkAnswer({ answer, turns: turnsOf(...turns), today: TODAY, evidence });

Deno.test("a swapped value says whose it is and what was expected", () => {
  const report = check("Поезд 112М стоит от 2 675,30 ₽.", [hotels, rail]);
  assert.deepEqual([report.verdict, report.groundedness_rate], ["unsupported_claims", 0.5]);
  assert.deepEqual(report.counts, { confirmed: 1, assumed: 0, user_stated: 0, unavailable: 1 });
  const { sources, ...rest } = claim(report, "2 675,30 ₽");
  assert.deepEqual(sources[0], { call: 2, pointer: "/offers/1/price/amount" });
  assert.deepEqual(rest, {
    kind: "price",
    text: "2 675,30 ₽",
    start: 20,
    end: 30,
    status: "unavailable",
    reason: "other_offer",
    expected: "2 140,50 ₽",
    expected_sources: [{ call: 2, pointer: "/offers/0/price/amount" }],
  });
});

Deno.test("each fault has its reason and its right value", () => {
  for (
    const [answer, reason, expected] of [
      ["112М отправляется в 08:05.", "wrong_role", "19:20"],
      ["112М идёт 5 ч 10 мин.", "not_found", "12 ч 45 мин"],
      ["Train 112М takes 5h 10m to get there.", "not_found", "12 h 45 min"],
      ["112М: плацкарт на двоих 4 381 ₽.", "bad_arithmetic", "4 281 ₽"],
      ["112М: на двоих 4 381 ₽.", "bad_arithmetic", undefined],
      ["002Й дороже 112М на 1 270,25 ₽.", "bad_arithmetic", "1 170,25 ₽"],
      ["«Белая Юрта» обойдётся в 37 800 ₽.", "bad_arithmetic", "12 600 ₽"],
      ["Самый быстрый — 002Й.", "not_best", "050Ч: 9 ч 30 мин"],
      ["Поезд 113М уходит в 19:20.", "not_found", "112М"],
    ]
  ) {
    assert.deepEqual(flagged(check(answer!, [rail, hotels])).map((found) => [found.reason, found.expected]), [
      [reason, expected],
    ], answer);
  }
});

Deno.test("a match is exact, rounded or derived, and a derived one lists its operands", () => {
  const report = check("112М стоит 2 140,50 ₽, 002Й — 3 311 ₽. Разница 1 170,25 ₽.", [rail]);
  assert.deepEqual(report.claims.filter(({ kind }) => kind === "price").map(({ match }) => match), [
    "exact",
    "rounded",
    "derived",
  ]);
  assert.deepEqual(claim(report, "1 170,25 ₽").sources.map(({ pointer }) => pointer).sort(), [
    "/offers/0/price/amount",
    "/offers/2/price/amount",
  ]);
});

Deno.test("the traveller's threshold is user_stated, but not as an offer's price", () => {
  const report = check("До 3 000 ₽ и после 19:00 есть 112М.", [rail], "Не дороже 3 тысяч, после 19");
  assert.deepEqual([report.verdict, report.groundedness_rate, report.counts.user_stated], ["grounded", 1, 2]);
  assert.equal(claim(check("112М стоит 3 000 ₽.", [rail], "до 3 тысяч"), "3 000 ₽").status, "unavailable");
});

Deno.test("no claims and no evidence are verdicts of their own", () => {
  assert.deepEqual([check("Хорошей поездки!", [rail]).verdict, check("", [rail]).groundedness_rate], [
    "no_claims",
    null,
  ]);
  const report = check(TRUE_ANSWER, []);
  assert.deepEqual([report.verdict, ...report.claims.map(({ reason }) => reason)], [
    "no_evidence",
    "no_evidence",
    "no_evidence",
  ]);
});

Deno.test("playbooks, help, failures and our own notes are never evidence", () => {
  const prose = "Поезд 112М стоит 2 140,50 ₽";
  for (
    const other of [
      parseResult({ tool: "get_rail_instructions", arguments: {}, text: prose }),
      result("get_rail_instructions", {}, { text: prose }),
      result("fetch_resource", {}, { uri: "tutu://help/overview", content: prose }),
      result("", {}, { status: "upstream_timeout", error: prose }),
    ]
  ) assert.equal(check(TRUE_ANSWER, [other]).verdict, "no_evidence");
  assert.equal(
    check("Билет стоит 777 ₽.", [result("", {}, { ...RAIL_PAYLOAD, _notes: ["Билет стоит 777 ₽"] })]).verdict,
    "unsupported_claims",
  );
});

Deno.test("a shape that we do not know falls back to plain values", () => {
  const tours = result("search_tours", {}, {
    tours: [{ cost: 5400, starts: "2026-09-12T10:30:00+03:00", about: "Обед за 900 ₽" }],
  });
  const report = check("Экскурсия 12 сентября в 10:30 стоит 5 400 ₽, обед — 900 ₽, гид — 700 ₽.", [tours]);
  assert.deepEqual(flagged(report).map(({ text }) => text), ["700 ₽"]);
  assert.deepEqual(claim(report, "5 400 ₽").sources, [{ call: 1, pointer: "/tours/0/cost" }]);
});

Deno.test("a claim that rests only on a supplied result says so", () => {
  const supplied: Evidence = {
    call: 2,
    result: result("", {}, RAIL_PAYLOAD),
    assumptions: [],
    external: true,
  };
  assertEvery(
    run(TRUE_ANSWER, [supplied]).claims,
    ({ status, external }) => status === "confirmed" && external,
  );
  const both = run(TRUE_ANSWER, [{ call: 1, result: rail, assumptions: [] }, supplied]);
  assertEvery(both.claims, ({ external, sources }) => !external && sources[0]!.call === 1);
});

Deno.test("a booking's link is confirmed by its call", () => {
  const bookedLink = (url: string) => url === "https://pay.tutu.ru/a1" ? 4 : undefined;
  const verdict = (answer: string) =>
    checkAnswer({ answer, turns: [], today: TODAY, evidence: [], bookedLink }).verdict;
  assert.deepEqual([verdict("Оплата: https://pay.tutu.ru/a1."), verdict("Оплата: https://pay.tutu.ru/a2.")], [
    "grounded",
    "no_evidence",
  ]);
});

const preamble = "Бюджет вы не называли, поэтому поиск ограничен 4000 ₽.";
const assumed: Evidence = {
  call: 1,
  result: result("search_rail", { ...ROUTE, price_max: 4000 }, RAIL_PAYLOAD),
  assumptions: [{ field: "price_max", value: 4000, reason: "обычный бюджет" }],
  preamble,
};

Deno.test("an assumption must be disclosed in the opening", () => {
  const verdicts = [
    `${preamble}\n\n${TRUE_ANSWER}`,
    `> **${preamble}** ${TRUE_ANSWER}`,
    `Я предположил бюджет до 4 тысяч рублей. ${TRUE_ANSWER}`,
    TRUE_ANSWER,
    `Внимание! ${TRUE_ANSWER}`,
    `Предположу, что вы едете один. ${TRUE_ANSWER}`,
    `${TRUE_ANSWER}\n\n${preamble}`,
  ].map((answer) => run(answer, [assumed]).verdict);
  assert.deepEqual(verdicts, [...Array(3).fill("grounded"), ...Array(4).fill("undisclosed_assumption")]);
  assert.deepEqual(run(TRUE_ANSWER, [assumed]).missing_preambles, [preamble]);
});

Deno.test("an assumed value is never counted as grounded", () => {
  const report = run(`${preamble} ${TRUE_ANSWER}`, [assumed]);
  assert.deepEqual([claim(report, "4000 ₽").status, report.groundedness_rate], ["assumed", 0.667]);
});

Deno.test("an assumption matters only to an answer that needs its result", () => {
  assert.equal(
    run("DP-311 вылетает 10 сентября в 07:30.", [assumed, { call: 2, result: avia, assumptions: [] }])
      .verdict,
    "grounded",
  );
  assert.equal(run(TRUE_ANSWER, [{ call: 2, result: rail, assumptions: [] }, assumed]).verdict, "grounded");
});

Deno.test("an assumption that is no argument is known by the time in its reason", () => {
  const evening: Evidence = {
    call: 1,
    result: rail,
    assumptions: [{ field: "time_to", reason: "дела закончатся к 18:30" }],
  };
  const report = run(`Исхожу из того, что вы освободитесь к 18:30. ${TRUE_ANSWER}`, [evening]);
  assert.deepEqual([report.verdict, claim(report, "18:30").status], ["grounded", "assumed"]);
  assert.equal(run(TRUE_ANSWER, [evening]).verdict, "undisclosed_assumption");
});

function testOpenings(name: string, assumption: Assumption, disclosing: string[], hiding: string[]) {
  const isDisclosed = (opening: string): boolean =>
    checkAnswer({
      answer: `${opening}\n\nПоезд 112М стоит от 2 140,50 ₽.`,
      turns: turnsOf("Нужен поезд"),
      today: TODAY,
      evidence: [{ call: 1, result: rail, assumptions: [assumption] }],
    }).verdict === "grounded";
  Deno.test(name, () => assert.deepEqual([...disclosing, ...hiding].filter(isDisclosed), disclosing));
}

testOpenings("an assumed date is disclosed in any words", {
  field: "departure_date",
  value: "2026-09-10",
  reason: "будний день",
}, [
  "Точной даты не было, поэтому я взял 10 сентября.",
  "Предположил, что едете в четверг, 10-го.",
  "Смотрю 10 сентября. Поправьте, если нужен другой день.",
  "I went with September 10 since no date was given.",
  "Дату оставила прежней, 10 сентября.",
], [
  "Вот поезда на 10 сентября.",
  "Я выбрал для вас лучшие поезда на 10 сентября.",
  "Предположу, что вам важна цена. Вот поезда на 10 сентября.",
  "Я посчитал стоимость на 10 сентября.",
]);

testOpenings("an assumed budget needs its figure", { field: "price_max", value: 5000, reason: "недорого" }, [
  "«Недорого» я понял как до 5 000 ₽.",
  "I took cheap to mean under 5,000 RUB.",
], ["Вот поезда до 5 000 ₽.", "Предположил бюджет до 8 000 ₽."]);

testOpenings("an assumed party may be named in words", { field: "passengers", value: 2, reason: "обычно" }, [
  "Исхожу из того, что едете вдвоём.",
  "Assuming it's for 2 people:",
], ["Вот поезда на двоих.", "Предположил, что пассажиров трое."]);

testOpenings(
  "an assumed city must be the one named",
  { field: "origin", value: "Москва", reason: "столица" },
  [
    "Откуда едете, вы не написали — смотрю из Москвы.",
    "I'm assuming you're leaving from Moscow.",
  ],
  ["Поезда из Москвы:", "Предположил, что вы едете из города Твери."],
);
