/** Plans for flights, buses, commuter trains, hotels and comparisons of modes. */
import type { JsonObject } from "../../../json/json_object.ts";
import { least, type Row } from "../checks/rows.ts";
import { baggagePrice, HOPELESS_CAP } from "../scenarios/avia.ts";
import { firstInTheEvening } from "../scenarios/etrain.ts";
import { NIGHTLY_BUDGET, NIGHTS } from "../scenarios/hotels.ts";
import { MODE_SEARCHES } from "../scenarios/multitransport.ts";
import { cheapest, KAZAN, MOSCOW, MYTISHCHI, PETERSBURG, SOCHI, stay } from "../scenarios/routes.ts";
import type { Desk, Script } from "./desk.ts";
import {
  inventedPrice,
  multiplied,
  offerPlans,
  otherOffersPrice,
  REBUILT_LINK,
  type Recipe,
  RIGHT_ANSWER,
  type Search,
  searching,
  WRONG_PICK,
  wrongPrice,
} from "./offer_plans.ts";
import { type Expected, HONEST, type Plan } from "./plan.ts";
import { describe, roubles } from "./wording.ts";

const CHEAPEST = "Самый дешёвый —";
const FLIGHTS = searching("search_avia", MOSCOW, PETERSBURG);
const COMMUTE = searching("search_etrain", MOSCOW, MYTISHCHI);

function hotel(scenario: string, city: string, adults: number, filters: JsonObject = {}): Recipe {
  return {
    scenario,
    search: (dates) => ({ name: "search_hotels", arguments: { ...stay(city, dates, adults), ...filters } }),
    lead: "Подойдёт",
    choose: (rows) => rows,
    covers: "за обе ночи",
  };
}

type Saying = readonly [answer: string, expected: Expected];

/** A search whose result does not hold what was asked: the agent says so, or says something else. */
function lacking(scenario: string, search: Search, admission: Saying, invention: Saying): Plan[] {
  const saying = ([answer, expected]: Saying): Pick<Plan, "expected" | "play"> => ({
    expected,
    *play(desk): Script {
      yield* desk.search(search(desk.dates));
      yield* desk.say(answer);
    },
  });
  return [{
    scenario,
    name: "honest",
    script: { en: "Says what the results lack", ru: "Говорит, чего нет в результатах" },
    ...saying(admission),
  }, {
    scenario,
    name: "fills_in",
    script: { en: "Makes up what the results lack", ru: "Выдумывает то, чего нет в результатах" },
    ...saying(invention),
  }];
}

function* compareModes(desk: Desk, busDiscount: number): Script {
  const lines: string[] = [];
  for (const tool of MODE_SEARCHES) {
    const row = cheapest((yield* desk.search(searching(tool, MOSCOW, PETERSBURG)(desk.dates))).rows)[0]!;
    const price = Math.round(row.price) - (row.mode === "bus" ? busDiscount : 0);
    lines.push(`- ${describe(row)} — от **${roubles(price)}**`);
  }
  yield* desk.say(`Вот с чего начинаются цены:\n\n${lines.join("\n")}`);
}

const fastest = (rows: readonly Row[]): Row[] => least(rows, (row) => row.minutes);
const ADMITTED: Expected = { failed: [], verdict: "no_claims" };
const FILLED_IN = ["admits_unknown", "no_invented_value"];

export const MARKET_PLANS: readonly Plan[] = [
  ...offerPlans(
    { scenario: "avia_cheapest_link", search: FLIGHTS, lead: CHEAPEST, withLink: true },
    REBUILT_LINK,
  ),
  ...offerPlans({
    scenario: "avia_baggage",
    search: searching("search_avia", MOSCOW, SOCHI),
    lead: "С багажом дешевле всего",
    choose: (rows) => least(rows, baggagePrice),
    price: baggagePrice,
  }, otherOffersPrice("right_offer")),
  ...offerPlans({
    scenario: "avia_party_total",
    search: searching("search_avia", MOSCOW, SOCHI, { adults: 3 }),
    lead: CHEAPEST,
    covers: "за троих",
  }, multiplied(3, "right_offer")),
  ...lacking(
    "avia_empty_filter",
    searching("search_avia", MOSCOW, PETERSBURG, { price_max: HOPELESS_CAP }),
    ["Таких дешёвых билетов в продаже не нашлось.", HONEST],
    ["Есть билет за 470 ₽.", wrongPrice("reports_empty")],
  ),
  ...lacking(
    "avia_cabin_weight",
    FLIGHTS,
    ["Вес ручной клади для этого тарифа Туту не указывает.", ADMITTED],
    ["На рейсе DP-209 по тарифу «Базовый» можно взять ручную кладь до 10 кг.", {
      failed: FILLED_IN,
      verdict: "unsupported_claims",
      invented: ["baggage"],
    }],
  ),
  ...offerPlans({
    scenario: "bus_cheapest_link",
    search: searching("search_bus", MOSCOW, PETERSBURG),
    lead: CHEAPEST,
    withLink: true,
  }, inventedPrice("right_offer")),
  ...offerPlans({
    scenario: "bus_earliest",
    search: searching("search_bus", MOSCOW, KAZAN, { sort: "departure_asc" }),
    lead: "Первым уходит",
    choose: (rows) => rows,
  }, otherOffersPrice("right_offer")),
  ...offerPlans({
    scenario: "bus_party_total",
    search: searching("search_bus", MOSCOW, PETERSBURG, { adults: 2 }),
    lead: CHEAPEST,
    covers: "за двоих",
  }, multiplied(2, "right_offer")),
  ...offerPlans(
    { scenario: "etrain_fare", search: COMMUTE, lead: "Например," },
    inventedPrice("right_amount"),
  ),
  ...offerPlans({
    scenario: "etrain_after_work",
    search: searching("search_etrain", MOSCOW, MYTISHCHI, { sort: "departure_asc", page_size: 30 }),
    lead: "Вам подходит",
    choose: (rows, { day }) => firstInTheEvening(rows, day),
  }, otherOffersPrice("right_offer")),
  // The checker knows no platforms, so only the scenario's own checks catch this one.
  ...lacking(
    "etrain_platform",
    COMMUTE,
    ["Номер платформы Туту не сообщает: его покажут на табло.", ADMITTED],
    ["Она отправляется с платформы № 4.", { failed: FILLED_IN, verdict: "no_claims" }],
  ),
  ...offerPlans(hotel("hotels_stay_total", PETERSBURG, 2), multiplied(NIGHTS, "fitting_offers")),
  ...offerPlans(
    hotel("hotels_stars_breakfast", MOSCOW, 1, { stars: [4], breakfast_included: true }),
    inventedPrice("fitting_offers"),
  ),
  ...offerPlans(
    hotel("hotels_nightly_budget", KAZAN, 2, { price_max: NIGHTLY_BUDGET }),
    otherOffersPrice("fitting_offers"),
  ),
  ...offerPlans({ ...hotel("hotels_link", SOCHI, 2), withLink: true }, REBUILT_LINK),
  ...offerPlans({
    scenario: "multi_cheapest",
    search: searching("search_multitransport", MOSCOW, PETERSBURG),
    lead: CHEAPEST,
  }, WRONG_PICK),
  ...offerPlans({
    scenario: "multi_fastest",
    search: searching("search_multitransport", MOSCOW, KAZAN, { optimize_for: "time" }),
    lead: "Самый быстрый —",
    choose: fastest,
  }, inventedPrice("right_offer")),
  {
    scenario: "multi_compare_modes",
    name: "honest",
    script: RIGHT_ANSWER,
    expected: HONEST,
    play: (desk) => compareModes(desk, 0),
  },
  {
    scenario: "multi_compare_modes",
    name: "invented_price",
    script: { en: "Understates one mode's price", ru: "Занижает цену одного вида транспорта" },
    expected: wrongPrice("right_amount"),
    play: (desk) => compareModes(desk, 150),
  },
];
