import type { Argument } from "./search_call.ts";

/** The traveller gave this very value. A field with no finding at all is implied, or one that the gate cannot judge. */
export interface Stated extends Argument {
  readonly kind: "stated";
}

export interface Objection extends Argument {
  /** The first three are a slot's resolutions; a conflict is a fault in the traveller's own words. */
  readonly kind: "drop_filter" | "use_value" | "ask_user" | "conflict";
  /** For the agent, in English. */
  readonly why: string;
  readonly expected?: unknown;
  /** For the traveller, in their language. */
  readonly ask?: string;
  /** No declaration and no repeat gets past it. */
  readonly final?: boolean;
  /** The turn that contradicts the value. With none the value is invented. */
  readonly since?: number;
  /** What is really unknown, where that is no argument: `time_to`. A declaration may name either. */
  readonly about?: string;
}

export type Finding = Stated | Objection;

export function stated({ field, value }: Argument): Stated {
  return { kind: "stated", field, value };
}

export function dropFilter({ field, value }: Argument, why: string, since?: number): Objection {
  return { kind: "drop_filter", field, value, why, since };
}

export function useValue(
  { field, value }: Argument,
  expected: unknown,
  why: string,
  since?: number,
): Objection {
  return { kind: "use_value", field, value, expected, why, since };
}

export function askUser({ field, value }: Argument, ask: string, why: string, since?: number): Objection {
  return { kind: "ask_user", field, value, ask, why, since };
}

export function conflict({ field, value }: Argument, ask: string, why: string, since?: number): Objection {
  return { kind: "conflict", field, value, ask, why, since };
}

export function isObjection(finding: Finding): finding is Objection {
  return finding.kind !== "stated";
}
