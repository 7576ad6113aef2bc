import { testAnswers } from "./check.ts";
import { avia, hotelDetails, hotels, rail, railBack, result, ROUTE, seatMap } from "./sample_results.ts";

testAnswers([rail], {
  "a bare price is rounded to the rouble and no further": "002Й стоит {3 311 ₽¦3 300 ₽}.",
  "a rough price is held to the precision that it shows":
    "002Й стоит около {3 300 ₽¦3 600 ₽}, 112М — примерно {2 тыс. ₽¦3 тыс. ₽}.",
  "a rough duration is held to its hour": "112М идёт почти {13 часов¦11 часов}.",
  "a difference is between the offers named":
    "112М — 2 140,50 ₽, 002Й — 3 310,75 ₽. Вы сэкономите {1 170,25 ₽¦534,80 ₽}.",
  "a difference needs no prices beside it":
    "050Ч быстрее 002Й на {1 ч 40 мин¦2 ч 40 мин} и дешевле на {635,45 ₽¦536,45 ₽}.",
  "a price is not its own difference": "002Й дороже 112М на {1 170 ₽¦2 140,50 ₽}.",
  "a difference may be between times": "112М прибывает в 08:05, на {1 ч 45 мин¦1 ч 15 мин} раньше 002Й.",
  "a seat is multiplied by the party": [
    "Нас трое",
    "112М: 2 140,50 ₽ с человека, итого {6 421,50 ₽¦6 241,50 ₽}.",
  ],
  "one seat is no price for two": "112М: {4 281 ₽¦2 140,50 ₽} за двоих.",
  "two rows of one search are never added": "112М и 050Ч: итого {от 2 140,50 ₽¦4 815,80 ₽}.",
  "what is left of a budget is a difference": [
    "Поезд до 3000 ₽",
    "112М стоит 2 140,50 ₽, останется {859,50 ₽¦959,50 ₽}.",
  ],
  "a whole compartment is all its berths":
    "002Й: всё купе — {16 480,80 ₽¦12 360,60 ₽}, СВ целиком — 23 900 ₽.",
  "kopecks may be named": "112М стоит {2140 руб. 50 коп.¦2140 руб. 90 коп.}",
  "a party's price may precede its seat's": [
    "Нас пятеро",
    "Самый простой вариант выйдет в {10 702,50 ₽¦10 720,50 ₽} (по 2 140,50 ₽).",
  ],
  "a party may be large": "112М: на группу из 12 человек — {25 686 ₽¦25 866 ₽}.",
  "a remark does not part a party from its price":
    "112М стоит 2 140,50 ₽. На двоих, стало быть, около 4 300 ₽.",
  "a party may take two fares of one train": "002Й: 2 × 4 120,20 + 3 310,75 = {11 551,15 ₽¦11 515,15 ₽}.",
  "twice one way is a fair estimate": "112М — 2 140,50 ₽. Туда и обратно выйдет {примерно 4 280 ₽¦4 381 ₽}.",
  "an exact difference of durations needs no word":
    "112М — 12 ч 45 мин, 050Ч — 9 ч 30 мин. На кону 3 ч 15 мин.",
  "«по» may give each one's price": "112М: на двоих по {2 140,50 ₽¦2 410,50 ₽}.",
  "a price with kopecks may stand in brackets": "112М ({2140.50¦2675.30}), 050Ч (2675.30).",
  "a named train's duration is no difference":
    "112М идёт 12 ч 45 мин, 050Ч — 9 ч 30 мин, 002Й — {11 ч 10 мин¦3 ч 15 мин}.",
  "cashback is a share of the price": "112М стоит 2 140,50 ₽, кешбэк — 64 ₽.",
  "a limit must be true of the offer": "002Й дешевле {3 500 ₽¦3 000 ₽}.",
});

testAnswers([rail, railBack], {
  "there and back are added":
    "Туда 050Ч за 2 675,30 ₽, обратно 001Г за 2 990,10 ₽. Итого {5 665,40 ₽¦5 565,40 ₽}, на двоих {11 330,80 ₽¦11 030,80 ₽}.",
  "the time between two trains is counted":
    "050Ч прибывает в 17:45, 001Г уходит в 21:05. На город останется {3 ч 20 мин¦4 ч 20 мин}.",
});

testAnswers([avia], {
  "a party's total is not multiplied": "DP-311: на троих {9 870,60 ₽¦29 611,80 ₽}.",
  "a party's total may be shared out": "DP-311: {3 290,20 ₽¦9 870,60 ₽} на человека.",
  "a party's total may be worked out for another party":
    "DP-311 — 9 870,60 ₽ на троих, на двоих около {6 580 ₽¦19 740 ₽}.",
  "a bag and a cabin bag may be added": "SU-1192: 23 кг багажа и 10 кг ручной клади, всего 33 кг.",
  "a surcharge is between two fares": "На DP-311 багаж обойдётся в {+4–11 тыс. ₽¦+7–9 тыс. ₽}.",
});

testAnswers([hotels], {
  "a stay's total is not multiplied":
    "«Белая Юрта» за 3 ночи — {12 600 ₽¦37 800 ₽}, на двоих {12 600 ₽¦25 200 ₽}.",
  "a nightly rate is the total over the nights":
    "«Белая Юрта»: {4 200 ₽¦12 600 ₽} за ночь, всего {12 600 ₽¦4 200 ₽}.",
  "a difference may be for one guest and one night":
    "«Сююмбике» дороже «Белой Юрты» на {1 100 ₽¦1 300 ₽} с человека за ночь.",
  "stars may be subtracted": "«Белая Юрта» на {1 звезду¦2 звезды} ниже «Сююмбике».",
  "a budget may be for a night": [
    "До 5000 за ночь",
    "Бюджет на три ночи — 15 000 ₽. «Сююмбике» превышает его на {1 400 ₽¦1 700 ₽} за ночь.",
  ],
  "a stay may be halved": "«Белая Юрта» — 12 600 ₽, пополам — {6 300 ₽¦6 800 ₽}.",
  "a header says that a price is nightly":
    "| Отель | За ночь |\n|---|---|\n| Сююмбике | {6 400 ₽¦19 200 ₽} |",
});

testAnswers([rail, hotels, seatMap], {
  "a trip's parts are added": [
    "Едем вдвоём",
    "112М — 2 140,50 ₽ за место, «Сююмбике» — 19 200 ₽. Итого {23 481 ₽¦24 481 ₽}.",
  ],
  "two berths are added": "002Й, вагон 4, места 5 и 6: вместе {8 615 ₽¦8 165 ₽}.",
});

testAnswers([hotels], {
  "a stay of another length is priced by the night":
    "«Белая Юрта» — {12 600 ₽¦4 200 ₽} за 3 ночи; за 5 ночей выйдет около {21 000 ₽¦63 000 ₽}.",
  "the searched stay's price is not another length's":
    "«Белая Юрта»: четыре ночи — примерно {16 800 ₽¦12 600 ₽}.",
  "nights that were not searched are priced only as an estimate":
    "«Белая Юрта»: за 4 ночи {около 16 800 ₽¦16 800 ₽}.",
  "another length is of its own hotel": "«Белая Юрта» would be 21,000 ₽ for 5 nights.",
  "nights may be counted without their noun":
    "«Белая Юрта» — 12 600 ₽ за три ночи, за две было бы {8 400 ₽¦9 400 ₽}, за двоих 12 600 ₽.",
  "a week is seven nights": "«Белая Юрта»: неделя обошлась бы в {29 400 ₽¦32 400 ₽}.",
  "a week ahead is no stay": "«Белая Юрта» за неделю до заезда стоит {12 600 ₽¦29 400 ₽}.",
  "a night's price may be multiplied": "«Белая Юрта»: 4 200 ₽ × 3 = {12 600 ₽¦13 600 ₽}.",
  "a stay's price is no night's": "«Белая Юрта»: 12 600 ₽ {/ 3 = 4 200 ₽¦× 3 = 37 800 ₽}.",
  "so many nights at a price are priced singly": "«Белая Юрта»: 3 ночи по {4 200 ₽¦4 700 ₽}.",
  "nights that divide a price are no length":
    "«Белая Юрта»: 12 600 ₽ разделить на 3 ночи — {4 200 ₽¦4 600 ₽}.",
  "one more night costs a night": "«Белая Юрта» — 12 600 ₽, ещё одна ночь добавит 4 200 ₽.",
});

const BUDGET = "В Казань, есть 3000 рублей";

testAnswers([rail], {
  "the verb of a remainder may come after its purpose": [
    BUDGET,
    "112М — 2 140,50 ₽. И {859,50 ₽¦959,50 ₽} на ужин останется.",
  ],
  "a remainder may be kept in reserve": [
    BUDGET,
    "050Ч стоит 2 675,30 ₽, так что {325 ₽¦425 ₽} у вас будет в запасе.",
  ],
  "a remainder may be change": [BUDGET, "050Ч стоит 2 675,30 ₽. Сдача — {324,70 ₽¦342,70 ₽}."],
  "a shortfall may be named after its figure": [
    BUDGET,
    "002Й стоит 3 310,75 ₽. {310,75 ₽¦410,75 ₽} вам на него не хватит.",
  ],
  "a remainder may be named late in English": [
    BUDGET,
    "112М is 2,140.50 RUB, so {859.50 RUB¦895.50 RUB} of your money remains.",
  ],
  "time may be left over too": [
    "Надо быть к 11:00",
    "002Й прибывает в 09:50. {1 ч 10 мин¦1 ч 20 мин} на завтрак останется.",
  ],
  "a remainder may follow its verb": [BUDGET, "112М — 2 140,50 ₽. У вас осталось {859,50 ₽¦959 ₽}."],
  "an offer may remain the best at its own price": [
    BUDGET,
    "112М за {2 140,50 ₽¦859,50 ₽} остаётся лучшим выбором.",
  ],
  "a price is not what is left of the seats": [
    BUDGET,
    "На 112М за {2 140,50 ₽¦2 675,30 ₽} ещё остаются места.",
  ],
});

testAnswers([hotels], {
  "a stay may leave something of the budget": [
    "Отель до 20 000 ₽",
    "«Сююмбике» — 19 200 ₽, и {800 ₽¦900 ₽} на сувениры остаётся.",
  ],
});

testAnswers([hotels], {
  "a price may be for several rooms": "«Сююмбике»: два номера обойдутся в {38 400 ₽¦57 600 ₽}.",
  "one room's price is not the price of two": "«Сююмбике» — {38 400 ₽¦19 200 ₽} за два номера.",
  "several rooms may be priced by the night": "«Белая Юрта»: за 3 номера {12 600 ₽¦8 400 ₽} в сутки.",
  "each of several rooms keeps its price": "«Сююмбике»: два номера по 19 200 ₽, итого {38 400 ₽¦39 400 ₽}.",
  "rooms may be multiplied out": "«Белая Юрта», два номера: 12 600 ₽ × 2 = {25 200 ₽¦26 200 ₽}.",
  "rooms may be priced with no hotel's name": "За два таких номера выйдет {14 700 ₽¦14 900 ₽}.",
  "rooms may be counted in English": "Volga Terrace Hotel is {53,880 RUB¦26,940 RUB} for two rooms.",
  "the traveller's rooms explain a total": [
    "Нас четверо, нужно два номера",
    "«Сююмбике» — 19 200 ₽. На всех выйдет {38 400 ₽¦57 600 ₽}.",
  ],
  "with no word of rooms a stay is not doubled": "«Сююмбике» — итого {19 200 ₽¦38 400 ₽}.",
});

testAnswers([hotelDetails], {
  "two rooms may be two to choose from": "В «Белой Юрте» есть два номера: {12 900 ₽¦13 900 ₽} и 17 100 ₽.",
  "two different rooms add up":
    "«Стандарт» — 12 900 ₽, «Панорама» — 17 100 ₽, за оба номера {30 000 ₽¦31 000 ₽}.",
});

testAnswers([rail], {
  "a title may round a whole list": "Цены округлены:\n- 002Й — {3 300 ₽¦3 600 ₽}\n- 112М — {2 100 ₽¦2 410 ₽}",
  "a header may round a column": "| Поезд | Примерная цена |\n|---|---|\n| 002Й | {3 300 ₽¦2 100 ₽} |",
  "one «около» serves the round figures after it": "002Й — около 3 300 ₽, 112М — {2 100 ₽¦2 170 ₽}.",
  "a rough duration rounds no price": "002Й идёт примерно 11 часов и стоит {3 310,75 ₽¦3 000 ₽}.",
  "a sum to allow for is a rough one": "На 002Й закладывайте 3 400 ₽.",
  "a column may be in thousands":
    "| Поезд | Цена, тыс. ₽ | Оценка |\n|---|---|---|\n| 002Й | {3,3¦4,9} | 9,3 |",
  "a comma may stand between hours and minutes": "112М takes {12 hours, 45 minutes¦12 hours, 15 minutes}.",
});

const rub = (amount: number) => ({ amount, currency: "RUB" });
const rate = (amount: number, type: string) => ({
  price: rub(amount),
  meal: { type },
  breakfast_included: type !== "nomeal",
  offerpack_hash: type,
});
const resort = result("get_offer_details", { hotel_id: "7", adults: 2 }, {
  hotel: { hotel_id: "7", name: "Тихая Бухта" },
  stay: { check_in: "2026-09-11", check_out: "2026-09-14", nights: 3 },
  rooms: [{
    room_name: "Стандарт",
    rates: [
      rate(9100, "nomeal"),
      rate(11300, "breakfast"),
      rate(14750, "halfboard"),
      rate(21900, "allinclusive"),
    ],
  }],
});

const departure_at = "2026-09-10T07:30:00+03:00";
const variant = (fare_family: string, amount: number, kg: number) => ({
  price: rub(amount),
  offer_hash: fare_family,
  conditions: { fare_family, baggage: { kg } },
});
const flights = result("search_avia", ROUTE, {
  offers: [{
    transport: "avia",
    price: rub(3290),
    departure_at,
    legs: [{ departure_at, segments: [{ voyage_no: "DP-311", carrier: "Победа", departure_at }] }],
    variants: [variant("Базовый", 3290, 0), variant("Выгодный", 4740, 10)],
  }],
});

const link = (hash: string) => `https://link.tutu.ru/buy?fare=${encodeURIComponent(hash)}`;
const [BASIC, WITH_BAG, ROOM_ONLY, HALF_BOARD] = ["Базовый", "Выгодный", "nomeal", "halfboard"].map(link);
const flightLink = (offer_hash: string) =>
  result("create_checkout_link", { transport: "avia", departure_at, offer_hash }, {
    checkout_url: link(offer_hash),
  });
const roomLink = (offer_pack_hash: string) =>
  result("create_checkout_link", { hotel_geo_id: "7", offer_pack_hash }, {
    checkout_url: link(offer_pack_hash),
  });

testAnswers([resort, roomLink("nomeal"), roomLink("halfboard")], {
  "a meal plan narrows a rate":
    "«Тихая Бухта»: полупансион — {14 750 ₽¦11 300 ₽}, всё включено — {21 900 ₽¦14 750 ₽}, без питания — 9 100 ₽.",
  "a meal plan may be spelt out": "«Тихая Бухта» с завтраком и ужином стоит {14 750 ₽¦11 300 ₽}.",
  "a meal plan that is not on sale has no price":
    "«Тихая Бухта»: {all inclusive, 21 900 ₽¦full board 21 900 ₽}.",
  "a link is for the rate described":
    `«Тихая Бухта», полупансион за 14 750 ₽.\n\n[Оплатить]({${HALF_BOARD}¦${ROOM_ONLY}})`,
});

const flightsBack = result(
  "search_avia",
  { ...ROUTE, departure_date: "2026-09-14" },
  JSON.parse(
    flights.text.replaceAll("09-10", "09-14").replace("DP-311", "DP-312").replaceAll("3290", "3510").replace(
      "4740",
      "5120",
    ),
  ),
);

testAnswers([flights, flightsBack], {
  "a total with baggage has it both ways":
    "DP-311 с багажом — 4 740 ₽. DP-312: 3 510 ₽, с багажом 5 120 ₽.\n\nС чемоданом в обе стороны {9 860 ₽¦8 250 ₽}.",
  "or only one way, if it says so":
    "DP-311 с багажом — 4 740 ₽. DP-312: 3 510 ₽, с багажом 5 120 ₽.\n\nС чемоданом только туда выйдет {8 250 ₽¦8 520 ₽}.",
});

testAnswers([flights, flightLink("Базовый"), flightLink("Выгодный")], {
  "a link is for the fare whose price is given":
    `DP-311 с багажом стоит 4 740 ₽. Оформить: {${WITH_BAG}¦${BASIC}}`,
  "a link is for the fare that it is named after":
    `DP-311:\n- [Базовый]({${BASIC}¦${WITH_BAG}})\n- [Выгодный]({${WITH_BAG}¦${BASIC}})`,
  "a link's own name outweighs the price before it":
    `DP-311 с багажом стоит 4 740 ₽.\n\nЕсли он не нужен, вот [ссылка на «Базовый»]({${BASIC}¦${WITH_BAG}}).`,
  "a link after several fares may be for any":
    `DP-311: 3 290 ₽ без багажа.\nС багажом — {4 740 ₽¦4 470 ₽}.\n${BASIC}`,
  "a link may leave the fare to the traveller":
    `DP-311 с багажом — {4 740 ₽¦3 290 ₽}. Выберите тариф на странице: ${BASIC}`,
});
