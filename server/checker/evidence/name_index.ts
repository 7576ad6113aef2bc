import type { Datum, NameKind } from "./datum.ts";
import { addTo } from "./merge_subjects.ts";
import { nameKey, nameWords } from "./name_key.ts";
import { COMMON_WORDS, LINKING_WORDS, WELL_KNOWN } from "./name_words.ts";

export interface NameEntry {
  readonly kind: NameKind;
  readonly words: readonly string[];
  readonly keys: readonly string[];
  /** The positions of the words that tell this name from others. «Отель Санкт-Петербург» has none. */
  readonly telling: readonly number[];
  /** Empty for a well-known name that no result holds. */
  readonly data: readonly Datum[];
}

/** Entries by the key of each telling word, or of the first word where there is none. */
export type NameIndex = ReadonlyMap<string, readonly { readonly entry: NameEntry; readonly at: number }[]>;

const KINDS: readonly NameKind[] = ["city", "station", "carrier", "vehicle", "hotel"];
const LONGEST_NAME = 16;

export function nameIndex(values: ReadonlyMap<Datum["kind"], readonly Datum[]>): NameIndex {
  const cities = new Set(values.get("city")?.map(({ text }) => text!));
  const cityKeys = new Set(
    [...cities, "Москва Санкт-Петербург Petersburg Moscow"].flatMap(nameWords).map(nameKey),
  );
  const entry = (kind: NameKind, name: string, data: readonly Datum[]): NameEntry => {
    const words = nameWords(name).slice(0, LONGEST_NAME);
    const keys = words.map(nameKey);
    const tells = (key: string): boolean =>
      kind === "city" || !(COMMON_WORDS[kind].has(key) || LINKING_WORDS.has(key) || cityKeys.has(key));
    return { kind, words, keys, telling: keys.flatMap((key, at) => tells(key) ? [at] : []), data };
  };
  const held = KINDS.flatMap((kind) => {
    const byName = new Map<string, Datum[]>();
    for (const datum of values.get(kind) ?? []) addTo(byName, datum.text!, datum);
    return [...byName].flatMap(([name, data]) =>
      spellingsOf(name).map((spelling) => entry(kind, spelling, data))
    );
  });
  const byCore = Map.groupBy(held, coreOf);
  const wellKnown = WELL_KNOWN.flatMap(([kind, names]) => {
    const entries = names.map((name) => entry(kind, name, []));
    const data = entries.flatMap((alias) => byCore.get(coreOf(alias)) ?? []).flatMap((known) => known.data);
    return entries.map((alias) => ({ ...alias, data }));
  });
  const index = new Map<string, { entry: NameEntry; at: number }[]>();
  for (const entry of [...held, ...wellKnown]) {
    const starts = entry.telling.length > 0 ? entry.telling : entry.keys.slice(0, 1).map(() => 0);
    for (const at of starts) addTo(index, entry.keys[at]!, { entry, at });
  }
  return index;
}

/** «MANGO (МАНГО)» goes by either half. What stands in brackets after a train's name is no name. */
function spellingsOf(name: string): string[] {
  const halves = /^([^(]{2,80}) \((\p{Lu}[^)]{1,80})\)$/u.exec(name);
  return halves ? [name, halves[1]!, halves[2]!] : [name];
}

function coreOf({ kind, keys, telling }: NameEntry): string {
  return `${kind} ${(telling.length > 0 ? telling.map((at) => keys[at]) : keys).join(" ")}`;
}
