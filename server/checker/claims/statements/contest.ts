/** Among whom and by what a superlative is judged. */
import type { Found, Reader } from "../../../language/text/pattern.ts";
import { anyOf } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import { isOffer, type Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue, says } from "../../match/cues.ts";
import type { Sentence, Span } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import { isSame, offersIn, type Said, type Shown } from "../discourse/discourse.ts";
import { groupsAround } from "../discourse/groups.ts";
import { COUNT } from "../discourse/pointers.ts";
import { askedOffers } from "../discourse/referent.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import { alternativeTo, likeForLike, type Reading, type Row } from "./measures.ts";
import { isAsserted, isUnderstood, praisedIn, scopeWords } from "./praised.ts";
import { endsMeant, type Praise, praisesIn, speaksOfArrival } from "./qualities.ts";
import { type Condition, contextOf, rulesOut, type Scope, scopeIn, scopeOf } from "./scope.ts";

export interface Contest {
  /** It is enough that one of them wins. */
  readonly praised: readonly Subject[];
  readonly sign: 1 | -1;
  readonly readings: readonly Reading[];
  readonly conditions: readonly Condition[];
  /** The offers that the answer lists, where it is among those and not among all that were found. */
  readonly listed?: readonly (readonly Subject[])[];
  /** Nothing narrows it, so it must also beat what the search says of the offers beyond its page. */
  readonly beyondPage: boolean;
  /** Every word that might narrow it was understood. */
  readonly sure: boolean;
  /** A rival that the answer or the request may have set aside for a reason that cannot be read. */
  readonly excuses: (rival: Row) => boolean;
}

const AMONG_LISTED = anyOf(
  "из|среди них|этих|двух|трех|четырех|пяти|перечисленн*|предложенн*|показанн*, из этой? пары|тройки|четверки|пятерки, в этом|этой? списке|подборке|таблице, of|among these|them|those, of the two|three|four|five",
);
const AMONG_ALL = anyOf(
  "из|среди всех? найденн*, из|среди всех, в выдаче|поиске|продаже|городе, на эту|этот дату|день, за весь? день, на маршруте, вообще, in the whole|entire|search|results, of all, overall, that day",
);
const SET_ASIDE = anyOf(
  "не успе*|подход*|подойд*|годит*|попал*|попада*|вош*|прош*|проход*, слишком рано|поздно, поздно, выше лимита|бюджета, too late|early",
);
/** «Самый дешёвый поезд — 096Н, на 328 ₽ дороже автобуса». */
const MORE_THAN = anyOf("₽|руб*|рублей больше|дороже, ₽|rub more|dearer");
const SENTENCES_AROUND = 20;

/** What every way of reading a superlative starts from. */
interface Wording {
  readonly praise: Found<Praise>;
  readonly said: Said;
  /** The words of its sentence that may narrow it, and the scope that they give. */
  readonly spans: readonly Span[];
  readonly own: Scope;
  /** The scopes that the titles and the request give. */
  readonly asked: readonly Scope[];
  readonly context: readonly Sentence[];
}

export function contestOf(praise: Found<Praise>, said: Said, court: Court): Contest | undefined {
  const { sentence } = said;
  const phrase = phraseIn(sentence, praise);
  if (!isAsserted(praise, phrase, said)) return undefined;
  const named = praisedIn(praise, phrase, said, court);
  const [spans, context] = [scopeWords(praise, phrase, said), contextOf(said, court)];
  const asked = context.map((other) => scopeOf(other, court));
  const words = { praise, said, spans, context, asked, own: scopeIn(sentence, spans, court) };
  return named || !praise.value.adverb ? ofNamed(named ?? [], words, court) : ofDescribed(words, court);
}

function ofNamed(praised: readonly Subject[], words: Wording, court: Court): Contest {
  const { praise, spans, said, own } = words;
  const group = listedFor(praise, spans, praised, said, court);
  const contest = among(group, words, court);
  // «Поезд быстрее всех автобусов» is not among the trains; and the three of «из трёх» may not be found.
  const [rivals] = cuesIn(DOMAIN_NOUN, said.sentence.words, { first: praise.next, next: praise.next + 2 });
  const isAcross = praise.value.adverb && rivals && !praised.some(({ domain }) => domain === rivals.value);
  const isLost = isAcross === true ||
    !group && hasAny(AMONG_LISTED, said.sentence, spans) && offersIn(said.answer).length > 1;
  const isMet = [...own.required, ...own.kind ? [own.kind] : []].every((meets) =>
    praised.some((subject) => meets(subject) !== false)
  );
  const readings = contest.readings.flatMap((one) => contest.sign === 1 ? [one] : likeForLike(one, praised));
  return { ...contest, praised, readings, sure: contest.sure && isMet && !isLost };
}

/** In «дешевле всего сидячий поезд» the words say who wins, among kinds of transport that a list may not have named. */
function ofDescribed(words: Wording, court: Court): Contest {
  const { praise, spans, said, own: { required, kind } } = words;
  const group = kind ? undefined : listedFor(praise, spans, undefined, said, court);
  const asked = words.asked.map((scope) => ({
    ...scope,
    conditions: scope.conditions.filter((one) => one !== scope.kind),
  }));
  const contest = among(group, {
    ...words,
    asked,
    own: { conditions: [], names: [], required: [], terms: [] },
  }, court);
  const tests = [...required, ...kind ? [kind] : []];
  const field = group ? offersIn(group).flatMap(({ subjects }) => subjects) : court.index.subjects;
  const praised = tests.length > 0
    ? field.filter((subject) => tests.every((meets) => meets(subject) !== false))
    : [];
  return {
    ...contest,
    praised,
    beyondPage: kind !== undefined && praise.value.sign === 1 && !words.context.some(rulesOut),
  };
}

/** A list was drawn up to meet the request, so the request narrows only a contest among all that was found. */
function among(group: readonly Said[] | undefined, words: Wording, court: Court): Omit<Contest, "praised"> {
  const { praise, said, spans, own, asked, context } = words;
  const isOfAll = hasAny(AMONG_ALL, said.sentence, spans);
  const isRuledOut = !group && !isOfAll && context.some(rulesOut);
  const conditions = [
    ...own.conditions,
    ...(group ? [] : asked).flatMap((scope) =>
      scope.conditions.filter((one) => !scope.names.includes(one) || (!isOfAll && hasRivals(one, court)))
    ),
  ];
  let conceded: ReadonlySet<Subject> | undefined;
  return {
    sign: praise.value.sign,
    readings: readingsOf(group, words),
    conditions,
    listed: group && offersIn(group).map(({ subjects }) => subjects),
    beyondPage: !group && conditions.length === 0 && !isRuledOut && !isOfAll && praise.value.sign === 1,
    sure: spans.every((span) => isUnderstood(span, praise, said)),
    excuses: ({ subject, slot }) =>
      (isRuledOut && !court.evidence[slot]!.query && !isMentioned(subject, said)) ||
      (conceded ??= concededAround(praise.value, said)).has(subject),
  };
}

function readingsOf(
  group: readonly Said[] | undefined,
  { praise, said, own, asked, context }: Wording,
): Reading[] {
  const { measure, adverb } = praise.value;
  if (measure === "price") {
    const fares = asked.flatMap(({ terms }) => [[...own.terms, ...terms], ...terms.map((term) => [term])]);
    return [
      ...[own.terms, ...fares].map((terms) => ({ measure, terms })),
      ...(group ? [group, said.answer] : []).map((stated) => ({ measure, terms: own.terms, stated })),
    ];
  }
  if (measure !== "departure") return [{ measure }];
  // «Самый ранний поезд прибывает в 8:05» may be the first to leave.
  const near = adverb ? phraseIn(said.sentence, praise) : { first: praise.first - 1, next: praise.next + 1 };
  const [end] = endsMeant(said.sentence, praise, near);
  if (end) return [{ measure: end }];
  return [said.sentence, ...context].some(speaksOfArrival)
    ? [{ measure }, { measure: "arrival" }]
    : [{ measure }];
}

/** A name that fits one offer leaves no contest, so it is not the scope. */
function hasRivals(name: Condition, { index }: Court): boolean {
  return index.subjects.filter((subject) => isOffer(subject) && name(subject)).length > 1;
}

function hasAny(cue: Reader<unknown>, { words }: Sentence, spans: readonly Span[]): boolean {
  return spans.some((span) => hasCue(cue, words, span));
}

function listedFor(
  praise: Found<Praise>,
  spans: readonly Span[],
  praised: readonly Subject[] | undefined,
  said: Said,
  court: Court,
): readonly Said[] | undefined {
  const isSaid = praise.value.degree === "rest" || hasAny(AMONG_LISTED, said.sentence, spans);
  if (hasAny(AMONG_ALL, said.sentence, spans)) return undefined;
  const groups = [
    ...isListed(said.block) || said.run.length > 1 && said.block.form === "line" ? [said.run] : [],
    ...groupsAround(said).slice(1),
  ]
    .filter((group) =>
      isSaid || group.some((other) => other.answer === said.answer && other.position < said.position) ||
      group === said.run
    );
  const isAlternative = alternativeTo(praised ?? [], court);
  const isOfIt = (offers: readonly Shown[]): boolean =>
    praised
      ? offers.some((shown) => isSame(shown, { subjects: praised })) &&
        offers.some(({ subjects }) =>
          !isSame({ subjects }, { subjects: praised }) && subjects.some(isAlternative)
        )
      : offers.length > 1;
  const [count] = [...spans, { first: praise.first, next: praise.next + 1 }].flatMap((span) =>
    cuesIn(COUNT, said.sentence.words, span)
  ).map(({ value }) => Number(value));
  const fitting = groups.filter((group) => isOfIt(offersIn(group)));
  const size = count === undefined ? undefined : count + Number(praise.value.degree === "rest");
  const found = fitting.find((group) => offersIn(group).length === size) ?? fitting[0];
  // An answer that weighs the traveller's own offers, or praises one for anything but its price, means those that it shows.
  const isAmongShown = askedOffers(court).length > 1 || praise.value.measure !== "price";
  return isAmongShown && praised && isOfIt(offersIn(said.answer)) &&
      (!found || askedOffers(court).length > offersIn(found).length)
    ? said.answer
    : found;
}

function isMentioned(rival: Subject, { answer }: Said): boolean {
  return offersIn(answer).some(({ subjects }) => subjects.includes(rival)) ||
    answer.slice(0, SENTENCES_AROUND).some(({ sentence }) =>
      sentence.mentions.some(({ kind, data }) =>
        kind === "price" && data.some(({ subject }) => subject === rival)
      )
    );
}

/** «Автобус дешевле, но не успевает». */
function concededAround({ measure, sign }: Praise, said: Said): Set<Subject> {
  const concedes = (other: Said): boolean => {
    if (other === said) return says(said.sentence, MORE_THAN);
    return says(other.sentence, SET_ASIDE) ||
      praisesIn(other.sentence).some(({ value }) =>
        value.degree === "comparative" && value.measure === measure && value.sign === sign
      );
  };
  const around = said.answer.slice(
    Math.max(0, said.position - SENTENCES_AROUND),
    said.position + SENTENCES_AROUND,
  );
  const conceding = around.filter((other) => other.shown.length > 0 && concedes(other));
  return new Set(conceding.flatMap(({ shown }) => shown.flatMap(({ subjects }) => subjects)));
}
