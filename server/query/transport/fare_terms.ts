import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, omit, recordsIn } from "../../json/records.ts";
import { fareCheckout } from "../../lean/expand/choice_of.ts";
import { at, flag, number, positive, rootNode } from "../../tutu/node.ts";
import { allFit, byRank, type Fit } from "../query.ts";
import { FLAG, readArgument } from "../read_argument.ts";

export interface FareTerms {
  readonly baggage: boolean;
  readonly refundable: boolean;
  /** Tutu holds `price_max` against a flight's cheapest fare, and the one that fits may be dearer. */
  readonly priceMax?: number;
}

/** `undefined` when any fare will do. */
export function readFareTerms(args: JsonObject): FareTerms | undefined {
  const baggage = readArgument(args, "baggage", FLAG) ?? false;
  const refundable = readArgument(args, "refundable", FLAG) ?? false;
  const priceMax = number(rootNode(args.price_max))?.value;
  return baggage || refundable ? { baggage, refundable, priceMax } : undefined;
}

/** A flight with only the fares that fit, listed and sold as the cheapest of them. Otherwise, why it has none. */
export function withFittingFares(row: JsonObject, terms: FareTerms): JsonObject | false | undefined {
  const fares = recordsIn(row.variants).map((fare) => ({
    fare,
    fit: fitOf(fare, terms),
    rank: priceOf(fare) ?? Infinity,
  }));
  const variants = fares.filter(({ fit }) => fit).sort(byRank).map(({ fare }) => fare);
  const [best] = variants;
  if (!best) return fares.length > 0 && fares.every(({ fit }) => fit === false) ? false : undefined;
  // A ready link is for the fare that the row was listed under.
  const own = best === fares[0]!.fare ? row : omit(row, "checkout_url", "price_party");
  return {
    ...own,
    price: best.price ?? null,
    variants,
    ...isRecord(row.checkout_ref) && { checkout_ref: fareCheckout(row.checkout_ref, best) },
  };
}

export function priceOf(priced: JsonObject): number | undefined {
  return positive(at(rootNode(priced), "price", "amount"))?.value;
}

function fitOf(fare: JsonObject, { baggage, refundable, priceMax }: FareTerms): Fit {
  const conditions = at(rootNode(fare), "conditions");
  const allowance = ["kg", "pieces"].flatMap((unit) => number(at(conditions, "baggage", unit))?.value ?? []);
  const price = priceOf(fare);
  return allFit([
    !baggage || (allowance.length > 0 ? allowance.some((amount) => amount > 0) : undefined),
    !refundable || flag(at(conditions, "refundable")),
    priceMax === undefined || (price === undefined ? undefined : price <= priceMax),
  ]);
}
