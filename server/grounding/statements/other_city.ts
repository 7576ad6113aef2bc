import { findName } from "../../language/find_name.ts";
import type { SearchPlace } from "../../tutu/parse_search.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import { nameKey, nameWords } from "../evidence/name_key.ts";
import { type Finding, finding } from "../judge/finding.ts";
import type { Sentence } from "../mentions/read_sentence.ts";

/**
 * Tutu may answer for another city than the one asked for. An answer that uses such a result, names the city that
 * was asked for and never the one that was searched, presents the offers under the wrong city.
 */
export function judgeCities(
  sentences: readonly Sentence[],
  usedSlots: ReadonlySet<number>,
  index: EvidenceIndex,
): Finding[] {
  const searches = index.results.flatMap(({ search }, slot) =>
    search ? [search.from, search.to].map((end) => ({ end, slot })) : []
  );
  const named = new Set(
    sentences.flatMap(({ mentions }) =>
      mentions.flatMap(({ kind, data }) => kind === "city" ? data!.map(({ text }) => text) : [])
    ),
  );
  const findings = new Map<number, Finding>();
  for (const { end, slot } of searches) {
    const { asked, name } = end;
    if (!asked || !name || !usedSlots.has(slot) || !isAnotherCity(end) || named.has(name.value)) continue;
    if (searches.some((other) => other.end.asked === asked && !isAnotherCity(other.end))) continue;
    const places = [{ slot, pointers: [name.pointer] }];
    const ruling = {
      status: "unavailable",
      reason: "other_city",
      expected: { text: name.value, places },
    } as const;
    for (const { words } of sentences) {
      for (const span of findName(words, asked)) {
        findings.set(words[span.first]!.start, finding("name", words, span, ruling));
      }
    }
  }
  return [...findings.values()];
}

function isAnotherCity({ asked = "", name }: SearchPlace): boolean {
  const [wanted, searched] = [asked, name?.value ?? asked].map((text) => nameWords(text).map(nameKey));
  return !wanted!.some((key) => searched!.includes(key)) && wanted!.length > 1;
}
