import assert from "node:assert/strict";
import { assertCatches, check, claim, testAnswers } from "./check.ts";
import {
  avia,
  checkout,
  hotelDetails,
  hotels,
  noTrains,
  rail,
  RAIL_PAYLOAD,
  result,
  ROUTE,
  seatMap,
  trainLink,
} from "./sample_results.ts";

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

testAnswers([rail], {
  "a time may be written in hours and minutes":
    "112М отправляется в {19 ч 20 мин¦19 ч 40 мин}, прибывает в {8 часов 05 минут¦12 часов 45 минут}.",
  "hours and minutes after a role are a time": "112М: отправление {19 ч 20 мин¦12 ч 45 мин}.",
  "hours and minutes may have a half of the day": "112М уходит в 7 часов 20 минут {вечера¦утра}.",
  "a ride does not last as long as its time of day": "112М идёт {12 ч 45 мин¦19 ч 20 мин}.",
  "a length of time may follow «в»": "050Ч укладывается в 9 ч 30 мин. Разница в 1 ч 40 мин с 002Й.",
  "a bare hour after a word of leaving is a time": "112М уходит около {19 часов¦13 часов}.",
  "the time left until a departure is no time of day": [
    "Выйду из дома в 18:00",
    "До отправления 112М останется 1 ч 20 мин.",
  ],
  "a cue after «и» is not the time's": "Можно сесть в 19:20 и утром быть на месте.",
  "a wait may run to a time that the sentence names":
    "112М прибывает в 08:05, до встречи в 10:00 будет {1 ч 55 мин¦1 ч 35 мин}.",
  "a wait may run to noon": "112М прибывает в 08:05, до полудня останется почти 4 часа.",
  "a shift may be in the instrumental":
    "002Й уходит в 22:40. Тремя часами и двадцатью минутами ранее уходит 112М в {19:20¦19:10}.",
  "sleep is no ride": "112М идёт 12 ч 45 мин — успеете поспать 8 часов.",
  "a ride goes by its departure":
    "Поезд в {22:40¦22:10} приходит утром. The 19:20 arrives earlier than the 22:40.",
  "a verb before the noun still gives the role": "Прибывает поезд в {09:50¦22:40}.",
  "a cue is spent on a part of the day": "Уезжаете вечером и в 09:50 уже в Казани.",
  "two roles named together give neither": "112М. Время отправления и прибытия: 19:20 и {08:05¦08:25}.",
  "Tutu's time is the local one":
    "112М прибывает в {08:05¦09:05} по местному времени, а уходит в {19:20¦20:20} (UTC+3).",
  "a long span is no lead time":
    "112М начинает путь вечером и за {12 ч 45 мин¦11 ч 45 мин} оказывается в Казани.",
  "a point may follow the hours": "112М отправляется в {19 час. 20 мин¦19 час. 40 мин}.",
  "a spoken time is no duration":
    "112М уходит в двадцать минут восьмого и идёт {12 ч 45 мин¦двадцать минут}.",
  "two dotted figures are times": "112М: {19.20¦19.40} – {08.05¦09.50}.",
  "two dotted dates stay dates": "112М: 10.09 – {11.09¦12.09}.",
  "a clock's figure after a word of riding is a duration": "050Ч доезжает за {9:30¦8:15}.",
  "both sides of a comparison are durations": "050Ч быстрее 002Й (9:30 против 11:10 в пути).",
  "a figure that is only a duration in the results is one": "050Ч идёт {9:30¦9:40}, а 002Й — {11:10¦12:45}.",
  "a duration is no departure": "050Ч уходит в {08:15¦9:30}. Отправление: {08:15¦9:30}.",
  "a difference may be written as a clock's figure": "050Ч быстрее 002Й на 1:40.",
  "Moscow time is checked":
    "112М отправляется в {19:20¦20:20} мск, прибывает в {08:05¦08:25} по московскому времени.",
  "a time may be given in another zone": "112М отправляется в 19:20 (это 21:20 по Екатеринбургу).",
  "a recommended train's time is checked":
    "Рекомендую поезд 112М в {19:20¦19:40}. Лучше приехать к 112М в 18:50.",
  "the traveller's own appointment is no ride":
    "112М прибывает в 08:05, на встречу в 10:00 успеете. Кремль открывается в 9:00.",
  "a ride to an appointment is still a ride":
    "Для встречи подойдёт поезд в {19:20¦19:30}. На концерт приедете в 08:05.",
});

testAnswers([avia], {
  "what closes ahead of a flight is not its length":
    "SU-1192 долетает за {1 ч 40 мин¦40 минут}. Выход, как правило, закрывается за 20 минут.",
});

testAnswers([hotels, hotelDetails], {
  "a hotel's name may stand between a role and its time":
    "Выехать из «Белой Юрты» нужно до {12:00¦14:00}. Заселиться в «Белую Юрту» можно с {14:00¦12:00}.",
  "the day to pay is not the day to cancel":
    "«Белую Юрту» можно отменить до {8 сентября¦7 сентября}. Оплатить можно 7 сентября.",
  "the guest's arrival is no check-in hour":
    "«Белая Юрта»: заезд в {14:00¦16:00}, так что ваш приезд в 19:00 — не проблема. Заселят и в 23:00.",
  "the hour to come from is check-in": "В «Белую Юрту» можно прибыть с 14:00.",
  "the reckoning hour is check-out": "Расчётный час в «Белой Юрте» — {12:00¦14:00}.",
});

testAnswers([rail], {
  "a date may have a slash": "002Й уходит {10/09¦11/09} в 22:40, прибытие — {11/09¦10/09} в 09:50.",
  "a slashed date may stand in a table": "| Поезд | Прибытие |\n|---|---|\n| 112М | {11/09¦12/09} 08:05 |",
  "a date goes with the time after it": "112М: в Казани {11.09¦10.09} 08:05.",
  "a date goes with the time before it": "112М, конечная в 08:05 {11 сентября¦10 сентября}.",
  "a date after a span of time is the ride's": "112М: 19:20–08:05 10 сентября.",
  "the month may come first": "002Й leaves on {09/10¦09/11} at 22:40 and arrives on 9/11 at 09:50.",
  "a house is no date": "Касса: ул. Баумана, 12/05.",
  "a score out of ten is no date": "У 002Й оценка {9,3/10¦8/10}, касса работает 24/7.",
});

testAnswers([avia], {
  "taking off is a departure": "DP-311: взлёт в {07:30¦09:05}.",
  "two weights are no date": "SU-1192, «Эконом Оптимум»: 23/10 кг.",
});

Deno.test("a slashed date late in the year is read near the results' dates", () => {
  const payload = JSON.parse(JSON.stringify(RAIL_PAYLOAD).replaceAll("2026-09", "2026-11"));
  const november = [result("search_rail", { ...ROUTE, departure_date: "2026-11-10" }, payload)];
  assertCatches("002Й прибывает {11/11¦10/11} в 09:50.", november);
  assert.deepEqual(check("Касса — в доме 27/12.", november).claims, []);
});

testAnswers([hotels], {
  "a day of the stay may be spoken of": "Советую «Сююмбике». 12 сентября можно сходить в музей.",
  "so may two": "В «Сююмбике» завтрак ждёт вас 12 и {13 сентября¦23 сентября}.",
  "so may a night": "«Сююмбике»: ночь с 12 на 13 сентября тоже входит в цену.",
  "so may a day in English": "Take Volga Terrace Hotel. You have all of September 13 for the museums.",
  "a day of the stay is not its start":
    "«Сююмбике»: заезд {11 сентября¦12 сентября}, выезд {14 сентября¦13 сентября}.",
  "nor where the word follows": "В «Сююмбике» вас {11 сентября¦12 сентября} ждёт заселение.",
  "nor the day that the booking starts": "Ваша бронь в «Сююмбике» начинается 11 сентября.",
  "a plan may go through the days": "«Сююмбике».\n- 12 сентября — прогулка\n- 13 сентября: музей",
  "nor is it an end of its span": "«Сююмбике» свободен с {11¦12} по {14 сентября¦13 сентября}.",
  "nor the day that the offer is listed under": "«Сююмбике», 11 сентября, 19 200 ₽.",
});

testAnswers([hotelDetails], {
  "a penalty starts the day after a deadline":
    "В «Белой Юрте» отмена бесплатна до 8 сентября, с {9 сентября¦6 сентября} — штраф.",
  "a day of the stay is no deadline":
    "В «Белой Юрте» бесплатная отмена заканчивается {10 сентября¦12 сентября}.",
});

testAnswers([rail, hotels], {
  "a day of the stay is no train's": "002Й будет вас ждать на перроне 10 сентября.",
});

testAnswers([rail], {
  "a count in brackets after a rating is of reviews": "002Й: 9,3/10 ({1530¦1350}).",
  "a second count needs no noun": "У 002Й 1530 отзывов, у 112М — 412.",
  "counts may be set against each other": "У 002Й отзывов больше: {1 530¦1 350} против 412 у 112М.",
  "a name may stand between the noun and the count": "Число отзывов у 002Й — {1530¦412}.",
  "those who rated are reviews": "002Й оценили {1530¦1350} пассажиров.",
  "a price after reviews is no count": "002Й, 1530 отзывов — {3 311¦3 113}, купе — {4 120¦4 210}.",
});

testAnswers([hotels], {
  "the noun may be shortened": "«Сююмбике» — 9,02 ({133 отз¦313 отз}.).",
  "reviews may be subtracted": "У «Сююмбике» на 107 отзывов меньше, чем у «Белой Юрты».",
  "a floor of reviews must be reached": "У Volga Terrace более {800¦900} отзывов.",
});

testAnswers([avia], {
  "a name in the possessive owns its rating": "Pobeda scores 6.8, well below Aeroflot's {9.1¦6.8}.",
});

testAnswers([rail], {
  "a rough sum with no word of a fare is another expense":
    "Советую 002Й. Ужин в вагоне-ресторане там обычный, а камера хранения у вокзала — примерно 1 500 ₽. Билет стоит около {3 300 ₽¦1 500 ₽}.",
  "a time may be counted from a ride's":
    "002Й уходит в 22:40. Двери закроют за 5 минут до отхода, то есть в 22:35.",
  "a rough time of the traveller's own day is no ride's":
    "050Ч уходит в {08:15¦06:30}, так что вставать придётся около 6:30.",
  "a hotel's hours are no train's": "002Й прибывает в {09:50¦14:00}, а заселение в отелях с 14:00.",
  "a train's allowance is in no result": "112М стоит {2 140,50 ₽¦2 410,50 ₽}. Ручная кладь — до 36 кг.",
  "two times under a title of duration are times": "050Ч\n- В пути: 08:15 → {17:45¦17:15}",
  "a clock's figure may be a duration": "050Ч — {9:30¦9:50} в пути",
  "a time that is not until is stated": "002Й doesn't get in until 09:50.",
  "a dash stands for the words before": [
    "Надо быть к 11:00",
    "На 112М останется 2 ч 55 мин, на 002Й — {1 ч 10 мин¦1 ч 20 мин}.",
  ],
  "a range of durations is of several trains":
    "002Й стоит 3 310,75 ₽.\n\nВ пути — от 9 ч 30 мин до 12 ч 45 мин.",
  "a name in brackets follows its value": "Ехать от 9 ч 30 мин («Стриж») до 12 ч 45 мин (112М).",
  "a second superlative names a second train":
    "Самый дешёвый — 112М, самый быстрый — «Стриж», {9 ч 30 мин¦11 ч 10 мин}.",
  "a point after an abbreviation ends no sentence": "112М (arr. {08:05¦09:50}), 002Й (arr. 09:50).",
  "a quarter of an hour is no hour":
    "112М прибывает в 08:05, 050Ч уходит в {08:15¦08:45}, about a quarter of an hour later.",
  "minutes written close to their hour need no unit": "050Ч takes {9h30¦9h50} and leaves at 08:15.",
  "a product may be rounded": "Нас четверо, 050Ч: 2 675 × 4 ≈ {10 700 ₽¦11 700 ₽}.",
});

testAnswers([avia], {
  "a surcharge may be shared out":
    "DP-311 стоит 9 870,60 ₽, SU-1192 — 15 410 ₽. Доплата 5 539 ₽ (примерно по 1 850 ₽ на человека).",
  "a rough share is still checked": "Победа — 9 870,60 ₽ / 3 ≈ {3 290 ₽¦3 920 ₽}.",
});

testAnswers([hotels], {
  "a price in another currency is a conversion": "«Сююмбике» стоит {19 200 ₽¦19 900 ₽} (примерно $240).",
  "the whole stay is not all hotels": "**Сююмбике**\n19 200 ₽ за всё время ({6 400 ₽¦4 200 ₽}/ночь)",
  "a distance is from the centre or from the metro":
    "«Белая Юрта»: {1,2 км¦300 м} до центра, до метро {300 м¦1,2 км}.",
  "the metro may go by its station's name": "«Белая Юрта» — в {300 м¦450 м} от Кремлёвской.",
  "a header speaks for the whole cell":
    "| Отель | Метро |\n|---|---|\n| Белая Юрта | станция рядом, {300 м¦700 м} |",
  "a second best is no superlative": "«Белая Юрта» is the {second-cheapest¦cheapest} at 12,600 ₽.",
  "a share of ten is no rating": "Шесть из десяти вариантов дороже. У «Сююмбике» {9,02¦9,41} из 10.",
  "a budget may be shared out": [
    "До 20 000 ₽ на двоих",
    "В 20 000 ₽ (по 10 000 ₽ на человека) укладывается «Сююмбике» ({19 200 ₽¦18 200 ₽}).",
  ],
  "a shortened name may head a column":
    "| | Сююмбике | Волга |\n|---|---|---|\n| Цена | 19 200 ₽ | {26 940 ₽¦12 600 ₽} |\n| Рейтинг | 9,02 | 9,41 |",
  "three values of another hotel start on it": [
    "Сююмбике или что-то ещё?",
    "Есть и попроще: {12 600 ₽¦12 900 ₽}, оценка 8,64, 240 отзывов.",
  ],
  "a title draws a band of prices": "### Премиум (от 20 000 ₽)\n- Volga Terrace Hotel — {26 940 ₽¦19 200 ₽}",
  "a numbered option is no hotel": "**Вариант А** — {19 200 ₽¦19 900 ₽}",
  "so many out of ten is no rating": "Подходят 3 отеля из 10. У «Сююмбике» оценка {9,02¦9,41}.",
  "reviews may be counted after their noun": "«Сююмбике» хвалят, но отзывов всего {133¦240}.",
  "a comparison ends with its brackets":
    "«Сююмбике» или «Белая Юрта»? У «Белой Юрты» оценка ниже (8,64 против 9,02), и до центра 1,2 км.",
  "the other side of a comparison covers the same":
    "«Белая Юрта» стоит 4 200 ₽ за ночь против примерно 6 400 ₽.",
});

testAnswers([rail], {
  "a round span with no word of riding is no ride's":
    "Советую 050Ч. На оплату даётся 15 минут. В пути вы будете {9 ч 30 мин¦8 ч 30 мин}.",
  "a limit of time is an operand": ["Не дольше 11 часов", "002Й не проходит на 10 минут."],
  "an unknown adjective narrows a superlative": "Самый дешёвый фирменный — 002Й за {3 310,75 ₽¦2 140,50 ₽}.",
  "a budget beside an offer's price is the traveller's": [
    "Поезд до 3000",
    "В 3 000 ₽ вписывается 112М ({2 140,50 ₽¦2 410,50 ₽}).",
  ],
  "a night is named after its morning": "Поезда в ночь на 11 сентября: 112М в {19:20¦19:50}.",
  "getting to the station early is advice":
    "112М идёт {12 ч 45 мин¦30 минут}. Езжайте на вокзал за 30 минут.",
  "a listed time may be an arrival when that was asked": [
    "Надо быть в Казани до 9",
    "- 112М — в {08:05¦09:50}, 2 140,50 ₽",
  ],
  "a cue may follow its time": "112М: в 19:20 выехали — в 08:05 на месте.",
  "one cue between two times is the later one's": "Поезд в 19:20 прибывает в {08:05¦09:50}.",
  "prices in a row cover the same party": "112М и 050Ч на двоих — 4 281 и {5 350,60 ₽¦5 530,60 ₽}.",
  "the cheapest is an operand when it is spoken of": "050Ч на {534,80 ₽¦543,80 ₽} дороже самого дешёвого.",
  "a denied hour names no ride": "Советую 050Ч, не приедете в 2 часа ночи. Отправление в {08:15¦22:40}.",
  "a quoted word after a train's number is its name": "002Й {«Премиум»¦«Северная Пальмира»} уходит в 22:40.",
  "a preposition is no airport's code": "За 2 140,50 ₽ можно уехать на {112М¦121М}.",
});

testAnswers([avia], {
  "the way into town is no flight":
    "DP-311 летит {1 ч 35 мин¦40 минут}. От аэропорта до центра около 40 минут, такси примерно 900 ₽.",
  "a list of carriers goes on after brackets":
    "«Победа» — 9 870,60 ₽ (DP-311), «Аэрофлот» — от {15 410 ₽¦9 870,60 ₽}.",
  "a date goes with its own time": "SU-6391 прилетает {10 сентября¦11 сентября} в 16:55.",
  "a place after a verb of leaving is a station": "DP-311 вылетает из {Внукова¦Раменского} в 07:30.",
});

testAnswers([hotels, hotelDetails], {
  "a building's number is no price": "«Белая Юрта», ул. Баумана, 61 к. 5: {12 600 ₽¦61 000 ₽}.",
  "a rough total stands in its own row":
    "| Что | Цена |\n|---|---|\n| Сююмбике | 19 200 ₽ |\n| **Итого** | {≈19 000 ₽¦≈23 000 ₽} |",
  "a deadline is its own rate's":
    "«Белая Юрта»: тариф за 12 900 ₽ можно отменить до {8 сентября¦10 сентября}.",
});

testAnswers([rail, seatMap], {
  "seats under a title are in its car": "**Вагон 9**\n- места 21 и {23¦5}",
});

testAnswers([noTrains], {
  "a refusal to conclude is no conclusion": [
    "Поезд 777А",
    "Утверждать, что поезд не ходит, я не стану. Он {распродан¦отменён}.",
  ],
});

testAnswers([avia], {
  "a terminal's letter is no airport":
    "«Победа» вылетает из A, Аэрофлот вылетает из Терминала B. DP-311 вылетает из {Внукова¦Кукуева}.",
  "a bag each is no price for each":
    "| Flight | No checked bag | With a bag each |\n|---|---|---|\n| DP-311 | ₽9,870.60 | {₽14,220¦₽9,870.60} |",
  "a weight for each is no price for each": "DP-311 costs ₽14,220 with 10 kg per person.",
  "a suitcase for each is no price for each":
    "DP-311 с чемоданом на каждого — {14 220 ₽¦14 022 ₽}. У SU-1192 выйдет 22 980 ₽ с багажом 23 кг на человека.",
  "a price for each is still one's": "With a bag, DP-311 is {₽4,740¦₽14,220} each.",
  "a fare that is ruled out lacks what is needed":
    "С чемоданом «Базовый» за {9 870,60 ₽¦9 780,60 ₽} вам не подойдёт. С багажом DP-311 стоит {14 220 ₽¦9 870,60 ₽}.",
  "a fare may be ruled out after a condition":
    "Если летите с багажом, тариф за 9 870,60 ₽ на DP-311, увы, отпадает.",
  "a fare may fall short": "С чемоданом к 9 870,60 ₽ за DP-311 придётся доплатить.",
  "a fare may be ruled out in English": "With a suitcase the ₽9,870.60 fare on DP-311 won't work.",
});

testAnswers([seatMap], {
  "the seats of the next car are no cars": "Например, 6 и 8 в вагоне {4¦7} или 21 и 23 в вагоне {9¦12}.",
  "a car's own seats are no cars": "Вагон {4¦7}, 5 и 6 места.",
  "a seat may be in either of two cars": "Место 21 в вагоне 4 или 9 в начале состава.",
  "one seat of the next car is no car": "Есть место 5 в вагоне 4 и 21 в девятом.",
  "the seats of the next car are no cars in English": "Take seats 5 and 6 in car 4, or 21 and 23 in car 9.",
  "two cars may follow one noun":
    "Выбирайте вагон 4 или {9¦12}. Места есть в вагонах 4 и {9¦12} в середине состава.",
  "a title's berth is not every traveller's":
    "Если положить дочку внизу:\n- два по 3 905 ₽ и её место 4 710 ₽, всего {12 520 ₽¦12 250 ₽}",
  "a title's berth is that of a line's only price": "Нижние полки:\n- вагон 4 — {4 710 ₽¦3 905 ₽}",
});
