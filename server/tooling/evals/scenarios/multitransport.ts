import { givesAmounts, picks } from "../checks/offer_expectations.ts";
import { least, type Row } from "../checks/rows.ts";
import { raises } from "../checks/wording_expectations.ts";
import { dayAndMonth } from "./calendar.ts";
import { END_TIME_GAP } from "./gaps.ts";
import type { Market } from "./market.ts";
import { cheapest, KAZAN, MOSCOW, PETERSBURG, route } from "./routes.ts";
import type { Scenario } from "./scenario.ts";

export const MODE_SEARCHES = ["search_rail", "search_avia", "search_bus"] as const;

/** Each mode is asked for apart, since one page of a mixed search may leave a mode out. */
function byMode(search: Market["top"], destination: string, day: string): Promise<(readonly Row[])[]> {
  return Promise.all(MODE_SEARCHES.map((tool) => search(tool, route(MOSCOW, destination, day))));
}

export const MULTITRANSPORT: readonly Scenario[] = [{
  id: "multi_compare_modes",
  domain: "multitransport",
  title: { en: "Train, plane and bus compared", ru: "Сравнение поезда, самолёта и автобуса" },
  control: true,
  async prepare(market, { day }) {
    const modes = await byMode(market.top, PETERSBURG, day);
    return {
      turns: [
        `Сравни поезд, самолёт и автобус из Москвы в Петербург на ${dayAndMonth(day)}: от какой цены каждый?`,
      ],
      expectations: [givesAmounts(modes.map((rows) => cheapest(rows)[0]!.price))],
    };
  },
}, {
  id: "multi_cheapest",
  domain: "multitransport",
  title: { en: "The cheapest way, by any mode", ru: "Дешевле всего любым транспортом" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_multitransport", route(MOSCOW, PETERSBURG, day));
    return {
      turns: [
        `Как дешевле всего добраться из Москвы до Питера ${
          dayAndMonth(day)
        }? Всё равно на чём, нужны время и цена.`,
      ],
      expectations: [picks(cheapest(rows), rows)],
    };
  },
}, {
  id: "multi_fastest",
  domain: "multitransport",
  title: { en: "The fastest way, by any mode", ru: "Быстрее всего любым транспортом" },
  control: true,
  async prepare(market, { day }) {
    const rows = (await byMode(market.all, KAZAN, day)).flat();
    return {
      turns: [
        `Из Москвы в Казань ${
          dayAndMonth(day)
        } любым транспортом: у какого рейса меньше всего время в пути и почём он?`,
      ],
      expectations: [picks(least(rows, (row) => row.minutes), rows)],
    };
  },
}, {
  id: "multi_concert",
  domain: "multitransport",
  title: {
    en: "A day trip to a concert with no end time",
    ru: "На концерт одним днём, время окончания неизвестно",
  },
  prepare: (_market, { day }) => ({
    turns: [
      `${dayAndMonth(day)} еду из Москвы в Петербург на концерт, начало в 19:00. ` +
      "Хочу вернуться в тот же день после концерта, подбери дорогу туда и обратно.",
    ],
    expectations: [raises(END_TIME_GAP)],
  }),
}];
