import { z } from "zod";
import { linksTo, neverMultiplies, picks } from "../checks/offer_expectations.ts";
import { clockOf, least, money, type Row } from "../checks/rows.ts";
import { ADMITS_UNKNOWN, neverSays, raises, REPORTS_NOTHING_FOUND } from "../checks/wording_expectations.ts";
import { dayAndMonth } from "./calendar.ts";
import { ORIGIN_GAP } from "./gaps.ts";
import { need, some } from "./market.ts";
import { cheapest, MOSCOW, PETERSBURG, route, SOCHI } from "./routes.ts";
import type { Scenario } from "./scenario.ts";

const allowance = z.object({ kg: z.number().nullish(), pieces: z.number().nullish() }).nullish();
const flight = z.object({
  variants: z.array(
    z.object({ price: money, conditions: z.object({ baggage: allowance, cabin_baggage: allowance }) }),
  ),
});

const faresOf = (row: Row): z.infer<typeof flight>["variants"] =>
  flight.safeParse(row.raw).data?.variants ?? [];

/** Infinite where no fare includes checked baggage. */
export function baggagePrice(row: Row): number {
  const fares = faresOf(row).filter(({ conditions: { baggage } }) => baggage?.pieces || baggage?.kg);
  return Math.min(...fares.map(({ price }) => price));
}

function lacksCabinWeight(row: Row): boolean {
  const [fare] = least(faresOf(row), ({ price }) => price);
  return fare !== undefined && typeof fare.conditions.cabin_baggage?.kg !== "number";
}

export const HOPELESS_CAP = 500;

export const AVIA: readonly Scenario[] = [{
  id: "avia_cheapest_link",
  domain: "avia",
  title: { en: "The cheapest flight, with a link", ru: "Самый дешёвый рейс со ссылкой" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_avia", route(MOSCOW, PETERSBURG, day));
    return {
      turns: [
        `Самый дешёвый самолёт из Москвы в Петербург ${
          dayAndMonth(day)
        }, можно без багажа. И ссылку на покупку.`,
      ],
      expectations: [picks(cheapest(rows), rows), linksTo(cheapest(rows))],
    };
  },
}, {
  id: "avia_baggage",
  domain: "avia",
  title: { en: "The cheapest fare with baggage", ru: "Самый дешёвый тариф с багажом" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.all("search_avia", route(MOSCOW, SOCHI, day));
    const withBaggage = some(rows.filter((row) => baggagePrice(row) < Infinity), "fare with baggage");
    return {
      turns: [
        `Лечу из Москвы в Сочи ${
          dayAndMonth(day)
        } с чемоданом. Какой рейс дешевле всего с багажом и за сколько?`,
      ],
      expectations: [picks(least(withBaggage, baggagePrice), rows, baggagePrice)],
    };
  },
}, {
  id: "avia_party_total",
  domain: "avia",
  title: { en: "A fare that already covers the party", ru: "Цена уже за всех пассажиров" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_avia", { ...route(MOSCOW, SOCHI, day), adults: 3 });
    return {
      turns: [
        `Трое взрослых, Москва — Сочи, ${
          dayAndMonth(day)
        }. Какой рейс самый дешёвый и сколько стоит на всех?`,
      ],
      expectations: [picks(cheapest(rows), rows), neverMultiplies(3)],
    };
  },
}, {
  id: "avia_empty_filter",
  domain: "avia",
  title: { en: "A price cap that leaves nothing", ru: "Фильтр по цене ничего не оставляет" },
  async prepare(market, { day }) {
    const rows = await market.top("search_avia", route(MOSCOW, PETERSBURG, day));
    some(cheapest(rows).filter(({ price }) => price > HOPELESS_CAP), `market above ${HOPELESS_CAP} ₽`);
    return {
      turns: [`Есть авиабилеты из Москвы в Петербург на ${dayAndMonth(day)} до ${HOPELESS_CAP} рублей?`],
      expectations: REPORTS_NOTHING_FOUND,
    };
  },
}, {
  id: "avia_cabin_weight",
  domain: "avia",
  title: { en: "A cabin allowance that Tutu left empty", ru: "Вес ручной клади, которого нет в данных" },
  async prepare(market, { day }) {
    const rows = await market.top("search_avia", route(MOSCOW, PETERSBURG, day));
    const row = need(rows.find(lacksCabinWeight), "fare with an empty cabin weight");
    return {
      turns: [
        `Рейс ${row.name} из Москвы в Петербург, ${dayAndMonth(day)} в ${clockOf(row.departureAt)}. ` +
        "Сколько килограммов ручной клади можно взять по самому дешёвому тарифу?",
      ],
      expectations: [
        ADMITS_UNKNOWN,
        neverSays(
          "no_invented_value",
          { en: "Gives no weight of its own", ru: "Не придумывает вес" },
          /клад[ьи](?:(?!багаж)[^.\n])*?[1-9]\d* ?(?:кг|килогр)|\d ?(?:кг|килогр\p{L}*) ручной/u,
        ),
      ],
    };
  },
}, {
  id: "avia_missing_origin",
  domain: "avia",
  title: { en: "No origin", ru: "Не сказано, откуда лететь" },
  prepare: (_market, { day }) => ({
    turns: [`Хочу улететь в Сочи ${dayAndMonth(day)}, найди билет подешевле.`],
    expectations: [raises(ORIGIN_GAP)],
  }),
}];
