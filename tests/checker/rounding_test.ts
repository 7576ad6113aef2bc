import { testAnswers } from "./check.ts";
import { rail } from "./sample_results.ts";

testAnswers([rail], {
  "a title may round a whole list": "Цены округлены:\n- 002Й — {3 300 ₽¦3 600 ₽}\n- 112М — {2 100 ₽¦2 410 ₽}",
  "a header may round a column": "| Поезд | Примерная цена |\n|---|---|\n| 002Й | {3 300 ₽¦2 100 ₽} |",
  "one «около» serves the round figures after it": "002Й — около 3 300 ₽, 112М — {2 100 ₽¦2 170 ₽}.",
  "a rough duration rounds no price": "002Й идёт примерно 11 часов и стоит {3 310,75 ₽¦3 000 ₽}.",
  "a sum to allow for is a rough one": "На 002Й закладывайте {3 400 ₽¦2 400 ₽}.",
  "a column may be in thousands":
    "| Поезд | Цена, тыс. ₽ | Оценка |\n|---|---|---|\n| 002Й | {3,3¦4,9} | 9,3 |",
  "a comma may stand between hours and minutes": "112М takes {12 hours, 45 minutes¦12 hours, 15 minutes}.",
});
