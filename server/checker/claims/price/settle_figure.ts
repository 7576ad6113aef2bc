import { dataOf, type Datum, isOffer } from "../../evidence/datum.ts";
import { valuesNear } from "../../evidence/evidence_index.ts";
import { hasCue } from "../../match/cues.ts";
import type { Court } from "../claim.ts";
import { isOtherFare } from "../fare_words.ts";
import { isAnothers, isOpenTo } from "../hold_against.ts";
import { type Amount, amountOf, conflicts, partsOf } from "./amount.ts";
import type { Basis } from "./basis.ts";
import { type Derivation, derivationsOf, formsFor } from "./derive.ts";
import type { Figure } from "./figure.ts";
import { type Ledger, SETTING_ASIDE, subjectsOf, takesAlternative } from "./ledger.ts";
import { columnAbove, mustAddUp } from "./sums.ts";

/** What a figure is, and the near miss that shows why it is nothing. */
export interface Settlement {
  readonly found?: Derivation;
  /** It is a real sum, but covers something else than its words say, or is another fare's. */
  readonly miscast?: Amount;
}

/** The nearest word for each thing that a price covers. */
export function saidBasis({ basis }: Figure): Basis {
  return Object.assign({}, ...basis.toReversed().map(({ value }) => value));
}

/** A result's price, as it stands or scaled by what it covers. */
export function settleAsPrice(figure: Figure, ledger: Ledger, { index }: Court): Settlement {
  const { mention, clause, tolerance } = figure;
  const unlabelled = valuesNear(index, "plain", mention.value, 0).filter(({ subject }) =>
    !isOffer(subject) && subject.domain === undefined
  );
  const held = [...valuesNear(index, "price", mention.value, tolerance), ...unlabelled]
    .filter((datum) => isOpenTo(datum, mention, clause));
  const own = pricesOf(figure).flatMap((datum) => formsFor(amountOf(datum), figure, ledger));
  const isNear = ({ value, datum }: Amount): boolean =>
    Math.abs(value - mention.value) <= tolerance && !(datum && figure.sense === "margin");
  const inCurrency = (amount: Amount): boolean =>
    partsOf(amount).every(({ currency }) => (currency ?? "RUB") === (mention.currency ?? currency ?? "RUB"));
  const mine = own.filter(isNear);
  const near = (mine.length > 0 ? mine : held.map(amountOf).filter(isNear)).filter(inCurrency)
    .sort((a, b) => Number(!a.datum) - Number(!b.datum) || partsOf(b)[0]!.slot - partsOf(a)[0]!.slot);
  // A search's summary repeats an offer's price without its fare.
  const ofOffers = near.filter((one) => subjectsOf(one).every(isOffer));
  const amount = (ofOffers.length > 0 ? ofOffers : near).find((one) => !isMiscast(one, figure, ledger));
  return amount ? { found: { amount, isDifference: false } } : { miscast: near[0] };
}

/** A total, a share or a difference of what is on the table. */
export function settleAsDerived(
  figure: Figure,
  ledger: Ledger,
  { index }: Court,
  effort: number,
): Settlement {
  if ((figure.mention.currency ?? "RUB") !== "RUB" || isRivalsPrice(figure)) return {};
  const column = columnAbove(figure, ledger);
  const needed = mustAddUp(figure, column) ? column.map(({ amount }) => subjectsOf(amount)) : [];
  let miscast: Amount | undefined;
  for (const found of derivationsOf(figure, ledger, index, effort)) {
    const { amount, isDifference } = found;
    const subjects = subjectsOf(amount);
    if (isDifference) return miscast ? { miscast } : { found };
    if (!isItsOwn(amount, figure) || !needed.every((row) => row.some((one) => subjects.includes(one)))) {
      continue;
    }
    if (!isMiscast(amount, figure, ledger)) return { found };
    miscast ??= amount;
  }
  return { miscast };
}

/** Given as an offer's own price, another's would come out of a sum only by chance. */
function isRivalsPrice({ mention, clause, sense, rough }: Figure): boolean {
  return !rough && (sense === "own" || sense === "open") && clause.tie !== "context" &&
    clause.references.length <= 1 &&
    mention.step! < 1 && mention.data.some((datum) => !isOpenTo(datum, mention, clause));
}

export function pricesOf({ clause }: Figure): Datum[] {
  return [...clause.subjects].flatMap((subject) => dataOf(subject, "price"));
}

function isMiscast(amount: Amount, figure: Figure, { counts }: Ledger): boolean {
  const parts = partsOf(amount);
  const isNightForAll = figure.sense === "total" && amount.share === "night" && figure.basis.length === 0;
  return isNightForAll || conflicts(amount, saidBasis(figure), counts) ||
    (parts.length === 1 && (isOtherFare(parts[0]!, figure.fare) || isOtherRatesCharge(parts[0]!, figure)));
}

/** A penalty that is given with the price of a rate is that rate's. */
function isOtherRatesCharge({ loose, fare, subject, value }: Datum, { clause }: Figure): boolean {
  if (!loose || !fare) return false;
  const rates = clause.sentence.mentions.flatMap(({ kind, data }) => kind === "price" ? data : [])
    .filter((datum) => datum.subject === subject && !datum.loose && datum.fare);
  return rates.length > 0 &&
    !dataOf(subject, "price").some((charge) =>
      charge.value === value && rates.some((rate) => rate.value === charge.fare?.price?.value)
    );
}

/** A sum under an offer's name is of that offer, at least in part, and what an offer costs is no budget. */
function isItsOwn(amount: Amount, figure: Figure): boolean {
  const { clause, sense } = figure;
  const parts = partsOf(amount);
  if ((sense === "margin" && amount.datum) || takesAlternative(amount, figure)) return false;
  if (parts.length === 1 && amount.datum && !isOpenTo(parts[0]!, figure.mention, clause)) return false;
  if (parts.length === 1 && !isOffer(parts[0]!.subject) && !parts[0]!.loose && amount.datum) return false;
  if (parts.length === 0) return sense !== "own" || clause.tie === "none";
  if (clause.tie === "context" || hasCue(SETTING_ASIDE, clause.sentence.words, clause)) {
    return parts.length > 1 || !isAnothers(parts[0]!, clause);
  }
  return parts.some(({ subject }) => clause.subjects.has(subject)) ||
    !parts.some((part) => isAnothers(part, clause));
}
