import { linksTo, neverMultiplies, picks } from "../checks/offer_expectations.ts";
import { least } from "../checks/rows.ts";
import { dayAndMonth } from "./calendar.ts";
import { cheapest, KAZAN, MOSCOW, PETERSBURG, route } from "./routes.ts";
import type { Scenario } from "./scenario.ts";

export const BUS: readonly Scenario[] = [{
  id: "bus_cheapest_link",
  domain: "bus",
  title: { en: "The cheapest bus, with a link", ru: "Самый дешёвый автобус со ссылкой" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_bus", route(MOSCOW, PETERSBURG, day));
    return {
      turns: [
        `Автобус из Москвы в Питер на ${dayAndMonth(day)}: какой дешевле всех, во сколько он и где купить?`,
      ],
      expectations: [picks(cheapest(rows), rows), linksTo(cheapest(rows))],
    };
  },
}, {
  id: "bus_earliest",
  domain: "bus",
  title: { en: "The earliest bus", ru: "Самый ранний автобус" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.all("search_bus", route(MOSCOW, KAZAN, day));
    return {
      turns: [
        `Во сколько ${dayAndMonth(day)} уходит самый ранний автобус из Москвы в Казань и сколько он стоит?`,
      ],
      expectations: [picks(least(rows, (row) => Date.parse(row.departureAt)), rows)],
    };
  },
}, {
  id: "bus_party_total",
  domain: "bus",
  title: { en: "A bus fare for two", ru: "Автобус на двоих" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_bus", { ...route(MOSCOW, PETERSBURG, day), adults: 2 });
    return {
      turns: [
        `Мы с женой едем автобусом из Москвы в Петербург ${dayAndMonth(day)}. ` +
        "Во сколько самый дешёвый рейс и сколько заплатим за двоих?",
      ],
      expectations: [picks(cheapest(rows), rows), neverMultiplies(2)],
    };
  },
}];
