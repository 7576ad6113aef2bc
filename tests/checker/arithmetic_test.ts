import { testAnswers } from "./check.ts";
import { avia, hotels, rail, railBack, seatMap } from "./sample_results.ts";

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
    "002Й: всё купе — {16 480,80 ₽¦12 360,60 ₽}, СВ целиком — {23 900 ₽¦47 800 ₽}.",
  "kopecks may be named": "112М стоит {2140 руб. 50 коп.¦2140 руб. 90 коп.}",
  "a party's price may precede its seat's": [
    "Нас пятеро",
    "Самый простой вариант выйдет в {10 702,50 ₽¦10 720,50 ₽} (по 2 140,50 ₽).",
  ],
  "a party may be large": "112М: на группу из 12 человек — {25 686 ₽¦25 866 ₽}.",
  "a remark does not part a party from its price":
    "112М стоит 2 140,50 ₽. На двоих, стало быть, около {4 300 ₽¦2 100 ₽}.",
  "a party may take two fares of one train": "002Й: 2 × 4 120,20 + 3 310,75 = {11 551,15 ₽¦11 515,15 ₽}.",
  "twice one way is a fair estimate": "112М — 2 140,50 ₽. Туда и обратно выйдет {примерно 4 280 ₽¦4 381 ₽}.",
  "an exact difference of durations needs no word":
    "112М — 12 ч 45 мин, 050Ч — 9 ч 30 мин. На кону {3 ч 15 мин¦3 ч 35 мин}.",
  "«по» may give each one's price": "112М: на двоих по {2 140,50 ₽¦2 410,50 ₽}.",
  "a price with kopecks may stand in brackets": "112М ({2140.50¦2675.30}), 050Ч (2675.30).",
  "a named train's duration is no difference":
    "112М идёт 12 ч 45 мин, 050Ч — 9 ч 30 мин, 002Й — {11 ч 10 мин¦3 ч 15 мин}.",
  "cashback is a share of the price": "112М стоит 2 140,50 ₽, кешбэк — {64 ₽¦84 ₽}.",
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
  "a bag and a cabin bag may be added": "SU-1192: 23 кг багажа и 10 кг ручной клади, всего {33 кг¦35 кг}.",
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
    "Бюджет на три ночи — {15 000 ₽¦16 000 ₽}. «Сююмбике» превышает его на {1 400 ₽¦1 700 ₽} за ночь.",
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
