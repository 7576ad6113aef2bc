import { testAnswers } from "./check.ts";
import { avia, hotelDetails, hotels, noTrains, rail, seatMap } from "./sample_results.ts";

testAnswers([rail], {
  "a round span with no word of riding is no ride's":
    "Советую 050Ч. На оплату даётся 15 минут. В пути вы будете {9 ч 30 мин¦8 ч 30 мин}.",
  "a limit of time is an operand": ["Не дольше 11 часов", "002Й не проходит на {10 минут¦25 минут}."],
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
  "a cue may follow its time": "112М: в 19:20 выехали — в {08:05¦19:20} на месте.",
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
