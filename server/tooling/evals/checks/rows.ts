import { z } from "zod";
import { isJsonObject, type JsonObject, tryParseJson } from "../../../json/json_object.ts";

/** A row of a search, reduced to what the scenarios ask about. */
export interface Row {
  /** `railway`, `avia`, `bus`, `etrain` or `hotels`. */
  readonly mode: string;
  /** A train's or flight's number, or a hotel's name. Buses have none. */
  readonly name?: string;
  readonly price: number;
  /** Local time with its offset. Empty for a hotel. */
  readonly departureAt: string;
  readonly arrivalAt: string;
  readonly minutes: number;
  readonly raw: JsonObject;
}

/** A price of 0 means "unknown", so such a row is left out rather than taken for the cheapest. */
export const money = z.object({ amount: z.number().positive() }).transform(({ amount }) => amount);

const transportRow = z.object({
  transport: z.string(),
  price: money,
  departure_at: z.string(),
  arrival_at: z.string(),
  duration_min: z.number(),
  legs: z.array(z.object({ segments: z.array(z.object({ voyage_no: z.string().nullish() })) })).catch([]),
}).transform((offer) => ({
  mode: offer.transport,
  name: offer.legs[0]?.segments[0]?.voyage_no ?? undefined,
  price: offer.price,
  departureAt: offer.departure_at,
  arrivalAt: offer.arrival_at,
  minutes: offer.duration_min,
}));

const hotelRow = z.object({ name: z.string(), best_offer: z.object({ price: money }) }).transform((hotel) => (
  {
    mode: "hotels",
    name: hotel.name,
    price: hotel.best_offer.price,
    departureAt: "",
    arrivalAt: "",
    minutes: 0,
  }
));

const anyRow = z.union([transportRow, hotelRow]);

/** The entries of a search result's list, in either of its forms; none for any other text. */
export function listOf(text: string): JsonObject[] {
  const payload = tryParseJson(text);
  const list = isJsonObject(payload) ? payload.offers ?? payload.hotels ?? payload.variants : undefined;
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

export function rowsOf(text: string): Row[] {
  return listOf(text).flatMap((raw) => {
    const { data } = anyRow.safeParse(raw);
    return data ? [{ ...data, raw }] : [];
  });
}

/** Ids differ from one search to the next, so rows are the same when a traveller could not tell them apart. */
export function isSameRow(a: Row, b: Row): boolean {
  return a.mode === b.mode && a.name === b.name && a.departureAt === b.departureAt;
}

/** `HH:MM` of an ISO date and time. */
export function clockOf(moment: string): string {
  return moment.slice(11, 16);
}

export function describeRow({ name, departureAt }: Row): string {
  return [name, clockOf(departureAt)].filter(Boolean).join(" ");
}

/** Every row that ties for the least `measure`. */
export function least<Item>(rows: readonly Item[], measure: (row: Item) => number): Item[] {
  const lowest = Math.min(...rows.map(measure));
  return rows.filter((row) => measure(row) === lowest);
}
