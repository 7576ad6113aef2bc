import { testAnswers } from "./check.ts";
import { hotels } from "./sample_results.ts";

testAnswers([hotels], {
  "a stay of another length is priced by the night":
    "«Белая Юрта» — {12 600 ₽¦4 200 ₽} за 3 ночи; за 5 ночей выйдет около {21 000 ₽¦63 000 ₽}.",
  "the searched stay's price is not another length's": "«Белая Юрта»: четыре ночи — {16 800 ₽¦12 600 ₽}.",
  "another length is of its own hotel": "«Белая Юрта» would be {21,000 ₽¦32,000 ₽} for 5 nights.",
  "nights may be counted without their noun":
    "«Белая Юрта» — 12 600 ₽ за три ночи, за две было бы {8 400 ₽¦9 400 ₽}, за двоих {12 600 ₽¦8 400 ₽}.",
  "a week is seven nights": "«Белая Юрта»: неделя обойдётся в {29 400 ₽¦32 400 ₽}.",
  "a week ahead is no stay": "«Белая Юрта» за неделю до заезда стоит {12 600 ₽¦29 400 ₽}.",
  "a night's price may be multiplied": "«Белая Юрта»: 4 200 ₽ × 5 = {21 000 ₽¦22 000 ₽}.",
  "a stay's price is no night's": "«Белая Юрта»: 12 600 ₽ {/ 3 = 4 200 ₽¦× 3 = 37 800 ₽}.",
  "so many nights at a price are priced singly": "«Белая Юрта»: 3 ночи по {4 200 ₽¦4 700 ₽}.",
  "nights that divide a price are no length":
    "«Белая Юрта»: 12 600 ₽ разделить на 3 ночи — {4 200 ₽¦4 600 ₽}.",
  "one more night costs a night": "«Белая Юрта» — 12 600 ₽, ещё одна ночь добавит {4 200 ₽¦12 600 ₽}.",
});
