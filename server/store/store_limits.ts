import type { StoredEntry } from "./port.ts";

export interface StoreLimits {
  readonly idleMs: number;
  /** All conversations together; the owner who holds most loses its least recently used first. */
  readonly totalBytes: number;
  /** The bodies of one conversation; the oldest goes first, and one larger than this is not kept. */
  readonly bodyBytes: number;
  /** The entries of one conversation; the oldest goes first. */
  readonly entries: number;
}

const MIB = 1024 * 1024;

export const STORE_LIMITS: StoreLimits = {
  idleMs: 2 * 60 * 60 * 1000,
  totalBytes: 256 * MIB,
  bodyBytes: 8 * MIB,
  entries: 1_000,
};

/** The ids of the entries whose bodies a log still holds. */
export function keptBodies(entries: readonly StoredEntry[], limit: number): ReadonlySet<string> {
  const kept = new Set<string>();
  let room = limit;
  for (const { id, bytes } of entries.toReversed()) {
    if (bytes === 0 || bytes > limit) continue;
    room -= bytes;
    if (room < 0) break;
    kept.add(id);
  }
  return kept;
}
