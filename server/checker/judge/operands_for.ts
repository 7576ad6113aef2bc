import { phraseSet } from "../../language/text/phrase_table.ts";
import { phrasesIn } from "../answer/phrases_in.ts";
import { subjectsOf } from "../binding/best_subjects.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { dataOf, type Datum, isOffer, type Subject } from "../evidence/datum.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Operand } from "./arithmetic.ts";
import type { Court } from "./court.ts";
import { narrowByTerms } from "./narrow_by_terms.ts";
import type { Support } from "./support.ts";
import { toleranceOf } from "./tolerance.ts";

export interface Checked {
  readonly binding: PlacedBinding;
  readonly mention: Stated;
  readonly support: Support | undefined;
}

const THE_BEST = phraseSet("самого, самой, самым, cheapest");
const REACH = 20;
const LOOK_AROUND = 60;
const MOST_STATED = 12;
const MOST_SUBJECTS = 6;
const MOST_FARES = 10;

/**
 * The values of one kind that the claim at `position` may be computed from: those that the answer states near it,
 * and those of the offers that it or the request names. Anything wider would let almost any number pass.
 */
export function operandsFor(
  kind: Stated["kind"],
  checked: readonly Checked[],
  position: number,
  { asked, index }: Court,
): Operand[] {
  const { binding, mention } = checked[position]!;
  const stated: Operand[] = [];
  for (let step = 1; step <= LOOK_AROUND && stated.length < MOST_STATED; step++) {
    for (const other of [checked[position - step], checked[position + step]]) {
      if (other?.mention.kind === kind && other.support && other.mention.difference !== "certain") {
        const { value, match, data } = other.support;
        stated.push({ value, data: match === "derived" ? data : data.slice(0, 1) });
      }
    }
  }
  const later = checked.slice(position, position + LOOK_AROUND).at(-1)!.binding.named;
  // «На 25 ₽ дороже самого дешёвого» is about an offer that the answer does not name.
  const isAgainstBest =
    phrasesIn(THE_BEST, binding.clause.sentence.words, mention.first - REACH, mention.next + REACH).length >
      0;
  const groups = [
    binding.subjects,
    binding.peers,
    // «Вместо 112М» binds nothing, but is the other side of a saving.
    ...binding.clause.sentence.mentions.filter(({ negated }) => negated === "direct").map(({ data }) =>
      subjectsOf(data)
    ).filter((group) => group.length > 0),
    isAgainstBest ? rivalsOf(binding, index) : [],
    ...binding.named.toReversed(),
    ...later,
    asked.subjects,
    // A saving needs two sides. With one price in sight, the other is the lowest.
    kind === "price" && mention.difference && new Set(stated.map(({ value }) => value)).size === 1
      ? rivalsOf(binding, index)
      : [],
  ];
  const subjects = [...new Set(groups.flatMap((group) => group.length <= 4 ? group : cheapest(group)))].slice(
    0,
    MOST_SUBJECTS,
  );
  const own = subjects.map((subject) =>
    ownValues(kind, subject, mention, subjects.length <= 2 && mention.difference !== undefined)
  );
  const held = [...own.flatMap((values) => values.slice(0, 1)), ...own.flatMap((values) => values.slice(1))];
  // «С возвратом на 732 ₽ дороже» compares a stated fare with one beside it, which a rough figure cannot single out.
  const beside = kind === "price" && mention.difference && (mention.range || toleranceOf(mention) < 1)
    ? stated.slice(0, 6).flatMap(faresBeside).slice(0, 24)
    : [];
  const operands = [
    ...stated,
    ...[...held, ...beside].map((datum) => ({ value: datum.value, data: [datum] })),
  ];
  const owners = operands.map(({ data: [datum] }) => subjects.indexOf(datum!.subject));
  return operands.filter(({ value }, at) =>
    operands.findIndex((other, place) => other.value === value && owners[place] === owners[at]) === at
  );
}

function faresBeside({ data: [datum] }: Operand): Datum[] {
  const { name, car } = datum!.fare ?? {};
  if (!name && !car) return [];
  return dataOf(datum!.subject, "price").filter(({ fare }) =>
    fare?.name?.value === name?.value && fare?.car === car && !fare?.role
  );
}

function rivalsOf({ subjects: [subject] }: PlacedBinding, { subjects }: EvidenceIndex): Subject[] {
  const rivals = subjects.filter((other) => isOffer(other) && other.domain === (subject ?? other).domain);
  return rivals.length > 0 ? cheapest(rivals) : [];
}

/** A carrier named as a whole stands for its cheapest offer. */
function cheapest(group: readonly Subject[]): Subject[] {
  const lowest = (subject: Subject): number =>
    dataOf(subject, "price").find((datum) => datum.lowest)?.value ?? Infinity;
  return [group.reduce((best, next) => lowest(next) < lowest(best) ? next : best)];
}

function ownValues(
  kind: Stated["kind"],
  subject: Subject,
  claim: Stated,
  withFares: boolean,
): readonly Datum[] {
  const data = dataOf(subject, kind).filter(({ loose, text }) =>
    !loose && (kind !== "rating" || text === undefined)
  );
  if (kind !== "price") return kind === "distance" ? dataOf(subject, kind) : data.slice(0, 4);
  const ascending = (list: readonly Datum[]): Datum[] => list.toSorted((a, b) => a.value - b.value);
  const meeting = claim.terms ? ascending(narrowByTerms(data, claim.terms)) : [];
  const named = claim.terms?.has("seat")
    ? meeting.filter(({ fare }) => fare?.seats?.length && !fare.role).slice(0, 4)
    : meeting.slice(0, 1);
  const kinds = Map.groupBy(
    ascending(data),
    ({ fare }) => `${fare?.name?.value} ${fare?.category} ${fare?.meal ?? fare?.breakfast} ${fare?.role}`,
  );
  const fares = withFares ? [...kinds.values()].map(([lowest]) => lowest!).slice(0, MOST_FARES) : [];
  return [...named, ...data.filter(({ lowest }) => lowest).slice(-2), ...fares];
}
