import { type Clause, sentencesIn } from "../../binding/clause.ts";
import { referencesIn } from "../../binding/references.ts";
import type { Subject } from "../../evidence/datum.ts";
import { cuesOf } from "../../match/cues.ts";
import { ofKind } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import { amountOf, isSum } from "./amount.ts";
import { BASIS, basisOf, merged } from "./basis.ts";
import type { Budget, Entry, Ledger } from "./ledger.ts";

const MOST_CHARGES = 4;
const MOST_COUNTS = 5;
/** A name that fits more offers, such as a carrier's, brings none of them into play. */
const MOST_NAMED_AT_ONCE = 4;

/** What is on the table before an answer's first figure. */
export function openLedger(clauses: readonly Clause[], court: Court, earlier: readonly Entry[]): Ledger {
  const { trip, index, evidence } = court;
  const said = court.turns.flat();
  const cues = sentencesIn(clauses)
    .flatMap((sentence) => cuesOf(sentence, BASIS)).map(({ value }) => value);
  const counted = (counts: readonly (number | string | undefined)[]): number[] =>
    [...new Set(counts)].filter((count) => typeof count === "number").filter((count) => count > 1).slice(
      0,
      MOST_COUNTS,
    );
  const searches = index.results.toReversed();
  const heads = counted([
    trip.party,
    ...searches.map(({ search }) => search?.party),
    ...cues.map(({ heads }) => heads),
    trip.adults,
    ...trip.headcounts,
  ]);
  const few = (sets: readonly Iterable<Subject>[]): Subject[] =>
    sets.map((set) => [...set]).filter(({ length }) => length <= MOST_NAMED_AT_ONCE).flat();
  const namedIn = (answer: readonly Clause[]): Subject[] => few(answer.map(({ subjects }) => subjects));
  return {
    entries: [],
    earlier: earlier.map(({ amount }) => amount),
    totals: earlier.filter(isTotal).slice(0, 2).map(({ amount }) => amount),
    named: [
      namedIn(clauses),
      few(said.toReversed().flatMap(referencesIn).map(({ subjects }) => subjects)),
      ...court.earlier.toReversed().map(namedIn),
      index.subjects.filter(({ offers }) => offers.some(({ offer }) => offer.origin !== "search"))
        .toReversed(),
    ],
    budgets: budgetsOf(court),
    charges: (index.values.get("price") ?? []).filter(({ loose, slot }) => loose && evidence[slot]!.external)
      .slice(0, MOST_CHARGES).map(amountOf),
    rates: ratesOf(clauses, court),
    counts: {
      heads,
      rooms: counted([...trip.rooms, ...cues.map(({ rooms }) => rooms)]),
      hasChildren: trip.children > 0 ||
        searches.some(({ arguments: args }) =>
          [args.children, args.infants, args.children_ages].flat().some(Boolean)
        ),
    },
  };
}

function isTotal({ figure, amount }: Entry): boolean {
  return !amount.isDifference && !amount.share && (figure.sense === "total" || isSum(amount));
}

/** Those that were surely given as budgets, then any other; of each, the latest first. */
function budgetsOf({ trip, turns }: Court): Budget[] {
  const quoted = turns.flat().flatMap((sentence) =>
    ofKind(sentence.mentions, "price").map((price): Budget => ({
      value: price.value,
      basis: merged(basisOf(price, sentence, cuesOf(sentence, BASIS))),
    }))
  ).toReversed();
  return [...new Set([...trip.budgets.toReversed(), ...quoted.map(({ value }) => value)])]
    .map((value) => quoted.find((one) => one.value === value) ?? { value, basis: {} });
}

function ratesOf(clauses: readonly Clause[], { earlier, index }: Court): number[] {
  const written = sentencesIn([clauses, ...earlier].flat()).flatMap(({ words }) =>
    words.flatMap(({ text }, at) => words[at + 1]?.text === "%" ? Number(text) : [])
  );
  const held = (index.values.get("plain") ?? []).filter(({ role }) => role === "percent").map(({ value }) =>
    value
  );
  return [...new Set([...written, ...held])].slice(0, MOST_COUNTS).map((rate) => rate / 100);
}
