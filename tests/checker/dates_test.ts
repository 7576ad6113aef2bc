import assert from "node:assert/strict";
import { assertCatches, check, testAnswers } from "./check.ts";
import { avia, hotelDetails, hotels, rail, RAIL_PAYLOAD, result, ROUTE } from "./sample_results.ts";

testAnswers([rail], {
  "a date may have a slash": "002Й уходит {10/09¦11/09} в 22:40, прибытие — {11/09¦10/09} в 09:50.",
  "a slashed date may stand in a table": "| Поезд | Прибытие |\n|---|---|\n| 112М | {11/09¦12/09} 08:05 |",
  "a date goes with the time after it": "112М: в Казани {11.09¦10.09} 08:05.",
  "a date goes with the time before it": "112М, конечная в 08:05 {11 сентября¦10 сентября}.",
  "a date after a span of time is the ride's": "112М: 19:20–08:05 10 сентября.",
  "the month may come first": "002Й leaves on {09/10¦09/11} at 22:40 and arrives on {9/11¦9/12} at 09:50.",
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
  "a day of the stay may be spoken of":
    "Советую «Сююмбике». {12 сентября¦17 сентября} можно сходить в музей.",
  "so may two": "В «Сююмбике» завтрак ждёт вас 12 и {13 сентября¦23 сентября}.",
  "so may a night": "«Сююмбике»: ночь с 12 на {13 сентября¦16 сентября} тоже входит в цену.",
  "so may a day in English":
    "Take Volga Terrace Hotel. You have all of {September 13¦September 18} for the museums.",
  "a day of the stay is not its start":
    "«Сююмбике»: заезд {11 сентября¦12 сентября}, выезд {14 сентября¦13 сентября}.",
  "nor where the word follows": "В «Сююмбике» вас {11 сентября¦12 сентября} ждёт заселение.",
  "nor the day that the booking starts": "Ваша бронь в «Сююмбике» начинается {11 сентября¦12 сентября}.",
  "a plan may go through the days":
    "«Сююмбике».\n- 12 сентября — прогулка\n- {13 сентября¦19 сентября}: музей",
  "nor is it an end of its span": "«Сююмбике» свободен с {11¦12} по {14 сентября¦13 сентября}.",
  "nor the day that the offer is listed under": "«Сююмбике», {11 сентября¦12 сентября}, 19 200 ₽.",
});

testAnswers([hotelDetails], {
  "a penalty starts the day after a deadline":
    "В «Белой Юрте» отмена бесплатна до 8 сентября, с {9 сентября¦6 сентября} — штраф.",
  "a day of the stay is no deadline":
    "В «Белой Юрте» бесплатная отмена заканчивается {10 сентября¦12 сентября}.",
});

testAnswers([rail, hotels], {
  "a day of the stay is no train's": "002Й будет вас ждать на перроне {10 сентября¦12 сентября}.",
});
