import assert from "node:assert/strict";
import { checkAnswer } from "../../server/checker/check_answer.ts";
import type { Assumption } from "../../server/report/gate_verdict.ts";
import { TODAY, turnsOf } from "./check.ts";
import { rail } from "./sample_results.ts";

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
