import type { Subject } from "../evidence/datum.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import type { Setting } from "./best_subjects.ts";
import { bindClause } from "./bind_clause.ts";
import type { Binding } from "./binding.ts";
import { type Focus, focusAfter } from "./focus.ts";
import { type Earlier, otherSide, referredTo } from "./references.ts";
import { type Clause, describesOffer, isAnchor, splitClauses } from "./split_clauses.ts";

export function bindSentence(
  sentence: Sentence,
  isRow: boolean,
  start: Focus,
  earlier: Earlier,
  setting: Setting,
): Binding[] {
  const bound: Binding[] = [];
  let focus = start;
  /** Offers named so far whose values are still to come, as in «025А и 027А уходят в 23:05 и 22:00». */
  let waiting: readonly Subject[] = [];
  const clauses = splitClauses(sentence, isRow);
  for (const [position, clause] of clauses.entries()) {
    // «В 10:00 и 18:10, от 5 000 ₽» shares its price, but a new name starts afresh.
    const last = bound.at(-1);
    if (last && hasOnlyTimes(last.clause) && clause.mentions.some(isAnchor)) waiting = [];
    const side = otherSide(clause, earlier, bound);
    const referred = side ? undefined : referredTo(clause, earlier);
    // In «… to arrive at 10:51 instead of 11:13» either value may be of either offer that the sentence names.
    const next = clauses[position + 1];
    const isWeighed = next && clause.mentions.at(-1)?.next === next.first && ownKinds(clause).length > 1 &&
      otherSide(next, earlier, bound);
    // So may those of «… дороже поезда в 19:20: 3 310 ₽ и 2 140 ₽».
    const isPaired = side &&
      ownKinds(clause).some((kind, at, kinds) => kind !== "time" && kinds.indexOf(kind) < at);
    const peers = isWeighed || isPaired
      ? [...waiting, ...bound.flatMap(({ subjects }) => subjects)]
      : waiting;
    const found = bindClause(clause, side ?? referred ?? focus, peers, setting);
    const binding = referred ? recall(found, referred) : found;
    bound.push(binding);
    if (side && next && sentence.words[clause.next - 1]!.text === ")") continue;
    const together = [...waiting, ...binding.subjects];
    const shared = waiting.length > 0 && ownKinds(clause).length > 0 &&
      bound.filter(({ by }) => by === "anchor").length > 1;
    waiting = keepsWaiting(binding, waiting.length > 0) ? together : [];
    const after = focusAfter([binding], focus);
    // Within a sentence a second price is another fare of the same offer.
    const slots = new Set([...after.slots].filter((slot) => slot !== "price"));
    focus = { ...after, subjects: shared ? together : after.subjects, shared, slots };
  }
  return bound;
}

/** «Советую второй» turns to that offer even when it says nothing of it. */
function recall(binding: Binding, referred: Focus): Binding {
  const isBare = !binding.clause.mentions.some((mention) => isAnchor(mention) || describesOffer(mention));
  if (referred.firm && isBare) {
    return { ...binding, by: "focus", single: true, subjects: referred.subjects, recalled: true };
  }
  return binding.by === "focus" ? { ...binding, recalled: true } : binding;
}

function ownKinds({ mentions }: Clause): string[] {
  return mentions.filter(describesOffer).map(({ kind }) => kind).filter((kind) =>
    kind !== "date" && kind !== "station"
  );
}

function hasOnlyTimes(clause: Clause): boolean {
  const kinds = ownKinds(clause);
  return kinds.length > 0 && kinds.every((kind) => kind === "time");
}

function keepsWaiting({ clause, pool }: Binding, isWaiting: boolean): boolean {
  if (ownKinds(clause).length === 0) return true;
  if (hasOnlyTimes(clause) && (pool !== undefined || !clause.mentions.some(isAnchor))) return true;
  return isWaiting && !clause.mentions.some(({ kind }) => kind === "price");
}
