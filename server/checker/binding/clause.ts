import type { Block } from "../answer/split_blocks.ts";
import { isHotel, isRide, type Subject } from "../evidence/datum.ts";
import type { Mention, Sentence, Span } from "../match/mention.ts";

/** The words that name one offer, or one set of them: «„Ласточка“ 724А», «Сапсаны», «Аэрофлот». */
export interface Reference extends Span {
  readonly subjects: readonly Subject[];
  readonly anchors: readonly Mention[];
}

/**
 * What ties a clause to its offers beyond doubt: its own names; its times and prices; or the heading, the item or
 * the sentence that it goes on from.
 */
export type Tie = "named" | "values" | "context" | "none";

/** A stretch of a sentence that speaks of one offer, or of several alike. */
export interface Clause extends Span {
  readonly sentence: Sentence;
  readonly block: BoundBlock;
  readonly mentions: readonly Mention[];
  /** With the tie `context`, those of the clause that it goes on from. */
  readonly references: readonly Reference[];
  readonly tie: Tie;
  /** What it is about, as far as its values narrow that. Empty with the tie `none`. */
  readonly subjects: ReadonlySet<Subject>;
}

export interface BoundBlock {
  readonly form: Block["form"];
  readonly parent?: BoundBlock;
  /** The block just before it in the answer. */
  readonly previous?: BoundBlock;
  readonly sentences: readonly Sentence[];
  readonly clauses: readonly Clause[];
}

/** The references that stand in the clause itself. */
export function ownReferences({ tie, references }: Clause): readonly Reference[] {
  return tie === "named" ? references : [];
}

export function isOfHotel({ subjects }: Clause): boolean {
  return [...subjects].some(isHotel);
}

export function isOfRide({ subjects }: Clause): boolean {
  return [...subjects].some(isRide);
}

export function subjectsIn(parts: readonly { readonly subjects: Iterable<Subject> }[]): Subject[] {
  return [...new Set(parts.flatMap(({ subjects }) => [...subjects]))];
}

export function mentionsIn(clauses: readonly Clause[]): Mention[] {
  return clauses.flatMap(({ mentions }) => mentions);
}

export function sentencesIn(clauses: readonly Clause[]): Sentence[] {
  return [...new Set(clauses.map(({ sentence }) => sentence))];
}

/** All the clauses of its sentence. */
export function fellowsOf({ block, sentence }: Clause): Clause[] {
  return block.clauses.filter((other) => other.sentence === sentence);
}

export function sentenceBefore({ block, sentence }: Clause): Sentence | undefined {
  return block.sentences[block.sentences.indexOf(sentence) - 1];
}

export function isListed({ form }: BoundBlock): boolean {
  return form === "item" || form === "row";
}

/** Offers that could be taken for each other: of one kind, or rows of one search. */
export function areRivals(a: Subject, b: Subject): boolean {
  return a.domain === b.domain || shareSearch(a, b);
}

export function shareSearch(a: Subject, b: Subject): boolean {
  return a.offers.some(({ slot, offer }) =>
    offer.origin === "search" && b.offers.some((other) => other.slot === slot)
  );
}
