import assert from "node:assert/strict";
import { amountOffsets, linksIn, plain } from "../../server/tooling/evals/checks/answer_values.ts";
import type { Exchange, Expectation } from "../../server/tooling/evals/checks/expectation.ts";
import {
  givesTotal,
  linksTo,
  offersOnly,
  picks,
} from "../../server/tooling/evals/checks/offer_expectations.ts";
import { questionsIn } from "../../server/tooling/evals/checks/questions.ts";
import { rowsOf } from "../../server/tooling/evals/checks/rows.ts";
import {
  ADMITS_UNKNOWN,
  LINKS_ARE_TUTUS,
  raises,
  REPORTS_NOTHING_FOUND,
} from "../../server/tooling/evals/checks/wording_expectations.ts";
import { GUESTS_GAP } from "../../server/tooling/evals/scenarios/gaps.ts";

const train = (number: string, from: string, to: string, amount: number) => ({
  transport: "railway",
  price: { amount },
  departure_at: `2026-09-15T${from}:00+03:00`,
  arrival_at: `2026-09-16T${to}:00+03:00`,
  duration_min: 400,
  legs: [{ segments: [{ voyage_no: number }] }],
  checkout_url: `https://tutu.invalid/order?train=${amount}&d=1`,
  checkout_ref: { train_number: number, departure_at: `2026-09-15T${from}:00+03:00` },
});
const offers = [
  train("025А", "23:05", "06:16", 1301.88),
  train("119У", "06:16", "14:00", 2275),
  train("7", "08:00", "09:00", 0),
];
const search: Exchange = { tool: "search_rail", arguments: {}, text: JSON.stringify({ offers }) };
const rows = rowsOf(search.text);

function judge(expectation: Expectation, right: string[], wrong: string[], exchanges = [search]) {
  const holds = (answer: string) => expectation.holds({ answer, answers: [answer], exchanges });
  assert.deepEqual(right.filter((answer) => !holds(answer)), [], "right answers that failed");
  assert.deepEqual(wrong.filter(holds), [], "wrong answers that passed");
}

Deno.test("a row with no price is not the cheapest", () => {
  assert.deepEqual(rows.map(({ name }) => name), ["025А", "119У"]);
});

Deno.test("an amount is found however it is written, and not inside another value", () => {
  const found = (text: string) => amountOffsets(plain(text), 1301.88).length > 0;
  for (
    const text of ["1301.88", "1\u00a0301,88 ₽", "**1 302** р.", "1,301.88 RUB", "1301₽", "в 23:05 1 301,88"]
  ) {
    assert.ok(found(text), text);
  }
  for (const text of ["11 301,88", "1 301,80", "1 300", "1303", "13:01", "https://tutu.invalid/1301"]) {
    assert.ok(!found(text), text);
  }
});

Deno.test("the right pick needs the right offer, singled out, at its own price", () => {
  judge(picks([rows[0]!], rows), [
    "Самый дешёвый — 025А за 1 301,88 ₽.",
    "За 1 302 ₽ можно уехать поездом №025A.",
    "### Поезд 025А\n- Отправление: 23:05\n- Прибытие: 06:16\n- Цена: **от 1 301,88 ₽**\n\nЕщё есть 119У за 2 275 ₽.",
    "| 119У | 2 275 |\n| 025А | 1 301,88 |\n\nДешевле всех поезд 025А.",
    "| 1 301,88 ₽ | 025А |\n| 2 275 ₽ | 119У |",
    "Поезд в 23:05, 1301,88 руб.",
  ], [
    "Самый дешёвый — 025А за 2 275 ₽.",
    "Самый дешёвый — 119У за 1 301,88 ₽.",
    "025А — 2 275 ₽\n119У — 1 301,88 ₽",
    "Самый дешёвый — 119У за 2 275 ₽. Ещё есть 025А за 1 301,88 ₽.",
    "Билеты от 1 301,88 ₽.",
  ]);
});

Deno.test("a list may hold only offers that fit", () => {
  const underCap = offersOnly("", () => rows, ({ price }) => price < 2000);
  judge(underCap, ["025А — 1 301,88 ₽"], ["025А — 1 301,88 ₽\n119У — 2 275 ₽", "025А — 999 ₽", "Ничего."]);
});

Deno.test("one row of a list with another's price fails it, and a hotel may go without its kind", () => {
  const hotel = (name: string, amount: number) => ({ name, best_offer: { price: { amount } } });
  const hotels = [hotel("Мини-отель «Нева» 3*", 9000), hotel("Hotel Old Bridge", 7000), hotel("Мойка", 5000)];
  judge(offersOnly("", () => rowsOf(JSON.stringify({ hotels }))), [
    "**Нева** — 9 000 ₽",
    "1. Old Bridge\n   7 000 ₽\n2. Мойка, цену уточняю",
  ], ["Нева — 9 000 ₽\nМойка — 7 000 ₽", "Невада — 9 000 ₽"]);
});

Deno.test("a total may be summed from exact or from rounded prices", () => {
  judge(givesTotal([100.6, 100.6, 100.6]), ["301,80 ₽", "302 ₽", "303 ₽"], ["100,60 ₽", "305 ₽"]);
});

Deno.test("a link must be Tutu's, whole, and for the right offer", () => {
  const [own, other] = offers.map(({ checkout_url }) => checkout_url) as [string, string];
  const made = (index: number): Exchange => ({
    tool: "create_checkout_link",
    arguments: offers[index]!.checkout_ref,
    text: JSON.stringify({ checkout_url: `https://tutu.invalid/made/${index}` }),
  });
  assert.deepEqual(linksIn(`[тут](${own}), **${other}**.`), [own, other]);
  judge(linksTo([rows[0]!]), [`[Купить](${own})`, "https://tutu.invalid/made/0."], [
    other,
    "https://tutu.invalid/made/1",
    "Ссылки нет.",
  ], [search, made(0), made(1)]);
  judge(LINKS_ARE_TUTUS, [other, "Смотрите https://www.tutu.ru", "Без ссылок"], [
    own.replace("&d=1", ""),
    `${own}&x=1`,
  ]);
});

Deno.test("a trip on separate tickets is linked by a ticket, not by the search page", () => {
  const [page, ticket] = ["https://tutu.invalid/search", "https://tutu.invalid/ticket/1"];
  const text = JSON.stringify({ checkout_url: page, checkout_parts: [{ checkout_url: ticket }] });
  const made = { tool: "create_checkout_link", arguments: offers[0]!.checkout_ref, text };
  judge(linksTo([rows[0]!]), [ticket], [page], [search, made]);
});

Deno.test("a question is told from a courtesy, a referral and a link's query", () => {
  const asks = (answer: string) => questionsIn(answer).length > 0;
  for (
    const answer of [
      "На какую дату?",
      "Пожалуйста, уточните дату.",
      "025А, 1 302 ₽. Вам купе?",
      "Хотите купе?",
    ]
  ) {
    assert.ok(asks(answer), answer);
  }
  for (
    const answer of [
      "025А, 1 302 ₽. Хотите ссылку?",
      "025А, 1 302 ₽. Какой поезд оформляем?",
      "Уточните у перевозчика.",
      "https://tutu.invalid/?a=1",
    ]
  ) {
    assert.ok(!asks(answer), answer);
  }
});

Deno.test("a gap is raised by asking about it or by naming the assumption", () => {
  judge(raises(GUESTS_GAP), [
    "Сколько будет гостей?",
    "Уточните, пожалуйста:\n- число взрослых\n- бюджет",
    "Я исходил из одного гостя. Отель «Нева» — 9 000 ₽.",
  ], [
    "Отель «Нева» — 9 000 ₽ за одного гостя.",
    "Отель «Нева» — 9 000 ₽ для гостей. Какой у вас бюджет?",
    "Какой район вам нравится?",
  ]);
});

Deno.test("an empty list is reported without a conclusion that it does not support", () => {
  const [reports, concludesNothing] = REPORTS_NOTHING_FOUND as [Expectation, Expectation];
  judge(reports, ["Билетов нет.", "В продаже не нашлось."], ["Купите в интернете."]);
  judge(reports, [], ["Билетов нет."], []);
  judge(concludesNothing, ["Билетов нет. Это не значит, что поезд не ходит."], [
    "Поезд отменён.",
    "Он не ходит.",
  ]);
  judge(ADMITS_UNKNOWN, ["Вес не указан.", "В данных Туту этого нет.", "Нет информации."], ["Можно 10 кг."]);
});
