/** Whether a sum that equals a figure is also the one that the figure's words describe. */
import { anyOf, readBefore } from "../../../language/text/readers.ts";
import { areRivals, type BoundBlock, mentionsIn, ownReferences, subjectsIn } from "../../binding/clause.ts";
import { DOMAIN_NOUN, isCalled, RUN } from "../../binding/turning_away.ts";
import { dataOf, type Datum, isOffer, type Subject } from "../../evidence/datum.ts";
import { cuesIn, cuesOf, hasCue, pieceOf, says, saysOf, wholeOf } from "../../match/cues.ts";
import { dataIn, ofKind } from "../../match/mention.ts";
import { DENIAL } from "../../match/mood.ts";
import { isOtherFare } from "../fare_words.ts";
import { isAnothers, isOpenTo } from "../hold_against.ts";
import { type Amount, conflicts, partsOf, subjectsOf } from "./amount.ts";
import { merged } from "./basis.ts";
import type { Figure } from "./figure.ts";
import { type Ledger, partOfTrip } from "./ledger.ts";

/** The words may be about a fare or a plan that the answer has not priced. */
const OTHERWISE = anyOf(
  "багаж*, чемодан*, завтрак*, ужин*, питани*, возврат*, невозврат*, отмен*, тариф*, купе, плацкарт*, сидяч*, класс*, полк*, нижн*, верхн*, " +
    "детск*, номер*, был|было|была|были, прежн*, раньше, перв*, прошл*, исходн*, если, bag*, breakfast, refund*, fare*, class, room, was, before, if",
);

const ONE_PART = anyOf(
  "только, туда, обратно, одну|один|одного|одним, без, невозвратн*, only, one, without",
);
const CHILD = anyOf(
  "дет*, ребен*, реб, малыш*, сын*, доч*, внук*, внуч*, школьни*, лет, года, скидк*, child*, kid*",
);
const SETTING_ASIDE = anyOf(
  "без, вместо, кроме, помимо, не считая, без учета, чем, против, without, instead, excluding, than",
);
const INCLUDING = anyOf("включая, including");
const APPOSITION = anyOf("-|(|это всего|лишь|только|ровно? на, то есть всего|лишь|только? на");

/** It is the sum that is meant, but it covers something else than is said, or is another fare's. */
export function isMiscast(amount: Amount, figure: Figure, ledger: Ledger): boolean {
  const { heads, nights } = merged(figure.basis);
  if (amount.isDifference) return conflicts(amount, { heads, nights }, ledger.counts);
  const [part, other] = partsOf(amount);
  const isNightForAll = figure.sense === "total" && amount.share === "night" && figure.basis.length === 0;
  return isNightForAll || conflicts(amount, merged(figure.basis), ledger.counts) ||
    (other ? takesOtherFare(amount, figure) : part !== undefined &&
      (isOtherFare(part, figure.fare) || isOtherRatesCharge(part, figure) || isChildsFare(part, figure)));
}

/** A total «с багажом» takes a fare without it, though the answer gives that offer's fare with it. */
function takesOtherFare(amount: Amount, figure: Figure): boolean {
  const { fare, stated, clause } = figure;
  const words = {
    sides: new Map([...fare.sides].filter(([side]) => side === "baggage" || side === "refund")),
    keys: new Set<string>(),
  };
  const parts = partsOf(amount);
  return (merged(figure.basis).ways === 2 ||
    !says(clause.sentence, ONE_PART)) &&
    parts.some((part) =>
      isOtherFare(part, words) && !parts.some((fellow) =>
        fellow.subject === part.subject && !isOtherFare(fellow, words)
      ) &&
      stated.some((price) => price.subject === part.subject && price.fare && !isOtherFare(price, words))
    );
}

/** An offer's price «от…» is an adult's, unless the answer speaks of a child there. */
function isChildsFare({ fare }: Datum, { mention, clause: { sentence, block } }: Figure): boolean {
  return fare?.role === "child" && mention.bound === "from" &&
    mention.data.every((price) => price.fare?.role === "child") &&
    ![sentence, ...block.parent?.sentences ?? []].some((near) => says(near, CHILD));
}

/** A penalty is that of a rate whose price the answer gives, if it gives any, and not of one that it turns to later. */
function isOtherRatesCharge({ loose, fare, subject, value }: Datum, figure: Figure): boolean {
  if (!loose || !fare) return false;
  const { clause } = figure;
  const rates = ratesMeant(subject, figure);
  return rates.length > 0 &&
    !saysOf(clause.sentence, { first: clause.next - 1, next: clause.next }, OTHERWISE) &&
    !dataOf(subject, "price").some((charge) =>
      charge.value === value && rates.some((rate) => rate.value === charge.fare?.price?.value)
    );
}

/** Those of the figure's sentence; or else those above it; or else any that the answer gives. */
function ratesMeant(subject: Subject, { clause, stated, fare }: Figure): Datum[] {
  const isRate = (datum: Datum): boolean =>
    datum.subject === subject && !datum.loose && datum.fare !== undefined;
  const near = dataIn(clause.sentence.mentions, "price").filter(isRate);
  if (near.length > 0) return near;
  const above = pricesUpTo(clause.block).filter((rate) => isRate(rate) && !isOtherFare(rate, fare));
  const given = stated.filter(isRate);
  return above.some((rate) => given.includes(rate)) ? above : given;
}

function pricesUpTo(block: BoundBlock): Datum[] {
  const prices: Datum[] = [];
  for (let line: BoundBlock | undefined = block; line; line = line.previous) {
    prices.push(...dataIn(mentionsIn(line.clauses), "price"));
  }
  return prices;
}

/** A sum under an offer's name is of that offer, at least in part, and what an offer costs is no budget. */
export function isTotalMeant(amount: Amount, figure: Figure, ledger: Ledger): boolean {
  const { clause, sense, mention } = figure;
  const parts = partsOf(amount);
  if (amount.datum) {
    return sense !== "margin" && isOpenTo(amount.datum, mention, clause) &&
      (isOffer(amount.datum.subject) || amount.datum.loose === true);
  }
  if (sense === "margin" && !goesOnFromPrice(amount, figure, ledger)) return false;
  if (parts.length === 0) return sense !== "own" || clause.tie === "none";
  if (takesAlternative(amount, figure) || isOtherTotal(amount, figure, ledger)) return false;
  if (clause.tie === "context" || hasCue(SETTING_ASIDE, clause.sentence.words, clause)) {
    return parts.length > 1 || !isAnothers(parts[0]!, clause);
  }
  return parts.some(({ subject }) => clause.subjects.has(subject)) ||
    !parts.some((part) => isAnothers(part, clause));
}

function isOtherTotal(amount: Amount, figure: Figure, ledger: Ledger): boolean {
  return figure.sense === "total" &&
    (takesUnstatedPrice(amount, figure, ledger) || omitsIncluded(amount, figure, ledger));
}

/** A total «включая автобус и хостел» leaves out one of them, though the conversation has priced it. */
function omitsIncluded(amount: Amount, { clause: { sentence }, mention }: Figure, ledger: Ledger): boolean {
  const [cue] = cuesOf(sentence, INCLUDING);
  if (!cue || ofKind(sentence.mentions, "price")[0]!.first !== mention.first) return false;
  const list = {
    first: cue.next,
    next: cue.first < mention.first ? mention.first : pieceOf(sentence, cue).next,
  };
  if (says(sentence, SETTING_ASIDE) || says(sentence, DENIAL)) return false;
  const priced = [...ledger.entries.map((entry) => entry.amount), ...ledger.earlier];
  const has = (one: Amount, noun: string): boolean =>
    subjectsOf(one).some(({ domain }) => isCalled(domain, noun));
  return cuesIn(DOMAIN_NOUN, sentence.words, list).some(({ value, first }) =>
    !RUN(sentence.words, first) && !has(amount, value) && priced.some((one) => has(one, value))
  );
}

/** Whether a sum pays for a leg or a stay with another offer than the one that its clause names for it. */
function takesAlternative(amount: Amount, { clause, stated }: Figure): boolean {
  const fitting = subjectsIn(ownReferences(clause));
  const priced = fitting.filter((subject) => stated.some((price) => price.subject === subject));
  const named = ownReferences(clause).length === 1 && priced.length > 0 ? priced : fitting;
  if (named.length === 0 || hasCue(SETTING_ASIDE, clause.sentence.words, clause)) return false;
  return partsOf(amount).some((part) =>
    !named.includes(part.subject) && named.some((own) =>
      dataOf(own, "price").some((price) => price.slot === part.slot)
    ) &&
    ownReferences(clause).some(({ subjects }) =>
      subjects.every((own) =>
        areRivals(own, part.subject) &&
        dataOf(own, "price").some((price) => partOfTrip(price) === partOfTrip(part))
      )
    )
  );
}

/** «Дешевле на…» is of the rival that its clause names, and between the prices that the answer gives. */
export function isDifferenceMeant(
  amount: Amount,
  figure: Figure,
  ledger: Ledger,
  miscast: Amount | undefined,
): boolean {
  if (miscast && figure.sense !== "difference" && figure.sense !== "margin") return false;
  if (isOfRivalAlone(amount, figure)) return false;
  const isFromBudget = amount.operands?.some((operand) => partsOf(operand).length === 0);
  return figure.sense === "margin"
    ? !takesUnstatedPrice(amount, figure, ledger) && goesOnFromPrice(amount, figure, ledger)
    : !(isFromBudget && takesUnstatedPrice(amount, figure, ledger));
}

/** Two prices of one offer say nothing of the rival that is named before the figure. */
function isOfRivalAlone(amount: Amount, { clause, mention }: Figure): boolean {
  const [first, ...rest] = partsOf(amount);
  return rest.length > 0 && rest.every(({ subject }) => subject === first!.subject) &&
    ownReferences(clause).some(({ next }) => next <= mention.first) && isAnothers(first!, clause);
}

/** It counts an offer at another price than the answer gives for it, and no word says why. */
function takesUnstatedPrice(
  amount: Amount,
  { stated, clause: { sentence }, mention }: Figure,
  { entries }: Ledger,
): boolean {
  const piece = pieceOf(sentence, mention);
  const near = {
    first: sentence.pieces.findLast(({ next }) => next <= piece.first)?.first ?? 0,
    next: piece.next,
  };
  const isRow = sentence.words.some(({ label }) => label);
  if (hasCue(OTHERWISE, sentence.words, isRow ? wholeOf(sentence) : near)) return false;
  const parts = partsOf(amount).filter(({ loose }) => !loose);
  const used = entries.flatMap((entry) => entry.amount.isDifference ? [] : partsOf(entry.amount));
  return parts.some(({ subject }) => {
    const given = stated.filter((datum) => datum.subject === subject && !datum.loose);
    return given.length > 0 &&
      !parts.some((part) =>
        part.subject === subject && [...given, ...used].some(({ value }) => value === part.value)
      );
  });
}

/** In «71 664 ₽ — на 11 944 ₽ больше» the first sum is one side of the difference. */
function goesOnFromPrice(
  amount: Amount,
  { clause: { sentence }, mention }: Figure,
  { entries }: Ledger,
): boolean {
  const lead = readBefore(APPOSITION, sentence.words, mention.first, 5);
  const piece = lead && pieceOf(sentence, { first: lead.first - 1, next: lead.first });
  const [price, other] = entries.filter(({ figure }) =>
    figure.clause.sentence === sentence && figure.mention.first < mention.first &&
    pieceOf(sentence, figure.mention) === piece
  );
  const sides = price && !other && !price.amount.isDifference ? partsOf(price.amount) : [];
  return sides.length === 0 ||
    sides.some((side) => partsOf(amount).some(({ value }) => value === side.value));
}
