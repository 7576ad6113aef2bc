import assert from "node:assert/strict";
import { check, claim, testAnswers } from "./check.ts";
import { hotels, rail } from "./sample_results.ts";

testAnswers([rail], {
  "an average may be of the page": "Средняя цена билета — {2 708,85 ₽¦2 808,85 ₽}.",
  "an average may be of the prices stated":
    "112М — 2 140,50 ₽, 050Ч — 2 675,30 ₽. Средняя цена — {2 408 ₽¦2 480 ₽}.",
  "an average may be of the offers named": "У 112М и 002Й средняя цена {2 725,63 ₽¦2 752,63 ₽}.",
  "an average may come before its prices":
    "The average is {2,408 RUB¦2,508 RUB}: 112М is 2,140.50 RUB, 050Ч is 2,675.30 RUB.",
  "durations have an average": "Среднее время в пути — {11 ч 8 мин¦11 ч 28 мин}.",
  "the middle offer has its own price": "Средний по цене 050Ч стоит {2 675 ₽¦2 709 ₽}.",
  "an average is no offer's price": "Средняя цена — 2 709 ₽, а 112М стоит {2 140,50 ₽¦2 709 ₽}.",
});

testAnswers([hotels], {
  "an average may be for a night": "Средняя цена — {5 508 ₽¦5 805 ₽} за ночь.",
  "a median is not the mean": "Медианная цена — {15 900 ₽¦16 522,50 ₽}.",
  "ratings have an average": "Средний рейтинг этих отелей — {8,74¦8,47}.",
});

Deno.test("an average is derived from the prices of all its offers", () => {
  const { match, sources } = claim(check("Средняя цена — 2 709 ₽.", [rail]), "2 709 ₽");
  assert.deepEqual([match, sources?.length], ["derived", 3]);
});
