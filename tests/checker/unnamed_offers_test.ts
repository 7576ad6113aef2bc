import { testAnswers } from "./check.ts";
import { avia, rail } from "./sample_results.ts";

testAnswers([rail], {
  "a ride that is compared with may go by its time":
    "«Стриж» в 08:15 стоит больше обычного поезда в {19:20¦19:50}: {2 675,30 ₽¦3 310,75 ₽} и {2 140,50 ₽¦2 410,50 ₽}.",
  "a numbered train may be compared with an unnamed one":
    "002Й дороже поезда в {19:20¦19:25}: {3 310,75 ₽¦2 675,30 ₽} и 2 140,50 ₽.",
  "both sides of a comparison may have times and durations":
    "002Й в {22:40¦08:15} идёт дольше дневного в 08:15 — 11 ч 10 мин и {9 ч 30 мин¦9 ч 50 мин}.",
  "a ride that is compared with may go by its price":
    "050Ч быстрее ночного поезда за {2 140,50 ₽¦2 240,50 ₽}.",
  "a price after a comparison is still the offer's own":
    "002Й дороже обычного поезда: {3 310,75 ₽¦2 675,30 ₽}.",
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
