import { LEAST_SECRET_LENGTH } from "./ids.ts";

/** Each is one more read of the store. */
export const MOST_HANDLES = 20;

/** The distinct ids of a comma-separated list that are long enough to count. */
export function handleList(text: string): readonly string[] {
  return [...new Set(text.split(/[\s,;"[\]]+/).filter((id) => id.length >= LEAST_SECRET_LENGTH))];
}
