import assert from "node:assert/strict";
import { check, claim, testAnswers } from "./check.ts";
import { avia, checkout, hotels, rail, trainLink } from "./sample_results.ts";

const SPELLINGS: Record<string, string[]> = {
  price: [
    "2 140,50 ₽",
    "2\u00a0140,5\u202fруб",
    "2140.50 RUB",
    "2,140.50 rubles",
    "₽2,140.50",
    "RUB 2,141",
    "2140р",
    "2,1 тыс. ₽",
  ],
  time: ["19:20", "7:20 PM", "7:20 p.m", "8:05"],
  duration: [
    "12 ч 45 мин",
    "12ч 45м",
    "12 часов 45 минут",
    "12h 45m",
    "12 hours and 45 minutes",
    "765 минут",
  ],
  date: ["10 сентября", "10.09", "10.09.2026", "2026-09-10", "September 10", "10th of September"],
  reviews: ["412 отзывов", "412 reviews"],
};

for (const [kind, spellings] of Object.entries(SPELLINGS)) {
  Deno.test(`a ${kind} is read however it is spelt`, () => {
    for (const text of spellings) {
      const { kind: read, status } = claim(check(`Поезд 112М: ${text}.`, [rail]), text);
      assert.deepEqual([read, status], [kind, "confirmed"], text);
    }
  });
}

Deno.test("a number is read with look-alike letters, without its zeros or its hyphen", () => {
  for (const text of ["112M", "02Й", "50Ч", "SU 1192", "SU1192", "SU‑1192", "DP 311"]) {
    assert.deepEqual(check(`Есть ${text}.`, [rail, avia]).claims.map(({ kind, status }) => [kind, status]), [[
      "number",
      "confirmed",
    ]], text);
  }
});

Deno.test("offsets are UTF-16 offsets into the answer as written, markup and emoji included", () => {
  const answer = `🚆 **Поезд 112М** — *от* 2&nbsp;140,**50** ₽, [купить](${trainLink("112М")} "Туту").`;
  const { claims } = check(answer, [rail]);
  assert.deepEqual(claims.map(({ text }) => text), ["112М", "2&nbsp;140,**50** ₽", trainLink("112М")]);
  for (const { start, end, text, status } of claims) {
    assert.deepEqual([answer.slice(start, end), status], [text, "confirmed"]);
  }
});

Deno.test("list numbers, years, addresses, nights and advice are no claims", () => {
  const answer = "1. Паспорт нужен с 14 лет.\n2. В 2026 году бронь на 2 ночи, ул. Баумана, д. 44А.\n" +
    "3. Приезжайте на вокзал за 20–30 минут. Телефон: 8 800 511-55-63.";
  assert.deepEqual(check(answer, [rail, hotels]).claims, []);
});

testAnswers([rail, checkout], {
  "a link is compared in full": `Поезд 112М: {${trainLink("112М")}¦${
    trainLink("112М").replace("10.09", "11.09")
  }}.`,
  "a link belongs to its own offer": `Поезд 112М уходит в 19:20.\n\n[Купить]({${trainLink("112М")}¦${
    trainLink("002Й")
  }})`,
  "a link may be percent-decoded": "Поезд 112М (https://www.tutu.ru/order/?tn=112М&d=10.09.2026).",
  "a checkout link is of the offer in its arguments":
    "{050Ч¦112М} в 08:15 за 2 675,30 ₽: <https://link.tutu.ru/train?at=2026-09-10T08:15:00%2B03:00&route[0]=50>",
  "an escape that changes a query makes another link":
    "https://link.tutu.ru/train?at=2026-09-10T08:15:00{%2B¦+}03:00&route%5B0%5D=50",
  "a station is read in any case and alphabet":
    "Поезд 002Й уходит {с Казанского вокзала¦с Курского вокзала}. It leaves from {Kazansky¦Kursky} station.",
  "a time zone is no time": "Поезд 112М уходит в {19:20¦03:00} (UTC+03:00).",
  "a weekday must be its date's": "Поезд 112М уходит 10 сентября ({четверг¦пятница}).",
  "a price in another currency is another price": "Поезд 112М стоит {2 140,50 ₽¦$2,140.50}.",
});

testAnswers([hotels], {
  "a hotel is known by a short or declined name":
    "В «Белой Юрте» — {12 600 ₽¦7 350 ₽}, в Volga Terrace — {26 940 ₽¦19 200 ₽}.",
  "a hotel's own digits are no value": "«Номера на Баумана 12» — {7 350 ₽¦7 530 ₽}.",
  "a hotel that no result has is flagged": "Советую отель {«Сююмбике»¦«Золотая Орда»} за 19 200 ₽.",
  "an unknown name in a list of hotels is flagged":
    "- Белая Юрта — 12 600 ₽\n- {Сююмбике¦Аквилон} — 19 200 ₽",
  "rooms, metro stations and landmarks are no hotels":
    "«Белая Юрта», номер «Стандарт с видом на Кремль», у метро «Кремлёвская» и Казанского вокзала: 12 600 ₽.",
  "stars, ratings and distances are checked":
    "Volga Terrace {4★¦5★}, {9,4/10¦9,0/10}, {815 отзывов¦133 отзыва}, {3,4 км¦1,2 км} от центра. «Белая Юрта» — {трёхзвёздочный¦четырёхзвёздочный} отель.",
});
