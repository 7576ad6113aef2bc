/** What the results say of a term, for one fare or for an offer as a whole. */
import { LRUCache } from "lru-cache";
import { tokenize } from "../../../../language/text/tokenize.ts";
import type { Fact, Fare, Offer } from "../../../../tutu/offer.ts";
import type { ParsedResult } from "../../../../tutu/parse_result.ts";
import type { Subject } from "../../../evidence/datum.ts";
import type { EvidenceIndex } from "../../../evidence/evidence_index.ts";
import { readTerms, type TermMention } from "../reading/read_terms.ts";
import { TERMS } from "../reading/vocabulary.ts";
import { areAkin, type Stance, type Term } from "../term.ts";
import { textOf } from "../reading/phrases.ts";

/** One way to buy a subject, as one result gives it. With no `fare` the result lists none. */
export interface Sale {
  readonly subject: Subject;
  readonly offer: Offer;
  readonly slot: number;
  readonly fare?: Fare;
}

export interface Proof extends Stance {
  readonly slot: number;
}

type Told = ReadonlyMap<string, Omit<Stance, "pointer">>;

const SENTENCE_END = /(?<=[.!;])\s+|[\n\r]+/;
const LONGEST_LABEL = 4;
const FILTER_LISTS = ["hotel_amenities", "room_amenities", "meals"];

const sales = new WeakMap<Subject, readonly Sale[]>();
const described = new WeakMap<Subject, Map<string, Proof | undefined>>();
const told = new LRUCache<string, Told>({
  maxSize: 500_000,
  sizeCalculation: (_, text) => text.length + 100,
});

export function salesOf(subject: Subject): readonly Sale[] {
  const known = sales.get(subject) ?? subject.offers.flatMap(({ offer, slot }): Sale[] => {
    const fares = offer.fares.filter(({ role }) => role !== "highest");
    if (fares.length > 0) return fares.map((fare) => ({ subject, offer, slot, fare }));
    return offer.origin === "checkout" ? [] : [{ subject, offer, slot }];
  });
  sales.set(subject, known);
  return known;
}

export function salesIn(subjects: readonly Subject[]): readonly Sale[] {
  return subjects.length === 1 ? salesOf(subjects[0]!) : subjects.flatMap(salesOf);
}

/** The fields come first, then the words of the room or the class, then those of the offer, then the search's filters. */
export function stanceOn(term: Term, sale: Sale, index: EvidenceIndex): Proof | undefined {
  const { subject, offer, fare, slot } = sale;
  const stated = (term.condition && fare?.conditions?.[term.condition]) ?? term.says?.(offer, fare);
  if (stated) return { ...stated, slot };
  if (term.ofSeat) return berthStance(term, sale);
  const isOfRate = term.ofRate && offer.kind === "hotel";
  if (isOfRate) return fromTexts(term, [{ slot, texts: fare?.texts }]) ?? fromFilters(term, [sale], index);
  const known = described.get(subject) ?? described.set(subject, new Map()).get(subject)!;
  const key = [term.name, fare?.name?.value, fare?.serviceClass, fare?.category].join();
  if (!known.has(key)) {
    const alike = salesOf(subject).filter((other) => fare && isAlike(fare, other.fare));
    const own = fromTexts(term, alike.map((one) => ({ slot: one.slot, texts: one.fare?.texts })));
    const found = own ?? fromOffers(term, subject) ?? (term.kindOf && stanceOn(term.kindOf, sale, index));
    known.set(key, found ?? fromFilters(term, subject.offers, index));
  }
  return known.get(key);
}

function berthStance(term: Term, { fare, slot, offer }: Sale): Proof | undefined {
  const pointer = fare?.pointer ?? offer.pointer;
  const holds = fare?.berth === undefined
    ? undefined
    : term.ofSeat!({ value: "", pointer, berth: fare.berth });
  return holds === undefined ? undefined : { holds, pointer, slot };
}

/** Of one room or one class of car, which a search names and details describe. */
function isAlike(fare: Fare, other: Fare | undefined): boolean {
  if (fare.name) return fare.name.value === other?.name?.value;
  return fare.serviceClass ? fare.serviceClass === other?.serviceClass : fare.category === other?.category;
}

function fromOffers(term: Term, { offers }: Subject): Proof | undefined {
  for (const { offer, slot } of term.condition ? offers : []) {
    const stated = offer.conditions?.[term.condition!];
    if (stated) return { ...stated, slot };
  }
  return fromTexts(
    term,
    offers.map(({ offer, slot }) => ({
      slot,
      texts: [...offer.texts ?? [], ...offer.kind === "hotel" && offer.address ? [offer.address] : []],
    })),
  );
}

/** Texts that disagree, as «можно с питомцами» and «только с собаками» do, prove neither a yes nor a no. */
function fromTexts(
  term: Term,
  sources: readonly { slot: number; texts?: readonly Fact<string>[] }[],
): Proof | undefined {
  const proofs = sources.flatMap(({ slot, texts = [] }) =>
    texts.flatMap(({ value, pointer }): Proof[] => {
      const stance = toldBy(value).get(term.name);
      return stance ? [{ ...stance, pointer, slot }] : [];
    })
  );
  const [first] = proofs;
  const holds = proofs.every((proof) => proof.holds === first!.holds) ? first?.holds : undefined;
  return first && { ...first, holds, cost: proofs.find(({ cost }) => cost)?.cost };
}

function fromFilters(term: Term, offers: Subject["offers"], { results }: EvidenceIndex): Proof | undefined {
  const found = offers.find(({ offer, slot }) =>
    offer.kind === "hotel" && isFilteredFor(term, results[slot]!)
  );
  return found && { holds: true, slot: found.slot, pointer: found.offer.pointer };
}

export function isFilteredFor({ filters = [] }: Term, { arguments: args }: ParsedResult): boolean {
  const asked = FILTER_LISTS.flatMap((name) => args[name] ?? []);
  return filters.some((name) => args[name] === true || asked.includes(name));
}

function toldBy(text: string): Told {
  const known = told.get(text);
  if (known) return known;
  const read = text.replaceAll(/:\s+/g, ": ").split(SENTENCE_END).flatMap(toldBySentence);
  const present = read.filter(({ holds }) => holds !== false);
  const denial = (name: string): [string, { holds: false }] => [name, { holds: false }];
  const isDenied = (name: string): boolean =>
    read.some(({ term, holds }) => term.name === name && holds === false);
  // A later entry overrides an earlier one.
  const stances: Told = new Map<string, Omit<Stance, "pointer">>([
    ...present.flatMap(({ term, holds }) => holds ? term.excludes ?? [] : []).map(denial),
    ...read.map(({ term, holds, cost }) => {
      const isAgreed = read.every((other) => other.term !== term || other.holds === holds);
      return [term.name, { holds: isAgreed ? holds : undefined, cost }] as const;
    }),
    ...present.flatMap(({ term, holds }) => {
      const cost = term.kindOf && read.find((other) => areAkin(other.term, term) && other.cost)?.cost;
      return (term.implies ?? []).map((name) => [name, { holds, cost }] as const);
    }),
    ...present.flatMap(({ term, only }) => only ? term.rivals ?? [] : []).map(denial),
    ...TERMS.filter(({ kinds }) => kinds?.every(isDenied)).map(({ name }) => denial(name)),
  ]);
  told.set(text, stances);
  return stances;
}

/** Tutu's prose may put a fee far from the thing that it is for, so a fee is taken from the whole sentence. */
function toldBySentence(sentence: string): (Omit<Stance, "pointer"> & Pick<TermMention, "term" | "only">)[] {
  const text = textOf(tokenize(sentence));
  const cues = new Set(text.items.map(({ kind }) => kind));
  const cost = cues.has("free") ? "free" : cues.has("paid") || cues.has("money") ? "paid" : undefined;
  const isLabel = text.tokens.filter(({ kind }) => kind === "word").length <= LONGEST_LABEL &&
    !cues.has("or");
  return readTerms(text).map(({ term, holds, only, idle, first }) => {
    const isWithout = text.items.some((item) => item.kind === "without" && item.first === first);
    const isDenied = isWithout || (term.ofRate && cost === "paid") || (isLabel && idle);
    const implied = isDenied ? false : isLabel || (term.selects && !cues.has("or")) ? true : undefined;
    return { term, cost, only, holds: only && holds && !term.kindOf ? undefined : holds ?? implied };
  });
}
