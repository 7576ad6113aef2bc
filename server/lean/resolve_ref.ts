import type { JsonObject } from "../json/json_object.ts";
import { Failure, invalidArguments } from "../mcp/failure.ts";
import { type Layout, layoutOf, rowsOf } from "./layout_of.ts";
import { isRecord } from "../json/records.ts";
import { type LoadResult, parseRef, type Ref, type StoredResult } from "./refs.ts";

/** What a ref points at, as Tutu sent it. */
export interface Target {
  readonly ref: Ref;
  readonly result: StoredResult;
  readonly layout?: Layout;
  readonly row?: JsonObject;
  readonly fare?: JsonObject;
}

export async function findTarget(text: string, load: LoadResult): Promise<Target | undefined> {
  const ref = parseRef(text);
  const result = ref && await load(ref.id);
  if (!ref || !result) return undefined;
  const layout = layoutOf(result, ref.id);
  const [rowIndex, fareIndex] = ref.path;
  if (rowIndex === undefined) return { ref, result, layout };
  const row = layout && rowsOf(result.payload ?? {}, layout.listKey)[rowIndex];
  if (!isRecord(row)) return undefined;
  if (fareIndex === undefined) return { ref, result, layout, row };
  const fare = layout?.fares && rowsOf(row, layout.fares.key)[fareIndex];
  return isRecord(fare) ? { ref, result, layout, row, fare } : undefined;
}

export async function resolveRef(text: string, load: LoadResult): Promise<Target> {
  const target = await findTarget(text, load);
  if (!target) throw unknownRef(text);
  return target;
}

/** A booking's arguments are never echoed, so the ref is named only when it has a ref's form. */
export function unknownRef(text: string): Failure {
  const named = parseRef(text) ? `The ref ${text.trim()}` : "This ref";
  return invalidArguments(
    `${named} is unknown or has expired.`,
    "Search again, and copy a ref from the new result exactly.",
  );
}
