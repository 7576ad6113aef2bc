import type { TokenSpan } from "../language/text/find_name.ts";
import type { Stance } from "./stance_words.ts";

export type FeatureKind =
  | "seat"
  | "cabin"
  | "mode"
  | "route"
  | "carrier"
  | "meal"
  | "terms"
  | "type"
  | "amenity";

/** Something that a filter can select. One that the words only make plausible has the stance `unclear`. */
export interface FeatureMention extends TokenSpan {
  readonly kind: FeatureKind;
  /** "*" when any of the kind will do. */
  readonly name: string;
  readonly stance: Stance;
  readonly implied: boolean;
}

export interface Meaning {
  readonly kind: FeatureKind;
  readonly name: string;
  readonly implied: boolean;
}

/** Reads a key of a table of features: `seat:LUX +seat:SOFT`. */
export function parseMeanings(key: string): Meaning[] {
  return [...key.matchAll(/(\+?)(\w+):(\S+)/g)].map(([, plus, kind, name]) => ({
    kind: kind as FeatureKind,
    name: name!,
    implied: plus === "+",
  }));
}
