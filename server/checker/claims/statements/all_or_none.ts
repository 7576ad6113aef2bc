/** A value that is said of all the offers at once: «все прибывают 26 августа», «оба с Казанского вокзала». */
import { anyOf } from "../../../language/text/readers.ts";
import { dataOf, type Datum } from "../../evidence/datum.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { type Mention, within } from "../../match/mention.ts";
import { type Court, type Finding, finding, type Judge } from "../claim.ts";
import { phraseIn } from "../terms/terms_in.ts";
import { contradictedBy, NOT_STATED } from "../terms/verdicts.ts";
import { COUNTS } from "./counts.ts";
import { discourseOf, type Said } from "./discourse.ts";
import { endsMeant } from "./qualities.ts";
import { type Referent, referentsOf } from "./referents.ts";

const SHARED: ReadonlySet<string> = new Set(["date", "station", "stars", "baggage"]);
const ALL = anyOf("все, всех, all the?");
/** «Все 18 рейсов — по ссылке» says nothing of them. */
const ONLY_POINTS = anyOf("ссылк*, здесь, тут, сайте, страниц*, просмотр*, link, here, see");
const FITS = anyOf("укладыва*, улож*, проход*, вписыва*, помеща*, влеза*, fit, fits");
const TOTAL = anyOf("итог*, всего, вместе, вся, весь, total");
const FOR_A_PART = anyOf("ночь, сутки, человека, каждого, night, person");
const DENIED: ReadonlySet<string> = new Set(["not", "nor", "or", "none", "versus"]);

export const judgeAllOrNone: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    yield* said.sentence.mentions.filter(({ kind, data, bound }) =>
      SHARED.has(kind) && data.length > 0 && !bound
    ).map((value) => judgeShared(value, said, court));
    yield judgeUnseen(said, court);
    yield judgeWithinBudget(said, court);
  }
};

function judgeShared(value: Mention, said: Said, court: Court): Finding | undefined {
  const { sentence } = said;
  const phrase = phraseIn(sentence, value);
  const isHotel = value.kind === "stars";
  const { each, by, pointer } = referentsOf(
    said,
    phrase,
    ({ domain }) => (domain === "hotel") === isHotel,
    court,
  );
  const isOwn = by === "all" && pointer!.first >= phrase.first && pointer!.next <= value.first;
  if (!isOwn || phrase.idle || phrase.items.some(({ kind }) => DENIED.has(kind))) return undefined;
  const isOneOfSeveral = value.kind !== "station" &&
    within(sentence.mentions, phrase).filter(({ kind }) => kind === value.kind).length > 1;
  const [end] = value.kind === "date" ? endsMeant(sentence, value, phrase) : [];
  if (isOneOfSeveral || (value.kind === "date" && !end)) return undefined;
  const fits = ({ role }: Datum): boolean => !end || role === end;
  const lacks = ({ subjects }: Referent): boolean =>
    !value.data.some((datum) => subjects.includes(datum.subject) && fits(datum));
  const against = each.filter(lacks).flatMap(({ subjects }) =>
    subjects.flatMap((subject) => dataOf(subject, value.kind).filter(fits))
  );
  const sources = against.map(({ slot, pointers }) => ({ slot, pointer: pointers[0]! }));
  return against.length > 0
    ? finding(
      "all_or_none",
      sentence.words,
      { first: pointer!.first, next: value.next },
      contradictedBy(sources),
    )
    : undefined;
}

/** «Все 18 рейсов летят через Москву», when only a page of them was read. */
function judgeUnseen({ sentence }: Said, { index }: Court): Finding | undefined {
  const { words } = sentence;
  const [all] = cuesIn(ALL, words, wholeOf(sentence)).filter(({ next }) => COUNTS(words, next));
  const count = all && COUNTS(words, all.next)!;
  if (!count) return undefined;
  const phrase = phraseIn(sentence, count);
  const searches = index.results.flatMap(({ search }) =>
    search?.totalMatched?.value === count.value.value ? [search] : []
  );
  const seen = searches.reduce((sum, { returned }) => sum + returned, 0);
  const isSaidOfThem = !phrase.idle && phrase.next > count.next + 1 && phrase.items[0]!.kind !== "about" &&
    !hasCue(ONLY_POINTS, words, wholeOf(sentence));
  return searches.length > 0 && seen < count.value.value && isSaidOfThem
    ? finding("all_or_none", words, { first: all.first, next: count.next }, NOT_STATED)
    : undefined;
}

/** «В 40 тысяч укладываются все три», where the list's own totals show that some do and one does not. */
function judgeWithinBudget(said: Said, court: Court): Finding | undefined {
  const { sentence } = said;
  const [verb] = cuesIn(FITS, sentence.words, wholeOf(sentence));
  const phrase = verb && phraseIn(sentence, verb);
  const budget = phrase && within(sentence.mentions, phrase).find(({ kind }) => kind === "price");
  if (!budget || phrase.idle || phrase.items.some(({ kind }) => DENIED.has(kind) || kind === "unsure")) {
    return undefined;
  }
  const { each, by, pointer } = referentsOf(said, phrase, () => true, court);
  const stated = by === "all" ? each.map(({ shown }) => shown?.said.sentence) : [];
  const totals = stated.map((row) =>
    row && hasCue(TOTAL, row.words, wholeOf(row))
      ? Math.max(...row.mentions.filter(({ kind }) => kind === "price").map(({ value }) => value))
      : NaN
  );
  const isMixed = totals.some((total) => total > budget.value) &&
    totals.some((total) => total <= budget.value);
  const span = pointer &&
    { first: Math.min(verb.first, pointer.first), next: Math.max(verb.next, pointer.next) };
  return isMixed && !hasCue(FOR_A_PART, sentence.words, wholeOf(sentence))
    ? finding("all_or_none", sentence.words, span!, contradictedBy([]))
    : undefined;
}
