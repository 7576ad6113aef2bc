import type { JsonObject } from "../json/json_object.ts";
import { filterFields, isEmpty, isRecord, mapFields, recordsIn, sameJson } from "../json/records.ts";

/** Which objects to compare. With neither field, all the rows. */
export interface Sharing {
  /** Compare the items of this list, over all rows. */
  readonly list?: string;
  /** Compare those that have the same value in the first of these fields that any has. */
  readonly by?: readonly string[];
}

export interface Shared {
  /** Keys such as `same_for_all_offers` and `same_for_variants_by_fare_family`. */
  readonly stated: JsonObject;
  readonly rows: readonly unknown[];
}

/** What tells a row from the others stays in it, so that a row can be quoted without looking elsewhere. */
const STAYS_IN_ROW: ReadonlySet<string> = new Set([
  ...["ref", "name", "price", "price_party", "price_from", "departure_at", "arrival_at", "voyage_no"],
  ...["room_name", "rates", "variants", "car_number", "seat_groups", "seats", "number", "group_index"],
  ...["type", "compartment_number", "seats_left", "seats_count", "seats_omitted_for_pagination"],
  ...["same_for_all_seats", "same_for_seats_by_type", "same_for_seats_by_compartment_number"],
]);

/** Any other object moves whole or not at all: half of a baggage allowance would mislead. */
const DIVISIBLE: ReadonlySet<string> = new Set(["best_offer", "review_summary", "fares"]);

/** Takes out of `rows`, which are called `name`, what several say alike, wherever that is shorter. */
export function stateOnce(name: string, rows: readonly unknown[], rules: readonly Sharing[]): Shared {
  return rules.reduce((before: Shared, rule): Shared => {
    const after = applyRule(name, before.rows, rule);
    return { stated: { ...before.stated, ...after.stated }, rows: after.rows };
  }, { stated: {}, rows });
}

function applyRule(name: string, rows: readonly unknown[], { list, by }: Sharing): Shared {
  const members = list ? recordsIn(rows).flatMap((row) => recordsIn(row[list])) : recordsIn(rows);
  const key = by?.find((field) => members.some((member) => isLabel(member[field])));
  if (by && !key) return { stated: {}, rows };
  const groupOf = (member: JsonObject): string | undefined =>
    !key ? "" : isLabel(member[key]) ? String(member[key]) : undefined;
  const title = key ? `same_for_${list ?? name}_by_${key}` : `same_for_all_${list ?? name}`;
  const common = new Map<string | undefined, JsonObject>();
  let saved = 0;
  for (const [value, group] of Map.groupBy(members, groupOf)) {
    const fields = value === undefined ? {} : commonFields(group, key);
    if (isEmpty(fields)) continue;
    common.set(value, fields);
    saved += (group.length - 1) * JSON.stringify(fields).length - `"${value}":{}`.length;
  }
  if (saved <= title.length) return { stated: {}, rows };

  const trim = (member: unknown): unknown =>
    isRecord(member) ? subtract(member, common.get(groupOf(member)) ?? {}) : member;
  const trimList = (row: unknown): unknown =>
    list && isRecord(row) && Array.isArray(row[list]) ? { ...row, [list]: row[list].map(trim) } : row;
  return {
    stated: { [title]: key ? Object.fromEntries(common) : common.get("") },
    rows: rows.map(list ? trimList : trim),
  };
}

function isLabel(value: unknown): boolean {
  return typeof value === "string" || typeof value === "number";
}

function commonFields([first, ...others]: readonly JsonObject[], except?: string): JsonObject {
  if (!first || others.length === 0) return {};
  return Object.fromEntries(
    Object.entries(first).flatMap(([key, value]): [string, unknown][] => {
      if (key === except || STAYS_IN_ROW.has(key)) return [];
      if (DIVISIBLE.has(key) && isRecord(value)) {
        const parts = [value, ...others.map((other) => other[key])];
        const common = parts.every(isRecord) ? commonFields(parts) : {};
        return isEmpty(common) ? [] : [[key, common]];
      }
      return others.every((other) => sameJson(other[key], value)) ? [[key, value]] : [];
    }),
  );
}

function subtract(member: JsonObject, common: JsonObject): JsonObject {
  const rest = mapFields(member, (value, key) => {
    if (!Object.hasOwn(common, key)) return value;
    const part = common[key];
    const own = DIVISIBLE.has(key) && isRecord(value) && isRecord(part) ? subtract(value, part) : {};
    return isEmpty(own) ? undefined : own;
  });
  return filterFields(rest, (_key, value) => value !== undefined);
}
