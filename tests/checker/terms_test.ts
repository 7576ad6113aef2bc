import assert from "node:assert/strict";
import { textOf } from "../../server/checker/claims/terms/reading/phrases.ts";
import { readTerms } from "../../server/checker/claims/terms/reading/read_terms.ts";
import { TERMS } from "../../server/checker/claims/terms/reading/vocabulary.ts";
import { tokenize } from "../../server/language/text/tokenize.ts";
import { check, flagged, testAnswers } from "./check.ts";
import {
  bus,
  busRules,
  flights,
  hotelCard,
  petHotels,
  seats,
  stays,
  trainCard,
  trains,
  unratedCard,
} from "./described_results.ts";

Deno.test("every term is read in its examples as they say", () => {
  const examples = TERMS.flatMap((term) =>
    Object.entries(term.examples ?? {}).map(([text, holds]) => ({ term, text, holds }))
  );
  const misread = examples.filter(({ term, text, holds }) =>
    readTerms(textOf(tokenize(text))).find((one) => one.term === term)?.holds !== holds
  );
  assert.deepEqual(misread.map(({ text }) => text), []);
  assert.ok(examples.length > 50);
});

testAnswers([flights], {
  "a description turns from the offer in hand":
    "Советую DP-311 за 4 100 ₽. {Самый дорогой летит с пересадкой¦Он летит с пересадкой}.",
  "a word that looks like a fare's name picks none":
    "SU-1192 — 7 900 ₽.\n\nDP-311 — 4 100 ₽. Экономия 3 800 ₽, но билет {нельзя¦можно} обменять.",
  "«важно» before a colon is no wish": "DP-311 за 4 100 ₽. Важно: билет {невозвратный¦возвратный}.",
  "a price says which fare a term is of":
    "DP-311 за 4 100 ₽: билет {невозвратный¦возвратный}, багаж {не включён¦включён}.",
  "so does a fare's name":
    "На SU-1192 «Эконом Оптимум» можно {обменять¦сдать}, а «Эконом Максимум» {возвратный¦невозвратный}.",
  "with no fare in hand, any fare will do": "У DP-311 есть возвратный тариф. На SU-1192 багаж есть.",
  "a fare stays in hand":
    "Советую SU-1192 за 7 900 ₽.\n\nЕсли планы поменяются, билет можно {обменять¦вернуть}.",
  "a dearer fare is another fare":
    "DP-311 стоит 4 100 ₽. С багажом дороже. Если доплатить, билет можно будет вернуть.",
  "one cue covers a list":
    "SU-1192, «Эконом Оптимум»: {обмен разрешён¦обмен и возврат разрешены}. DP-311, «Базовый»: без багажа, обмена и возврата.",
  "a cell answers its header":
    "Рейс SU-1192:\n\n| Тариф | Цена | Возврат | Выбор места |\n|---|---|---|---|\n| Эконом Оптимум | 7 900 ₽ | {нет¦да} | {платно¦бесплатно} |\n| Эконом Максимум | 12 300 ₽ | {да¦нет} | не указан |",
  "what is said of several fares holds for each":
    "- DP-311 — 4 100 ₽\n- SU-1192 — 7 900 ₽\n\nОба тарифа {невозвратные¦можно обменять}. {Обмен есть только у Аэрофлота¦Обмен есть у Победы и Аэрофлота}.",
  "a title speaks of each item": "Тарифы {без возврата¦с багажом}:\n- DP-311 — 4 100 ₽\n- SU-1192 — 7 900 ₽",
  "a fare may be called by its place":
    "На SU-1192 тарифы за 7 900 ₽ и за 12 300 ₽. Первый тариф {невозвратный¦возвратный}.",
  "«only this one» denies it of the others":
    "- DP-311 — 9 000 ₽\n- SU-1192 — 7 900 ₽\n\nРейс DP-311 — {единственный возвратный¦единственный с багажом}.",
  "«none» is of every fare":
    "У SU-14 возвратных тарифов нет. У Победы {бизнес-класса¦возвратных тарифов} нет.",
  "«this fare» is the one just priced":
    "SU-1192 стоит 7 900 ₽. Билет по этому тарифу можно {обменять¦сдать}.",
  "choosing a seat is not choosing another fare":
    "SU-1192 стоит 12 300 ₽. Место можно выбрать бесплатно.\n\nDP-311 стоит 4 100 ₽. Место можно выбрать {за доплату¦бесплатно}.",
  "«at no extra cost» turns to no dearer fare":
    "DP-311, тариф «Максимум», багаж без доплаты. DP-311, тариф «Базовый», багаж {за доплату¦без доплаты}.",
  "a reassurance is no doubt": "Не переживайте: у DP-311 за 4 100 ₽ билет {невозвратный¦возвратный}.",
  "a cabin is a fare's": "SU-1192, «Эконом Максимум» — это {эконом-класс¦бизнес-класс}.",
  "a terminal is Tutu's or is not stated":
    "DP-311 вылетает из {терминала A¦терминала B}. SU-1192 — из {Шереметьева¦терминала C}.",
  "a cabin bag has its size": "На DP-311 ручная кладь {36 × 30 × 27¦55 × 40 × 25} см.",
  "a meal on board is stated nowhere": "SU-1192 в 18:10. {Про питание данных нет¦На борту кормят}.",
  "a connection is not direct": "SU-14 — рейс {с пересадкой¦без пересадок}. DP-311 — {прямой¦с пересадкой}.",
  "English is read alike":
    "SU-1192 at 7,900 ₽ is {changeable¦refundable} and {includes a¦has no} checked bag.",
  "a wish, a question and advice claim nothing":
    "DP-311 за 4 100 ₽. Нужен возвратный? Если важен багаж, скажите. Обычно обмен платный. Лучше взять возвратный.",
});

testAnswers([trains], {
  "a title does not cover an afterthought":
    "Приходят утром:\n112М — 2 140 ₽\n002Й — 4 120 ₽\nЕщё есть 050Ч за 2 675 ₽.",
  "a seat is no sleeping place": "050Ч: {сидячее место¦спальное место} за 2 675 ₽.",
  "a kind of car is on sale or is not": "В 112М есть {купе¦СВ}, а {сидячих мест¦плацкарта} нет.",
  "«only» denies the other cars": "В 050Ч в продаже только сидячие. В 112М есть {плацкарт¦только плацкарт}.",
  "a double-decker is marked": "002Й — {двухэтажный¦одноэтажный}. 112М — {обычный¦двухэтажный} поезд.",
  "a train's summary settles a refund where its fares agree":
    "112М от 2 140 ₽, билет {возвратный¦невозвратный}.\n\n002Й от 4 120 ₽, {есть возвратные тарифы¦все тарифы возвратные}.",
  "the day of arrival follows from the times":
    "112М прибывает {на следующее утро¦в тот же день}. 050Ч приходит {в тот же день¦на следующий день}.",
  "midnight parts the days": "050Ч уходит в 08:15. В Казани окажетесь {до полуночи¦после полуночи}.",
  "a car that is offered for more must be on sale": "112М от 2 140 ₽, а за доплату можно ехать в {купе¦СВ}.",
  "«all on that date» is each row": "{Не все поезда на эту дату ночные¦Все поезда на эту дату ночные}.",
  "so does the part of the day": "050Ч — {дневной¦ночной}. 002Й приходит {утром¦вечером}.",
  "an adjective may bring in another train": "Советую 002Й. Дневной дешевле. Есть и одноэтажные.",
  "an adjective of another noun is no claim": "Советую 112М: успеете перед утренней сменой.",
  "a search has no amenities": "002Й уходит в 22:40. {Удобств в выдаче нет¦В вагоне есть душ}.",
});

testAnswers([trains, trainCard, seats], {
  "a class has its own amenities":
    "В купе 002Й {есть кондиционер¦питание включено}. В СВ {ужин входит в билет¦есть Wi-Fi}.",
  "a class has its own rule on pets":
    "002Й: в купе с кошкой {можно¦нельзя}, в СВ с животными {нельзя¦можно}.",
  "taking a pet along is not taking another fare":
    "002Й, класс 1Э за 11 950 ₽. Кошку {взять с собой нельзя¦можно взять с собой}.",
  "the class that was asked about is in hand": [
    "Что в классе 1Э поезда 002Й?",
    "Там кондиционер и горячий ужин. С животными {нельзя¦можно}.",
  ],
  "what was just denied is granted of another class":
    "002Й: в 1Э с животными нельзя. В этом поезде с кошкой можно, надо лишь сменить класс.",
  "a seat has its berth, deck and compartment":
    "002Й, вагон 4, места 5 и 7: обе полки {нижние¦верхние}, {первый¦второй} этаж, купе {женское¦мужское}.",
  "two berths may be given together": "002Й, вагон 4, места 5 и 6 — нижнее и верхнее.",
  "a seat's word may follow it": "002Й, вагон 4, место {5¦6}: нижняя полка.",
  "a seat map does not tell a window": "002Й, вагон 4, место 5, {нижнее¦у окна}.",
});

testAnswers([stays], {
  "a search states a meal and a cancellation or says nothing":
    "- «Белая Юрта» — 12 600 ₽, {бесплатная отмена¦завтрак включён}\n- «Сююмбике» — 19 200 ₽, {с завтраком¦без завтрака}",
  "«both» is of each hotel":
    "«Белая Юрта» стоит 12 600 ₽, «Сююмбике» — 19 200 ₽. У обоих {двуспальная кровать¦бесплатная отмена}.",
  "a room's name gives its view and its bed":
    "«Сююмбике»: номер с видом на {реку¦море}, {большая кровать¦две раздельные кровати}, {24¦32} м².",
  "a view that opens is claimed": "«Сююмбике» стоит 19 200 ₽. Из окон открывается вид на {реку¦море}.",
  "«all that were found» is each row":
    "{Бесплатная отмена есть не у всех вариантов¦Бесплатная отмена есть у всех вариантов} в выдаче.",
  "«everywhere» may be of the list below":
    "Везде {двуспальная кровать¦бесплатная отмена}.\n\n«Белая Юрта» — 12 600 ₽.\n«Сююмбике» — 19 200 ₽.",
  "an honest unknown is no claim":
    "«Белая Юрта»: завтрак не указан, про парковку и бассейн данных нет. Есть ли лифт, не знаю.",
  "a search has no hotel's amenities or reviews":
    "«Сююмбике» стоит 19 200 ₽, {оценка высокая¦есть парковка}. {Отзывы не читал¦Гости хвалят завтраки}.",
  "a hotel is central or it is not":
    "«Белая Юрта» {в самом центре¦у моря}, «Сююмбике» {подальше¦в самом центре}.",
  "an unread page may hold what the first does not":
    "{Среди этих вариантов с ужином нет¦Вариантов с завтраком в городе нет}.",
});

testAnswers([petHotels], {
  "a search's filter vouches for its rows":
    "В «Белую Юрту» можно с собакой, {отмена бесплатная¦есть бассейн}.",
});

testAnswers([stays, hotelCard], {
  "details list the amenities":
    "В «Белой Юрте» есть Wi-Fi, {лифт¦сауна} и {парковка¦детская игровая комната}. {Бассейн есть¦Бассейна нет}.",
  "a listed amenity is not thereby free":
    "В «Белой Юрте» бассейн {за доплату¦бесплатный}, парковка {есть¦бесплатная}.",
  "a cost may follow in the next sentence":
    "В «Белой Юрте» есть бассейн и парковка. Для гостей всё это {рядом¦бесплатно}.",
  "a rate has its meals and its payment":
    "«Белая Юрта», тариф за 15 300 ₽: {завтрак включён¦завтрак и ужин включены}, {оплата онлайн¦оплата при заселении}.",
  "breakfast may be at another rate":
    "«Белая Юрта» — 12 600 ₽. Завтрак {есть, но в другом тарифе¦входит в цену}.",
  "another place's amenity is no claim": "«Белая Юрта» — 12 600 ₽. На вокзале есть камера хранения.",
  "a retold review must touch on what was written": "В отзывах о «Белой Юрте» хвалят {тишину¦завтраки}.",
  "a quotation is a guest's own words":
    "Из отзывов о «Белой Юрте»: «{Тихо, удобный матрас¦Потрясающий вид и вкусные завтраки}».",
});

testAnswers([unratedCard], {
  "a hotel's rules say which cards it takes":
    "«Тихая Заводь» принимает {только российские карты¦и иностранные карты}.",
  "reviews that nobody wrote have no tone": "У «Тихой Заводи» {отзывов пока нет¦отзывы в основном хорошие}.",
});

testAnswers([bus], {
  "a bus search has no terms":
    "«Буревестник» в 23:00, {1 900 ₽¦багаж включён}, {условий возврата нет в выдаче¦билет возвратный}.",
});
testAnswers([bus, busRules], {
  "a bus's rules are in its details":
    "У «Буревестника» багаж {платный¦бесплатный}, в салоне есть {кондиционер¦туалет}. Билет можно сдать{ заранее¦ без штрафа}.",
});

Deno.test("a denied term is contradicted at its field, and an absent one is not stated", () => {
  const faults = flagged(check("DP-311 за 4 100 ₽. Билет возвратный, есть Wi-Fi.", [flights]));
  assert.deepEqual(
    faults.map(({ kind, text, reason, sources }) => [kind, text, reason, sources[0]?.pointer]),
    [
      ["term", "возвратный", "contradicted", "/offers/0/variants/0/conditions/refundable"],
      ["term", "есть Wi-Fi", "not_stated", undefined],
    ],
  );
});
