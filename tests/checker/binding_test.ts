import { testAnswers } from "./check.ts";
import {
  avia,
  busDetails,
  hotelDetails,
  hotels,
  rail,
  RAIL_PAYLOAD,
  result,
  roundTrip,
  ROUTE,
  seatMap,
} from "./sample_results.ts";

testAnswers([rail], {
  "an ordinal counts the list, not the mentions before it":
    "Советую 002Й.\n- 112М\n- 050Ч\n- 002Й\n\nВторой уходит в 08:15.",
  "what is said of both must hold for both":
    "112М и 002Й. Оценки у обоих: 7,4 и 9,3. Оба уходят с Казанского вокзала.",
  "a title gives its category to the prices under it": "**Купе**\n- 112М — {4 480 ₽¦2 140,50 ₽}",
  "a category reaches over brackets": "Купе в «Премиуме» (002Й) стоит от {4 120,20 ₽¦3 310,75 ₽}.",
  "a line's title gives the role": "Поезд 112М\n- Прибытие: 11 сентября, {08:05¦19:20}",
  "a table of fields is read by column":
    "| | А | Б |\n|---|---|---|\n| Отправление | 19:20 | 22:40 |\n| Цена | 2 140,50 ₽ | {3 310,75 ₽¦2 675,30 ₽} |",
  "a number before a unit is no train's": "Советую 112М. У поезда {412 отзывов¦96 отзывов}.",
  "the values of a sentence are of one offer":
    "Поезд {112М¦002Й} уходит в {19:20¦22:40}, прибывает в {08:05¦09:50}, идёт {12 ч 45 мин¦9 ч 30 мин} и стоит {2 140,50 ₽¦2 675,30 ₽}.",
  "a departure is not an arrival":
    "Поезд 112М отправляется с Казанского вокзала (путь уточните) в {19:20¦08:05}.",
  "a listed time is a departure": "- 112М — 19:20, от 2 140,50 ₽",
  "a date takes the role of the time beside it":
    "112М уходит в 19:20. В Казани вы будете {11 сентября¦10 сентября} в 08:05.",
  "a price is of the category named":
    "В 002Й плацкарт стоит {3 310,75 ₽¦4 120,20 ₽}, а купе — {4 120,20 ₽¦11 950 ₽}.",
  "a train without a category has no such price": "В 050Ч {сидячее место за 2 675,30 ₽¦купе за 2 675,30 ₽}.",
  "an offer may be named last": "В {22:40¦19:20} уходит 002Й, а в 08:15 — 050Ч за {2 675,30 ₽¦3 310,75 ₽}.",
  "an offer may be named by its time alone": "Поезд в 22:40 стоит {3 310,75 ₽¦2 140,50 ₽}.",
  "a sentence goes on about the offer before it":
    "Советую 002Й. Он уходит в 22:40. Билет стоит {3 310,75 ₽¦2 675,30 ₽}.",
  "a sentence may turn to another offer without naming it":
    "Советую 002Й в 22:40. Есть и дневной поезд за 2 675,30 ₽. Остальные от 2 140,50 ₽.",
  "the request names the offer": ["Сколько стоит 002Й?", "Плацкарт — от {3 310,75 ₽¦2 140,50 ₽}."],
  "bullets are about their heading":
    "### Поезд 002Й\n- Отправление: {22:40¦19:20}\n- Цены:\n  - купе — {4 120,20 ₽¦4 480 ₽}\n- Рейтинг: {9,3¦8,8}\n\n### Поезд 112М\n- Цена: {2140¦2675}",
  "bullets may describe one offer between them":
    "- Поезд: 050Ч\n- Прибытие: {17:45¦08:05}\n- Цена: {2 675,30 ₽¦2 140,50 ₽}",
  "bullets may each be another offer": "- 19:20 — 2 140,50 ₽\n- 22:40 — {3 310,75 ₽¦2 675,30 ₽}",
  "two offers share a sentence": "112М и 002Й уходят в 19:20 и 22:40, а прибывают в 08:05 и {09:50¦17:45}.",
  "a comparison holds both offers' values": "112М дешевле, чем 002Й: 2 140,50 ₽ против 3 310,75 ₽.",
  "an ordinal points back into a list": "Есть 112М и 002Й. Первый уходит в 19:20, второй — в {22:40¦22:10}.",
  "a header gives the role and the unit":
    "| Поезд | Из Москвы | В Казани | В пути | Купе, ₽ |\n|---|---|---|---|---|\n| 112М | {19:20¦08:05} | 08:05 | {12:45¦11:10} | {4480¦2140} |",
  "a table may have its offers in columns":
    "| | 112М | 002Й |\n|---|---|---|\n| Отправление | {19:20¦22:40} | 22:40 |\n| Купе | 4 480 ₽ | {4 120,20 ₽¦4 480 ₽} |\n| Рейтинг | 7,4 | {9,3¦7,4} |",
  "a train's name must be that train's": "{«Стриж»¦«Сапсан»} 050Ч уходит в 08:15.",
  "a train goes to the city searched": "Поезд 112М идёт {в Казань¦в Самару}, отправление в 19:20.",
  "English is read as Russian is":
    "Train 112M leaves at {7:20 PM¦7:20 AM} and gets into Kazan at {8:05 AM¦9:50 AM}. It is rated {7.4/10¦9.3/10}.",
  "a question may still state a price": "Оформить 002Й за {3 310,75 ₽¦3 130,75 ₽}?",
  "a proposal's dates and round figures are no claims":
    "Могу посмотреть 12 сентября или поднять бюджет до 5 000 ₽. Во сколько удобно? Например, в 22:00.",
});

testAnswers([avia], {
  "a carrier on its own line is the flight's":
    "Рейс DP-311\n- Перевозчик: {Победа¦Аэрофлот}\n- Вылет из аэропорта {Внуково¦Жуковский}",
  "an unknown name in a list of carriers is flagged":
    "1. **Победа** — 07:30\n2. **{Аэрофлот¦Северный путь}** — 18:10",
  "a fare's baggage is not another fare's":
    "На DP-311 тариф «Выгодный» стоит {14 220 ₽¦21 300 ₽} и включает багаж {10 кг¦20 кг}.",
  "an unknown cabin weight is not filled in":
    "У «Победы» ручная кладь {без указания веса¦до 10 кг}, у «Аэрофлота» — до 10 кг.",
  "a price with baggage is of a fare that has it": "SU-1192 с багажом — {22 980 ₽¦15 410 ₽}.",
  "a flight has one carrier and one airport":
    "Рейс DP-311 выполняет {«Победа»¦«Аэрофлот»}, вылет {из Внукова¦из Шереметьева} в 07:30.",
  "a carrier's times are of its own flights":
    "У «Аэрофлота» вылеты в 10:00 и {18:10¦07:30}, у «Победы» билеты от {9 870,60 ₽¦15 410 ₽}.",
  "a connection has a layover and a whole length":
    "SU-14 вылетает в 10:00, пересадка {3 ч 15 мин¦2 ч 15 мин}, затем SU-6391 в 14:40. Вся дорога — {6 ч 55 мин¦3 ч 40 мин}, в воздухе 3 ч 40 мин.",
  "an opaque hash is no evidence": "DP-311 стоит {9 871 ₽¦9 878 ₽}.",
});

testAnswers([rail, seatMap], {
  "a car that has none of its seats is flagged": "002Й: {вагон 9¦вагон 4}, места 21 и 23.",
  "a seat is in its car": "В 002Й свободны {вагон 4¦вагон 7}, места 5 и {6¦21}.",
  "a seat has its own berth and price": "002Й, 4-й вагон: нижнее место 5 за 4 710 ₽.",
  "cars and seats are read under their headers":
    "| Вагон | Места | Цена |\n|---|---|---|\n| 9 | 21, {23¦25} | 5 230 ₽ |",
});

testAnswers([rail, hotels], {
  "a title introduces the lines under it":
    "**Сююмбике**\n⭐ {9,02¦8,64}\n💰 {19 200 ₽¦12 600 ₽}\n\n**Поезд 112М**\n🕖 {19:20¦22:40} → 08:05",
  "a kind of offer narrows a general price": "Поезда стоят от 2 140,50 ₽, отели — от 7 350 ₽.",
});

testAnswers([roundTrip], {
  "each way of a round trip has its own times":
    "Туда DP-311 ({07:30¦20:10}–09:05), обратно {14 сентября¦10 сентября} в 20:10.",
  "the two ways' duration is not one's": "DP-311 летит {1 ч 35 мин¦3 ч 20 мин}, всего 3 ч 20 мин.",
  "a round trip's price is not doubled": "DP-311: за обе стороны выходит {18 400 ₽¦36 800 ₽}.",
});

testAnswers([hotels, hotelDetails], {
  "check-in is not check-out":
    "«Белая Юрта»: заезд {11 сентября¦14 сентября} с {14:00¦12:00}, выезд до {12:00¦11:00}.",
  "a rate is of its room and its meal":
    "В «Белой Юрте» «Панорама» — {17 100 ₽¦12 900 ₽}, с завтраком — {19 500 ₽¦17 100 ₽}.",
  "a charge in the rules is evidence, also for each night":
    "В «Белой Юрте» парковка — {450 ₽¦550 ₽} в сутки, за три ночи 1 350 ₽.",
});

testAnswers([busDetails], {
  "a bus has seats and no cars": "«Буревестник», места 5 и {6¦7}.",
});

testAnswers([rail], {
  "an emoji may end a sentence":
    "Купе в 002Й — от {4 120,20 ₽¦3 310,75 ₽} 🙂 Плацкарт скромнее, {3 310,75 ₽¦4 120,20 ₽}.",
  "an emoji between cues ends nothing": "112М 🕐 Отправление {19:20¦22:40} 💰 Цена {2 140,50 ₽¦2 675,30 ₽}",
  "a pointing emoji ends nothing": "Самый {дешёвый¦быстрый} вариант 👉 Поезд 112М, 19:20.",
  "the next ride starts a clause":
    "112М уходит в 19:20, следующий — через {3 ч 20 мин¦3 ч 40 мин}, в {22:40¦22:10}.",
  "a name that is compared with is not the subject":
    "В отличие от 112М, «Стриж» доезжает за {9 ч 30 мин¦9 ч 50 мин}.",
  "a verb of rivalry parts two names": "«Стриж» опережает 112М на {3 ч 15 мин¦3 ч 45 мин}.",
  "a name beside a number is still its own": "{«Стриж»¦«Премиум»} 050Ч быстрее всех.",
  "a value may precede its owner": "У 112М оценка 7,4 при {9,3¦8,8} у 002Й.",
  "a later ride may follow a comma": "112М уходит в 19:20, потом есть в {22:40¦22:10}.",
  "an offer that is turned down keeps its price":
    "Вместо 002Й за {3 310,75 ₽¦2 675,30 ₽} возьмите 112М за 2 140,50 ₽.",
  "an offer that is turned down is an operand":
    "Со «Стрижом» вместо 112М вы выгадаете {3 ч 15 мин¦1 ч 40 мин}.",
  "a title of starting prices praises nothing":
    "Минимальная цена:\n- 002Й — {3 310,75 ₽¦3 130,75 ₽}\n- 050Ч — 2 675,30 ₽",
  "the cheapest few may come in any order":
    "{Самые дешёвые¦Самый дешёвый}:\n- 050Ч — 2 675,30 ₽\n- 112М — 2 140,50 ₽",
  "a superlative may be denied after it": "002Й самым дешёвым не назовёшь. 002Й isn't the cheapest.",
  "a superlative may be set aside": "Вы просили самый дешёвый, но я советую 002Й.",
  "a train has a lowest fare of its own": "Минимальная цена на 002Й: 3 310,75 ₽.",
  "a category that is not sold has no price": "Купе в 050Ч не продаётся, билет стоит {2 675,30 ₽¦4 480 ₽}.",
  "a denied cancellation is none": "Поезд 112М {не отменён¦отменён}.",
  "a day that was not searched is no ride's":
    "112М уходит {10 сентября¦15 сентября}. Обратные билеты на 15 сентября нужно искать отдельно.",
  "the traveller's own day is no ride's":
    "112М прибывает {11 сентября¦12 сентября}, так что на свадьбу 12 сентября успеваете.",
});

testAnswers([rail, busDetails], {
  "two rides of a change each keep their time":
    "«Стриж» прибывает в {17:45¦17:15}, автобус «Буревестник» отправляется в 23:00.",
});

testAnswers([hotels, rail], {
  "a recommended name is of the offer described next": "Советую «Сююмбике». Оценка 9,02, цена 19 200 ₽.",
  "a sight before an offer is no hotel": "Рядом парк «Чёрное озеро». Оценка 9,02, цена {19 200 ₽¦19 900 ₽}.",
  "a line of a sum is no hotel":
    "- Сююмбике — 19 200 ₽\n- 112М — 2 140,50 ₽\n- Вместе — {21 340,50 ₽¦21 430,50 ₽}",
});

testAnswers([rail], {
  "a ride that is compared with may go by its time":
    "«Стриж» в 08:15 стоит больше обычного поезда в {19:20¦19:50}: 2 675,30 ₽ и {2 140,50 ₽¦2 410,50 ₽}.",
  "a numbered train may be compared with an unnamed one":
    "002Й дороже поезда в {19:20¦19:25}: 3 310,75 ₽ и 2 140,50 ₽.",
  "both sides of a comparison may have times and durations":
    "002Й в {22:40¦08:15} идёт дольше дневного в 08:15 — 11 ч 10 мин и {9 ч 30 мин¦9 ч 50 мин}.",
  "a ride that is compared with may go by its price":
    "050Ч быстрее ночного поезда за {2 140,50 ₽¦2 240,50 ₽}.",
  "a price after a comparison is still the offer's own": "002Й дороже обычного поезда: 3 310,75 ₽.",
  "a difference from an unnamed ride is checked": "002Й дороже поезда в 19:20 на {1 170,25 ₽¦1 270,25 ₽}.",
  "a kind of ride brings in a second offer": "112М стоит {2 140 ₽¦3 310 ₽}, скоростной — {2 675 ₽¦2 765 ₽}.",
  "so it does after a conjunction": "112М идёт 12 ч 45 мин, а фирменный идёт {11 ч 10 мин¦11 ч 40 мин}.",
  "so it does after a preposition": "На 112М билет от 2 140,50 ₽, на фирменном — от {3 310,75 ₽¦3 130,75 ₽}.",
  "so it does in brackets": "112М стоит 2 140 ₽ (скоростной {2 675 ₽¦2 775 ₽}).",
  "so does a pronoun": "112М стоит 2 140 ₽, а тот, что быстрее, — {2 675 ₽¦2 775 ₽}.",
  "so it does in English": "112М costs 2,140.50 RUB, the express one is {2,675.30 RUB¦2,765.30 RUB}.",
  "a kind of seat brings in no second offer": "112М стоит 2 140,50 ₽, купейный — {4 480 ₽¦4 120,20 ₽}.",
  "a kind of ride may describe the named one": "002Й, фирменный, стоит {3 310,75 ₽¦2 675,30 ₽}.",
});

testAnswers([avia], {
  "a direct flight is another than the connection": "SU-14 стоит 19 600 ₽, прямой — {15 410 ₽¦15 140 ₽}.",
});

testAnswers([avia], {
  "a time is of the flight that it follows":
    "1. SU-14: {10:00¦14:40} → 11:25 ({1 ч 25 мин¦2 ч 15 мин})\n2. SU-6391: {14:40¦10:00} → {16:55¦11:25}",
  "a time is of the place that it is written with":
    "SU-14: вылет из Шереметьево в 10:00, прилёт в Пулково в {11:25¦16:55}.",
  "a journey goes by its first flight's number": "SU-14: {10:00¦14:40} → 16:55, в пути 6 ч 55 мин.",
  "a direction is not where a time happens":
    "SU-14 + SU-6391, Москва → Санкт-Петербург {10:00¦10:30} → 11:25.",
  "a wait runs from an arrival to a departure": "SU-14 в 10:00. Пересадка в Пулково: 11:25–{14:40¦14:10}.",
});

testAnswers([roundTrip], {
  "a duration is of the way whose times it follows": "- DP-312: 20:10–21:55, {1 ч 45 мин¦1 ч 35 мин}",
  "brackets go with the way before them":
    "Туда в 07:30 (прилёт 09:05), обратно в 20:10 (прилёт {21:55¦09:05}).",
  "a title names the way back": "- Out: 07:30–09:05 (1h35)\n- Back: 20:10–21:55 ({1h45¦1h35})",
  "a round trip's price may be halved":
    "DP-311 стоит 18 400 ₽ туда и обратно, {9 200 ₽¦9 700 ₽} в одну сторону.",
});

const [first, ...others] = RAIL_PAYLOAD.offers;
const belarusian = result("search_rail", ROUTE, {
  ...RAIL_PAYLOAD,
  offers: [JSON.parse(JSON.stringify(first).replaceAll("ФПК", "БЧ")), ...others],
});

testAnswers([belarusian], {
  "a train's nationality is no station": "Белорусским поездом 112М выйдет {2 140,50 ₽¦2 675,30 ₽}.",
  "a railway goes by its full name": "112М, перевозчик — {Белорусская железная дорога¦ФПК}.",
});

testAnswers([rail], {
  "a sight or a street is no station":
    "112М прибывает в 08:05, рядом Казанский кремль и Ярославский проспект.",
  "a neighbouring station is no stop":
    "112М уходит с {Казанского¦Курского} вокзала — это рядом с Ленинградским и Ярославским.",
  "a station may stand before the word for a train": "С {Казанского¦Курского} поезд 112М уходит в 19:20.",
});

testAnswers([rail, hotels], {
  "a verb after a train's time is of the next time": "112М в {19:20¦19:25} прибывает утром, в 08:05.",
  "an offer may be called by its place in a list":
    "112М уходит в 19:20, 002Й — в 22:40, и в первом билет от {2 140,50 ₽¦2 410,50 ₽}.",
  "or by a pronoun set against another": "Советую 002Й. Он уходит в 22:40, а она в {19:20¦19:27}.",
  "a comparative that opens a sentence passes to its offer":
    "002Й я бы не брал.\n\nЛучше 112М: уходит в 19:20. Билет стоит {2 140,50 ₽¦2 410,50 ₽}.",
  "a time that names a ride takes no verb": "Take 112М, and arrive well before the {19:20¦19:27} departure.",
  "or by its kind, set against the other":
    "Советую 002Й. Он приходит в 09:50, а дневной только в {17:45¦17:47}.",
  "a list under a pronoun and a rival is of either":
    "Берите 112М. Он выигрывает у 002Й по всем пунктам:\n- дешевле — {2 140,50 ₽¦2 410,50 ₽}",
  "what stands well before a name may be of the offer before":
    "112М дешевле, от 2 140,50 ₽, но приходит в {08:05¦08:07}, 002Й — в 09:50.",
  "a bold title after another is of its own offer":
    "**«Сююмбике», 19 200 ₽.** С завтраком.\n\n**«Казань», {12 600 ₽¦12 060 ₽}.** Без него.",
  "a name in quotes after «и» may be an offer's":
    "«Сююмбике» (19 200 ₽) и «Отель» ({12 600 ₽¦12 060 ₽}) рядом.",
  "a fare that is ruled out is not the one priced":
    "Советую 112М. Купе вам не подойдёт: за {2 140,50 ₽¦2 410,50 ₽} там только полка.",
  "a station that stands alone after a train's times is that train's":
    "Есть ещё 002Й (22:40 → 09:50, с {Казанского¦Курского}), и 112М (19:20 → 08:05, {Казанский¦Курский}).",
  "or by what it has more of": "002Й уходит в 22:40. Я бы взял более дешёвый: он прибывает в {08:05¦08:07}.",
  "another ride may be brought in by its time": "Советую 002Й. А в {19:20¦19:27} идёт поезд попроще.",
  "a text that turns aside may turn back":
    "Советую 002Й. Он уходит в 22:40 вместо 19:20, а прибывает в {09:50¦09:52}.",
  "an offer named last may only be compared with":
    "Берите 050Ч: он дневной, а билет стоит {2 675,30 ₽¦2 765,30 ₽} — дешевле купе в 112М.",
  "a fare that is compared with another does not lead to its price":
    "Советую 112М. Купе здесь дороже плацкарта, который стоит от {2 140,50 ₽¦2 410,50 ₽}.",
  "«на обоих поездах» counts no travellers":
    "112М — 2 140,50 ₽, 002Й — 3 310,75 ₽.\n\nНа обоих поездах это цена от.",
  "a room for eight is not priced for eight": "«Белая Юрта» — {12 600 ₽¦12 060 ₽}, на восьмерых.",
});

const threeCats = result(
  "search_hotels",
  hotels.arguments,
  JSON.parse(
    hotels.text.replace("Сююмбике", "Три Кота").replace("Белая Юрта", "Богема").replace(
      "Volga Terrace",
      "Вало Бизнес",
    ),
  ),
);

testAnswers([threeCats], {
  "a numeral in a name has cases": "В «Трёх Котах» номер стоит {19 200 ₽¦12 600 ₽}.",
  "a name may end like a case": "**Bogema** costs {12,600 ₽¦19,200 ₽}.",
  "a name may be half translated": "**Valo Business** costs {26,940 ₽¦26,490 ₽}.",
});

testAnswers([rail], {
  "a series after two offers has a value for each":
    "112М в {19:20¦08:15} и даже «Премиум» 002Й в 22:40 прибывают уже 11 сентября, в 08:05 и {09:50¦17:45}.",
  "a series may follow three offers":
    "050Ч в 08:15, 112М в 19:20 и 002Й в 22:40 стоят от 2 675,30 ₽, от 2 140,50 ₽ и от {3 310,75 ₽¦3 130,75 ₽}.",
  "a series may follow in English":
    "112M at 19:20 and 002Й at 22:40 arrive at 08:05 and {09:50¦09:52} respectively.",
  "a series may have its own lead-in": "112М в 19:20, 002Й в 22:40: в пути 12 ч 45 мин и 11 ч 10 мин.",
  "a series may be of alternatives": "112М за 2 140,50 ₽ или 002Й за 3 310,75 ₽ — в 19:20 или {22:40¦22:10}.",
  "«соответственно» reaches over a contrast":
    "112М за 2 140,50 ₽, а 002Й за 3 310,75 ₽, уходят в 19:20 и 22:40 соответственно.",
  "«в отличие от» does not leave the offer":
    "Берите 19:20. В отличие от «Премиума», приходит в {08:05¦17:45}.",
  "a likeness does not leave the offer": "Поезд в 19:20 похож на «Премиум» и приходит в 08:05.",
  "a series after a contrast is of the last offer":
    "112М стоит от 2 140,50 ₽, а 002Й — 3 310,75 ₽ и {4 120,20 ₽¦4 480 ₽}.",
  "«столько же, сколько» does not leave the offer":
    "Берите 19:20. Этот поезд за 2 140,50 ₽ идёт почти столько же, сколько «Премиум», и будет в Казани в {08:05¦08:25}.",
  "«так же, как» does not leave the offer":
    "Советую 112М. Он идёт ночью так же, как и 002Й, и прибывает в {08:05¦17:45}.",
  "«тот же, что и» does not leave the offer":
    "112М в 19:20 уходит с того же вокзала, что и «Премиум», и прибывает в {08:05¦17:45}.",
  "«как и» does not leave the offer": "Поезд в 19:20, как и 002Й, идёт ночь и прибывает в 08:05.",
  "'as long as' does not leave the offer":
    "Take 112M. It takes almost as long as the 002Й and arrives at {08:05¦17:45}.",
  "a station after a price «от» is the ride's":
    "**112М**, 19:20, от 2 140,50 ₽: {с Казанского¦с Курского} на Восстание.",
  "a remark after a dash does not leave the offer":
    "1. 002Й, 22:40, 3 310,75 ₽ — ночной, до {Казань-Пасс¦Восстания}.",
  "a station in a ride's brackets is stated even under a condition":
    "Если это рано, есть 002Й (22:40 → 09:50, {с Казанского¦с Курского}).",
  "a station that is only proposed is no claim": "Если 002Й (22:40) не подходит, поищу другие (с Курского).",
  "a day added to a time is that time's":
    "112М уходит в 19:20 и прибывает в 08:05, уже {11 сентября¦10 сентября}. 050Ч приходит в 17:45 — это ещё {10 сентября¦11 сентября}.",
  "a day after a departure may be the arrival's":
    "112М отправляется в 19:20, уже 11 сентября, утром, вы в Казани.",
  "a day with words of its own is not the time's":
    "112М прибывает в 08:05, уже 12 сентября можно ехать дальше.",
});
