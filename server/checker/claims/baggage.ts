import { WEIGHT } from "../../language/entities/read_measure.ts";
import { grammar, rule } from "../../language/text/grammar.ts";
import { anyOf, oneOf } from "../../language/text/readers.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Clause } from "../binding/clause.ts";
import { dataOf, type Datum, type Subject } from "../evidence/datum.ts";
import { hostOf, pieceOf, saysOf, sortsOf } from "../match/cues.ts";
import { type Mention, ofKind, type ValueKind, within } from "../match/mention.ts";
import { eachValue, type Judge } from "./claim.ts";
import { faresNamed, fareWordsIn, isOtherFare } from "./fare_words.ts";
import { wasSaid } from "./hold_against.ts";
import { judgeMeasure } from "./measure.ts";

const KIND = oneOf({
  cabin: "ручн*, кладь, клади, кладью, салон*, cabin, carry on, hand",
  checked: "багаж*, чемодан*, сумк*, checked, baggage, luggage, suitcase*",
});
/** The weight is of the traveller's things, or of several allowances together. */
const NO_ALLOWANCE = anyOf(
  "ваш*, твой|твоя|твои, вес*, если, суммарно, в сумме, вместе, итого, всего, на всех|двоих|троих, your*, in total",
);

const A_FARE = anyOf("средн~|следующ*|друг~|старш* тариф~, middle|next|other|higher|top fare");

export const BAGGAGE: ValueKind = {
  read: grammar([rule({
    name: "weight of baggage",
    pattern: "<weight>",
    parts: { weight: WEIGHT },
    yields: ({ weight }, { first, next }) => [{ kind: "baggage" as const, first, next, ...weight }],
    examples: { "багаж 23 кг": [{ value: 23 }] },
  })]),
};

export const judgeBaggage: Judge = eachValue({ baggage: "baggage" }, (mention, clause, court) => {
  const { sentence, subjects } = clause;
  const kind = kindOf(mention, clause);
  const isOfFare = fareOf(mention, clause);
  const isAllowed = (subject: Subject): boolean =>
    subject.domain === "avia" || dataOf(subject, "baggage").length > 0;
  const isOfFlight = subjects.size === 0
    ? court.index.subjects.some(isAllowed) && kind !== undefined
    : [...subjects].some(isAllowed);
  const isWish = saysOf(sentence, mention, NO_ALLOWANCE) ||
    (wasSaid(mention, court) && (!kind || mention.approximate || (mention.bound ?? "below") !== "below"));
  const fits = (datum: Datum): boolean => (!kind || !datum.role || datum.role === kind) && isOfFare(datum);
  return judgeMeasure(mention, clause, court, { asserted: isOfFlight && !isWish, fits });
});

function kindOf(mention: Mention, { sentence }: Clause): "cabin" | "checked" | undefined {
  const kinds = sortsOf(sentence, mention, KIND);
  return kinds.includes("cabin") ? "cabin" : kinds[0];
}

/** The fare that its piece gives the price or the name of; or else the one that its clause does. */
function fareOf(mention: Mention, clause: Clause): (datum: Datum) => boolean {
  const { sentence } = clause;
  const weights = ofKind(clause.mentions, "baggage");
  const own = fareWordsIn(sentence.words, [pieceOf(sentence, mention)]);
  const isOfOneFare = ofKind(clause.mentions, "price").length <= 1 && !saysOf(sentence, mention, A_FARE) &&
    [...clause.subjects].every((subject) => faresNamed(subject, own).length === 0);
  const span = isOfOneFare && new Set(weights.map((weight) => kindOf(weight, clause))).size === weights.length
    ? clause
    : hostOf(sentence, mention);
  const near = ofKind(within(sentence.mentions, span), "price");
  const bracketed = near.filter(({ next }) =>
    textAt(sentence.words, next) === "(" && next === pieceOf(sentence, mention).first
  );
  const prices = bracketed.length > 0 ? bracketed : near;
  const priced = prices.flatMap(({ data }) => data).filter(({ fare }) => fare?.name);
  const words = fareWordsIn(sentence.words, [span]);
  return (datum) => {
    if (datum.loose) return true;
    const rivals = priced.filter(({ subject }) => subject === datum.subject);
    const isPriced = prices.length !== 1 || rivals.length === 0 ||
      rivals.some(({ fare }) => fare!.name!.value === datum.fare?.name?.value);
    // One weight for several fares must be that of each.
    const isOfEach = weights.length > 1 || prices.length > 0 ||
      faresNamed(datum.subject, words).every((name) =>
        dataOf(datum.subject, "baggage").some(({ fare, value }) =>
          fare?.name?.value === name && value === datum.value
        )
      );
    return isPriced && isOfEach && !isOtherFare(datum, { ...words, sides: new Map() });
  };
}
