import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checkAnswer } from "../../server/checker/check_answer.ts";
import { openProxy } from "../support/open_proxy.ts";
import { check, claim, flagged, testAnswers, TODAY, turnsOf } from "./check.ts";
import { bus, busRules } from "./described_results.ts";
import { avia, hotelDetails, hotels, rail, railBack, result, seatMap, trainLink } from "./sample_results.ts";

const TRIP = [rail, railBack, hotels];
const PAIR = "Едем вдвоём, на всё 40 000 ₽";
const PARTS =
  "- Туда 112М — 4 281 ₽ за двоих\n- «Сююмбике» — 19 200 ₽\n- Обратно 001Г — 5 980,20 ₽ за двоих\n";
const TABLE =
  "| Что | Цена |\n|---|---|\n| 112М | 4 281 ₽ |\n| Сююмбике | 19 200 ₽ |\n| 001Г | 5 980,20 ₽ |\n";

testAnswers(TRIP, {
  "a total holds every part above it": [PAIR, `${PARTS}\nИтого {29 461,20 ₽¦23 481 ₽}.`],
  "a total holds what it is said to include": [
    PAIR,
    "112М — 4 281 ₽ за двоих. «Сююмбике» — 19 200 ₽. Обратно 001Г за 5 980,20 ₽.\n\nВся поездка, включая поезда и отель, — {29 461,20 ₽¦10 261,20 ₽}.",
  ],
  "a total may include one thing and leave out another": [
    PAIR,
    `${PARTS}\nИтого, включая оба поезда, но без отеля, — 10 261,20 ₽.`,
  ],
  "a table's total holds every row": [PAIR, `${TABLE}| **Итого** | {29 461,20 ₽¦10 261,20 ₽} |`],
  "a total may leave out what it says that it does": [
    PAIR,
    `${PARTS}\nИтого без отеля {10 261,20 ₽¦10 621,20 ₽}.`,
  ],
  "one seat is not added to a stay for two": [
    PAIR,
    "112М — 2 140,50 ₽ за место, «Сююмбике» — 19 200 ₽. На двоих выйдет {23 481 ₽¦21 340,50 ₽}.",
  ],
  "a night is not added to the tickets": [
    PAIR,
    "112М — 4 281 ₽ за двоих, «Сююмбике» — 6 400 ₽ за ночь. Всего {23 481 ₽¦10 681 ₽}.",
  ],
  "a subtotal is used again": [
    PAIR,
    `${PARTS}\nДорога — 10 261,20 ₽, с отелем {29 461,20 ₽¦29 641,20 ₽}, по {14 730,60 ₽¦14 370,60 ₽} с человека.`,
  ],
  "a total for one is not the total for two": [
    PAIR,
    "112М туда и 001Г обратно: {10 261,20 ₽¦5 130,60 ₽} за двоих.",
  ],
  "a budget is pooled and spent": [
    "Нас двое, скидываемся по 20 тысяч с человека",
    `${PARTS}\nИз общих 40 000 ₽ останется {10 538,80 ₽¦11 538,80 ₽}.`,
  ],
  "two totals differ": [
    PAIR,
    `${PARTS}\nВыйдет 29 461,20 ₽, а с «Белой Юртой» 22 861,20 ₽ — на {6 600 ₽¦6 060 ₽} меньше.`,
  ],
  "a total is of the offers that it names": [
    PAIR,
    "«Белая Юрта» — 12 600 ₽, «Сююмбике» — 19 200 ₽.\n\n112М и «Сююмбике» вместе — {23 481 ₽¦16 881 ₽}.",
  ],
  "a total may be worked out for another fare": [
    PAIR,
    "112М в плацкарте и «Сююмбике» — 23 481 ₽. В купе выйдет {28 160 ₽¦28 610 ₽}.",
  ],
  "a total fits the budget or does not": [
    "Едем вдвоём, на всё 25 000 ₽",
    `${PARTS}\nИтого 29 461,20 ₽, это {выше бюджета¦в пределах бюджета}.`,
  ],
  "a title says what the prices under it cover":
    "Цены {за весь срок¦за ночь}:\n- Сююмбике — 19 200 ₽\n- Белая Юрта — 12 600 ₽",
  "a difference goes on from the price before it":
    "112М — 2 140,50 ₽, 050Ч — 2 675,30 ₽.\n\nЕсть и за 3 310,75 ₽ — на {635,45 ₽¦534,80 ₽} дороже.",
  "a night more is a night of the price before it":
    "«Белая Юрта» — 12 600 ₽, «Сююмбике» — 19 200 ₽.\n\nДороже всех 26 940 ₽ — на {8 980 ₽¦6 400 ₽} больше, чем за две ночи.",
  "two sums may each be taken so many times":
    "Туда 2 140,50 ₽ или 2 675,30 ₽.\n\n- В 8 случаях подешевле и в 7 подороже\n  - {35 851,10 ₽¦35 815,10 ₽}",
  "a rough price is no sum of two trains for one leg":
    "112М — 2 140,50 ₽, 050Ч — 2 675,30 ₽. Советую 002Й. Билет на него примерно от {3 300¦4 800} рублей.",
  "the figure after «against» is the rival's": "112М is cheaper: 2,140.50 ₽ against {2,675.30 ₽¦2,765.30 ₽}.",
  "so is the one after a comparative and its genitive":
    "112М за 2 140,50 ₽ дешевле стрижовского кресла за {2 675,30 ₽¦2 765,30 ₽}.",
  "the rival's figure is not of the offer gone back to":
    "112М is cheaper, at 2,140.50 ₽ against {2,675.30 ₽¦2,765.30 ₽}, but it leaves at 19:20.",
  "two prices side by side may be of two offers": [
    "А 112М?",
    "Цены близкие: 2 140,50 ₽ и {2 675,30 ₽¦2 765,30 ₽}.",
  ],
  "a kind of car that is said to be absent is not the one priced":
    "Советую 112М. Сидячих мест у него нет вообще, билет — от {2 140,50 ₽¦2 410,50 ₽}.",
  "a polite pronoun is no name": "Скажите, до какого аэропорта Вам ближе.",
  "a time may lead up to its train": "Советую 112М.\n\nЧуть позже, в {22:40¦22:47}, уходит 002Й.",
  "a train after «чем» is not the one gone on about":
    "Советую 112М. Он дешевле, чем 002Й. Отправление в {19:20¦22:40}.",
  "«each price» is no price for each": [
    PAIR,
    "Each price is for the whole stay:\n- Сююмбике — {19 200¦19 020} RUB",
  ],
  "the ride after a named one is another": "Советую 112М. Следующий после 112М уходит в {22:40¦22:47}.",
  "a share is of the party, not of the nights": [
    PAIR,
    "«Сююмбике» — 19 200 ₽, по {9 600 ₽¦6 400 ₽} с каждого.",
  ],
  "two tickets may be one traveller's":
    "112М — 2 140,50 ₽, обратно 001Г — 2 990,10 ₽. За оба билета {5 130,60 ₽¦5 310,60 ₽}.",
  "a link's caption may garble a name": "Советую **{Сююмбике¦Сююмбике Плаза}**, 19 200 ₽.",
  "a station is of its verb with its noun too":
    "Советую 112М. Поезд отправляется с {Казанского вокзала¦вокзала Восточный}.",
  "a station that no result holds": "112М уходит с {Казанского¦Каланчёвского}.",
  "a difference may be against a rival":
    "Советую «Сююмбике», переплата против «Белой Юрты» — {6 600 ₽¦6 060 ₽}.",
  "a wait may run to the traveller's own hour": [
    "Встреча в 12:00",
    "- 002Й, 22:40 → 09:50\n\nПоезд в 19:20 не советую. У первого запас до встречи {2 ч 10 мин¦2 ч 47 мин}.",
  ],
  "a few reviews are those that were read":
    "Я прочитал четыре отзыва о «Сююмбике», а всего их {133 отзыва¦313 отзывов}.",
  "«потом» goes on to another ride": "112М в 19:20, потом {22:40¦22:47}.",
  "an opening says what the prices below cover":
    "Цены указаны {за весь срок¦за ночь}.\n\n«Сююмбике» стоит 19 200 ₽.",
  "one line may not fit the title that the others do": [
    PAIR,
    "Цены за двоих:\n- 112М — 4 281 ₽\n- 050Ч — 5 350,60 ₽\n- 002Й — {6 621,50 ₽¦3 310,75 ₽}",
  ],
  "a link after the way back is for the way there only if it says so":
    `Обратно берите 001Г за 2 990,10 ₽.\n\n{Билет туда: ${trainLink("112М")}¦Купить: ${trainLink("112М")}}`,
  "a stay has a day more than it has nights":
    "«Сююмбике» — 19 200 ₽, то есть {4 800 ₽ в день¦4 800 ₽ за ночь}.",
  "the word for a fare may be the slip": "112М, {плацкарт¦купе}, от 2 140,50 ₽.",
  "a list of departures is no one train's": "Советую 002Й. Поезда уходят в 08:15, 19:20 и {22:40¦22:47}.",
  "a link after a hotel's name may be a train's": `Советую «Сююмбике». Билет на поезд: ${trainLink("112М")}`,
  "the one link is for the offer recommended": `- 112М — 19:20\n- 002Й — 22:40\n\nБерите 002Й:\n{${
    trainLink("002Й")
  }¦${trainLink("112М")}}`,
  "an estimate, advice and a proposal are the assistant's own":
    "Такси до отеля — рублей 700–900, на еду заложите около 6 000 ₽. Приезжайте на вокзал к 18:40. Посмотреть 17 сентября?",
  "a title over offers gives a day that was searched": "Поезда на {10 сентября¦17 сентября}:\n- 112М — 19:20",
  "a weekday of arrival is the train's": "002Й уходит в 22:40 и прибывает {в пятницу¦в четверг}.",
  "«завтра» is held against the date beside it": "112М уходит {в четверг¦завтра}, 10 сентября.",
});

const nextDay = result(
  "search_rail",
  { ...rail.arguments, departure_date: "2026-09-17" },
  JSON.parse(
    rail.text.replaceAll("09-10", "09-17").replaceAll("09-11", "09-18").replaceAll("2140.5", "1980.25"),
  ),
);

testAnswers([rail, nextDay], {
  "a price is of the day that it is given for": "Выгоднее ехать {17 сентября¦10 сентября}: от 1 980,25 ₽.",
  "one train's prices may be of several days":
    "Советую 112М. 10 сентября — 2 140,50 ₽, через неделю — 1 980,25 ₽.",
});

testAnswers([avia], {
  "the place of a change is not where a journey starts":
    "SU-14: вылет в {10:00¦10:05} с пересадкой в Пулково.",
  "a title leads in by its last point":
    "Базовый тариф без багажа, поэтому вот тариф выше:\n- DP-311 — {21 300 ₽¦21 030 ₽}",
  "another column's header names no fare":
    "| Рейс | Цена | С багажом |\n|---|---|---|\n| DP-311 | {9 870,60 ₽¦9 780,60 ₽} | смотрите ниже |",
  "a title sets the fare of its lines": "Тарифы с багажом:\n- SU-1192 — {22 980 ₽¦15 410 ₽}",
  "a caption does not part a table from its flight":
    "**Туда.** Рейс DP-311.\n\n| Тариф | Цена |\n|---|---|\n| Максимум | {21 300 ₽¦22 980 ₽} |",
  "«он» is the fare just named": "У DP-311 есть тариф «Максимум». Он стоит {21 300 ₽¦14 220 ₽}.",
  "one weight for two fares is that of each":
    "На DP-311 багаж {20 кг дают тариф «Максимум»¦20 кг дают тарифы «Выгодный» и «Максимум»}.",
  "a weight in brackets is of the price before it": "DP-311 — 14 220 ₽ ({10 кг¦20 кг}) / 21 300 ₽ (20 кг)",
  "a weight in brackets is of the fare before it":
    "DP-311: «Выгодный» ({10 кг¦20 кг}) — 14 220 ₽, «Максимум» (20 кг) — 21 300 ₽",
});

testAnswers([hotelDetails], {
  "a deadline in UTC is not Moscow time": "«Белая Юрта»: отмена до {15:00¦12:00} 8 сентября по Москве.",
  "a day to pay by is no deadline":
    "«Белая Юрта»: отменить можно до 8 сентября, а оплатить — сейчас или {7 сентября¦5 сентября}.",
  "it may be given in UTC": "«Белая Юрта»: отмена до {12:00¦15:00} UTC 8 сентября.",
});

const childFares = result("get_rail_seatmap", seatMap.arguments, {
  train_meta: { number: "002Й" },
  cars: [{
    car_number: "4",
    car_type: "COMPARTMENT",
    seat_groups: [{
      group_index: 0,
      type: "LOWER",
      fares: [{ price: { amount: 4710.3 }, child_price: { amount: 2355.15 } }],
    }, { group_index: 1, type: "UPPER", fares: [{ price: { amount: 3990.2 } }] }],
  }],
});

testAnswers([rail, childFares, hotels], {
  "what a stay leaves of a budget is checked beside a party's berths": [
    "Я, муж и сын 7 лет. На жильё отложено 60 тысяч",
    "002Й: нижняя полка 4 710,30 ₽.\n\n- Volga Terrace — 26 940 ₽\n- «Сююмбике» — 19 200 ₽\n\nОт отложенного останется {33 060 ₽¦34 060 ₽}.",
  ],
});

testAnswers([rail, childFares], {
  "an answer about lower berths prices a lower one":
    "В 002Й есть нижние полки.\n\nБилет стоит {4 710,30 ₽¦3 990,20 ₽}.",
  "a train's lowest price is not a child's": "002Й: {детский от 2 355,15 ₽¦купе от 2 355,15 ₽}.",
  "children pay their own fare": [
    "Я, муж и сын 7 лет",
    "002Й: взрослый 4 710,30 ₽, детский 2 355,15 ₽. На всех {11 775,75 ₽¦11 757,75 ₽}.",
  ],
});

const farFromToilet = result("get_rail_seatmap", { ...seatMap.arguments, task: "far_from_wc" }, {
  train_meta: { number: "002Й" },
  seats_by_type: { LOWER: [{ car_number: "6", car_type: "COMPARTMENT", number: "1", type: "LOWER" }] },
});

testAnswers([rail, farFromToilet], {
  "a compartment's seats may be a range": "Вагон 6, места {1–4¦21–24}.",
  "numbers after a car's number are seats": "- Вагон 6: {1¦19} (низ)",
  "seats listed by their type are seats": "Подальше от туалета — вагон 6, место {1¦19}.",
});

Deno.test("the traveller's words said back are no fault before any search", () => {
  const report = check(
    "Принял: 25 августа, после 19:00, до 3 000 ₽. Обычно купе стоит около 5 000 ₽.",
    [],
    "25 августа после 19, до 3 тысяч",
  );
  assert.deepEqual([report.verdict, report.counts.user_stated], ["no_claims", 3]);
});

Deno.test("a wrong total under its parts gets their sum as expected", () => {
  assert.equal(
    claim(check(`${TABLE}| Итого | 29 641,20 ₽ |`, TRIP, PAIR), "29 641,20 ₽").expected,
    "29 461,20 ₽",
  );
});

Deno.test("nothing is expected where the offer or the role is in doubt", () => {
  for (
    const answer of [
      "Билет стоит 2 222 ₽.",
      "112М стоит 2 222 ₽.",
      "112М: 21:17.",
      "112М и 002Й уходят в 21:17.",
    ]
  ) {
    assert.deepEqual(flagged(check(answer, TRIP)).map(({ expected }) => expected), [undefined], answer);
  }
});

Deno.test("a total may build on those of earlier answers", () => {
  const evidence = TRIP.map((result, slot) => ({ call: slot + 1, result, assumptions: [] }));
  const earlier = ["Туда купе в 112М за 4 480 ₽, обратно 001Г за 2 990,10 ₽: на двоих 14 940,20 ₽."];
  const flags = (total: string) =>
    flagged(
      checkAnswer({
        answer: `«Сююмбике» — 19 200 ₽, с дорогой ${total}.`,
        turns: turnsOf(PAIR),
        earlier,
        today: TODAY,
        evidence,
      }),
    );
  assert.deepEqual([flags("34 140,20 ₽").length, flags("34 410,20 ₽").length], [0, 1]);
});

Deno.test("a sentence about an offer in which nothing was examined is counted and listed", () => {
  const report = check("112М стоит 2 140,50 ₽. Проводники там улыбчивые. Хорошей поездки?", TRIP);
  assert.deepEqual([report.unchecked, report.unchecked_sentences?.map(({ text }) => text)], [1, [
    "Проводники там улыбчивые.",
  ]]);
});

/** A paragraph each. After six figures that follow from nothing, an answer's others get less effort. */
const FIGURES_AT_ONCE = 5;

const OPTIONS =
  "| Отель | Цена |\n|---|---|\n| Белая Юрта | 12 600 ₽ |\n| Сююмбике | 19 200 ₽ |\n| Volga Terrace | 26 940 ₽ |\n\n" +
  "112М — 2 140,50 ₽, 050Ч — 2 675,30 ₽, 002Й — 3 310,75 ₽, обратно 001Г — 2 990,10 ₽.\n\n";

for (
  const [what, sentence, least, most] of [
    ["a total", "Поездка выйдет в # ₽.", 10_000, 50_000],
    ["a difference", "Разница — # ₽.", 1_000, 15_000],
    ["a difference for each", "Разница — # ₽ с человека.", 500, 7_500],
  ] as const
) {
  Deno.test(`a random figure seldom passes for ${what}`, async () => {
    const kopecks = await fc.sample(fc.noBias(fc.integer({ min: least * 100, max: most * 100 })), {
      seed: 20261230,
      numRuns: 300,
    });
    const passing = (figures: string[]) => {
      let passed = 0;
      for (let from = 0; from < figures.length; from += FIGURES_AT_ONCE) {
        const some = figures.slice(from, from + FIGURES_AT_ONCE);
        const answer = OPTIONS + some.map((figure) => sentence.replace("#", figure)).join("\n\n");
        const flags = flagged(check(answer, TRIP, PAIR));
        passed += some.filter((figure) => !flags.some(({ text }) => text.startsWith(figure))).length;
      }
      return passed;
    };
    assert.equal(passing(kopecks.slice(0, 20).map((sum) => (sum / 100).toFixed(2).replace(".", ","))), 0);
    const whole = passing(kopecks.map((sum) => String(Math.floor(sum / 100))));
    assert.ok(whole <= 9, `${whole} of 300 whole figures passed`);
  });
}

Deno.test("an assumption that was disclosed stays so in later turns", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const verdict = async (answer_text: string) =>
    (await mcp.call("check_groundedness", { answer_text })).json.verdict;
  await mcp.call("assess_request", { user_request: "Поезд из Москвы в Казань" });
  const { json } = await mcp.call("search_rail", {
    origin: "Москва",
    destination: "Казань",
    departure_date: "2026-08-25",
    _assume: { departure_date: "ближайший вторник" },
  });
  const answer = `Билет стоит от ${json.offers[0].price.amount} ₽.`;
  assert.equal(await verdict(`Дату вы не назвали, я взял 25 августа. ${answer}`), "grounded");
  assert.equal(await verdict(answer), "undisclosed_assumption", "a second draft of the same turn");
  await verdict(`Дату вы не назвали, я взял 25 августа. ${answer}`);
  await mcp.call("assess_request", { user_request: "А сколько стоит самый недорогой?" });
  assert.equal(await verdict(answer), "grounded");
});

testAnswers(TRIP, {
  "a share after a total is of all of it": [
    PAIR,
    `${PARTS}\nИтого 29 461,20 ₽, с каждого по {14 730,60 ₽¦5 130,60 ₽}.`,
  ],
  "a share after a total may be of a part that it names": [
    PAIR,
    `${PARTS}\nИтого 29 461,20 ₽, за дорогу с каждого по {5 130,60 ₽¦5 310,60 ₽}.`,
  ],
  "a figure with kopecks unsaid is good to the rouble":
    "112М — 2 140,50 ₽, 050Ч — 2 675,30 ₽. Второй дороже на {534 ₽¦434 ₽} с копейками.",
  "a round figure with kopecks unsaid is rough": "002Й стоит {3 300 ₽¦3 600 ₽} с копейками.",
  "a train's number before a date is no day": "Держите, {050Ч¦051Ч} на 10 сентября.",
  "a class fits the budget of the train named": [
    "Поезд до 4300 ₽",
    "В 002Й {бюджета хватит на купе¦бюджета хватит на СВ}.",
  ],
  "a class fits the budget in each train of the list": [
    "Поезд до 4300 ₽",
    "- 112М — от 2 140,50 ₽\n- 002Й — от 3 310,75 ₽\n\nВ любом из них {хватит бюджета и на плацкарт¦хватит бюджета и на купе}.",
  ],
});

function flagsAfter(earlier: string, answer: string, results = TRIP) {
  const evidence = results.map((result, slot) => ({ call: slot + 1, result, assumptions: [] }));
  return flagged(checkAnswer({ answer, turns: turnsOf(""), earlier: [earlier], today: TODAY, evidence }))
    .map(({ text }) => text);
}

Deno.test("a difference after a total counts each part that has changed", () => {
  const flags = (stay: string, total: string, more: string) =>
    flagsAfter(
      "112М — 2 140,50 ₽, «Белая Юрта» — 12 900 ₽.",
      `- 112М, купе — 4 480 ₽\n- «Белая Юрта» — ${stay}\n\nВместе ${total}, то есть переплата ${more}.`,
      [rail, hotelDetails],
    );
  assert.deepEqual(flags("15 300 ₽", "19 780 ₽", "4 739,50 ₽"), []);
  assert.deepEqual(flags("15 300 ₽", "19 780 ₽", "2 339,50 ₽"), ["2 339,50 ₽"]);
  assert.deepEqual(flags("12 900 ₽", "17 380 ₽", "2 339,50 ₽"), []);
});

Deno.test("a price that was read as what a total leaves goes into later totals", () => {
  const earlier = "Вам подходит 112М:\n- от 2 140,50 ₽, вместе с 001Г — от 5 130,60 ₽";
  assert.deepEqual(flagsAfter(earlier, "«Сююмбике» — 19 200 ₽. С билетом туда всего 21 340,50 ₽."), []);
});

const withPenalties = JSON.parse(hotelDetails.text);
for (const { rates } of withPenalties.rooms) {
  for (const rate of rates) {
    rate.cancellation_policy = [{ penalty: { amount: rate.price.amount / 3, currency: "RUB" } }];
  }
}

testAnswers([result("get_offer_details", hotelDetails.arguments, withPenalties)], {
  "a penalty is not that of a rate that comes up later":
    "«Белая Юрта» стоит 12 900 ₽.\n\nПозже удержат {4 300 ₽¦5 700 ₽}.\n\n«Панорама» стоит 17 100 ₽.",
});

testAnswers([bus, busRules], {
  "a refund's percentage is that of the rules": "При возврате до отправления отдадут {85%¦95%} цены.",
  "what is kept is the rest of it": "У «Буревестника» при возврате удержат {15%¦10%}.",
  "a percentage of something else is no refund": "Вернётся 3% кешбэком, автобус стоит {1 900 ₽¦1 930 ₽}.",
});

Deno.test("a sentence about another day ends the talk of an offer", () => {
  const isFlagged = (answer: string) => flagged(check(answer, TRIP)).some(({ kind }) => kind === "date");
  assert.ok(isFlagged("Берём 112М. Прибытие во вторник."));
  assert.ok(!isFlagged("Берём 112М. Назад 14 сентября. Прибытие во вторник."));
});
