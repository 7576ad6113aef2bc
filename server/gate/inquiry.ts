import type { VehicleNumber } from "../language/entities/vehicle_number.ts";
import type { Language } from "../language/text/detect_language.ts";
import type { Said, Trip } from "../traveller/trip.ts";
import type { Today } from "../traveller/turn.ts";
import type { Offer, TransportOffer } from "../tutu/offer.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";
import type { Leg } from "./find_leg.ts";
import type { PastSearch } from "./gate_context.ts";
import type { SearchCall } from "./search_call.ts";

/** A search and its place in the trip. */
export interface Placed {
  readonly search: SearchCall;
  readonly leg: Leg;
}

/** One search, with all that it is held against. */
export interface Inquiry extends Placed {
  readonly trip: Trip;
  readonly language: Language;
  readonly today: Today;
  /** The same journey's other searches: those that passed, and with no `past` those of the same plan. */
  readonly others: readonly (Placed & { readonly turn: number; readonly past?: PastSearch })[];
  /** The results of the same journey's searches. */
  readonly results: readonly (Placed & { readonly result: ParsedResult })[];
  /** The offers whose details, seats or link the agent went on to fetch. */
  readonly opened: readonly Offer[];
}

export interface Concerning<T> {
  /** Said of this leg or of none in particular, in the order in which each overrides those before it. */
  readonly own: readonly (Said<T> & { readonly rank: number })[];
  /** Said of another leg. It may hold for this one too, where this one has no word of its own. */
  readonly elsewhere: readonly Said<T>[];
}

export function concerning<T>({ leg, search }: Placed, all: readonly Said<T>[]): Concerning<T> {
  const isOtherWay = ({ way }: Said<T>): boolean =>
    search.kind === "transport" && way !== undefined && leg.way !== "side" && way !== leg.way;
  const isOtherStop = ({ stop }: Said<T>): boolean => stop !== undefined && stop !== leg.stop;
  const isScoped = ({ way, stop }: Said<T>): boolean =>
    (search.kind === "transport" && way !== undefined) || stop !== undefined;
  const own = all.filter((said) => !isOtherWay(said) && !isOtherStop(said));
  return {
    own: own.map((said) => ({ ...said, rank: said.turn + (isScoped(said) ? 0.25 : 0) })).sort((a, b) =>
      a.rank - b.rank
    ),
    elsewhere: all.filter((said) =>
      !own.includes(said) && !(said.only && isOtherStop(said) && search.kind === "hotel")
    ),
  };
}

/** What stands of a kind of which a new one replaces the old. */
export function latest<T>({ own, elsewhere }: Concerning<T>): readonly Said<T>[] {
  const last = own.findLast(({ adds }) => !adds);
  return own.length > 0 ? own.filter(({ rank }) => rank >= (last?.rank ?? 0)) : elsewhere;
}

/** Whether the latest turn has this cue. */
export function justHeard(
  { leg, trip }: Pick<Inquiry, "leg" | "trip">,
  cue: keyof Leg["journey"]["heard"],
): boolean {
  return (leg.journey.heard[cue] ?? 0) > trip.turn - 1;
}

/** The numbers that no rule explained: those after this turn, and those in it that correct something. */
export function numbersSince({ trip }: Inquiry, turn = 0): number[] {
  return trip.numbers.filter((number) => number.turn > turn || (number.turn === turn && number.corrects)).map(
    ({ value }) => value,
  );
}

export function isSameLeg(a: Leg, b: Leg): boolean {
  return a.way === b.way && a.stop === b.stop && a.feeds === b.feeds;
}

/** Whether a search of this journey's road found nothing, after which an agent may look further afield. */
export function foundNothing({ results }: Inquiry, fits: (placed: Placed) => boolean): boolean {
  return results.some((one) => fits(one) && (one.result.search?.returned ?? 0) === 0);
}

export function ridesIn(results: Inquiry["results"]): TransportOffer[] {
  return results.flatMap(({ result }) => result.offers.filter((offer) => offer.kind === "transport"));
}

export function vehiclesNamed({ leg }: Inquiry, is: "train" | "flight"): VehicleNumber[] {
  return leg.journey.figures.flatMap(({ value }) => value.is === is ? value.numbers : []);
}

/** A number that no rule explained, and that is no day, may be a train's or a flight's. */
export function vehiclesUnread(inquiry: Inquiry): VehicleNumber[] {
  return numbersSince(inquiry).filter((number) => number > 31).map((number) => ({
    digits: String(number),
    letters: "",
  }));
}
