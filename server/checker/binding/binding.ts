import type { Subject } from "../evidence/datum.ts";
import type { Clause } from "./split_clauses.ts";

/** Which offer a clause is about. */
export interface Binding {
  readonly clause: Clause;
  /** The clause's values must be of one of these. When empty, they may be of any offer. */
  readonly subjects: readonly Subject[];
  /** How they were found: by a name or a number, by the text before, by the values alone, or by a word such as «автобус». */
  readonly by: "anchor" | "focus" | "values" | "kind" | "nothing";
  /** `subjects` are single offers, not all the offers of a carrier or a kind. */
  readonly single: boolean;
  /** The carrier's or kind's offers, among which a further time is looked for. */
  readonly pool?: readonly Subject[];
  /** Offers named alongside, as in a comparison, whose values may stand in this clause too. */
  readonly peers: readonly Subject[];
  /** The clause points back at offers listed before, as «второй» does. */
  readonly recalled?: boolean;
}

/** The subjects that one clause named: one offer, or all of a carrier's. */
export type Group = readonly Subject[];

/** Groups come from the index in one order, so their ends tell them apart. */
export function isSameGroup(a: Group, b: Group): boolean {
  return a.length === b.length && a[0] === b[0] && a.at(-1) === b.at(-1);
}

/** Whether the clause says by itself which offer it is about. */
export function namesOffer({ by, single, subjects, clause }: Binding): boolean {
  const narrows = by === "focus" && single && clause.mentions.some(({ kind }) => kind === "time");
  return subjects.length > 0 && (by === "anchor" || by === "values" || narrows);
}

/** Whether the clause has the number or the name of one offer. */
export function isNamed({ by, single }: Binding): boolean {
  return by === "anchor" && single;
}
