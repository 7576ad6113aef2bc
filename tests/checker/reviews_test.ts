import { testAnswers } from "./check.ts";
import { avia, hotels, rail } from "./sample_results.ts";

testAnswers([rail], {
  "a count in brackets after a rating is of reviews": "002Й: 9,3/10 ({1530¦1350}).",
  "a second count needs no noun": "У 002Й 1530 отзывов, у 112М — {412¦421}.",
  "counts may be set against each other": "У 002Й отзывов больше: {1 530¦1 350} против {412¦421} у 112М.",
  "a name may stand between the noun and the count": "Число отзывов у 002Й — {1530¦412}.",
  "those who rated are reviews": "002Й оценили {1530¦1350} пассажиров.",
  "a price after reviews is no count": "002Й, 1530 отзывов — {3 311¦3 113}, купе — {4 120¦4 210}.",
});

testAnswers([hotels], {
  "the noun may be shortened": "«Сююмбике» — 9,02 ({133 отз¦313 отз}.).",
  "reviews may be subtracted": "У «Сююмбике» на {107 отзывов¦117 отзывов} меньше, чем у «Белой Юрты».",
  "a floor of reviews must be reached": "У Volga Terrace более {800¦900} отзывов.",
});

testAnswers([avia], {
  "a name in the possessive owns its rating": "Pobeda scores 6.8, well below Aeroflot's {9.1¦6.8}.",
});
