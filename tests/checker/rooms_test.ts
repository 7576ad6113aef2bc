import { testAnswers } from "./check.ts";
import { hotelDetails, hotels } from "./sample_results.ts";

testAnswers([hotels], {
  "a price may be for several rooms": "«Сююмбике»: два номера обойдутся в {38 400 ₽¦57 600 ₽}.",
  "one room's price is not the price of two": "«Сююмбике» — {38 400 ₽¦19 200 ₽} за два номера.",
  "several rooms may be priced by the night": "«Белая Юрта»: за 3 номера {12 600 ₽¦8 400 ₽} в сутки.",
  "each of several rooms keeps its price":
    "«Сююмбике»: два номера по {19 200 ₽¦38 400 ₽}, итого {38 400 ₽¦39 400 ₽}.",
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
