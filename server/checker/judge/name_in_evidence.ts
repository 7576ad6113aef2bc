import type { ParsedResult } from "../../tutu/parse_result.ts";
import type { Binding } from "../binding/binding.ts";
import { dataOf } from "../evidence/datum.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import { nameKey, nameWords } from "../evidence/name_key.ts";
import { readResult } from "../evidence/read_result.ts";
import type { Stated } from "../mentions/read_cues.ts";

const vocabularies = new WeakMap<ParsedResult, ReadonlyMap<string, readonly ReadonlySet<string>[]>>();

/**
 * Whether a name that matches no offer's still comes from the evidence: a room, a fare or a metro station, or the
 * described offer's own name in other words.
 */
export function isNameInEvidence(name: Stated, { subjects, single }: Binding, index: EvidenceIndex): boolean {
  const keys = name.text!.split(" ");
  const own = single ? subjects.flatMap((subject) => dataOf(subject, name.kind)) : [];
  const shares = own.some(({ text }) => {
    const held = nameWords(text!).map(nameKey);
    return keys.filter((key) => held.includes(key)).length * 2 > keys.length;
  });
  return shares ||
    index.results.some((result) =>
      vocabularyOf(result).get(keys[0]!)?.some((text) => keys.every((key) => text.has(key)))
    );
}

/** For each word's key, the texts that have it. */
function vocabularyOf(result: ParsedResult): ReadonlyMap<string, readonly ReadonlySet<string>[]> {
  const cached = vocabularies.get(result);
  if (cached) return cached;
  const { strings, entries } = readResult(result);
  const names = entries.flatMap(({ readings }) =>
    readings.flatMap(({ kind, text }) => kind !== "link" && text ? [text] : [])
  );
  const vocabulary = new Map<string, Set<string>[]>();
  for (const text of new Set([...strings, ...names])) {
    const keys = new Set(nameWords(text).map(nameKey));
    for (const key of keys) vocabulary.get(key)?.push(keys) ?? vocabulary.set(key, [keys]);
  }
  vocabularies.set(result, vocabulary);
  return vocabulary;
}
