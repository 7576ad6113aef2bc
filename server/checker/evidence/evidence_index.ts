import { parseFlightNumber, parseTrainNumber } from "../../language/entities/vehicle_number.ts";
import type { ParsedResult } from "../../tutu/parse_result.ts";
import type { Datum, Subject } from "./datum.ts";
import { linkKey } from "./link_key.ts";
import { addTo, mergeSubjects } from "./merge_subjects.ts";
import { type NameIndex, nameIndex } from "./name_index.ts";
import { readResult } from "./read_result.ts";

export interface NumberedDatum {
  readonly letters: string;
  readonly datum: Datum;
}

/** All the evidence of a conversation, arranged for look-up. */
export interface EvidenceIndex {
  /** By slot. */
  readonly results: readonly ParsedResult[];
  readonly subjects: readonly Subject[];
  readonly domains: ReadonlySet<Subject["domain"]>;
  /** Each kind in ascending order of value. */
  readonly values: ReadonlyMap<Datum["kind"], readonly Datum[]>;
  /** Train and flight numbers by their digits. */
  readonly numbers: ReadonlyMap<string, readonly NumberedDatum[]>;
  readonly links: ReadonlyMap<string, readonly Datum[]>;
  readonly names: NameIndex;
}

/** Keyed by the newest result, so that an index lives no longer than its conversation. */
const cache = new WeakMap<ParsedResult, EvidenceIndex>();

export function* evidenceIndex(results: readonly ParsedResult[]): Generator<undefined, EvidenceIndex> {
  const newest = results.at(-1);
  const cached = newest && cache.get(newest);
  if (
    cached?.results.length === results.length &&
    cached.results.every((known, slot) => known === results[slot])
  ) {
    return cached;
  }
  const index = yield* build(results);
  if (newest) cache.set(newest, index);
  return index;
}

/** The data of one kind whose value is within `tolerance` of `value`. */
export function valuesNear(
  index: EvidenceIndex,
  kind: Datum["kind"],
  value: number,
  tolerance: number,
): Datum[] {
  const sorted = index.values.get(kind) ?? [];
  const firstAbove = (limit: number): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle]!.value > limit) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return sorted.slice(firstAbove(value - tolerance - 1e-6), firstAbove(value + tolerance + 1e-6));
}

function* build(results: readonly ParsedResult[]): Generator<undefined, EvidenceIndex> {
  const subjects = yield* mergeSubjects(results.map((result) => readResult(result).entries));
  const values = new Map<Datum["kind"], Datum[]>();
  for (const { data } of subjects) {
    for (const [kind, list] of data) for (const datum of list) addTo(values, kind, datum);
  }
  for (const list of values.values()) yield void list.sort((a, b) => a.value - b.value);
  const numbers = new Map<string, NumberedDatum[]>();
  for (const datum of values.get("number") ?? []) {
    const number = /^\d{2}|^\d\*?\p{L}?$/u.test(datum.text!)
      ? parseTrainNumber(datum.text!)
      : parseFlightNumber(datum.text!);
    if (number) addTo(numbers, number.digits, { letters: number.letters, datum });
  }
  const links = new Map<string, Datum[]>();
  for (const datum of values.get("link") ?? []) addTo(links, linkKey(datum.text!), datum);
  const domains = new Set(subjects.map(({ domain }) => domain));
  return { results, subjects, domains, values, numbers, links, names: nameIndex(values) };
}

/** The offers that one result holds. */
export function subjectsAt({ subjects }: EvidenceIndex, slot: number | undefined): Subject[] {
  return subjects.filter(({ offers }) => offers.some((held) => held.slot === slot));
}
