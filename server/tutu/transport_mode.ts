import type { Covers, TransportMode } from "./offer.ts";

const MODES: ReadonlyMap<unknown, TransportMode> = new Map([
  ["railway", "rail"],
  ["rail", "rail"],
  ["train", "rail"],
  ["avia", "avia"],
  ["bus", "bus"],
  ["etrain", "etrain"],
]);

const BASES: ReadonlyMap<unknown, Covers> = new Map([
  ["per_seat", "seat"],
  ["party_total", "party"],
  ["stay_total", "stay"],
]);

/** Tutu says "railway" in payloads, "train" in plans and "rail" in tool names. */
export function transportMode(name: unknown): TransportMode | undefined {
  return MODES.get(name);
}

/** What a mode's prices cover. A `basis` that Tutu states wins over the mode's custom. */
export function priceCovers(mode: TransportMode, basis?: unknown): Covers {
  return BASES.get(basis) ?? (mode === "rail" || mode === "etrain" ? "seat" : "party");
}
