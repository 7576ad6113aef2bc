/** Statements whose parts stand apart, lean on the words around them, or reach beyond what was read. */
import { testAnswers } from "./check.ts";
import {
  bus,
  commuters,
  dogsOnlyCard,
  flights,
  hotelCard,
  petClasses,
  stays,
  trains,
} from "./described_results.ts";

testAnswers([flights], {
  "a term's two parts may stand apart":
    "DP-311 за 4 100 ₽: место у окна {выберете за доплату¦выберете без доплаты}.",
  "a cost in one phrase is not that of the term before it":
    "SU-1192 за 12 300 ₽: билет возвратный, и место выберете без доплаты.",
  "an exchange is not known to be free":
    "SU-1192 за 7 900 ₽ допускает обмен, {сбор не указан¦штрафа за него нет}.",
  "a bare cost answers the question's term": [
    "В «Базовом» на DP-311 место выбрать дадут?",
    "Дадут, {но за деньги¦причём без доплаты}.",
  ],
  "the aircraft, its legroom and its delays are stated nowhere":
    "DP-311 в 07:30. {Тип самолёта не указан¦Рейс выполняется на Airbus A320}. {Оценки нет¦Задерживается он редко}.",
  "the cheapest ticket is one fare": "На DP-311 самый дешёвый билет {невозвратный¦возвратный}.",
  "«neither» denies":
    "DP-311 is 4,100 ₽ and SU-14 is 19,600 ₽. Neither price {is refundable¦allows changes}.",
  "an English name picks its fare": "On DP-311, Maximum is 9,000 ₽, and the Basic fare has no checked bag.",
  "one kind of fare is compared between offers":
    "DP-311 или SU-1192? Возвратный тариф у {DP-311 дешевле¦SU-1192 дешевле}.",
  "a cabin bag is compared by its size": "У SU-1192 ручная кладь {крупнее¦меньше}, чем у DP-311.",
  "a page says nothing of the whole day":
    "{Из найденных один рейс вылетает¦В этот день все рейсы Аэрофлота вылетают} из Шереметьева.",
  "nor of all that a search counted": "Нашёлся 21 вариант, {вот первые¦и все они с багажом}.",
  "a terminal that one needs is a claim": "DP-311 вылетает в 07:30, вам нужен {терминал A¦терминал D}.",
});

testAnswers([trains], {
  "a station is said of the train in hand":
    "Советую 112М за 2 140 ₽. Посадка на {Восточном¦Казанском} вокзале.",
  "«the same station» is that of a train before":
    "050Ч уходит с Казанского вокзала. 002Й отправляется с того же вокзала. 112М уходит {в 19:20¦оттуда же}.",
  "an arrival has its weekday": "112М уходит в 19:20 и прибывает {в пятницу¦в четверг}.",
  "and its half of the day": "050Ч прибывает {после обеда¦до полудня}.",
  "no search says which berths are free":
    "112М, плацкарт от 2 140 ₽. {Полки не видны¦Нижние полки ещё свободны}.",
  "a car that is offered must be there": "В 002Й можно выбрать между {СВ¦плацкартом} и купе.",
  "a denial reaches past brackets": "Плацкартных мест в 002Й (отправление в 22:40) нет.",
  "and past an unknown adjective": "002Й leaves at 22:40. It has no open-plan platzkart places on sale.",
  "«only» holds for each train":
    "- 050Ч — 2 675 ₽\n- 112М — 2 140 ₽\n\nМеста в обоих {ещё есть¦только сидячие}.",
  "all of a kind are not all that were listed":
    "- 050Ч, 08:15\n- 112М, 19:20\n\nAll the evening departures arrive the next morning.",
  "the cheapest of a train's fares beats no other train": "В 002Й самое дешёвое купе стоит 4 120 ₽.",
  "no train is slower than it is": "Нашёл три поезда. Ни один не идёт дольше суток.",
});

testAnswers([commuters], {
  "a train's name is held against its number or its time":
    "- 06:10 → 06:39 — «Иволга»\n- 06:40 → 07:11, № 6302 — {«Ласточка»¦тоже «Иволга»}",
  "and against the train in hand": ["Что за электричка 6302?", "Это {«Ласточка»¦«Иволга»}."],
});

testAnswers([trains, petClasses], {
  "a class may take small animals and no large dog":
    "002Й, класс 2К: {с кошкой пустят¦с лабрадором пустят}. В 1Э за собаку доплачивать не нужно.",
  "each class that is named must take them":
    "В 002Й {с кошкой пустят в 2К¦с крупной собакой пустят в 1Э и 2К}.",
});

testAnswers([dogsOnlyCard], {
  "«only small dogs» refuses the rest": "В «Сером Волке» {с таксой заселят¦с кошкой заселят}.",
  "another building is not this hotel": "В «Серый Волк» с кошкой нельзя. С кошками селят в другие корпуса.",
  "a room's name may deny a thing": "«Серый Волк», 6 100 ₽: номер {без кухни¦с кухней}.",
  "smoking is a term": "В «Сером Волке» {курить нельзя¦можно курить}.",
  "a deposit is not the fare": "«Серый Волк», 6 100 ₽. Хозяева берут возвратный залог.",
  "a run-in heading claims nothing": "«Серый Волк», 6 100 ₽.\n\n**Питание.** Не включено.",
  "a list under «есть» claims each item":
    "В «Сером Волке» свободно.\n\nЧто есть в номере:\n- телевизор не указан\n- {две полки¦собственная кухня}",
});

testAnswers([stays], {
  "what is compared may stand far from its word":
    "«Белая Юрта» за 12 600 ₽ против 19 200 ₽ у «Сююмбике». Она дешевле, до центра от неё {ближе¦дальше}, но гости оценивают её {ниже¦выше}.",
  "a room of unknown size is not the larger": "В «Белой Юрте» номер {дешевле¦просторнее}, чем в «Сююмбике».",
  "silence does not make a rate non-refundable":
    "«Сююмбике», 19 200 ₽: {про отмену не сказано¦тариф невозвратный}.",
});

testAnswers([stays, hotelCard], {
  "paying at the desk may be said in two parts":
    "«Белая Юрта», 12 600 ₽: {оплата онлайн¦рассчитаться можно на стойке при заселении}.",
});

testAnswers([bus, trains], {
  "another kind of transport leaves the offer in hand":
    "Поезд 050Ч стоит 2 675 ₽. Автобус медленнее, но и дешевле.",
});
