/** «Это „Сапсан“», «посадка в Саларьеве»: a train's name or a station that is said of the offer in hand. */
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, oneOf } from "../../../language/text/readers.ts";
import { dataOf, type Datum, isOffer, type Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { type Mention, overlap, within } from "../../match/mention.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import { discourseOf, isSame, offersIn, type Said } from "../discourse/discourse.ts";
import { referentsOf } from "../discourse/referents.ts";
import { areAlternatives } from "./measures.ts";
import { endOf } from "../ride_role.ts";
import { isListed } from "../../binding/clause.ts";
import { ADJECTIVE } from "../terms/reading/phrases.ts";
import { has } from "../terms/reading/site.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";

const IT_IS = anyOf("это, тоже, также, выполняет, выполняется, its, it is, also");
const IS_IT = anyOf("это, its, it is");
const SILENT: ReadonlySet<string> = new Set(["filler", "fare", "about", "value"]);
const BETWEEN = anyOf("в, от, за, at, поезд, электричка");
const PREPOSITION = oneOf({ departure: "с, со, из, от, from", arrival: "в, во, на, к, at, in, into, to" });
const BOARDING = anyOf("посадка|высадка _? на|в|у");
const SAME_STATION = oneOf({
  departure: "с|из|от того же вокзала|аэропорта|автовокзала, оттуда же, from the same station|airport",
  arrival: "на|в тот же вокзал|аэропорт|автовокзал, туда же",
});
const ON_THE_WAY = anyOf(
  "такси, метро, пешком, пересадк*, через, рядом, ближе, удобнее, добира*, добрат*, доехать, getting, allow, via, taxi, change",
);
const PREPOSITION_REACH = 3;

export const judgeAttributes: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words, mentions } = said.sentence;
    for (const name of mentions.filter(({ hint, first }) => !hint && !words[first]!.label)) {
      const judge = name.kind === "vehicle"
        ? judgeVehicle
        : name.kind === "station"
        ? judgeStation
        : undefined;
      const phrase = judge && phraseIn(said.sentence, name);
      const isAsserted = phrase &&
        !has(phrase.items, "not", "nor", "or", "none", "unsure", "versus", "void", "if") &&
        words.at(-1)!.text !== "?";
      const verdict = isAsserted ? judge(name, said, court) : undefined;
      yield verdict && finding("name", words, name, verdict);
    }
    for (const same of cuesIn(SAME_STATION, words, wholeOf(said.sentence))) {
      const verdict = judgeSameStation(same, said, court);
      yield verdict && finding("route", words, same, verdict);
    }
  }
};

function judgeVehicle(name: Mention, said: Said, court: Court): Verdict | undefined {
  const { sentence } = said;
  const phrase = phraseIn(sentence, name);
  const isCalledSo = hasCue(IT_IS, sentence.words, phrase);
  const strange = phrase.items.filter(({ kind, first }) =>
    !SILENT.has(kind) && !IT_IS(sentence.words, first)
  );
  const isPredicate = strange.length === 0 ||
    (isListed(said.block) &&
      strange.every(({ kind, first }) => kind === "word" && ADJECTIVE.test(sentence.words[first]!.text)));
  const others = sentence.mentions.filter(({ kind, bound, data }) =>
    (kind === "number" || kind === "time") && !bound && data.length > 0
  );
  if (!isPredicate || others.some((other) => other.data.some(({ subject }) => holds(subject, name)))) {
    return undefined;
  }
  const isSilent = (at: number): boolean =>
    sentence.words[at]!.kind !== "word" || sentence.words[at]!.label ||
    BETWEEN(sentence.words, at) !== undefined ||
    sentence.mentions.some((other) =>
      other.kind !== "vehicle" && overlap(other, { first: at, next: at + 1 })
    );
  const sign = others.find(({ next }) =>
    (isCalledSo && IS_IT(sentence.words, phrase.first)) ||
    sentence.words.slice(next, phrase.first).every((_, at) => isSilent(next + at))
  );
  if (sign && sign.first < name.first) {
    return unless(sign.data.map(({ subject }) => subject), name, "vehicle");
  }
  if (others.length > 0 || !isCalledSo) return undefined;
  const unnamed = { ...said, shown: said.shown.filter((shown) => !overlap(shown, name)) };
  const { each, by } = referentsOf(
    unnamed,
    phrase,
    ({ domain }) => domain === "rail" || domain === "etrain",
    court,
  );
  return by === "context" ? unless(each[0]?.subjects ?? [], name, "vehicle") : undefined;
}

function judgeStation(name: Mention, said: Said, court: Court): Verdict | undefined {
  const { sentence } = said;
  const phrase = phraseIn(sentence, name);
  const lead = { first: name.first - PREPOSITION_REACH, next: name.first + 1 };
  const end = hasCue(BOARDING, sentence.words, { ...lead, first: lead.first - 1 })
    ? "either"
    : endOf(name, sentence, false);
  const preposition = cuesIn(PREPOSITION, sentence.words, lead).at(-1)?.value;
  if (
    !end || said.block.form === "row" || (end !== "either" && end !== preposition) ||
    hasCue(ON_THE_WAY, sentence.words, phrase)
  ) {
    return undefined;
  }
  const named = within(sentence.mentions, phrase).filter(({ kind }) => kind === "station");
  const { each, by } = referentsOf(said, phrase, ({ domain }) => domain !== "hotel", court);
  const inHand = each.flatMap(({ subjects }) => subjects);
  const served = name.data.filter((datum) => isAt(datum, end)).map(({ subject }) => subject).filter(isOffer);
  // In a trip of several legs the words may have passed to another.
  const isOfOtherLeg = served.some((subject) =>
    !inHand.includes(subject) &&
    (!areAlternatives([subject], inHand, court) ||
      said.shown.some(({ subjects }) => subjects.includes(subject)))
  );
  if (isOfOtherLeg) return undefined;
  const verdicts = each.map(({ subjects }) =>
    subjects.some((subject) =>
        named.some((other) => other !== name && !holds(subject, name) && holds(subject, other, end))
      )
      ? undefined
      : unless(subjects, name, "station", end)
  );
  return by === "list" || by === "name"
    ? (verdicts.every(Boolean) ? verdicts[0] : undefined)
    : verdicts.find(Boolean);
}

/** It is enough that it shares the station with any offer shown before it. */
function judgeSameStation(same: Found<string>, said: Said, court: Court): Verdict | undefined {
  const phrase = phraseIn(said.sentence, same);
  const { each, by } = referentsOf(said, phrase, ({ domain }) => domain !== "hotel", court);
  if (phrase.idle || has(phrase.items, "not") || each.length !== 1 || (by !== "name" && by !== "context")) {
    return undefined;
  }
  const stations = (subject: Subject): readonly Datum[] => dataOf(subject, "station");
  const own = each[0]!.subjects.flatMap(stations).filter(({ role }) => role === same.value);
  const shown = offersIn(said.answer.slice(0, said.position + 1)).filter((other) => !isSame(other, each[0]!));
  const named = said.answer.slice(0, said.position + 1).flatMap(({ sentence }) => sentence.mentions).flatMap((
    { kind, data },
  ) => kind === "station" ? data : []);
  const others = shown.flatMap(({ subjects }) => subjects).flatMap(stations);
  const isShared = own.length === 0 || others.length === 0 ||
    own.some(({ text }) => [...others, ...named].some((other) => other.text === text));
  return isShared ? undefined : { status: "unavailable", reason: "contradicted", places: own };
}

function holds(subject: Subject, { data }: Mention, end = "either"): boolean {
  return data.some((datum) => datum.subject === subject && isAt(datum, end));
}

function isAt({ role }: Datum, end: string): boolean {
  return end === "either" || role === end || role === undefined;
}

/** A flag, unless one of these offers has the name. */
function unless(
  subjects: readonly Subject[],
  name: Mention,
  kind: "vehicle" | "station",
  end = "either",
): Verdict | undefined {
  const offers = subjects.filter(isOffer);
  const own = offers.flatMap((subject) => dataOf(subject, kind)).filter((datum) => isAt(datum, end));
  if (offers.length === 0 || offers.some((subject) => holds(subject, name, end))) return undefined;
  return { status: "unavailable", reason: own.length > 0 ? "contradicted" : "not_stated", places: own };
}
