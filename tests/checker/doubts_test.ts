/** Right answers that a surer reading would flag, each beside the wrong one that must still be caught. */
import { testAnswers } from "./check.ts";
import {
  bus,
  busRules,
  flights,
  hotelCard,
  stays,
  trainCard,
  trains,
  unratedCard,
} from "./described_results.ts";

testAnswers([trains], {
  "a sentence may go on with any offer that it has named":
    "002Й уходит позже, чем 050Ч, как и 112М, и он двухэтажный.",
  "until it turns to one": "112М дешевле, зато у 002Й вагоны двухэтажные и {есть СВ¦есть плацкарт}.",
  "an offer may be named after a dash": "Плацкарт есть в 112М, а СВ — только в 002Й.",
  "«он» is not all of them": "112М или 002Й? Первый уходит в 19:20, и у него все тарифы возвратные.",
  "an offer may be called by a description":
    "Есть 050Ч и 112М. Спокойнее с тем, что уходит позже: у него вагоны двухэтажные.",
  "«не купе» is of one price": ["В 112М за 2 140 — это купе?", "Нет, не купе: 2 140 ₽ стоит плацкарт."],
  "a denial may follow a dash": "Есть 050Ч и 002Й. Плацкарт — ни в одном.",
  "«только» may be of the train": "Of 050Ч and 112М, only 112М has platzkart cars.",
  "a title's list ends where its lines do":
    "В тот же день приходит:\n\n050Ч, 08:15\n\nОн идёт весь день. 112М вам не подойдёт.",
  "those that were counted are all meant":
    "Нашлось три поезда, {два из них ночные¦все ночные}. Советую 112М.",
  "a cell's comma keeps its header":
    "| Поезд | Прибытие |\n|---|---|\n| 112М | 08:05, на следующий день |\n| 050Ч | 17:45, {в тот же день¦на следующий день} |",
  "a denial may be of one kind of car": "002Й в 22:40. В СВ невозвратных тарифов нет.",
  "a superlative that is chosen only refers": "Есть 112М и 002Й за 4 120 ₽. Я бы взял самый дешёвый.",
  "the adjective of another noun is no term": "112М стоит от 2 140 ₽, и эта нижняя цена — за плацкарт.",
});

testAnswers([trains, trainCard], {
  "what is not mentioned is not claimed": "On 002Й, class 2К, no included meal is mentioned.",
});

testAnswers([flights], {
  "«neither … nor» spans two offers":
    "Neither DP-311 (4,100 ₽) nor SU-14 (19,600 ₽) includes checked luggage.",
  "and two terms of one":
    "SU-1192 is 7,900 ₽. DP-311 is 4,100 ₽, but that fare allows neither changes nor refunds.",
  "a flight is compared by any fare that was priced":
    "DP-311 стоит 4 100 ₽, а с чемоданом — 9 000 ₽. SU-1192 за 7 900 ₽ дешевле.",
  "a fare's name is no offer's":
    "SU-1192: «Эконом Максимум» стоит 12 300 ₽. «Эконом Оптимум» дешевле, чем он.",
  "«все три» may be a table's fares":
    "Рейс SU-1192:\n- 7 900 ₽\n- 12 300 ₽\n- ещё один тариф\n\nБагаж входит во всех трёх.",
  "a question in passing claims nothing": "DP-311 в 07:30. Где больше места для ног, по выдаче не понять.",
});

testAnswers([bus], {
  "each of two things may be unknown":
    "Утверждать, что чемодан поедет бесплатно или что деньги вернут, я не могу.",
});

testAnswers([stays], {
  "«можно и дешевле» is of another hotel": "«Сююмбике» — 19 200 ₽. Можно и дешевле. «Белая Юрта» — 12 600 ₽.",
  "quiet is stated nowhere": "«Белая Юрта» дешевле, и {она ближе к центру¦номера там тише}.",
});

testAnswers([stays, hotelCard], {
  "a purpose is no claim": "«Белая Юрта», 12 600 ₽. Для раздельных кроватей придётся поискать ещё.",
});

testAnswers([flights], {
  "a cue before a colon is of the whole list":
    "SU-14 за 19 600 ₽.\n\n{Не входит: багаж, возврат¦Входит: багаж, возврат}.",
  "and of the items under it": "SU-14 за 19 600 ₽. Не входят:\n- багаж\n- возврат",
  "a denial goes on past brackets": "SU-14 за 19 600 ₽. Не входят выбор места (он платный) и возврат.",
  "a fare that «есть» may be any": "DP-311 стоит 4 100 ₽. Тариф с багажом есть у Победы.",
});

testAnswers([trains], {
  "«он» keeps its offer past those that it beats":
    "Мой выбор — 112М. Он обходит и 002Й, и 050Ч. Отправляется с {Восточного¦Ярославского} вокзала.",
  "to be on the way is not to arrive": "112М уходит в 19:20. Ночью вы будете в пути.",
});

testAnswers([trains], {
  "the item that a title is false of is flagged": "Двухэтажные поезда:\n- 002Й, 22:40\n{¦- 112М}",
  "«в них» is not the last one named":
    "050Ч и 002Й идут с Казанского, тогда как 112М — с Восточного. Плацкарта в них нет.",
  "a good wish claims nothing": "Берите 112М. Хорошей поездки на нижней полке!",
});

testAnswers([trains, trainCard], {
  "the class that a list is false of is flagged": "В 002Й с кошкой можно в классе 2К{¦, 1Э}.",
  "a total may leave a fee out": "002Й стоит 4 120 ₽ без возможных доплат за кошку.",
});

testAnswers([flights, trains], {
  "a fare may be ruled out for what the traveller has":
    "DP-311 вылетает в 07:30. Для поездки с чемоданом «Базовый» (4 100 ₽) не годится.",
  "the traveller's own arrival is no train's": "112М в 19:20 — удобно после приезда на Казанский вокзал.",
});

testAnswers([flights], {
  "«тоже» repeats a denial": "SU-14 за 19 600 ₽. Багажа в этом тарифе нет, возврата тоже.",
  "a title is not of the price after «вместо»":
    "С чемоданом выходит так:\n- DP-311 — {9 000 ₽¦4 100 ₽} вместо 4 100 ₽",
  "what follows «против» is the rival's": "SU-1192 стоит 7 900 ₽ против 4 100 ₽ у DP-311 без багажа.",
  "a question inside a sentence claims nothing":
    "Есть DP-311 за 4 100 ₽. Покажу, какой из тарифов возвратный.",
});

testAnswers([trains], {
  "«оно» is the class just named":
    "Есть 112М и 002Й. Если нужно купе, в {002Й оно дешевле¦112М оно дешевле}.",
  "a car after a preposition and an article is only spoken of": "050Ч: pets are banned from the seated car.",
});

testAnswers([hotelCard], {
  "«these rates» before a list are its items":
    "These rates include breakfast:\n- Эконом с двуспальной кроватью: 15,300 ₽",
});

testAnswers([unratedCard], {
  "a penalty may be less than the price":
    "«Тихая Заводь» стоит 5 400 ₽. При поздней отмене {удержат стоимость одной ночи¦удержат всю сумму}.",
});

testAnswers([stays], {
  "a search does not say what a penalty is":
    "«Белая Юрта» стоит 12 600 ₽. При поздней отмене удержат всю сумму.",
  "a colon before a link opens no list":
    "Советую «Сююмбике». Это 19 200 ₽ с завтраком:\nhttps://www.tutu.ru/\n\n«Белая Юрта» стоит 12 600 ₽.",
});

testAnswers([bus, busRules, stays], {
  "a request may go on from its question to a stay": [
    "А кондиционер там есть? Ещё нужен отель.",
    "Кондиционер есть.\n\nОтель «Белая Юрта» стоит 12 600 ₽.",
  ],
});

testAnswers([trains], {
  "«чем любой другой» is a superlative":
    "Есть 112М, 050Ч и 002Й. {050Ч быстрее¦112М быстрее}, чем любой другой.",
  "«какой ни возьмите» is each":
    "Есть 112М и 002Й. Какой ни возьмите, приедете {на следующий день¦в тот же день}.",
});

testAnswers([trains, bus], {
  "a weekday may be of the way back": "Берём 112М. Назад 14 сентября. Дома будете во вторник.",
  "a rival that is granted to be cheaper is out of the contest":
    "Самый дешёвый — 112М, от 2 140 ₽, это на 240 ₽ больше автобуса за 1 900 ₽.",
});

testAnswers([unratedCard], {
  "guests praise no hotel that has no review": "«Тихая Заводь» стоит 5 400 ₽{¦, гости её хвалят}.",
});

testAnswers([stays, hotelCard], {
  "a review has a score of its own": "Отзыв о «Белой Юрте», {7,7¦7,2}/10: «Тихо, удобный матрас».",
  "which is not the hotel's": "У «Белой Юрты» рейтинг {8,6¦7,7}.",
});

testAnswers([trains], {
  "«за … сверху» is a difference": "112М стоит 2 140 ₽. За {535 ₽¦635 ₽} сверху есть 050Ч, 2 675 ₽.",
});
