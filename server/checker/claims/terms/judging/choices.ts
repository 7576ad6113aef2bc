/** The fares that a term is claimed of. */
import { anyOf } from "../../../../language/text/readers.ts";
import { isSetAgainst } from "../../../binding/split_clauses.ts";
import { timeValue } from "../../../evidence/datum.ts";
import type { EvidenceIndex } from "../../../evidence/evidence_index.ts";
import { nameKey, nameWords } from "../../../evidence/name_key.ts";
import { cuesIn, hasCue } from "../../../match/cues.ts";
import { type Span, within } from "../../../match/mention.ts";
import type { Court } from "../../claim.ts";
import type { Said } from "../../discourse/discourse.ts";
import { isInTitle } from "../../discourse/groups.ts";
import type { Pointer } from "../../discourse/pointers.ts";
import type { Referent, Referents } from "../../discourse/referent.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { termsIn } from "../reading/terms_in.ts";
import { CAR_TYPES } from "../trains.ts";
import { isLoose, isOfAnyFare, isOfOthers, reverses } from "./any_fare.ts";
import { type Choice, choiceOf, namedFares } from "./choice.ts";
import { asAsked, pinsInHand } from "./fare_in_hand.ts";
import { faresIn, type Pin, pinsIn, pinsNamed } from "./pins.ts";
import { everyFare, pointedFares } from "./pointed_fares.ts";
import { type Sale, salesIn, stanceOn } from "./stance.ts";

const LEADS_TO_PRICE = anyOf("-, :, (");
const AND = anyOf("и, или, and, or");
const ITEMS_BELOW = 8;

/** Each choice must bear the term out. */
export function choicesFor(
  mention: TermMention,
  said: Said,
  referent: Referent,
  referents: Referents,
  { index, turns }: Court,
): Choice[] {
  const sales = salesIn(referent.subjects);
  // A bus has one fare, and its rules are its carrier's.
  if (mention.term.ofOffer || referent.subjects.every(({ domain }) => domain === "bus")) {
    return [{ sales, pinned: namesTheEnd(mention, said, sales) }];
  }
  const isGuessed = referents.by === "guess" && referent.subjects.length > 1;
  if (isGuessed && !mention.holds && pinsIn(said, sales, index).length === 0) return [];
  const choices = everyFare(mention, said, sales, index) ??
    pinnedBy(mention, said, referent, referents, index).map((choice) =>
      referents.by === "context" && !referents.pointer && !isOfAnyFare(mention, said) &&
        !isLoose(mention, said, referents.by) && !reverses(mention, said, [])
        ? asAsked(choice, said, pinsNamed(turns.at(-1) ?? [], sales), index)
        : choice
    );
  // «Тариф с багажом невозвратный» is about the fares with baggage, be they in hand or not.
  const labels = termsIn(said.sentence).filter((other) =>
    other.label && other.term.ofRate && other.holds !== undefined && qualifies(other, mention, said)
  );
  const fits = (sale: Sale): boolean =>
    labels.every(({ term, holds }) => stanceOn(term, sale, index)?.holds === holds);
  if (labels.length === 0 || !sales.some(fits)) return choices;
  return choices.map((choice) =>
    choice.sales.some(fits)
      ? { ...choice, sales: choice.sales.filter(fits) }
      : { sales: sales.filter(fits), pinned: false }
  );
}

/** With the last city or the last time, «прилетите утром» is of the whole journey, and not of the ride to a change. */
function namesTheEnd({ term, phrase }: TermMention, { sentence }: Said, sales: readonly Sale[]): boolean {
  const keys = sentence.words.slice(phrase.first, phrase.next).map(({ text }) => nameKey(text));
  const ends = sales.flatMap(({ offer }) => offer.kind === "transport" ? offer.legs : []);
  const times = sentence.mentions.filter(({ kind }) => kind === "time").map(({ value }) => value);
  return term.ofOffer === true &&
    ends.some(({ to, arrival }) =>
      (to?.city && nameWords(to.city).every((word) => keys.includes(nameKey(word)))) ||
      (arrival && times.includes(timeValue(arrival.value)))
    );
}

function qualifies(label: TermMention, mention: TermMention, { sentence }: Said): boolean {
  return label.word.first < mention.word.first && label.phrase.first === mention.phrase.first &&
    !hasCue(AND, sentence.words, { first: label.word.next, next: mention.word.first });
}

function pinnedBy(
  mention: TermMention,
  said: Said,
  referent: Referent,
  referents: Referents,
  index: EvidenceIndex,
): Choice[] {
  const { pointer, by } = referents;
  const sales = salesIn(referent.subjects);
  const pinsOf = (one: Said): Pin[] => pinsIn(one, sales, index, one === said ? mention : undefined);
  const any: Choice = { sales, pinned: false };
  const pins = pinsOf(said);
  const own = faresIn(within(pins, ownSpan(mention, pins, said)));
  if (own.length > 0) return ownFares(own, pointer, said, sales);
  if (isOfAnyFare(mention, said) || isOfOthers(mention, said, pointer) || reverses(mention, said, pins)) {
    return [any];
  }
  const inHand = pinsInHand(mention, said, referent, pinsOf);
  // The fare of one of the offers guessed at says nothing of the others.
  const isOfEach = by !== "guess" ||
    referent.subjects.every((subject) =>
      inHand.some((pin) => pin.sales.some((sale) => sale.subject === subject))
    );
  const earlier = isOfEach ? inHand : [];
  const pointed = pointedFares(mention, said, { ...referents, each: [referent] }, { earlier, pins });
  if (pointed) return pointed;
  const near = by === "all" || by === "list" ? [] : pinsBeside(mention, pins, said);
  const isBefore = near.some(({ first }) => first < mention.word.first);
  if (near.some((pin) => pin.sales.length === 0) || (!isBefore && isLoose(mention, said, by))) return [any];
  // «Возвратный тариф» may be the title of the prices below it.
  const below = said.answer.slice(said.position + 1, said.position + ITEMS_BELOW).filter(({ block }) =>
    mention.label && block.parent === said.block && isInTitle(said)
  );
  return [choiceOf(isBefore ? near : [...near, ...earlier, ...below.flatMap(pinsOf)], sales)];
}

/** Each of «„Выгодный“ и „Максимум“» or of «оба бизнес-тарифа», and otherwise any that the phrase names. */
function ownFares(
  own: readonly Pin[],
  pointer: Pointer | undefined,
  said: Said,
  sales: readonly Sale[],
): Choice[] {
  const counted = own.length === 1 && pointer?.ofFares ? namedFares(own[0]!.sales) : [];
  if (counted.length === pointer?.count) return counted;
  return areListed(own, said)
    ? own.map((pin) => ({ ...choiceOf([pin], sales), named: own.length > 1 ? pin : undefined }))
    : [choiceOf(own, sales)];
}

function areListed(pins: readonly Pin[], { sentence: { words } }: Said): boolean {
  return pins.slice(1).every(({ first, kind }, at) =>
    (kind === "name" || kind === "class") && pins[at]!.kind === kind &&
    words.slice(pins[at]!.next, first).every(({ text }) => text.length === 1)
  );
}

/** Its phrase, with the price that settles a name in it. In «купе от 6 496 ₽ и СВ» the price is of the one car. */
function ownSpan({ term, phrase, word }: TermMention, pins: readonly Pin[], said: Said): Span {
  const { sentence } = said;
  const last = pins.findLastIndex(({ first }) => first < phrase.next);
  const price = pins[last]?.kind === "name" && pins[last].first >= phrase.first ? pins[last + 1] : undefined;
  if (
    price?.priced && price.first === phrase.next + 1 &&
    price.sales.every((sale) => pins[last]!.sales.includes(sale)) && price.sales.length > 0
  ) return { ...phrase, next: price.next };
  const classes = CAR_TYPES.includes(term) ? undefined : endOfClasses(pins.slice(last), phrase, said);
  if (classes) return { ...phrase, next: classes };
  const joints = CAR_TYPES.includes(term) ? cuesIn(AND, sentence.words, phrase) : [];
  return {
    first: joints.findLast(({ first }) => first < word.first)?.next ?? phrase.first,
    next: joints.find(({ first }) => first > word.first)?.first ?? phrase.next,
  };
}

/** The pin before the phrase, and the one after where the phrase leads to it or none stands before. */
function pinsBeside(
  { phrase, label, word }: TermMention,
  pins: readonly Pin[],
  { sentence }: Said,
): Pin[] {
  const { words } = sentence;
  const passed = pins.filter((pin) => pin.first < phrase.first && !isSetAgainst(sentence, pin));
  const before = passed.findLast(({ sales }) => sales.length > 0);
  const unknown = [...within(pins, phrase), ...before || !label ? [] : passed].filter(({ sales }) =>
    sales.length === 0
  );
  const later = pins.filter(({ first }) => first >= phrase.next);
  const leads = !before || ((label || word.next === phrase.next) && LEADS_TO_PRICE(words, phrase.next)) ||
    words[phrase.next]?.text === "|";
  const after = leads ? (later[0]?.sales.length === 0 ? later[0] : faresIn(later)[0]) : undefined;
  return [...label || !before ? unknown : [], ...[before, after].filter((pin) => pin !== undefined)];
}

/** A list such as «в классах 2Т, 2Э и 2Х» runs on past its phrase's comma, if no word follows it. */
function endOfClasses(pins: readonly Pin[], phrase: Span, said: Said): number | undefined {
  const list = pins.filter((_, at) => areListed(pins.slice(0, at + 1), said));
  const runsOn = list.length > 1 && list[0]!.kind === "class" && list[0]!.next === phrase.next;
  return runsOn && said.sentence.words[list.at(-1)!.next]?.kind !== "word" ? list.at(-1)!.next : undefined;
}
