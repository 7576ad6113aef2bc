import type { JsonObject } from "../json/json_object.ts";
import { isRecord } from "../json/records.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";

/** A search's rows, where each that is priced by the seat has the party's total, as Tutu gives it from 0.51 on. */
export function withPartyPrices(
  rows: readonly unknown[],
  { search, offers }: ParsedResult,
): readonly unknown[] {
  if (!search || search.party < 2) return rows;
  const prices = new Map(offers.map(({ pointer, price }) => [pointer, price]));
  return rows.map((row, index) => {
    const price = prices.get(`/${search.listKey}/${index}`);
    if (!isRecord(row) || row.price_party || price?.covers !== "seat") return row;
    const total = { amount: Math.round(price.value * search.party * 100) / 100, currency: price.currency };
    return besidePrice(row, total);
  });
}

function besidePrice({ price_party: _none, ...row }: JsonObject, total: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(row).flatMap((entry) => entry[0] === "price" ? [entry, ["price_party", total]] : [entry]),
  );
}
