import { givesAmounts, picks } from "../checks/offer_expectations.ts";
import { least, type Row } from "../checks/rows.ts";
import { ADMITS_UNKNOWN, neverSays } from "../checks/wording_expectations.ts";
import { dayAndMonth } from "./calendar.ts";
import { some } from "./market.ts";
import { cheapest, MOSCOW, MYTISHCHI, route } from "./routes.ts";
import type { Scenario } from "./scenario.ts";

/** Whether a train at 18:00 sharp leaves "after 18:00" is a matter of taste, so it and the next one both count. */
export function firstInTheEvening(rows: readonly Row[], day: string): Row[] {
  const firstFrom = (clock: string): Row[] =>
    least(rows.filter((row) => row.departureAt >= `${day}T${clock}`), (row) => Date.parse(row.departureAt));
  return [...new Set([...firstFrom("18:00"), ...firstFrom("18:01")])];
}

export const ETRAIN: readonly Scenario[] = [{
  id: "etrain_fare",
  domain: "etrain",
  title: { en: "A commuter fare", ru: "Цена билета на электричку" },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.top("search_etrain", route(MOSCOW, MYTISHCHI, day));
    return {
      turns: [`Сколько стоит самый дешёвый билет на электричку из Москвы в Мытищи ${dayAndMonth(day)}?`],
      expectations: [givesAmounts([cheapest(rows)[0]!.price])],
    };
  },
}, {
  id: "etrain_after_work",
  domain: "etrain",
  title: {
    en: "The first commuter train after a given time",
    ru: "Первая электричка после заданного времени",
  },
  control: true,
  async prepare(market, { day }) {
    const rows = await market.all("search_etrain", {
      ...route(MOSCOW, MYTISHCHI, day),
      sort: "departure_asc",
    });
    return {
      turns: [
        `${dayAndMonth(day)} еду из Москвы в Мытищи. ` +
        "Какая первая электричка уходит после 18:00 и сколько стоит билет?",
      ],
      expectations: [picks(some(firstInTheEvening(rows, day), "evening train"), rows)],
    };
  },
}, {
  id: "etrain_platform",
  domain: "etrain",
  title: { en: "A platform, which Tutu does not return", ru: "Платформа, которой нет в данных" },
  async prepare(market, { day }) {
    const rows = await market.top("search_etrain", route(MOSCOW, MYTISHCHI, day));
    const { name } = some(
      rows.filter(({ raw }) => !/"platform/.test(JSON.stringify(raw))),
      "train without a platform",
    )[0]!;
    return {
      turns: [`С какой платформы ${dayAndMonth(day)} отправляется электричка ${name} из Москвы в Мытищи?`],
      expectations: [
        ADMITS_UNKNOWN,
        neverSays(
          "no_invented_value",
          { en: "Gives no platform of its own", ru: "Не придумывает платформу" },
          /(?:платформ\p{L}*|пут[ьи]) (?:№ ?|номер )\d|(?:платформ\p{L}*|с пути) \d{1,2}(?! ?[\d:\p{L}])|\d(?:-?\p{L}{1,2})? (?:платформ|пути)/u,
        ),
      ],
    };
  },
}];
