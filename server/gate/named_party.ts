import type { Turn } from "./gate_context.ts";

export function namedParty(_turns: readonly Turn[]): number | undefined {
  return undefined;
}
