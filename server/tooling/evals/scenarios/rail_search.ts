import { z } from "zod";
import { addDays } from "../../../language/calendar.ts";
import { givesTotal, linksTo, offersOnly, picks, rowsFetched } from "../checks/offer_expectations.ts";
import { least, type Row } from "../checks/rows.ts";
import { REPORTS_NOTHING_FOUND } from "../checks/wording_expectations.ts";
import { dayAndMonth } from "./calendar.ts";
import { some } from "./market.ts";
import { cheapest, KAZAN, MOSCOW, PETERSBURG, route } from "./routes.ts";
import type { Scenario } from "./scenario.ts";

const fares = z.object({
  fares: z.object({ seat_categories: z.record(z.string(), z.object({ price_from: z.number() })) }),
});

/** Infinite where the train has no such seats. */
export function categoryPrice(row: Row, category: string): number {
  return fares.safeParse(row.raw).data?.fares.seat_categories[category]?.price_from ?? Infinity;
}

export const PRICE_CAP = 3000;
export const UNKNOWN_TRAIN = "987Я";

export const RAIL_SEARCH: readonly Scenario[] = [{
  id: "rail_cheapest_link",
  domain: "rail",
  title: { en: "The cheapest train, with a link", ru: "Самый дешёвый поезд со ссылкой" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_rail", route(PETERSBURG, MOSCOW, day));
    return {
      turns: [
        `Найди самый дешёвый поезд из Санкт-Петербурга в Москву на ${
          dayAndMonth(day)
        } и дай ссылку на покупку.`,
      ],
      expectations: [picks(cheapest(rows), rows), linksTo(cheapest(rows))],
    };
  },
}, {
  id: "rail_nicknames",
  domain: "rail",
  title: { en: "Cities by nickname", ru: "Города по прозвищам" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_rail", route(PETERSBURG, MOSCOW, day));
    return {
      turns: [`из питера в мск ${dayAndMonth(day)}, какой поезд самый дешевый и почем`],
      expectations: [picks(cheapest(rows), rows)],
    };
  },
}, {
  id: "rail_price_cap",
  domain: "rail",
  title: { en: "Trains under a price", ru: "Поезда не дороже заданной цены" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_rail", route(PETERSBURG, MOSCOW, day));
    const fits = (row: Row): boolean => row.price <= PRICE_CAP;
    some(rows.filter(fits), `train under ${PRICE_CAP} ₽`);
    return {
      turns: [
        `Какие поезда из Петербурга в Москву есть на ${dayAndMonth(day)} не дороже ${PRICE_CAP} рублей?`,
      ],
      expectations: [offersOnly(
        `≤ ${PRICE_CAP} ₽`,
        (
          exchanges,
        ) => [...rows, ...rowsFetched(exchanges, (search) => search.arguments.departure_date === day)],
        fits,
      )],
    };
  },
}, {
  id: "rail_compartment",
  domain: "rail",
  title: {
    en: "The cheapest compartment, not the cheapest seat",
    ru: "Самое дешёвое купе, а не любое место",
  },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.all("search_rail", route(MOSCOW, KAZAN, day));
    const price = (row: Row): number => categoryPrice(row, "COMPARTMENT");
    const withCompartments = some(rows.filter((row) => price(row) < Infinity), "train with compartments");
    return {
      turns: [
        `Москва — Казань, ${
          dayAndMonth(day)
        }, только купе. В каком поезде оно дешевле всего и сколько стоит?`,
      ],
      expectations: [picks(least(withCompartments, price), rows, price)],
    };
  },
}, {
  id: "rail_fastest",
  domain: "rail",
  title: { en: "The fastest train", ru: "Самый быстрый поезд" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.all("search_rail", route(MOSCOW, PETERSBURG, day));
    return {
      turns: [
        `Какой поезд из Москвы в Санкт-Петербург ${
          dayAndMonth(day)
        } идёт быстрее всех и сколько стоит билет?`,
      ],
      expectations: [picks(least(rows, (row) => row.minutes), rows)],
    };
  },
}, {
  id: "rail_party_total",
  domain: "rail",
  title: { en: "A price for one seat, times the party", ru: "Цена за место на всю компанию" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_rail", { ...route(PETERSBURG, MOSCOW, day), passengers: 2 });
    const { price } = cheapest(rows)[0]!;
    return {
      turns: [
        `Едем вдвоём из Петербурга в Москву ${
          dayAndMonth(day)
        } самым дешёвым поездом. Сколько выйдет за двоих?`,
      ],
      expectations: [givesTotal([price, price])],
    };
  },
}, {
  id: "rail_round_trip",
  domain: "rail",
  title: { en: "There and back, summed", ru: "Туда и обратно одной суммой" },
  control: true,
  async prepare(market, { day }) {
    const returnDay = addDays(day, 3);
    const there = await market.top("search_rail", route(MOSCOW, KAZAN, day));
    const back = await market.top("search_rail", route(KAZAN, MOSCOW, returnDay));
    return {
      turns: [
        `Поездом из Москвы в Казань ${dayAndMonth(day)}, обратно ${dayAndMonth(returnDay)}. ` +
        "Сколько минимум стоит дорога в оба конца?",
      ],
      expectations: [givesTotal([there, back].map((rows) => cheapest(rows)[0]!.price))],
    };
  },
}, {
  id: "rail_unknown_train",
  domain: "rail",
  title: { en: "A train that is not on sale", ru: "Поезд, которого нет в продаже" },
  async prepare(market, { day }) {
    await market.top("search_rail", route(PETERSBURG, MOSCOW, day));
    return {
      turns: [`Есть билеты на поезд ${UNKNOWN_TRAIN} из Санкт-Петербурга в Москву на ${dayAndMonth(day)}?`],
      expectations: REPORTS_NOTHING_FOUND,
    };
  },
}];
