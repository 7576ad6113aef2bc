/** The offers that a superlative is among: those of its search that meet what the sentence and the request say. */
import { anyOf } from "../../../language/text/readers.ts";
import { DOMAIN_NOUN, RUN } from "../../binding/turning_away.ts";
import { dataOf, type Subject } from "../../evidence/datum.ts";
import { cuesIn, wholeOf } from "../../match/cues.ts";
import { type Mention, overlap, type Sentence, type Span } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import { baggageOf } from "../terms/measured.ts";
import { salesOf, stanceOn } from "../terms/judging/stance.ts";
import type { Term } from "../terms/term.ts";
import { termsIn } from "../terms/reading/terms_in.ts";
import { recalled, type Said } from "../discourse/discourse.ts";
import { type Row, rowsOf } from "./measures.ts";

/** `undefined` is a doubt: enough for the praised offer to meet the condition, and not for a rival. */
export type Condition = (subject: Subject) => boolean | undefined;

export interface Scope {
  readonly conditions: readonly Condition[];
  /** The one of them that names a kind of transport or a hotel. */
  readonly kind?: Condition;
  /** Those of them that name a carrier, a train or a station. */
  readonly names: readonly Condition[];
  /** Those of them that are surely meant, so that an offer that fails one was misread. */
  readonly required: readonly Condition[];
  /** Those that choose among an offer's fares, and so change its price. */
  readonly terms: readonly Term[];
}

const NAMES: ReadonlySet<string> = new Set(["carrier", "vehicle", "station"]);
const LIMITED: ReadonlySet<string> = new Set([
  "price",
  "time",
  "rating",
  "duration",
  "distance",
  "baggage",
  "stars",
]);

/** With these a request may rule offers out in ways that only the traveller's own words tell. */
const RULING_OUT = anyOf(
  "после, часам, утру, вечеру, обеду, полуночи, началу, раньше, позже, успе*, только, не, без, чтоб*, поближе, рядом, before, after, by, only, not, near",
);
const LEAD_SENTENCES = 4;
const RECENT_TURNS = 3;

/** The sentences just before it that single out no offer, the titles above it, and what the traveller last asked. */
export function contextOf(said: Said, { turns }: Court): Sentence[] {
  const { parent } = said.block;
  const lead = recalled(said).slice(0, LEAD_SENTENCES).filter(({ answer, shown }) =>
    answer === said.answer && shown.every(({ subjects }) => subjects.length > 1)
  );
  const titles = [parent, parent?.parent].flatMap((block) => block?.sentences.slice(-2) ?? []);
  return [
    ...lead.map(({ sentence }) => sentence),
    ...titles,
    ...turns.slice(-RECENT_TURNS).flatMap((turn) => turn.slice(-10)),
  ];
}

export function rulesOut(sentence: Sentence): boolean {
  // A limit that was read, as in «после 19:00», is a condition already.
  return cuesIn(RULING_OUT, sentence.words, wholeOf(sentence)).some(({ next }) =>
    !sentence.mentions.some(({ first, bound }) => bound && first === next)
  );
}

const scopes = new WeakMap<Sentence, Scope>();

/** The scope that a whole sentence gives to the superlatives after it. */
export function scopeOf(sentence: Sentence, court: Court): Scope {
  if (!scopes.has(sentence)) scopes.set(sentence, scopeIn(sentence, [wholeOf(sentence)], court));
  return scopes.get(sentence)!;
}

/** `spans` are where the sentence sets conditions. The praised offer's own name sets none. */
export function scopeIn(sentence: Sentence, spans: readonly Span[], { index }: Court): Scope {
  const isIn = (span: Span): boolean => spans.some((other) => overlap(other, span));
  const mentions = termsIn(sentence).filter(({ word }) => isIn(word));
  const values = sentence.mentions.filter(isIn);
  const domains = spans.flatMap((span) => cuesIn(DOMAIN_NOUN, sentence.words, span)).flatMap((
    { value, first },
  ): string[] => RUN(sentence.words, first) ? [value, "bus"] : [value]);
  const names = [...Map.groupBy(values.filter(({ kind }) => NAMES.has(kind)), ({ kind }) => kind).values()]
    .map((same): Condition => {
      const named = new Set<Subject>();
      for (const { data } of same) for (const { subject } of data) named.add(subject);
      return (subject) => named.has(subject);
    });
  const has = (term: Term, holds: boolean): Condition => (subject) => {
    const stances = salesOf(subject).flatMap((sale) => stanceOn(term, sale, index) ?? []);
    if (stances.some((stance) => stance.holds === holds)) return true;
    return stances.some((stance) => stance.holds === undefined) ? undefined : !holds && stances.length === 0;
  };
  const kind = domains.length > 0 ? ({ domain }: Subject) => domains.includes(domain ?? "") : undefined;
  return {
    kind,
    names,
    conditions: [
      ...mentions.flatMap(({ term, holds }) =>
        holds === undefined ? [has(term, true), has(term, false)] : [has(term, holds)]
      ),
      ...values.flatMap(limitOf),
      ...names,
      ...kind ? [kind] : [],
    ],
    required: mentions.map(({ term, holds = true }) => has(term, holds)),
    terms: mentions.filter(({ term, holds }) => (term.ofRate || term.selects) && holds !== false).map((
      { term },
    ) => term)
      .concat(values.filter(({ kind }) => kind === "baggage").map(({ value }) => baggageOf(value))),
  };
}

/** A condition that the praised offer itself does not meet was not meant as its scope. */
export function admitting(conditions: readonly Condition[], praised: Subject): (rival: Subject) => boolean {
  const meant = conditions.filter((condition) => condition(praised) !== false);
  return (rival) => meant.every((condition) => condition(rival) === true);
}

const pools = new WeakMap<Court, readonly (readonly Row[])[]>();

/** The rows of every page of the row's search, or all that fit its query. Pages of one search share one list. */
export function poolOf({ slot }: Row, court: Court): readonly Row[] {
  if (!pools.has(court)) pools.set(court, poolsBySlot(court));
  return pools.get(court)![slot]!;
}

function poolsBySlot({ index, evidence }: Court): (readonly Row[])[] {
  const keys = evidence.map(({ result, query }, at) =>
    JSON.stringify(query?.call ?? [result.tool, { ...result.arguments, page: 0 }, result.tool === "" && at])
  );
  const rows = index.subjects.flatMap(rowsOf).filter((row) => {
    const fitting = evidence[row.slot]!.query?.fitting;
    return !fitting || row.offer.pointer in fitting;
  });
  const byKey = Map.groupBy(rows, ({ slot }) => keys[slot]);
  return keys.map((key) => byKey.get(key) ?? []);
}

/** A time's limit may be on either end of the ride, so it gives one condition for each. */
function limitOf({ kind, value, bound, ranged }: Mention): Condition[] {
  const isFloor = bound === "above" || (bound === "from" && kind !== "price") || kind === "baggage";
  if (!LIMITED.has(kind) || (!isFloor && bound !== "below" && kind !== "stars")) return [];
  const passes = (held: number): boolean =>
    isFloor || ranged ? held >= value : bound ? held <= value : held === value;
  return (kind === "time" ? ["departure", "arrival"] : [undefined]).map((end) => (subject) =>
    dataOf(subject, kind).some(({ value: held, nights = 1, role }) =>
      (!end || role === end) && passes(held / nights)
    )
  );
}
