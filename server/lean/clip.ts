import { isRecord, mapFields } from "../json/records.ts";

export const HELD_BACK = "HELD BACK";

/** The fields that an object keeps at any size, which is more than any of Tutu's has. */
const LEAST_FIELDS = 40;
const LEAST_CHARACTERS = 1_000;
const CHARACTERS_PER_ITEM = 100;

/**
 * Keeps the first `size` items of every list, and marks each place where something was left out. A long string
 * goes whole, since half a link or half a rule would pass for all of it.
 */
export function clip(value: unknown, size: number): unknown {
  if (typeof value === "string") {
    const fits = value.length <= LEAST_CHARACTERS + size * CHARACTERS_PER_ITEM;
    return fits ? value : `${HELD_BACK}: ${value.length} characters`;
  }
  if (Array.isArray(value)) {
    const kept = value.slice(0, size).map((item) => clip(item, size));
    return value.length > size ? [...kept, `${HELD_BACK}: ${value.length - size} more`] : kept;
  }
  if (!isRecord(value)) return value;
  const fields = Object.entries(value);
  const kept = fields.filter(([key], index) => index < LEAST_FIELDS + size || key.startsWith("_"));
  const clipped = mapFields(Object.fromEntries(kept), (field) => clip(field, size));
  const left = fields.length - kept.length;
  return left > 0 ? { ...clipped, [HELD_BACK]: `${left} more fields` } : clipped;
}
