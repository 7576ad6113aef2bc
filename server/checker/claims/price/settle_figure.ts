import { anyOf } from "../../../language/text/readers.ts";
import { heldBy, isOffer } from "../../evidence/datum.ts";
import { valuesNear } from "../../evidence/evidence_index.ts";
import { saysOf } from "../../match/cues.ts";
import type { Court } from "../claim.ts";
import { isOpenTo } from "../hold_against.ts";
import { type Amount, amountOf, partsOf, subjectsOf } from "./amount.ts";
import { derivationsOf } from "./derive.ts";
import { listedParts, omitsPartOfTotal } from "./itemised.ts";
import { formsFor } from "./totals.ts";
import type { Figure } from "./figure.ts";
import { isDifferenceMeant, isMiscast, isTotalMeant } from "./is_meant.ts";
import type { Ledger } from "./ledger.ts";

const PENALTY = anyOf("штраф*, удерж*, penalty");

/** What a figure is, and the near miss that shows why it is nothing. */
export interface Settlement {
  readonly found?: Amount;
  /** It is a real sum, but covers something else than its words say, or is another fare's. */
  readonly miscast?: Amount;
  /** It is a sum that its words rule out, or one digit away from a sum that they allow. */
  readonly isSuspect?: boolean;
}

/** A result's price, as it stands or scaled by what it covers. */
export function settleAsPrice(figure: Figure, ledger: Ledger, { index }: Court): Settlement {
  const { mention, clause, tolerance } = figure;
  // In a result of an unknown shape or in a description, a price may stand with no unit that we can read.
  const unlabelled = valuesNear(index, "plain", mention.value, 0);
  const held = [...valuesNear(index, "price", mention.value, tolerance), ...unlabelled].filter((datum) =>
    isOpenTo(datum, mention, clause)
  );
  // Among all of an offer's prices scaled every way, one is near any rough figure.
  const mayBeScaled = !figure.rough || figure.counted.length > 0 || figure.sense === "total";
  const own = heldBy(clause.subjects, "price").map(amountOf).flatMap((amount) =>
    mayBeScaled ? formsFor(amount, figure, ledger) : amount
  );
  const isNear = ({ value, datum }: Amount): boolean =>
    Math.abs(value - mention.value) <= tolerance && !(datum && figure.sense === "margin");
  const inCurrency = (amount: Amount): boolean =>
    partsOf(amount).every(({ currency }) => (currency ?? "RUB") === (mention.currency ?? currency ?? "RUB"));
  const mine = own.filter(isNear);
  const near = (mine.length > 0 ? mine : held.map(amountOf).filter(isNear)).filter(inCurrency)
    .sort((a, b) => Number(!a.datum) - Number(!b.datum) || partsOf(b)[0]!.slot - partsOf(a)[0]!.slot);
  // A search's summary repeats an offer's price without its fare.
  const ofOffers = near.filter((one) => subjectsOf(one).every(isOffer));
  const amount = (ofOffers.length > 0 ? ofOffers : near)
    .find((one) => (one.datum || !isPenalty(figure, near[0])) && !isMiscast(one, figure, ledger));
  return amount ? { found: amount } : { miscast: near[0] };
}

/** A total, a share or a difference of what is on the table. `known` is a price that it was found to miscast. */
export function settleAsDerived(
  figure: Figure,
  ledger: Ledger,
  { index }: Court,
  effort: number,
  known?: Amount,
): Settlement {
  if ((figure.mention.currency ?? "RUB") !== "RUB" || isPenalty(figure, known)) {
    return { miscast: known, isSuspect: true };
  }
  const listed = listedParts(figure, ledger).flatMap(partsOf);
  const isItemised = (amount: Amount): boolean =>
    listed.every(({ value }) => partsOf(amount).some((part) => part.value === value));
  const isMeant = (amount: Amount): boolean =>
    amount.isDifference
      ? isDifferenceMeant(amount, figure, ledger, known)
      : isTotalMeant(amount, figure, ledger) && isItemised(amount);
  let [miscast, isSuspect] = [known, false];
  for (const { amount, isEqual } of derivationsOf(figure, ledger, index, effort)) {
    const fits = isMeant(amount) && !omitsPartOfTotal(amount, figure, ledger);
    const isRight = fits && !isMiscast(amount, figure, ledger);
    if (isEqual && isRight) return { found: simplified(amount) };
    if (isEqual && fits) miscast ??= amount;
    isSuspect ||= isEqual || isRight;
  }
  return { miscast, isSuspect };
}

/** A total less its other parts is the one price that is left, and later totals may take it. */
function simplified(amount: Amount): Amount {
  const parts = amount.isDifference ? partsOf(amount) : [];
  const [left, other] = parts.filter((part) => parts.indexOf(part) === parts.lastIndexOf(part));
  return left && !other && Math.abs(left.value - amount.value) < 0.005 ? amountOf(left) : amount;
}

/** A penalty is often one night's price, so another rate's would pass as a share of that rate. */
function isPenalty({ clause: { sentence }, mention }: Figure, held: Amount | undefined): boolean {
  return held?.datum?.loose === true && held.datum.fare !== undefined &&
    saysOf(sentence, mention, PENALTY);
}
