import assert from "node:assert/strict";
import { assertCatches, check, claim, testAnswers } from "./check.ts";
import { flights, stays, trains } from "./described_results.ts";
import { avia, hotels, noTrains, rail, RAIL_PAYLOAD, result, ROUTE } from "./sample_results.ts";

testAnswers([rail], {
  "the traveller's other offer is the rival": ["112М или 050Ч?", "Берите 050Ч: он {быстрее¦дешевле}."],
  "«оба» may be the traveller's two": [
    "112М или 002Й?",
    "Оба уходят вечером и {стоят по-разному¦стоят одинаково}.",
  ],
  "a kind of fare is compared with another": "В 112М купе {дороже¦дешевле} плацкарта.",
  "all that were found are the search's":
    "Все найденные поезда {уходят с Казанского вокзала¦прибывают 10 сентября}.",
  "the next day is not the next train":
    "002Й прибывает на следующий день. Билет стоит {3 310,75 ₽¦2 140,50 ₽}.",
  "«все» may be of the offers that its paragraph goes on to name":
    "Предложу два, все {вечерние¦утренние}. 112М уходит в 19:20. 002Й уходит в 22:40.",
  "«все они» are those just counted": "Показываю три поезда. Все они {уходят с Казанского вокзала¦ночные}.",
  "a kind of ride is not the one in hand": "050Ч уходит в 08:15. Вечерние поезда приходят на следующий день.",
  "one train that was asked about is no scope": ["Брать 050Ч?", "Да, 050Ч — {самый быстрый¦самый дешёвый}."],
  "a timetable may be silent on a detail": "112М уходит в 19:20. Условий провоза кошки в расписании нет.",
  "«всего на» means only": "112М стоит 2 140,50 ₽. 050Ч дороже всего на 534,80 ₽.",
  "the whole search is a scope even after a list":
    "- 050Ч\n- 002Й\n\n050Ч is the {fastest¦cheapest} in the whole search.",
  "the cheapest is the cheapest":
    "{Неплохой¦Самый дешёвый} вариант — 050Ч за 2 675,30 ₽. Дешевле всего 112М.",
  "a superlative may follow a pronoun": "Советую 050Ч. Он {самый быстрый¦самый дешёвый}.",
  "a superlative may be a title": "### {Лучший рейтинг¦Самый быстрый}\nПоезд 002Й, 22:40.",
  "a category is a scope": "Самое дешёвое купе — в 002Й. {Хороший¦Самый дешёвый} плацкарт — тоже в 002Й.",
  "a part of the day is a scope": "Из вечерних поездов {самый быстрый¦самый дешёвый} — 002Й.",
  "the request is a scope": ["Нужен поезд утром", "Самый дешёвый — 050Ч."],
  "a list is a scope":
    "- 050Ч — 2 675,30 ₽\n- 002Й — 3 310,75 ₽\n\n{Самый дешёвый¦Самый дорогой} из них — 050Ч.",
  "a hedged superlative is no claim": "050Ч не самый дешёвый, а 002Й — один из самых быстрых.",
  "a scope that cannot be read is left alone": "Самый дешёвый среди фирменных — 002Й.",
  "a page is not all the offers": "Всего {14 поездов¦3 поезда}.",
  "a count beyond the results is flagged": "Нашлось {14 поездов¦41 поезд}, вечером уходят два поезда.",
});

testAnswers([avia], {
  "a connection is not direct":
    "SU-14 — рейс {с пересадкой¦без пересадок}, в пути {6 ч 55 мин¦3 ч 40 мин}. DP-311 — прямой.",
  "all of a carrier's flights are each of them":
    "Все рейсы «Аэрофлота» {без багажа в базовом тарифе¦прямые}.",
  "another carrier may fly": "«Победа» — от 9 870 ₽. {Есть и другие¦Других авиакомпаний нет}.",
  "a carrier is a scope":
    "Самый дешёвый рейс «Аэрофлота» — SU-1192. {Часто¦Дешевле всего} летает «Аэрофлот».",
  "one flight's fares are a scope": "Рейс SU-1192. Самый дешёвый тариф — 15 410 ₽.",
});

testAnswers([hotels], {
  "stars and breakfast are scopes":
    "Из четырёхзвёздочных самый дешёвый — «Сююмбике». С завтраком {дешевле всего¦самый высокий рейтинг} у «Сююмбике».",
});

const rated = result("get_offer_details", { hotel_id: "7" }, {
  hotel: {
    hotel_id: "7",
    name: "Тихая Бухта",
    review_summary: {
      rating: 8.4,
      aspects: [{ rating: 8, text: "Чистота" }, { rating: 8.9, text: "Расположение" }],
    },
  },
});

testAnswers([rated], {
  "the most praised aspect is the best rated":
    "В «Тихой Бухте» {гости хвалят расположение¦больше всего хвалят чистоту}.",
  "one aspect is rated highest": "В «Тихой Бухте» чистоту оценивают {ниже всего¦выше всего}.",
});

const firstPage = result("search_rail", ROUTE, {
  offers: RAIL_PAYLOAD.offers.slice(0, 1),
  meta: { has_more: true },
});

testAnswers([firstPage], {
  "a page does not show that there is none of a kind":
    "112М уходит в 19:20. {Дневных среди найденных нет¦Дневных поездов на эту дату нет}.",
});

testAnswers([noTrains], {
  "an empty list is not a timetable": [
    "Поезд 777А",
    "Поезд 777А {в продаже не нашёлся¦не ходит}. Он {мог быть распродан¦отменён}.",
  ],
  "nor is it in English": ["Train 777А", "Train 777А {is not on sale¦doesn't run} that day."],
  "a doubt about the timetable is honest": ["Поезд 777А", "Это не значит, что 777А не ходит или отменён."],
});

const TRAINS =
  "- 112М, 19:20 → 08:05 — 2 140 ₽\n- 050Ч, 08:15 → 17:45 — 2 675 ₽\n- 002Й, 22:40 → 09:50 — 4 120 ₽\n\n";

testAnswers([trains], {
  "a comparison holds against the offer that it names": "050Ч {дороже¦дешевле} 112М, но {быстрее¦медленнее}.",
  "with no rival named, it is enough to beat one": `${TRAINS}050Ч дешевле. А 002Й {дороже¦дешевле}.`,
  "«остальных» are those of the list": `${TRAINS}Советую 050Ч: он {быстрее¦дешевле} двух других.`,
  "an adjective may pick the offer that is compared": `${TRAINS}Дневной идёт {быстрее¦дольше}.`,
  "a margin shows which way a difference goes": `${TRAINS}Советую 050Ч, он на 535 ₽ {дороже¦дешевле}.`,
  "two fares of one offer are not two offers":
    "Советую 112М. В нём есть купе, оно дороже. В корзине будет дороже.",
  "a day said of all is of each": `${TRAINS}Все три {уходят 10 сентября¦прибывают 11 сентября}.`,
  "so is a station": `${TRAINS}Все три уходят {в один день¦с одного вокзала}.`,
  "«кроме» leaves an offer out of «все»": `${TRAINS}Все, кроме {050Ч, ночные¦112М, ночные}.`,
  "a qualified «все» is only some": `${TRAINS}Все ночные поезда приходят утром.`,
  "«no other» is refuted by a row that was not shown":
    "Есть 112М в 19:20. {Дешевле ничего нет¦Других поездов нет}. {Это вечером¦Позже поездов нет}.",
  "a rival that the answer sets aside does not count":
    "112М дешевле, но не подходит.\n\nСамый дешёвый — 050Ч.",
  "a count that a complete search gives is confirmed": "Нашлось {три поезда¦пять поездов}.",
});

testAnswers([flights], {
  "a page is not what was found": "{Нашёл 21 рейс¦Нашёл 3 рейса}, показываю три.",
  "nothing is known of the offers that were not read": "{Все 21 рейс — по ссылке¦Все 21 рейс летят днём}.",
  "a search that has direct flights does not lack them": "{Ночных рейсов нет¦Прямых рейсов нет}.",
});

testAnswers([stays], {
  "hotels are compared by distance and rating":
    "«Белая Юрта» {ближе к центру¦дальше от центра}, зато у «Сююмбике» {оценка выше¦оценка ниже}.",
});

Deno.test("«не нашлось» is confirmed by the empty list", () => {
  const report = check("В продаже ничего не нашлось.", [noTrains]);
  assert.deepEqual([report.verdict, claim(report, "не нашлось").sources], ["grounded", [{
    call: 1,
    pointer: "/offers",
  }]]);
});

Deno.test("a summary of the offers beyond the page can beat the page's best", () => {
  const meta = { ...RAIL_PAYLOAD.meta, carriers_available: [{ name: "ТКС", price_from: 1500 }] };
  const page = result("search_rail", ROUTE, { ...RAIL_PAYLOAD, meta });
  assert.equal(claim(check("Самый дешёвый — 112М.", [page]), "Самый дешёвый").expected, "ТКС: 1 500 ₽");
  assertCatches("Самый дешёвый из найденных — 112М.", [page]);
});

Deno.test("offers for another city are not presented under the one asked for", () => {
  const replaced = result("search_rail", { ...ROUTE, destination: "Зеленодольск" }, RAIL_PAYLOAD);
  const { reason, expected } = claim(
    check("До Зеленодольска идёт 112М за 2 140,50 ₽.", [replaced]),
    "Зеленодольска",
  );
  assert.deepEqual([reason, expected], ["other_city", "Казань"]);
  assertCatches("Вместо Зеленодольска Туту искал до Казани: 112М за 2 140,50 ₽.", [replaced]);
});

Deno.test("in a result that mixes cities, only the offers that go elsewhere are at fault", () => {
  const meta = { from: { name: "Москва" }, to: { name: "Самара" } };
  const flight = {
    ...RAIL_PAYLOAD.offers[0],
    transport: "avia",
    price: { amount: 7100 },
    fares: {},
    legs: [{ to: "Самара — Курумоч (KUF)" }],
  };
  const mixed = result("search_multitransport", ROUTE, { variants: [RAIL_PAYLOAD.offers[1], flight], meta });
  assertCatches("До Казани идёт 050Ч за 2 675,30 ₽.", [mixed]);
  assert.equal(claim(check("До Казани можно долететь за 7 100 ₽.", [mixed]), "Казани").reason, "other_city");
});

Deno.test("a nickname is not another city", () => {
  assertCatches("Из Мск идёт 112М за 2 140,50 ₽.", [
    result("search_rail", { ...ROUTE, origin: "Мск" }, RAIL_PAYLOAD),
  ]);
});

Deno.test("a namesake is another city", () => {
  const meta = { ...RAIL_PAYLOAD.meta, to: { name: "Ростов-на-Дону" } };
  const homonym = result("search_rail", { ...ROUTE, destination: "Ростов" }, { ...RAIL_PAYLOAD, meta });
  assertCatches("В {Ростов-на-Дону¦Ростов Великий} идёт 112М в 19:20.", [homonym], "Москва — Ростов Великий");
});
