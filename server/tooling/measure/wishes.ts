import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, recordsIn } from "../../json/records.ts";
import { addDays } from "../../language/calendar.ts";

/** Makes one lean call and gives its payload. */
export type Read = (tool: string, args: JsonObject) => Promise<JsonObject>;

/** A wish that takes Tutu several calls, met as a careful agent would: with no page that it does not need. */
export interface Wish {
  readonly name: string;
  /** Whatever both ways need first. It is not counted, and gives the arguments that they share. */
  prepare(read: Read, route: JsonObject): Promise<JsonObject>;
  byHand(read: Read, args: JsonObject): Promise<unknown>;
  byQuery(read: Read, args: JsonObject): Promise<unknown>;
}

/** Both ways look for this many best offers. */
const BEST = 3;
const DAYS = 7;

const asItIs = (_: Read, route: JsonObject): Promise<JsonObject> => Promise.resolve(route);

/** Reads pages of the default size until `isSettled` by the rows so far. */
async function readUntil(
  read: Read,
  tool: string,
  args: JsonObject,
  isSettled: (rows: readonly JsonObject[]) => boolean,
): Promise<void> {
  const rows: JsonObject[] = [];
  for (let page = 1;; page++) {
    const payload = await read(tool, { ...args, page });
    rows.push(
      ...recordsIn(payload.offers).map((row) => ({
        ...row,
        shared: payload.same_for_variants_by_fare_family,
      })),
    );
    if (isSettled(rows) || !(isRecord(payload.meta) && payload.meta.has_more)) return;
  }
}

function priceWithBaggage({ variants, shared }: JsonObject): number {
  const prices = recordsIn(variants).flatMap((own) => {
    const family = isRecord(shared) ? shared[String(own.fare_family)] : undefined;
    const { baggage, price } = { ...isRecord(family) && family, ...own };
    return isRecord(baggage) && Number(baggage.kg) > 0 ? [Number(price)] : [];
  });
  return Math.min(...prices);
}

export const WISHES: readonly Wish[] = [
  {
    name: "the cheapest day of a week",
    prepare: asItIs,
    async byHand(read, route): Promise<void> {
      for (let shift = 0; shift < DAYS; shift++) {
        const departure_date = addDays(String(route.departure_date), shift);
        await read("search_rail", { ...route, departure_date, page_size: BEST });
      }
    },
    byQuery: (read, route) =>
      read("search_rail", {
        ...route,
        date_to: addDays(String(route.departure_date), DAYS - 1),
        page_size: BEST,
      }),
  },
  {
    name: "a train after 19:00",
    prepare: asItIs,
    byHand: (read, route) =>
      readUntil(
        read,
        "search_rail",
        route,
        (rows) => rows.filter(({ departure_at }) => String(departure_at).slice(11) >= "19:00").length >= BEST,
      ),
    byQuery: (read, route) => read("search_rail", { ...route, depart_after: "19:00", page_size: BEST }),
  },
  {
    name: "a flight with baggage",
    prepare: asItIs,
    byHand: (read, route) =>
      readUntil(
        read,
        "search_avia",
        route,
        (rows) => rows.filter((row) => priceWithBaggage(row) <= Number(rows.at(-1)!.price)).length >= BEST,
      ),
    byQuery: (read, route) => read("search_avia", { ...route, baggage: true, page_size: BEST }),
  },
  {
    name: "two lower berths together",
    async prepare(read, route): Promise<JsonObject> {
      const { offers } = await read("search_rail", {
        ...route,
        seat_categories: ["COMPARTMENT"],
        page_size: 1,
      });
      return { ref: recordsIn(offers)[0]?.ref };
    },
    async byHand(read, train): Promise<void> {
      const { cars } = await read("get_rail_seatmap", train);
      for (const { car_number } of recordsIn(cars).filter((car) => car.seats_omitted_for_pagination)) {
        await read("get_rail_seatmap", { ...train, car_number });
      }
    },
    byQuery: (read, train) => read("get_rail_seatmap", { ...train, task: "together", berth: "lower" }),
  },
];
