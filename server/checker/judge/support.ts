import type { Datum } from "../evidence/datum.ts";

/** Why a claim holds. */
export interface Support {
  readonly match: "exact" | "rounded" | "derived";
  /** The true value, before the answer rounded it. */
  readonly value: number;
  /** For a derived value, its operands; otherwise every place that holds it. */
  readonly data: readonly Datum[];
}

const RANK = { exact: 0, rounded: 1, derived: 2 } as const;

/** The most direct support, and of equals the nearest to `value`, with the places of all that agree with it. */
export function bestSupport(supports: readonly (Support | undefined)[], value: number): Support | undefined {
  const found = supports.filter((support) => support !== undefined);
  if (found.length < 2) return found[0];
  const cost = (support: Support): number => RANK[support.match] * 1e9 + Math.abs(support.value - value);
  const best = found.reduce<Support | undefined>(
    (top, next) => !top || cost(next) < cost(top) ? next : top,
    undefined,
  );
  if (!best || best.match === "derived") return best;
  return { ...best, data: found.filter((other) => cost(other) === cost(best)).flatMap(({ data }) => data) };
}
