/** The offers in hand where a sentence neither names nor points at any. */
import { isListed } from "../../binding/clause.ts";
import { referencesIn } from "../../binding/references.ts";
import { isOffer, type Subject } from "../../evidence/datum.ts";
import { subjectsAt } from "../../evidence/evidence_index.ts";
import type { Court } from "../claim.ts";
import { offersIn, recalled, type Said, type Shown } from "./discourse.ts";

export interface Scene {
  readonly said: Said;
  readonly court: Court;
  readonly wanted: (subject: Subject) => boolean;
  readonly fits: (shown: Shown) => boolean;
}

/** What the same line last showed; or its title; or the line or the list before it. */
export function inFocus({ said, fits }: Scene): Shown[] {
  const earlier = recalled(said).filter(({ answer }) => answer === said.answer);
  const offers = ({ shown }: Said): Shown[] => shown.filter((one) => !one.compared && fits(one));
  const lastIn = (block: Said["block"] | undefined): Said | undefined =>
    earlier.find((other) => other.block === block && offers(other).length > 0);
  const isLine = said.block.form === "line" || said.block.form === "item";
  const near = lastIn(said.block) ?? (isListed(said.block) ? lastIn(said.block.parent) : undefined) ??
    (isLine ? lastIn(said.block.previous) : undefined);
  if (near) {
    return near.block === said.block
      ? offers(near)
      : earlier.filter(({ block }) => block === near.block).reverse().flatMap(offers);
  }
  return earlier.find((other) => offers(other).length > 0)?.run.filter(({ position }) =>
    position < said.position
  ).flatMap(offers) ?? [];
}

/** The offers that the traveller's last message names, each as the subjects that it may be. */
export function askedOffers({ turns }: Court): Subject[][] {
  return (turns.at(-1) ?? []).flatMap(referencesIn).map(({ subjects }) => subjects.filter(isOffer))
    .filter(({ length }) => length > 0);
}

/** Before the answer names anything: what the traveller asked about, what was just opened, or the last answer's offers. */
export function outOfSight({ said, court, wanted, fits }: Scene): Subject[] {
  const { index } = court;
  const asked = askedOffers(court).flat();
  const lastSearch = index.results.findLastIndex(({ search }) => search);
  const opened = index.subjects.filter(({ offers }) => offers.some(({ slot }) => slot > lastSearch));
  const last = recalled(said).find((other) => other.shown.some(fits))?.answer ?? [];
  const shown = [...offersIn(said.answer), ...offersIn(last)].filter(fits).flatMap(({ subjects }) =>
    subjects
  );
  const found = subjectsAt(index, lastSearch);
  const sets = [
    [...asked, ...opened],
    [...shown, ...said.previousAnswer?.length ? [] : found],
    index.subjects.filter(isOffer),
  ];
  return [...new Set(sets.map((set) => set.filter(wanted)).find((set) => set.length > 0))];
}
