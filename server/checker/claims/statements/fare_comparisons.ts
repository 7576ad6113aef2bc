/** «Нижние дешевле верхних», «купе здесь дешевле плацкарта»: one kind of fare against another of the same offer. */
import type { Found } from "../../../language/text/pattern.ts";
import { dataOf, type Datum } from "../../evidence/datum.ts";
import { isDenied } from "../../match/mood.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import { discourseOf, type Said } from "../discourse/discourse.ts";
import { referentsOf } from "../discourse/referents.ts";
import { fareKindsIn } from "../fare_words.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import { type Praise, praisesIn } from "./qualities.ts";

const RIVAL_REACH = 4;

export const judgeFareComparisons: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    for (const praise of praisesIn(said.sentence)) {
      const isOfPrice = praise.value.measure === "price" && praise.value.degree === "comparative";
      const verdict = isOfPrice ? judgeFares(praise, said, court) : undefined;
      yield verdict && finding("comparison", said.sentence.words, praise, verdict);
    }
    yield;
  }
};

/** It is wrong when it fails for the lowest prices, overall and within each class, in every offer that it may be about. */
function judgeFares(praise: Found<Praise>, said: Said, court: Court): Verdict | undefined {
  const { sentence } = said;
  const phrase = phraseIn(sentence, praise);
  const [own, another] = fareKindsIn(sentence.words, { first: phrase.first, next: praise.first });
  const [rival] = fareKindsIn(sentence.words, { first: praise.next, next: praise.next + RIVAL_REACH });
  const namesRival = said.shown.some(({ first }) => first >= praise.next);
  if (
    !own || another || own.side !== rival?.side || phrase.idle || namesRival || isDenied(sentence, praise)
  ) return undefined;
  const subjects = referentsOf(said, phrase, () => true, court).each.flatMap((referent) => referent.subjects);
  const pairs = subjects.map((subject) =>
    [own, rival].map(({ holds }) => dataOf(subject, "price").filter(holds))
  )
    .filter((pair) => pair.every(({ length }) => length > 0));
  const wins = ([ours = [], theirs = []]: Datum[][]): boolean =>
    [undefined, ...ours.map(({ fare }) => fare!.serviceClass)].some((serviceClass) =>
      praise.value.sign * (lowest(theirs, serviceClass) - lowest(ours, serviceClass)) > 0
    );
  const places = pairs[0]?.map(([price]) => price!);
  return places && !pairs.some(wins) ? { status: "unavailable", reason: "contradicted", places } : undefined;
}

/** `NaN`, which wins no comparison, where the class has none. */
function lowest(prices: readonly Datum[], serviceClass: string | undefined): number {
  const values = prices.filter(({ fare }) => !serviceClass || fare!.serviceClass === serviceClass).map((
    { value },
  ) => value);
  return values.length > 0 ? Math.min(...values) : NaN;
}
