import { readNumber } from "../../language/entities/read_number.ts";
import { areRivals, type Clause, shareSearch } from "../binding/clause.ts";
import { type Datum, heldBy, isOffer, type Subject } from "../evidence/datum.ts";
import { beside, hasNoOtherWords, labelOf } from "../match/cues.ts";
import type { Mention } from "../match/mention.ts";
import { type Court, derived, flagged, type Place, type Verdict } from "./claim.ts";
import { formatValue } from "./format_value.ts";

/** What a kind knows of one of its values. */
export interface Charge {
  /** The answer gives the value as Tutu's fact. If it does not, the value is never flagged. */
  readonly asserted: boolean;
  /** Whether a datum has the role that the words give. */
  readonly fits?: (datum: Datum) => boolean;
  /** The value may be worked out, or its fare mistaken, so the offer's own is not surely what belongs there. */
  readonly isUnclear?: boolean;
  /** The operands, if the value follows from others. */
  readonly derive?: () => readonly Place[] | undefined;
}

/** The judgement that most kinds share: a value is wrong only if nothing holds it, or its own offer surely does not. */
export function holdAgainst(
  mention: Mention,
  clause: Clause,
  court: Court,
  charge: Charge,
): Verdict | undefined {
  const { asserted, fits = (): boolean => true, derive } = charge;
  const own = mention.data.filter((datum) => clause.subjects.has(datum.subject));
  const open = own.length > 0 ? own : mention.data.filter((datum) => isOpenTo(datum, mention, clause));
  const right = open.filter(fits);
  if (right.length > 0) return confirmed(mention, right);
  const operands = derive?.();
  if (operands) return derived(operands);
  if ((!asserted || clause.tie === "none") && open.length === 0 && wasSaid(mention, court)) {
    return { status: "user_stated" };
  }
  if (!asserted) return undefined;
  const reason = open.length > 0 ? "wrong_role" : mention.data.length > 0 ? "other_offer" : "not_found";
  const expected = charge.isUnclear
    ? undefined
    : expectedOf(heldBy(clause.subjects, mention.kind).filter(fits), court);
  return flagged(reason, open.length > 0 ? open : mention.data, expected);
}

export function confirmed({ value }: Mention, places: readonly Datum[]): Verdict {
  const exact = places.filter((datum) => Math.abs(datum.value - value) < 0.005);
  return exact.length > 0
    ? { status: "confirmed", match: "exact", places: exact }
    : { status: "confirmed", match: "rounded", places };
}

/**
 * Whether a value that is not its clause's own may still be rightly there. It may be of anything but a rival,
 * unless it stands bare beside an offer's name or times.
 */
export function isOpenTo(datum: Datum, mention: Mention, clause: Clause): boolean {
  const { tie, sentence, subjects } = clause;
  if (tie === "none" || subjects.has(datum.subject) || (mention.ranged && tie !== "named")) return true;
  const isBare = tie !== "context" && BARE_KINDS.has(mention.kind) &&
    !labelOf(sentence.words, mention.first) && hasNoOtherWords(sentence, mention) &&
    !(mention.kind === "price" &&
      beside(sentence, mention, "price").length >
        1);
  return !(isBare && isOffer(datum.subject)) && !isAnothers(datum, clause);
}

const BARE_KINDS: ReadonlySet<string> = new Set(["price", "time", "rating"]);

/** A clause that only goes on from another may have turned to any other search, so there the rival must be of its own. */
export function isAnothers({ subject, slot }: Datum, { subjects, tie }: Clause): boolean {
  if (subjects.has(subject)) return false;
  // A search's summary of a carrier or a mode holds the price and the duration of its best offer.
  const isOfSearch = (own: Subject): boolean =>
    subject.data.has("price") && own.offers.some((held) => held.slot === slot);
  return [...subjects].some((own) =>
    isOffer(subject) ? (tie === "context" ? shareSearch : areRivals)(own, subject) : isOfSearch(own)
  );
}

/** The one value that belongs there. With several to choose from there is none. */
export function expectedOf(candidates: readonly Datum[], { language }: Court): Verdict["expected"] {
  const typed = candidates.filter(({ loose }) => !loose);
  const texts = new Set(typed.map((datum) => formatValue(datum.kind, datum.value, datum, language)));
  return texts.size === 1 ? { text: [...texts][0]!, places: typed.slice(-1) } : undefined;
}

/** The traveller gave this very value, or the bare number of it: «после 19» for 19:00, «до 3» for 3 000 ₽. */
export function wasSaid({ kind, value, text }: Mention, { turns }: Court): boolean {
  const bare = [value, ...BARE_FORMS[kind]?.(value) ?? []];
  return turns.some((sentences) =>
    sentences.some(({ words, mentions }) =>
      mentions.some((said) => said.kind === kind && said.value === value && said.text === text) ||
      (text === undefined && kind !== "car" && kind !== "seat" &&
        words.some((_, at) => bare.includes(readNumber(words, at)?.value ?? NaN)))
    )
  );
}

const BARE_FORMS: Readonly<Partial<Record<Mention["kind"], (value: number) => number[]>>> = {
  time: (minutes) => [minutes / 60, minutes / 60 - 12],
  duration: (minutes) => [minutes / 60],
  price: (roubles) => [roubles / 1000],
  distance: (metres) => [metres / 1000],
};
