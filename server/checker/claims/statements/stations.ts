/** «Посадка в Саларьеве», «с того же вокзала», «все на один вокзал»: the stations of offers that the words do not name. */
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, oneOf } from "../../../language/text/readers.ts";
import { dataOf, type Datum, isOffer, type Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { type Mention, type Span, within } from "../../match/mention.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import { discourseOf, isSame, offersIn, type Said } from "../discourse/discourse.ts";
import type { Referents } from "../discourse/referent.ts";
import { referentsOf } from "../discourse/referents.ts";
import { type End, endOf } from "../ride_role.ts";
import { has } from "../terms/reading/site.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import { deniedBy } from "../verdicts.ts";
import { areAlternatives } from "./measures.ts";

const PREPOSITION = oneOf({ departure: "с, со, из, от, from", arrival: "в, во, на, к, at, in, into, to" });
const BOARDING = anyOf("посадка|высадка _? на|в|у");
const SAME = oneOf({
  departure:
    "с|из|от одного|того и? того? же? вокзала|аэропорта|автовокзала, оттуда же, from the same station|airport",
  arrival: "на|в один|тот и? тот? же? вокзал|аэропорт|автовокзал, туда же, at the same station|airport",
});
const AS_BEFORE = anyOf("с|из|от|на|в того|тот же, оттуда, туда, from|at the same");
const ON_THE_WAY = anyOf(
  "после, такси, метро, пешком, пересадк*, через, рядом, ближе, удобнее, добира*, добрат*, доехать, getting, allow, via, taxi, change",
);
const PREPOSITION_REACH = 3;

export const judgeStations: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { sentence } = said;
    const { words, mentions } = sentence;
    const isAsserted = (span: Span): boolean =>
      !words[span.first]!.label && words.at(-1)!.text !== "?" &&
      !has(phraseIn(sentence, span).items, "not", "nor", "or", "none", "unsure", "versus", "void", "if");
    const ridesOf = (span: Span): Referents =>
      referentsOf(said, phraseIn(sentence, span), ({ domain }) => domain !== "hotel", court);
    for (const name of mentions.filter((one) => one.kind === "station" && !one.hint && isAsserted(one))) {
      const end = endAt(name, said);
      const verdict = end && judgeNamed(name, end, ridesOf(name), said, court);
      yield verdict && finding("name", words, name, verdict);
    }
    for (const same of cuesIn(SAME, words, wholeOf(sentence)).filter(isAsserted)) {
      const rides = ridesOf(same);
      const verdict = rides.by === "all"
        ? judgeShared(same.value, rides, court)
        : judgeAsBefore(same, rides, said);
      yield verdict && finding(rides.by === "all" ? "all_or_none" : "route", words, same, verdict);
    }
  }
};

/** A verb and a preposition must agree on it. A table's stations are judged as values. */
function endAt(name: Mention, { sentence, block }: Said): End | "either" | undefined {
  const lead = { first: name.first - PREPOSITION_REACH, next: name.first + 1 };
  if (block.form === "row" || hasCue(ON_THE_WAY, sentence.words, phraseIn(sentence, name))) return undefined;
  if (hasCue(BOARDING, sentence.words, { ...lead, first: lead.first - 1 })) return "either";
  const end = endOf(name, sentence, false);
  return end === cuesIn(PREPOSITION, sentence.words, lead).at(-1)?.value ? end : undefined;
}

function stationsOf(subjects: readonly Subject[], end: End | "either"): Datum[] {
  return subjects.flatMap((subject) => dataOf(subject, "station")).filter(({ role = end }) =>
    end === "either" || role === end
  );
}

function judgeNamed(
  name: Mention,
  end: End | "either",
  { each, by }: Referents,
  said: Said,
  court: Court,
): Verdict | undefined {
  const inHand = each.flatMap(({ subjects }) => subjects);
  const served = name.data.map(({ subject }) => subject).filter((subject) =>
    isOffer(subject) && stationsOf([subject], end).some((datum) => name.data.includes(datum))
  );
  // In a trip of several legs the words may have passed to another.
  const isOfOther = served.some((subject) =>
    !inHand.includes(subject) &&
    (!areAlternatives([subject], inHand, court) ||
      said.shown.some(({ subjects }) => subjects.includes(subject)))
  );
  const named = within(said.sentence.mentions, phraseIn(said.sentence, name)).flatMap(({ data }) => data);
  const lacking = each.filter(({ subjects }) =>
    subjects.some(isOffer) && !stationsOf(subjects, end).some((datum) => named.includes(datum))
  );
  const isWrong = lacking.length > 0 && (by === "all" || lacking.length === each.length);
  return isWrong && !isOfOther ? deniedBy(stationsOf(lacking[0]!.subjects, end)) : undefined;
}

function judgeShared(end: End, { each }: Referents, court: Court): Verdict | undefined {
  const stations = each.map(({ subjects }) => stationsOf(subjects, end)).filter(({ length }) => length > 0);
  const isShared = stations[0]?.some(({ text }) =>
    stations.every((own) => own.some((other) => other.text === text))
  );
  return isShared === false && areAlternatives(each[0]!.subjects, each[1]!.subjects, court)
    ? deniedBy(stations.flat())
    : undefined;
}

/** It is enough that the station is that of any offer, or any station, that the answer has named before. */
function judgeAsBefore(
  same: Found<End>,
  { each: [own, other], by }: Referents,
  said: Said,
): Verdict | undefined {
  if (!own || other || (by !== "name" && by !== "context") || !AS_BEFORE(said.sentence.words, same.first)) {
    return undefined;
  }
  const earlier = said.answer.slice(0, said.position + 1);
  const theirs = stationsOf(
    offersIn(earlier).filter((shown) => !isSame(shown, own)).flatMap(({ subjects }) => subjects),
    "either",
  );
  const named = earlier.flatMap(({ sentence }) => sentence.mentions).flatMap(({ kind, data }) =>
    kind === "station" ? data : []
  );
  const stations = stationsOf(own.subjects, same.value);
  const isShared = stations.some(({ text }) => [...theirs, ...named].some((datum) => datum.text === text));
  return isShared || stations.length === 0 || theirs.length === 0 ? undefined : deniedBy(stations);
}
