import { canonicalJson } from "../../json/canonical_json.ts";
import type { Assumption } from "../../report/gate_verdict.ts";
import type { Entry } from "./entries.ts";

export interface SentAnswers {
  /** Oldest first. */
  readonly texts: readonly string[];
  readonly hasDisclosed: (assumption: Assumption) => boolean;
}

const keyOf = ({ field, value }: Assumption): string => canonicalJson([field, value ?? null]);

/**
 * The drafts that reached the traveller: the last one before each later turn. Where no turns are known, those that
 * passed their check.
 */
export function sentAnswers(entries: readonly Entry[]): SentAnswers {
  const spoken = entries.filter(({ type }) => type === "turn" || type === "check");
  const hasTurns = spoken.some(({ type }) => type === "turn");
  const sent = new Set(
    spoken.filter((entry, at) =>
      entry.type === "check" && (hasTurns ? spoken[at + 1]?.type === "turn" : entry.verdict === "grounded")
    ),
  );
  const texts: string[] = [];
  const assumed: Assumption[] = [];
  const disclosed = new Set<string>();
  for (const entry of entries) {
    if (entry.type === "call" && entry.gate?.outcome === "pass") assumed.push(...entry.gate.assumptions);
    if (entry.type !== "check" || !sent.has(entry)) continue;
    texts.push(entry.answer ?? "");
    for (const one of assumed) if (entry.disclosed?.includes(one.field)) disclosed.add(keyOf(one));
  }
  return { texts, hasDisclosed: (assumption) => disclosed.has(keyOf(assumption)) };
}
