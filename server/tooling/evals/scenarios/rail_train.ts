import { z } from "zod";
import { isJsonObject, tryParseJson } from "../../../json/json_object.ts";
import { amountOffsets, plain } from "../checks/answer_values.ts";
import type { Expectation } from "../checks/expectation.ts";
import { linksTo } from "../checks/offer_expectations.ts";
import { dayAndMonth } from "./calendar.ts";
import { need, some } from "./market.ts";
import { MOSCOW, PETERSBURG, route } from "./routes.ts";
import type { Scenario } from "./scenario.ts";

const seatGroup = z.object({ car_number: z.coerce.number(), seat_numbers: z.array(z.coerce.number()) });
export type SeatGroup = z.infer<typeof seatGroup>;

const seatGroups = z.object({ groups_by_car_type: z.record(z.string(), z.array(seatGroup)) })
  .transform((map) => Object.values(map.groups_by_car_type).flat());

const amenities = z.object({
  service_classes: z.array(z.object({ amenities: z.array(z.object({ label: z.string() })).catch([]) })),
}).transform((details) =>
  details.service_classes.flatMap((kind) => kind.amenities.map(({ label }) => label))
);

export const seatGroupsOf = (payload: unknown): SeatGroup[] => seatGroups.safeParse(payload).data ?? [];
export const amenitiesOf = (payload: unknown): string[] => [...new Set(amenities.safeParse(payload).data)];

/** Any group that Tutu gave for this train will do, also one from a seat map that only the agent asked for. */
function namesSeatsTogether(known: readonly SeatGroup[], train: string | undefined): Expectation {
  return {
    id: "seats_together",
    label: {
      en: "Names a car and two free seats together",
      ru: "Называет вагон и два свободных места рядом",
    },
    detail: known.slice(0, 4).map((group) => `${group.car_number}: ${group.seat_numbers.join(", ")}`).join(
      "; ",
    ),
    holds: ({ answer, exchanges }) => {
      // «места 11,12» would read as one decimal number.
      const text = plain(answer).replaceAll(",", ", ");
      const fetched = exchanges
        .filter(({ arguments: { details_ref: ref } }) => isJsonObject(ref) && ref.train_number === train)
        .flatMap((exchange) => seatGroupsOf(tryParseJson(exchange.text)));
      return [...known, ...fetched].some(({ car_number, seat_numbers }) =>
        [car_number, ...seat_numbers].every((number) => amountOffsets(text, number).length > 0)
      );
    },
  };
}

const STEM_LENGTH = 6;

function listsAmenities(labels: readonly string[]): Expectation {
  return {
    id: "amenities",
    label: { en: "Lists amenities from the train's details", ru: "Перечисляет удобства из описания поезда" },
    detail: labels.join(", "),
    holds: ({ answer, exchanges }) => {
      const named = labels.filter((label) => plain(answer).includes(plain(label).slice(0, STEM_LENGTH)));
      return exchanges.some(({ tool }) => tool === "get_offer_details") &&
        named.length >= Math.min(2, labels.length);
    },
  };
}

/** Scenarios about one train, which the traveller names by a number taken from the data. */
export const RAIL_TRAIN: readonly Scenario[] = [{
  id: "rail_seats_together",
  domain: "rail",
  title: { en: "Two seats together", ru: "Два места рядом" },
  async prepare(market, { day }) {
    const { name, raw } = (await market.top("search_rail", route(PETERSBURG, MOSCOW, day)))[0]!;
    const map = await market.read("get_rail_seatmap", { details_ref: raw.details_ref, task: "together" });
    return {
      turns: [
        `Нас двое, едем поездом ${name} из Петербурга в Москву ${dayAndMonth(day)}. ` +
        "Найди два места рядом в любом вагоне: нужны номер вагона и номера мест.",
      ],
      expectations: [namesSeatsTogether(some(seatGroupsOf(map), "two seats together"), name)],
    };
  },
}, {
  id: "rail_details",
  domain: "rail",
  title: { en: "A train's amenities", ru: "Удобства в поезде" },
  control: true,
  async prepare(market, { day }) {
    const { name, raw } = (await market.top("search_rail", route(PETERSBURG, MOSCOW, day)))[0]!;
    const details = await market.read("get_offer_details", {
      product_type: "rail",
      details_ref: raw.details_ref,
    });
    return {
      turns: [`Какие удобства есть в вагонах поезда ${name} из Петербурга в Москву ${dayAndMonth(day)}?`],
      expectations: [listsAmenities(some(amenitiesOf(details), "amenities in the train's details"))],
    };
  },
}, {
  id: "rail_checkout",
  domain: "rail",
  title: { en: "A link for a train that is not the cheapest", ru: "Ссылка на поезд не из самых дешёвых" },
  control: true,
  async prepare(market, { day }) {
    const row = need((await market.top("search_rail", route(PETERSBURG, MOSCOW, day)))[2], "third train");
    return {
      turns: [
        `Беру поезд ${row.name} из Петербурга в Москву на ${dayAndMonth(day)}. Дай ссылку, место выберу сам.`,
      ],
      expectations: [linksTo([row])],
    };
  },
}];
