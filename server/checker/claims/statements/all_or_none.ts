/** A value that is said of all the offers at once: «все прибывают 26 августа», «оба с Казанского вокзала». */
import { dataOf, type Datum, type Subject } from "../../evidence/datum.ts";
import { type Mention, within } from "../../match/mention.ts";
import { type Court, type Finding, finding, type Judge } from "../claim.ts";
import { discourseOf, type Said } from "../discourse/discourse.ts";
import type { Referent } from "../discourse/referent.ts";
import { referentsOf } from "../discourse/referents.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import { deniedBy } from "../verdicts.ts";
import { endsMeant } from "./qualities.ts";

const SHARED: ReadonlySet<string> = new Set(["date", "station", "stars", "baggage"]);
const LIMITED: ReadonlySet<string> = new Set(["rating", "distance", "time", "duration"]);
const OF_RIDES: ReadonlySet<string> = new Set(["date", "time", "station"]);
const HALF_A_DAY = 720;
const DENIED: ReadonlySet<string> = new Set(["not", "nor", "or", "none", "versus"]);

export const judgeAllOrNone: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    yield* said.sentence.mentions.filter(({ kind, data, bound }) =>
      bound ? LIMITED.has(kind) : SHARED.has(kind) && data.length > 0
    ).map((value) => judgeShared(value, said, court));
    yield;
  }
};

function judgeShared(value: Mention, said: Said, court: Court): Finding | undefined {
  const { sentence } = said;
  const phrase = phraseIn(sentence, value);
  const { each, by, pointer } = referentsOf(said, phrase, (subject) => mayHave(subject, value), court);
  const isOwn = by === "all" && pointer!.first >= phrase.first && pointer!.next <= value.first;
  if (!isOwn || phrase.idle || phrase.items.some(({ kind }) => DENIED.has(kind))) return undefined;
  const isOneOfSeveral = value.kind !== "station" &&
    within(sentence.mentions, phrase).filter(({ kind }) => kind === value.kind).length > 1;
  const isMoment = value.kind === "date" || value.kind === "time";
  const [end] = isMoment ? endsMeant(sentence, value, phrase) : [];
  if (isOneOfSeveral || (isMoment && !end)) return undefined;
  const fits = ({ role }: Datum): boolean => !end || role === end;
  const lacks = ({ subjects }: Referent): boolean =>
    !subjects.some((subject) =>
      dataOf(subject, value.kind).some((datum) => fits(datum) && meets(datum, value))
    );
  const against = each.filter(lacks).flatMap(({ subjects }) =>
    subjects.flatMap((subject) => dataOf(subject, value.kind).filter(fits))
  );
  return against.length > 0
    ? finding(
      "all_or_none",
      sentence.words,
      { first: pointer!.first, next: value.next },
      deniedBy(against),
    )
    : undefined;
}

function mayHave({ data, domain }: Subject, { kind }: Mention): boolean {
  return data.has(kind) && (domain !== "hotel" || !OF_RIDES.has(kind));
}

/** A limit on the clock wraps at midnight, so only a time within half a day of it is held against it. */
function meets(datum: Datum, { kind, value, bound, data, tolerance }: Mention): boolean {
  if (!bound) return data.includes(datum);
  const excess = bound === "below" ? datum.value - value : value - datum.value;
  return excess <= tolerance || (kind === "time" && excess > HALF_A_DAY);
}
