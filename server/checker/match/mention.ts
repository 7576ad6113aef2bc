import type { Reader } from "../../language/text/pattern.ts";
import type { Words } from "../answer/words.ts";
import type { Datum, Kind, Role } from "../evidence/datum.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";

/** Indexes into a sentence's words: from `first` up to, but not including, `next`. */
export interface Span {
  readonly first: number;
  readonly next: number;
}

/** A figure, a number or a name as it is written. Its units are those of a `Datum`. */
export interface Value extends Span {
  readonly kind: Kind;
  readonly value: number;
  /** The unit of the last digit shown. */
  readonly step?: number;
  /** A link's address, a number's digits, a name's key. */
  readonly text?: string;
  /** A train's letter or an airline's code. */
  readonly letters?: string;
  readonly currency?: string;
  readonly role?: Role;
  /** One end of «4–7 тыс. ₽». */
  readonly ranged?: boolean;
  /**
   * The same words may be something else, as «3:50» is a time or a duration. A reading that the results hold
   * wins. Failing that a `likely` one stands, and a `possible` one is dropped.
   */
  readonly doubt?: "likely" | "possible";
}

export interface QualifiedValue extends Value {
  readonly approximate?: boolean;
  /** «От», «до», «после». */
  readonly bound?: "from" | "below" | "above";
}

/** A value in a sentence, with every place in the results that holds it. */
export interface Mention extends QualifiedValue {
  /** How far the true value may be from the one written. */
  readonly tolerance: number;
  readonly data: readonly Datum[];
  /** Words that may be a name, or a street or plain speech. */
  readonly hint?: boolean;
}

/** How one kind of value is read and looked up. */
export interface ValueKind {
  readonly read: Reader<readonly Value[]>;
  readonly tolerance?: (value: QualifiedValue) => number;
  /** For a value that is not looked up by its size. */
  readonly find?: (value: Value, index: EvidenceIndex) => readonly Datum[];
}

export interface Sentence {
  readonly words: Words;
  /** In the order written. Names in a table's header are among them, once for each cell. */
  readonly mentions: readonly Mention[];
  /** The stretches between commas, brackets, cells and conjunctions. Each opens with its separator, and one that goes on after brackets takes in its start. */
  readonly pieces: readonly Span[];
}

export function spanOf({ first, next }: Span): Span {
  return { first, next };
}

export function within<T extends Span>(spans: readonly T[], { first, next }: Span): T[] {
  return spans.filter((span) => span.first >= first && span.first < next);
}

export function ofKind(mentions: readonly Mention[], ...kinds: Kind[]): Mention[] {
  return mentions.filter(({ kind }) => kinds.includes(kind));
}

/** Every place in the results that holds one of these values. */
export function dataIn(mentions: readonly Mention[], kind: Kind): Datum[] {
  return ofKind(mentions, kind).flatMap(({ data }) => data);
}

/** It ends in a colon. */
export function leadsIn({ words }: Sentence): boolean {
  return words.at(-1)?.text === ":";
}

export function overlap(a: Span, b: Span): boolean {
  return a.first < b.next && b.first < a.next;
}

/** «До 3 000 ₽», «после 19:00». */
export function isLimit({ bound }: Pick<Mention, "bound">): boolean {
  return bound === "below" || bound === "above";
}
