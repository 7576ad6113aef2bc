import type { Clause } from "../../binding/clause.ts";
import { referencesIn } from "../../binding/references.ts";
import type { Subject } from "../../evidence/datum.ts";
import { cuesIn, wholeOf } from "../../match/cues.ts";
import type { Court } from "../claim.ts";
import { amountOf, plain } from "./amount.ts";
import { BASIS } from "./basis.ts";
import type { Entry, Ledger } from "./ledger.ts";

const MOST_BUDGETS = 4;
const MOST_COUNTS = 5;
/** A name that fits more offers, such as a carrier's, brings none of them into play. */
const MOST_NAMED_AT_ONCE = 4;

/** What is on the table before an answer's first figure. */
export function openLedger(clauses: readonly Clause[], court: Court, earlier: readonly Entry[]): Ledger {
  const { trip, index, evidence } = court;
  const said = court.turns.flat();
  const quoted = said.flatMap(({ mentions }) =>
    mentions.filter(({ kind }) => kind === "price").map(({ value }) => value)
  );
  const cues = [...new Set(clauses.map(({ sentence }) => sentence))]
    .flatMap((sentence) => cuesIn(BASIS, sentence.words, wholeOf(sentence))).map(({ value }) => value);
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
    earlier,
    named: [
      namedIn(clauses),
      few(said.toReversed().flatMap(referencesIn).map(({ subjects }) => subjects)),
      ...court.earlier.toReversed().map(namedIn),
      index.subjects.filter(({ offers }) => offers.some(({ offer }) => offer.origin !== "search"))
        .toReversed(),
    ],
    budgets: [...new Set([...trip.budgets.toReversed(), ...quoted.toReversed()])].slice(0, MOST_BUDGETS).map(
      plain,
    ),
    charges: (index.values.get("price") ?? []).filter(({ loose, slot }) => loose && evidence[slot]!.external)
      .slice(0, MOST_BUDGETS).map(amountOf),
    rates: [
      ...new Set([
        ...[clauses, ...court.earlier].flat().flatMap(({ sentence: { words } }) =>
          words.flatMap(({ text }, at) => words[at + 1]?.text === "%" ? Number(text) : [])
        ),
        ...(index.values.get("plain") ?? []).filter(({ role }) => role === "percent").map(({ value }) =>
          value
        ),
      ]),
    ].slice(0, MOST_COUNTS).map((rate) => rate / 100),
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
