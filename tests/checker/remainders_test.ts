import { testAnswers } from "./check.ts";
import { hotels, rail } from "./sample_results.ts";

const BUDGET = "В Казань, есть 3000 рублей";

testAnswers([rail], {
  "the verb of a remainder may come after its purpose": [
    BUDGET,
    "112М — 2 140,50 ₽. И {859,50 ₽¦959,50 ₽} на ужин останется.",
  ],
  "a remainder may be kept in reserve": [
    BUDGET,
    "050Ч стоит 2 675,30 ₽, так что {325 ₽¦425 ₽} у вас будет в запасе.",
  ],
  "a remainder may be change": [BUDGET, "050Ч стоит 2 675,30 ₽. Сдача — {324,70 ₽¦342,70 ₽}."],
  "a shortfall may be named after its figure": [
    BUDGET,
    "002Й стоит 3 310,75 ₽. {310,75 ₽¦410,75 ₽} вам на него не хватит.",
  ],
  "a remainder may be named late in English": [
    BUDGET,
    "112М is 2,140.50 RUB, so {859.50 RUB¦895.50 RUB} of your money remains.",
  ],
  "time may be left over too": [
    "Надо быть к 11:00",
    "002Й прибывает в 09:50. {1 ч 10 мин¦1 ч 20 мин} на завтрак останется.",
  ],
  "a remainder may follow its verb": [BUDGET, "112М — 2 140,50 ₽. У вас осталось {859,50 ₽¦959 ₽}."],
  "an offer may remain the best at its own price": [
    BUDGET,
    "112М за {2 140,50 ₽¦859,50 ₽} остаётся лучшим выбором.",
  ],
  "a price is not what is left of the seats": [
    BUDGET,
    "На 112М за {2 140,50 ₽¦2 675,30 ₽} ещё остаются места.",
  ],
});

testAnswers([hotels], {
  "a stay may leave something of the budget": [
    "Отель до 20 000 ₽",
    "«Сююмбике» — 19 200 ₽, и {800 ₽¦900 ₽} на сувениры остаётся.",
  ],
});
