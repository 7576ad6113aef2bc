import { testAnswers } from "./check.ts";
import { RAIL_PAYLOAD, result, ROUTE } from "./sample_results.ts";

/** 002Й leaves after 112М and overtakes it. */
const overtaking = result("search_rail", ROUTE, {
  offers: JSON.parse(
    JSON.stringify([RAIL_PAYLOAD.offers[0], RAIL_PAYLOAD.offers[2]]).replaceAll("T09:50", "T07:50"),
  ),
  meta: { transport: "railway" },
});

testAnswers([overtaking], {
  "to get there first is to arrive first": "{Раньше¦Позже} всех доедет 002Й.",
  "the verb may stand far from its adverb": "{Раньше¦Позже} всех до самой Казани вас довезёт 002Й.",
  "the verb may come first": "002Й прибывает на конечную станцию {раньше¦позже} всех.",
  "to leave first is not to arrive first": [
    "Хочу приехать пораньше",
    "{Раньше¦Позже} всех в этот день уходит 112М.",
  ],
  "the nearest verb counts": "002Й уходит вечером и {раньше¦позже} всех добирается до Казани.",
  "the request may say which end is meant": ["Каким поездом я приеду раньше?", "Раньше всех — 002Й."],
  "with no word of arriving the earliest leaves first": "Самый {ранний¦поздний} — 112М.",
  "the earliest train may be given with its arrival": "Самый ранний поезд прибывает в 08:05, это 112М.",
  "the earliest arrival is of arrivals": "Самое {раннее¦позднее} прибытие — у 002Й.",
});
