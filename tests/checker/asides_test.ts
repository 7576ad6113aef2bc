import { testAnswers } from "./check.ts";
import { avia, hotels, rail } from "./sample_results.ts";

testAnswers([rail], {
  "a rough sum with no word of a fare is another expense":
    "Советую 002Й. Ужин в вагоне-ресторане там обычный, а камера хранения у вокзала — примерно 1 500 ₽. Билет стоит около {3 300 ₽¦1 500 ₽}.",
  "a time may be counted from a ride's":
    "002Й уходит в 22:40. Двери закроют за 5 минут до отхода, то есть в {22:35¦22:15}.",
  "a rough time of the traveller's own day is no ride's":
    "050Ч уходит в {08:15¦06:30}, так что вставать придётся около 6:30.",
  "a hotel's hours are no train's": "002Й прибывает в {09:50¦14:00}, а заселение в отелях с 14:00.",
  "a train's allowance is in no result": "112М стоит {2 140,50 ₽¦2 410,50 ₽}. Ручная кладь — до 36 кг.",
  "two times under a title of duration are times": "050Ч\n- В пути: 08:15 → {17:45¦17:15}",
  "a clock's figure may be a duration": "050Ч — {9:30¦9:50} в пути",
  "a time that is not until is stated": "002Й doesn't get in until {09:50¦08:05}.",
  "a dash stands for the words before": [
    "Надо быть к 11:00",
    "На 112М останется 2 ч 55 мин, на 002Й — {1 ч 10 мин¦1 ч 20 мин}.",
  ],
  "a range of durations is of several trains":
    "002Й стоит 3 310,75 ₽.\n\nВ пути — от 9 ч 30 мин до {12 ч 45 мин¦13 ч 45 мин}.",
  "a name in brackets follows its value":
    "Ехать от 9 ч 30 мин («Стриж») до {12 ч 45 мин¦11 ч 10 мин} (112М).",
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
    "DP-311 стоит 9 870,60 ₽, SU-1192 — 15 410 ₽. Доплата 5 539 ₽ (примерно по {1 850 ₽¦2 450 ₽} на человека).",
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
    "«Сююмбике» или «Белая Юрта»? У «Белой Юрты» оценка ниже (8,64 против 9,02), и до центра {1,2 км¦2 км}.",
  "the other side of a comparison covers the same":
    "«Белая Юрта» стоит 4 200 ₽ за ночь против примерно {6 400 ₽¦7 400 ₽}.",
});
