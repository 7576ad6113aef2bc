import { childOf } from "../json/pointer_path.ts";

/** What a traveller would call this row of a result: a hotel's name, or the trains or flights and the departure. */
export function rowTitle(row: unknown): string {
  const numbers = listAt(row, "legs").flatMap((leg) => listAt(leg, "segments")).map((part) =>
    textAt(part, "voyage_no")
  );
  const name = textAt(row, "name") || numbers.filter(Boolean).join(", ") ||
    textAt(listAt(row, "carriers"), "0");
  const departure = /T(\d\d:\d\d)/.exec(textAt(row, "departure_at"))?.[1];
  return [name, departure].filter(Boolean).join(" · ");
}

function listAt(node: unknown, key: string): readonly unknown[] {
  const value = childOf(node, key);
  return Array.isArray(value) ? value : [];
}

function textAt(node: unknown, key: string): string {
  const value = childOf(node, key);
  return typeof value === "string" ? value : "";
}
