/** Reads a superlative: whom it praises, among whom, and by what. */
import type { Found, Reader } from "../../../language/text/pattern.ts";
import { anyOf, readBefore } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import type { Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { overlap, type Sentence, type Span } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import type { Phrase } from "../terms/phrases.ts";
import { phraseIn, termsIn } from "../terms/terms_in.ts";
import { isSame, offersIn, recalled, type Said, type Shown } from "./discourse.ts";
import { areAlternatives, type Measure, type Reading, type Row } from "./measures.ts";
import { endsMeant, type Praise, PRAISES, speaksOfArrival } from "./qualities.ts";
import { COUNT, groupsAround, referentsOf } from "./referents.ts";
import { type Condition, scopeIn } from "./scope.ts";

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

const NOT_ABSOLUTE = anyOf(
  "не, один|одна|одно|одним|одной|одного из, из, почти, чуть|едва ли не, в числе, среди, после, чем, дороже, дешевле, быстрее, " +
    "два, две, три, четыре, пять, not|isnt|arent|hardly the?, far from the, one of the, among the, almost|nearly the, " +
    "second|third|next -?, than the, after the, two, three, four, five",
);
/** «Дороже самого дешёвого» and «самые дешёвые» refer to the best and praise no one offer. */
const REFERRING = anyOf("самого, самой, самых, самые, самом, самому");
const DECLINED = anyOf(
  "не назов*|назвать|является|будет|подойд*|подход*|брал*|советую|рекомендую, wouldnt take|recommend",
);
const OF_FARES = anyOf(
  "тариф~, номер~, мест~, пар~, полк~, класс~, вагон~, категори~, связк~, сочетани~, день, дни, дат~, day, date, fare, room, rate, seat*, berth*, pair, class, car",
);
const AMONG_LISTED = anyOf(
  "из|среди них|этих|двух|трех|четырех|пяти|перечисленн*|предложенн*|показанн*, в этом|этой? списке|подборке|таблице, of|among these|them|those, of the two|three|four|five",
);
const AMONG_ALL = anyOf(
  "из|среди всех? найденн*, из|среди всех, в выдаче|поиске|продаже|городе, на эту|этот дату|день, за весь? день, на маршруте, вообще, in the whole|entire|search|results, of all, overall, that day",
);
const NEUTRAL = anyOf(
  "среди, among, мест, двоих, троих, четверых, вариант~, предложени~, способ~, здесь, сейчас, сегодня, получ*, выход*, оказ*, обойд*, доед*, добра*, ехать, лететь, всем, всей, пассажир*, гост*, " +
    "четырех, пяти, найденн*, просмотренн*, перевозчик*, дату, день, выдаче, поиске, списке, таблице, городе, маршруте, дороге, пути, я, мой, наш, " +
    "советую, рекомендую, берите, бы, взял*, выбрал*, заодно, притом, при этом, option, one, choice, way, whole, search, overall, two, three, four, five, them, here, found",
);
/** With these a request may rule offers out in ways that only the traveller's own words tell. */
const RULING_OUT = anyOf(
  "после, часам, утру, вечеру, обеду, полуночи, началу, раньше, позже, успе*, только, не, без, чтоб*, поближе, рядом, before, after, by, only, not, near",
);
const NARROWING = anyOf(
  "из, среди, для, с, со, без, по, при, до, после, к, если, of, among, for, with, after, before, if",
);
const PRONOUN = anyOf("он, она, него, нее, it");
const VERB = /(?:[еиюя]т|[еи]те|ть|ся)$/;
const SENTENCES_AROUND = 20;
const RECENT_TURNS = 3;
const LEADS_ON = anyOf("-, :, - это|у|в, is|was the?");

export function contestOf(praise: Found<Praise>, said: Said, court: Court): Contest | undefined {
  const { sentence } = said;
  const phrase = phraseIn(sentence, praise);
  if (!isAsserted(praise, phrase, sentence)) return undefined;
  const named = praisedIn(praise, phrase, said, court);
  const spans = scopeSpans(praise, phrase, said);
  const own = scopeIn(sentence, spans, court);
  const described = !named && praise.value.adverb && own.conditions.length > 0;
  // «Дешевле всего поезд» compares kinds of transport, which a list may give without naming an offer.
  const isOfModes = described && hasAny(DOMAIN_NOUN, sentence, spans);
  const group = isOfModes ? undefined : listedFor(praise, spans, named, said, court);
  const context = contextOf(said, court);
  const asked = context.map((other) => scopeIn(other, [wholeOf(other)], court));
  const field = group ? offersIn(group).flatMap(({ subjects }) => subjects) : court.index.subjects;
  const terms = [
    described ? [] : own.terms,
    ...asked.map((scope) => [...own.terms, ...scope.terms]),
    ...asked.flatMap((scope) => scope.terms.map((term) => [term])),
  ];
  const conditions = [
    ...described ? [] : own.conditions,
    ...asked.flatMap((scope) => scope.conditions.filter((one) => !isOfModes || one !== scope.kind)),
  ];
  const isRuledOut = !hasAny(AMONG_ALL, sentence, spans) &&
    context.some(rulesOut);
  return {
    praised: described
      ? field.filter((subject) =>
        own.required.every((meets) => meets(subject)) && (!isOfModes || own.kind?.(subject))
      )
      : named ?? [],
    sign: praise.value.sign,
    readings: measuresOf(praise, phrase, sentence, context).flatMap((measure): Reading[] =>
      measure === "price"
        ? [
          ...terms.map((some) => ({ measure, terms: some })),
          ...group ? [{ measure, stated: group, terms: own.terms }] : [],
        ]
        : [{ measure }]
    ),
    conditions: group ? conditions.slice(0, described ? 0 : own.conditions.length) : conditions,
    listed: group && offersIn(group).map(({ subjects }) => subjects),
    beyondPage: !group && (conditions.length === 0 || isOfModes) && !isRuledOut && praise.value.sign === 1 &&
      !hasAny(AMONG_ALL, sentence, spans),
    sure: spans.every((span) => isUnderstood(span, praise, said)) &&
      (described || own.required.every((meets) => named?.some((subject) => meets(subject) !== false))),
    excuses: ({ subject: rival, slot }) =>
      (isRuledOut && !group && !court.evidence[slot]!.query &&
        !isMentioned(rival, said)) ||
      isConceded(rival, praise.value, said),
  };
}

export function rulesOut(sentence: Sentence): boolean {
  // A limit that was read, as in «после 19:00», is a condition already.
  return cuesIn(RULING_OUT, sentence.words, wholeOf(sentence)).some(({ next }) =>
    !sentence.mentions.some(({ first, bound }) => bound && first === next)
  );
}

function hasAny(cue: Reader<unknown>, { words }: Sentence, spans: readonly Span[]): boolean {
  return spans.some((span) => hasCue(cue, words, span));
}

function isAsserted(praise: Found<Praise>, phrase: Phrase, { words }: Sentence): boolean {
  const isOfFares = praise.value.measure === "price" &&
    hasCue(OF_FARES, words, { first: praise.next, next: praise.next + 2 });
  return !phrase.idle && !isOfFares && !REFERRING(words, praise.first) &&
    !readBefore(NOT_ABSOLUTE, words, praise.first) &&
    !hasCue(DECLINED, words, { first: praise.next, next: phrase.next });
}

/** The offer in its phrase or the one that the phrase leads to; failing those, the one in hand if the phrase has no other subject. */
function praisedIn(
  praise: Found<Praise>,
  phrase: Phrase,
  said: Said,
  court: Court,
): readonly Subject[] | undefined {
  const { words, mentions } = said.sentence;
  const isValued = mentions.some(({ kind }) => kind === "time" || kind === "price");
  const meant = (shown: Shown): readonly Subject[] =>
    isValued
      ? shown.subjects
      : shown.namesakes.filter((one) => areAlternatives([one], shown.subjects, court));
  const own = said.shown.filter(({ compared, named }) => !compared && named);
  const opensSentence = !own.some(({ first }) => first < phrase.first) || words[phrase.next]?.text === "-";
  const inPhrase = own.filter((shown) => overlap(shown, phrase));
  const isLedTo = ({ first, next, compared }: Shown): boolean =>
    !compared && next > phrase.next &&
    (inPhrase.length === 0 || (first > phrase.next && first <= phrase.next + 3));
  const led = opensSentence && LEADS_ON(words, phrase.next) ? said.shown.find(isLedTo) : undefined;
  const [shown] = [led, inPhrase.findLast(({ first }) => first < praise.first), inPhrase[0]].filter((one) =>
    one !== undefined
  );
  if (shown) return inPhrase.length > 1 && !led ? inPhrase.flatMap(meant) : meant(shown);
  const hasSubject = praise.value.adverb &&
    (phrase.items.some(({ kind }) => kind === "term") || hasCue(DOMAIN_NOUN, words, phrase));
  if (
    hasSubject ||
    (LEADS_ON(words, phrase.next) && said.block.form !== "heading" && phrase.next + 1 < words.length &&
      own.length === 0 && !hasCue(PRONOUN, words, phrase))
  ) return undefined;
  const { each, by } = referentsOf(said, { first: phrase.first, next: praise.first + 1 }, () => true, court);
  if (by === "list") return each[0]!.subjects;
  return by === "guess" || by === "all" ? [] : each.flatMap(({ subjects }) => subjects);
}

/** Its phrase without the praised offer's name, and the phrase before where that opens the sentence and names no offer. */
function scopeSpans(praise: Span, phrase: Phrase, { sentence, shown }: Said): Span[] {
  const names = shown.filter(({ named }) => named);
  const isLeadIn = phrase.first > 0 && !hasCue(PRONOUN, sentence.words, phrase) &&
    !names.some(({ first }) => first < phrase.first) &&
    !sentence.mentions.some(({ first, kind, bound }) => first < phrase.first && kind === "price" && !bound);
  const and = phrase.items.filter(({ kind }) => kind === "and");
  const first = isLeadIn ? 0 : and.findLast(({ next }) => next <= praise.first)?.next ?? phrase.first;
  const isQualified =
    phraseIn(sentence, { first: phrase.next + 2, next: phrase.next + 3 }).first > phrase.next &&
    RELATIVE(sentence.words, phrase.next);
  const next = isQualified
    ? sentence.words.length
    : and.find((item) =>
      item.first >= praise.next && !termsIn(sentence).some(({ word }) => word.next === item.first)
    )?.first ?? phrase.next;
  const isScope = (name: Shown): boolean =>
    name.first >= praise.next && names.some((other) => other.next > next);
  const holes = [praise, ...names.filter((name) => !isScope(name))];
  const kept = Array.from({ length: next - first }, (_, at) => ({ first: first + at, next: first + at + 1 }))
    .filter((word) => !holes.some((hole) => overlap(hole, word)));
  return kept;
}

const RELATIVE = (words: Sentence["words"], at: number): boolean =>
  words[at]?.text === "," && THAT(words, at + 1) !== undefined;
const THAT = anyOf("где, куда, котор~, that, which");

function isUnderstood(span: Span, praise: Span, { sentence, shown }: Said): boolean {
  // Before the praise only a phrase such as «из недорогих» or «для ребёнка» can narrow it.
  const named = shown.findLast((one) => one.named && one.next <= span.first);
  if (
    span.first < praise.first &&
    !hasCue(NARROWING, sentence.words, { first: named?.next ?? 0, next: span.first })
  ) return true;
  const item = phraseIn(sentence, span).items.find((one) => overlap(one, span));
  const value = sentence.mentions.find((one) => overlap(one, span));
  if (value?.kind === "time" && !value.bound && span.first < praise.first) return false;
  return !item || !["word", "void", "not", "if"].includes(item.kind) ||
    [NEUTRAL, DOMAIN_NOUN].some((known) => known(sentence.words, span.first)) ||
    endsMeant(sentence, span, span).length > 0 ||
    (item.kind === "word" && VERB.test(sentence.words[span.first]!.text));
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
  const isOfIt = (offers: readonly Shown[]): boolean =>
    praised
      ? offers.some((shown) => isSame(shown, { subjects: praised })) &&
        offers.some(({ subjects }) =>
          !isSame({ subjects }, { subjects: praised }) && areAlternatives(subjects, praised, court)
        )
      : offers.length > 1;
  const [count] = [...spans, { first: praise.first, next: praise.next + 1 }].flatMap((span) =>
    cuesIn(COUNT, said.sentence.words, span)
  ).map(({ value }) => Number(value));
  const fitting = groups.filter((group) => isOfIt(offersIn(group)));
  const size = count === undefined ? undefined : count + Number(praise.value.degree === "rest");
  return fitting.find((group) => offersIn(group).length === size) ?? fitting[0];
}

/** The titles above it, and what the traveller last asked. */
export function contextOf(said: Said, { turns }: Court): Sentence[] {
  const { parent } = said.block;
  const lead = recalled(said).slice(0, 1).filter(({ block, shown }) =>
    block === said.block && shown.length === 0
  );
  const titles = [parent, parent?.parent].flatMap((block) => block?.sentences.slice(-2) ?? []);
  return [
    ...lead.map(({ sentence }) => sentence),
    ...titles,
    ...turns.slice(-RECENT_TURNS).flatMap((turn) => turn.slice(-10)),
  ];
}

function measuresOf(
  praise: Found<Praise>,
  phrase: Span,
  sentence: Sentence,
  context: readonly Sentence[],
): Measure[] {
  const { measure, adverb } = praise.value;
  if (measure !== "departure") return [measure];
  // «Самый ранний поезд прибывает в 8:05» may be the first to leave.
  const ends = endsMeant(
    sentence,
    praise,
    adverb ? phrase : { first: praise.first - 1, next: praise.next + 1 },
  );
  return ends.length > 0
    ? ends
    : [sentence, ...context].some(speaksOfArrival)
    ? ["departure", "arrival"]
    : ["departure"];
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
function isConceded(rival: Subject, { measure, sign }: Praise, said: Said): boolean {
  return said.answer.slice(Math.max(0, said.position - SENTENCES_AROUND), said.position + SENTENCES_AROUND)
    .some((other) =>
      other !== said && other.shown.some(({ subjects }) => subjects.includes(rival)) &&
      (hasCue(SET_ASIDE, other.sentence.words, wholeOf(other.sentence)) ||
        cuesIn(PRAISES, other.sentence.words, wholeOf(other.sentence)).some(({ value }) =>
          value.degree === "comparative" && value.measure === measure && value.sign === sign
        ))
    );
}

const SET_ASIDE = anyOf(
  "не успе*|подход*|подойд*|годит*, слишком рано|поздно, поздно, выше лимита|бюджета, too late|early",
);
