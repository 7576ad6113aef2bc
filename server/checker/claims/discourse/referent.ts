/** What a statement may be about, and the plain ways to say so. */
import { referencesIn } from "../../binding/references.ts";
import { isOffer, type Subject } from "../../evidence/datum.ts";
import type { Court } from "../claim.ts";
import { isSame, type Said, type Shown } from "./discourse.ts";
import { JOINING, type Pointer } from "./pointers.ts";

/** What is said must be true of one of these subjects. */
export interface Referent {
  readonly subjects: readonly Subject[];
  /** Where it was shown, if it is one offer beyond doubt. */
  readonly shown?: Shown;
  /** The list that it is meant as a member of. */
  readonly run?: readonly Said[];
}

export interface Referents {
  /** What is said must be true of every one. */
  readonly each: readonly Referent[];
  readonly by: "name" | "all" | "list" | "context" | "guess";
  readonly pointer?: Pointer;
}

export interface Scene {
  readonly said: Said;
  readonly court: Court;
  readonly wanted: (subject: Subject) => boolean;
  readonly fits: (shown: Shown) => boolean;
}

export function referentOf(shown: Shown): Referent {
  return { subjects: shown.subjects, shown };
}

export function anyOfThem(shown: readonly Shown[]): Referent {
  return shown.every((other) => isSame(other, shown[0]!))
    ? referentOf(
      shown.findLast(({ subjects }) => shown.every((other) => other.subjects.length >= subjects.length))!,
    )
    : { subjects: [...new Set(shown.flatMap(({ subjects }) => subjects))] };
}

export function everyOne(offers: readonly Subject[][], pointer: Pointer | undefined): Referents | undefined {
  return offers.length > 1
    ? { by: "all", pointer, each: offers.map((subjects) => ({ subjects, run: [] })) }
    : undefined;
}

export function anyOffer({ court, wanted }: Scene): Referents {
  return {
    by: "guess",
    each: [{ subjects: court.index.subjects.filter((subject) => isOffer(subject) && wanted(subject)) }],
  };
}

export function areJoined(shown: readonly Shown[]): boolean {
  const { words } = shown[0]!.said.sentence;
  return shown.slice(1).every(({ first }, at) =>
    words.slice(shown[at]!.next, first).every((_, index) => JOINING(words, shown[at]!.next + index))
  );
}

/** The offers that the traveller's last message names, each as the subjects that it may be. */
export function askedOffers({ turns }: Court): Subject[][] {
  return (turns.at(-1) ?? []).flatMap(referencesIn).map(({ subjects }) => subjects.filter(isOffer))
    .filter(({ length }) => length > 0);
}
