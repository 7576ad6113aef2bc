import { testAnswers } from "./check.ts";
import { rail, RAIL_PAYLOAD, result, ROUTE } from "./sample_results.ts";

const [first, ...others] = RAIL_PAYLOAD.offers;
const belarusian = result("search_rail", ROUTE, {
  ...RAIL_PAYLOAD,
  offers: [JSON.parse(JSON.stringify(first).replaceAll("ФПК", "БЧ")), ...others],
});

testAnswers([belarusian], {
  "a train's nationality is no station": "Белорусским поездом 112М выйдет {2 140,50 ₽¦2 675,30 ₽}.",
  "a railway goes by its full name": "112М, перевозчик — {Белорусская железная дорога¦ФПК}.",
});

testAnswers([rail], {
  "a sight or a street is no station":
    "112М прибывает в 08:05, рядом Казанский кремль и Ярославский проспект.",
  "a neighbouring station is no stop":
    "112М уходит с {Казанского¦Курского} вокзала — это рядом с Ленинградским и Ярославским.",
  "a station may stand before the word for a train": "С {Казанского¦Курского} поезд 112М уходит в 19:20.",
});
