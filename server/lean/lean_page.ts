import type { JsonObject } from "../json/json_object.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";
import { type Layout, rowsOf } from "./layout_of.ts";
import { filterFields, isRecord, omit } from "../json/records.ts";
import { formatRef, type Ref } from "./refs.ts";
import { CURRENCY } from "./shapes/money.ts";
import { RATING_SCALE } from "./shapes/rating.ts";
import { applyShape } from "./shapes/shape.ts";
import { stateOnce } from "./state_once.ts";
import { withPartyPrices } from "./with_party_prices.ts";

export interface PageRequest {
  readonly result: ParsedResult;
  readonly id: string;
  readonly layout: Layout;
  /** The index of the page's first row. Only the first page has the rest of the result. */
  readonly from: number;
}

const READING_NOTE = "A field absent here and under same_for_* is one that Tutu did not return. " +
  "Pass a ref to get details or a checkout link. Photos and coordinates: fetch_resource proxy://refs/<ref>";

const UNITS = [
  { key: "price_currency", value: CURRENCY, usedIf: new RegExp(`"currency":\\s*"${CURRENCY}"`) },
  { key: "rating_scale", value: RATING_SCALE, usedIf: new RegExp(`"scale":\\s*${RATING_SCALE}\\b`) },
];

/** The lean form of `count` rows. What they share is worked out for this page alone, so it reads on its own. */
export function leanPage({ result, id, layout, from }: PageRequest, count: number): JsonObject {
  const payload = result.payload ?? {};
  const { listKey } = layout;
  const hasList = Array.isArray(payload[listKey]);
  const shrunk = withPartyPrices(rowsOf(payload, listKey), result).slice(from, from + count)
    .map((row, index) => applyShape(withRefs(row, { id, path: [from + index] }, layout), layout.row));
  const { stated, rows } = stateOnce(listKey, shrunk, layout.sharing);
  // Here the list is only a placeholder, which keeps its place among the fields.
  const head = from === 0
    ? applyShape(hasList ? { ...payload, [listKey]: [] } : payload, layout.head) as JsonObject
    : { [listKey]: [], ...marksOf(payload) };
  const body = Object.fromEntries(
    Object.entries(head).flatMap((entry) =>
      hasList && entry[0] === listKey ? Object.entries({ ...stated, [listKey]: rows }) : [entry]
    ),
  );
  if (layout.kind === "search" && rows.length === 0) return body;
  const units = UNITS.filter(({ usedIf }) => usedIf.test(result.text)).map(({ key, value }) => [key, value]);
  const page = { ...Object.fromEntries(units), ...body, _lean: READING_NOTE };
  return layout.kind === "search" ? page : withRef(page, { id, path: [] });
}

/** Keys such as `_demo`, which hold for every part of a result. */
export function marksOf(payload: JsonObject | undefined): JsonObject {
  return filterFields(payload ?? {}, (key) => key.startsWith("_"));
}

function withRefs(row: unknown, ref: Ref, { kind, fares }: Layout): unknown {
  if (kind === "offer" || !isRecord(row)) return row;
  if (!fares?.haveRefs(row) || !Array.isArray(row[fares.key])) return withRef(row, ref);
  const list = rowsOf(row, fares.key)
    .map((fare, index) => isRecord(fare) ? withRef(fare, { ...ref, path: [...ref.path, index] }) : fare);
  return withRef({ ...row, [fares.key]: list }, ref);
}

function withRef(object: JsonObject, ref: Ref): JsonObject {
  const theirs = "ref" in object ? { tutu_ref: object.ref } : {};
  return { ref: formatRef(ref), ...theirs, ...omit(object, "ref") };
}
