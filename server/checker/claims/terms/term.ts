import type { ConditionName, Fare, Offer, Seat, TransportMode } from "../../../tutu/offer.ts";

export type Domain = TransportMode | "hotel";

/** How a phrase names a term, which decides what it takes to make a claim of it. */
export interface Wordings {
  /** «Завтрак»: a claim with a word such as «есть» or «без», or alone in a list. */
  readonly noun?: string;
  /** «Сдать», «чемодан»: what the traveller does or brings, so a claim only with a word such as «можно». */
  readonly act?: string;
  /** «Возвратный»: a claim as it stands. */
  readonly yes?: string;
  readonly no?: string;
  /** «Вечером»: never a claim, though it says which offers are spoken of. */
  readonly topic?: string;
  /** Longer phrases in which those words mean something else. */
  readonly other?: string;
}

/** What a result says of a term. With no `holds` it touches on the term and proves nothing. */
export interface Stance {
  readonly holds?: boolean;
  readonly pointer: string;
  /** It is true of some of the fares, and the result does not say of which; or only of the ride to a change. */
  readonly partly?: boolean;
  readonly cost?: "free" | "paid";
}

/** Something that an offer or a fare has or lacks. Tutu's own texts are read with the same words as an answer. */
export interface Term {
  readonly name: string;
  readonly of: readonly Domain[];
  readonly words: Wordings;
  /** Wordings of two parts, which may stand in either order and far apart in a phrase: «даты … поменяете». */
  readonly pairs?: readonly (readonly [form: keyof Wordings, one: string, other: string])[];
  /** Near these words, only an outright «бесплатно» is a claim. */
  readonly unless?: string;
  /** «Утром» is a claim only by its verb: lists of verbs, each with the term that it then is. */
  readonly after?: readonly (readonly [verbs: string, term: Term])[];
  /** It may as well pick out another offer, as «прямой дороже» does. */
  readonly picks?: boolean;
  readonly kind?: "route";
  /** The field that settles it. */
  readonly condition?: ConditionName;
  /** Settles it from other fields. `fare` is absent where the offer as a whole is asked about. */
  readonly says?: (offer: Offer, fare: Fare | undefined) => Stance | undefined;
  /** Settles it for one seat. */
  readonly ofSeat?: (seat: Seat) => boolean | undefined;
  /** Values of a hotel search's filters that only offers with it pass. */
  readonly filters?: readonly string[];
  /** Terms that hold wherever this one does, and terms that then do not. */
  readonly implies?: readonly string[];
  readonly excludes?: readonly string[];
  /** The wider term that settles it where a result is silent on this one. */
  readonly kindOf?: Term;
  /** Narrower terms that together cover it, so that to deny them all is to deny it. */
  readonly kinds?: readonly string[];
  /** A traveller acts on its denial too, so a hotel's silence does not bear one out. */
  readonly neverSilent?: boolean;
  /** Its words are names, and are read in capitals too. */
  readonly proper?: boolean;
  /** Terms beside which it may be only one of the possibilities, as in «утренние и вечерние», and which «только» denies. */
  readonly rivals?: readonly string[];
  /** It is true of an offer whatever the fare. */
  readonly ofOffer?: boolean;
  /** It goes with the rate, so a hotel's own list says nothing of it. */
  readonly ofRate?: boolean;
  /** It may be there and cost extra. For any other term, to be paid for is to be absent. */
  readonly charged?: boolean;
  /** «С кошкой можно» is about the term itself, where «с багажом» picks a fare. */
  readonly companion?: boolean;
  /** It tells one kind of fare from another, as «в купе» does. */
  readonly selects?: boolean;
  /** Domains in which it goes without saying, so that only a denial in the results counts against it. */
  readonly usualIn?: readonly Domain[];
  /** Texts, each with whether it claims the term, denies it, or does neither. A test runs them all. */
  readonly examples?: Readonly<Record<string, boolean | undefined>>;
}

export const RIDES: readonly Domain[] = ["rail", "avia", "bus", "etrain"];
export const ANY: readonly Domain[] = [...RIDES, "hotel"];

/** They are one term, or kinds of one. */
export function areAkin(a: Term, b: Term): boolean {
  return a.kindOf ? areAkin(a.kindOf, b) : b.kindOf ? areAkin(a, b.kindOf) : a === b;
}
