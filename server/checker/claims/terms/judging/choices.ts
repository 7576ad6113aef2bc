/** The fares that a term is claimed of. */
import { anyOf } from "../../../../language/text/readers.ts";
import type { EvidenceIndex } from "../../../evidence/evidence_index.ts";
import { nameKey, nameWords } from "../../../evidence/name_key.ts";
import type { Court } from "../../claim.ts";
import { cuesIn, hasCue, wholeOf } from "../../../match/cues.ts";
import { overlap, type Span, within } from "../../../match/mention.ts";
import { recalled, type Said } from "../../discourse/discourse.ts";
import { isInTitle } from "../../discourse/groups.ts";
import type { Referent, Referents } from "../../discourse/referents.ts";
import { faresIn, type Pin, pinsIn, pinsNamed } from "./pins.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { type Sale, salesIn, stanceOn } from "./stance.ts";
import { ADJECTIVE } from "../reading/phrases.ts";
import { phraseIn, termsIn } from "../reading/terms_in.ts";
import { areAkin } from "../term.ts";
import { CAR_TYPES } from "../trains.ts";

/** The term must hold for one of `sales`. They are `pinned` when the answer has singled them out. */
export interface Choice {
  readonly sales: readonly Sale[];
  readonly pinned: boolean;
}

/** These turn from the fare in hand to some other. */
const ELSEWHERE = anyOf(
  "доплат*, дороже, подороже, дешевле, подешевле, дорог~, дешев~, базов~, средн~, старш~, младш~, выше, только в|у|по|на|с, другом|другой|других, появ*, начиная, " +
    "и возвратн*|невозвратн*, взять, возьм*, выбрать, выбер*, бери*, гибк*, upgrade, higher, dearer, pricier, cheaper, only in|on|with, flexible",
);
const TAKING = anyOf("взять, возьм*, бери*");
const WITHOUT = anyOf("без");
const TURNING = anyOf("нет, но, зато, однако, друг~, остальн*, no, but, other");
const FARE_NOUN = anyOf("тариф~, номер~, категори~, класс~, вагон~, fare, rate, room, class");
/** An adjective, in either language. */
const DESCRIBING = new RegExp(`${ADJECTIVE.source}|[a-z]$`);
const EVERY_FARE = anyOf("все|всех|любом|любой|каждом его|ее|их? тариф~, every fare, all its? fares");
const OF_THE_OFFER = anyOf("его, ее, их, него, нее, них, нем, ней, its, it");
const LEADS_TO_PRICE = anyOf("-, :, (");
const AND = anyOf("и, или, and, or");
const OFFERED = anyOf("есть, можно, доступ*, прода*, available, on sale");
const RELATIVE = anyOf("где, куда, в котор~");
const LOOK_BACK = 6;
const ITEMS_BELOW = 8;
const THIS_ONE = anyOf("ваш~, этом, этого, этому, выбранн~, your, this");
const OF_THESE = anyOf("эти, этих, таблиц~, выше, ниже, these");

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

/** An opening paragraph that names no fare of its own is about the one fare or class that the question named. */
function asAsked(choice: Choice, said: Said, asked: readonly Pin[], index: EvidenceIndex): Choice {
  if (asked.length !== 1 || said.block !== said.answer[0]!.block) return choice;
  const all = salesIn([asked[0]!.sales[0]!.subject]);
  const isMovedOn = said.answer.slice(0, said.position + 1).some((one) =>
    hasCue(TURNING, one.sentence.words, wholeOf(one.sentence)) ||
    pinsIn(one, all, index).some(({ sales }) => !sales.some((sale) => asked[0]!.sales.includes(sale)))
  );
  const sales = choice.sales.filter((sale) => asked[0]!.sales.includes(sale));
  return isMovedOn || sales.length === 0 ? choice : { ...choice, sales };
}

/** «Во Владивосток прилетите утром» is of the whole journey, and not of the ride to a change. */
function namesTheEnd({ term, phrase }: TermMention, { sentence }: Said, sales: readonly Sale[]): boolean {
  const keys = sentence.words.slice(phrase.first, phrase.next).map(({ text }) => nameKey(text));
  const ends = sales.flatMap(({ offer }) => offer.kind === "transport" ? offer.legs : []);
  return term.ofOffer === true &&
    ends.some(({ to }) => to?.city && nameWords(to.city).every((word) => keys.includes(nameKey(word))));
}

/** «У неё на любом тарифе»: each that the answer has given if it has given several, and else each that the search has. */
function everyFare(
  { phrase, term }: TermMention,
  said: Said,
  sales: readonly Sale[],
  index: EvidenceIndex,
): Choice[] | undefined {
  const { words } = said.sentence;
  const isOfOffer = hasCue(OF_THE_OFFER, words, phrase) ||
    said.shown.some((shown) => shown.named && overlap(shown, phrase));
  if (!term.ofRate || !isOfOffer || !hasCue(EVERY_FARE, words, phrase) || hasCue(OF_THESE, words, phrase)) {
    return undefined;
  }
  const given = recalled(said).filter(({ answer }) => answer === said.answer).flatMap((one) =>
    faresIn(pinsIn(one, sales, index))
  ).filter(({ priced }) => priced);
  const isSeveral = new Set(given.map((pin) => pin.sales[0])).size > 1 && sales[0]!.subject.domain !== "rail";
  const listed = sales.filter(({ slot }) =>
    slot === sales.findLast(({ offer }) => offer.origin === "search")?.slot
  );
  if (new Set(listed.map(({ subject }) => subject)).size > 1) return undefined;
  return isSeveral
    ? given.map((pin) => choiceOf([pin], sales))
    : listed.map((sale) => ({ sales: [sale], pinned: true }));
}

function qualifies(label: TermMention, mention: TermMention, { sentence }: Said): boolean {
  return label.word.first < mention.word.first && label.phrase.first === mention.phrase.first &&
    !hasCue(AND, sentence.words, { first: label.word.next, next: mention.word.first });
}

function pinnedBy(
  mention: TermMention,
  said: Said,
  referent: Referent,
  { pointer, by }: Referents,
  index: EvidenceIndex,
): Choice[] {
  const sales = salesIn(referent.subjects);
  const pinsOf = (one: Said): Pin[] => pinsIn(one, sales, index, one === said ? mention : undefined);
  const any: Choice = { sales, pinned: false };
  const pins = pinsOf(said);
  const own = faresIn(within(pins, ownSpan(mention, pins, said)));
  if (own.length === 1 && pointer?.ofFares && pointer.count === namedFares(own[0]!.sales).length) {
    return namedFares(own[0]!.sales);
  }
  if (own.length > 0) {
    return areListed(own, said) ? own.map((pin) => choiceOf([pin], sales)) : [choiceOf(own, sales)];
  }
  const isRelative = RELATIVE(said.sentence.words, mention.phrase.first) ??
    RELATIVE(said.sentence.words, mention.phrase.first - 1);
  if (
    isOfAnyFare(mention, said) || (pointer?.kind === "some" && !isRelative) || reverses(mention, said, pins)
  ) return [any];
  const earlier = pinsInHand(mention, said, referent, pinsOf);
  const isOfSeveral = pointer?.kind === "all" && overlap(pointer, mention.phrase) && by === "context" &&
    referent.subjects.length === 1 && earlier.length > 1;
  if (pointer && (pointer.ofFares || isOfSeveral) && by !== "all") {
    if (!referent.shown && referent.subjects.length > 1) return [any];
    // «В СВ все тарифы возвратные».
    const here = faresIn(pins.filter(({ first }) => first < pointer.first));
    return pointedFares(
      pointer,
      here.length > 0 && !pointer.count ? here : [...earlier, ...faresIn(pins)],
      any,
      said,
    );
  }
  const near = by === "all" || by === "list" ? [] : pinsBeside(mention, pins, said);
  const isBefore = near.some(({ first }) => first < mention.word.first);
  if (near.some((pin) => pin.sales.length === 0) || (!isBefore && isLoose(mention, said, by))) {
    return [any];
  }
  // «Возвратный тариф» may be the title of the prices below it.
  const below = said.answer.slice(said.position + 1, said.position + ITEMS_BELOW).filter(({ block }) =>
    block.parent === said.block && isInTitle(said)
  );
  return [
    choiceOf(isBefore ? near : [...near, ...earlier, ...mention.label ? below.flatMap(pinsOf) : []], sales),
  ];
}

/** «В 2Х с животными нельзя. В этом поезде с кошкой можно»: what was just denied is granted of some other fare. */
function reverses({ term, holds }: TermMention, said: Said, pins: readonly Pin[]): boolean {
  return holds === true && pins.length === 0 &&
    recalled(said).slice(0, LOOK_BACK).some(({ block, sentence }) =>
      block === said.block &&
      termsIn(sentence).some((other) => areAkin(other.term, term) && other.holds === false)
    );
}

/** A rate stays in hand from one answer to the next; a room, only where the words point back at it. */
function pinsInHand(
  { term, phrase }: TermMention,
  said: Said,
  referent: Referent,
  pinsOf: (one: Said) => Pin[],
): readonly Pin[] {
  const isRemembered = term.ofRate || hasCue(THIS_ONE, said.sentence.words, phrase);
  const described = (referent.run ?? lastDescribed(said, referent, pinsOf)).filter((one) =>
    isAbout(one, referent) && (isRemembered || one.answer === said.answer)
  );
  return surest(faresIn(described.flatMap(pinsOf)));
}

/** Its phrase, with the price that settles a name in it. In «купе от 6 496 ₽ и СВ» the price is of the one car. */
function ownSpan({ term, phrase, word }: TermMention, pins: readonly Pin[], { sentence }: Said): Span {
  const last = pins.findLastIndex(({ first }) => first < phrase.next);
  const price = pins[last]?.kind === "name" && pins[last].first >= phrase.first ? pins[last + 1] : undefined;
  if (
    price?.priced && price.first === phrase.next + 1 &&
    price.sales.every((sale) => pins[last]!.sales.includes(sale)) && price.sales.length > 0
  ) return { ...phrase, next: price.next };
  const joints = CAR_TYPES.includes(term) ? cuesIn(AND, sentence.words, phrase) : [];
  return {
    first: joints.findLast(({ first }) => first < word.first)?.next ?? phrase.first,
    next: joints.find(({ first }) => first > word.first)?.first ?? phrase.next,
  };
}

/** With nothing before it to hold on to, it may be bringing in a fare of its own. */
function isLoose(
  { plain, label, term, phrase }: TermMention,
  { sentence }: Said,
  by: Referents["by"],
): boolean {
  if (by === "list") return false;
  const isOfOtherFare = cuesIn(FARE_NOUN, sentence.words, phrase).some(({ first }) =>
    phraseIn(sentence, phrase).items.some(({ kind, next }) => kind === "word" && next === first) &&
    DESCRIBING.test(sentence.words[first - 1]!.text)
  );
  const isAmongOthers = term.selects === true && sentence.mentions.some(({ kind }) => kind === "price");
  return isAmongOthers || isOfOtherFare || (!plain && label);
}

/** Where prices were given, «купе» and «нижние» only led up to them. */
function surest(pins: readonly Pin[]): readonly Pin[] {
  const sure = pins.filter(({ priced, kind }) => priced || kind === "name");
  return sure.length > 0 ? sure : pins;
}

/** A search's summary of a kind of car stands for the fares that details give of it, if none has its very price. */
function choiceOf(pins: readonly Pin[], all: readonly Sale[]): Choice {
  const sales = pins.flatMap((pin) => pin.sales);
  if (sales.length === 0) return { sales: all, pinned: false };
  const isSummary = sales.every(({ fare }) => fare?.summary && !fare.conditions);
  const detailed = isSummary
    ? all.filter(({ fare }) => !fare?.summary && sales.some((one) => one.fare!.category === fare?.category))
    : [];
  return {
    sales: [...sales, ...detailed],
    pinned: pins.every(({ priced }) => priced) && detailed.length === 0,
  };
}

/** «Тарифы „Выгодный“ и „Максимум“». */
function areListed(pins: readonly Pin[], { sentence: { words } }: Said): boolean {
  return pins.slice(1).every(({ first, kind }, at) =>
    (kind === "name" || kind === "class") && pins[at]!.kind === kind &&
    words.slice(pins[at]!.next, first).every(({ text }) => text.length === 1)
  );
}

function isOfAnyFare(
  { among, term, phrase, label, cost, first, next, holds, word }: TermMention,
  { sentence: { words } }: Said,
): boolean {
  // «Завтрак есть» may be at another rate; «завтрак включён» is at this one.
  const isOffered = term.selects
    ? !label && hasCue(OFFERED, words, { first: 0, next: phrase.next })
    : term.implies?.includes("meals") && !label && !cost && hasCue(OFFERED, words, phrase);
  const from = label ? phrase.first : 0;
  // The term's own words, a name such as «Базовый», «без доплаты» and «взять кошку» turn nowhere.
  const turns = (cue: Span): boolean =>
    !overlap(cue, holds ? word : { first, next }) && !(cue.first > 0 && words[cue.first]!.capital) &&
    !WITHOUT(words, cue.first - 1) && !(term.companion && TAKING(words, cue.first));
  return among === "some" || CAR_TYPES.includes(term) || term.ofSeat !== undefined || isOffered === true ||
    cuesIn(ELSEWHERE, words, { first: Math.max(from, phrase.first - LOOK_BACK), next: phrase.next }).some(
      turns,
    );
}

/** The pin before the phrase, and the one after where the phrase leads to it or none stands before. */
function pinsBeside(
  { phrase, label, word }: TermMention,
  pins: readonly Pin[],
  { sentence: { words } }: Said,
): Pin[] {
  const passed = pins.filter(({ first }) => first < phrase.first);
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

/** «Оба тарифа» and «второй тариф» are among those described; «все тарифы» may also be all that there are. */
function pointedFares(
  pointer: NonNullable<Referents["pointer"]>,
  pins: readonly Pin[],
  any: Choice,
  { sentence: { words } }: Said,
): Choice[] {
  const fares = pins.filter((pin, at) =>
    !pins.slice(0, at).some((other) => other.sales.some((sale) => pin.sales.includes(sale)))
  );
  const each = fares.map((pin) => choiceOf([pin], any.sales));
  if (pointer.kind === "nth") {
    return [(each.length > 1 ? each.at(pointer.count! > 0 ? pointer.count! - 1 : -1) : undefined) ?? any];
  }
  if (pointer.count !== undefined) {
    return [each, namedFares(any.sales)].find(({ length }) => length === pointer.count) ?? [any];
  }
  const isOfThese = each.length > 1 || hasCue(OF_THESE, words, pointer);
  if (each.length > 0 && (isOfThese || each[0]!.pinned)) return each;
  const isOfOne = each.length === 0 && any.sales.every(({ subject }) => subject === any.sales[0]!.subject);
  return isOfOne && pointer.ofFares === "fares"
    ? any.sales.map((sale) => ({ sales: [sale], pinned: true }))
    : [any];
}

/** «В обоих номерах», of a hotel that has two, whatever their rates; «оба бизнес-тарифа» likewise. */
function namedFares(sales: readonly Sale[]): Choice[] {
  const byName = Map.groupBy(sales, ({ fare }) => fare?.name?.value);
  return byName.has(undefined) ? [] : [...byName.values()].map((own) => ({ sales: own, pinned: false }));
}

/** The list, or else the line, in which the conversation last gave any of the offer's fares. */
function lastDescribed(said: Said, referent: Referent, pinsOf: (one: Said) => Pin[]): readonly Said[] {
  const earlier = recalled(said).filter((one) => isAbout(one, referent));
  const last = earlier.find((one) =>
    faresIn(pinsOf(one)).some(({ priced, kind }) => priced || kind !== "room")
  );
  const isItem = last?.block.form === "item" || last?.block.form === "row";
  return earlier.filter(({ block }) =>
    block === last?.block ||
    (isItem && last.block !== said.block && block.parent === last.block.parent &&
      block.form === last.block.form)
  ).reverse();
}

/** A sentence that shows only other offers may still have a word such as «купе» or «Максимум». */
function isAbout({ shown, clauses }: Said, { subjects }: Referent): boolean {
  const own = [...shown.flatMap((one) => one.subjects), ...clauses.flatMap((clause) => [...clause.subjects])];
  return own.length === 0 || own.some((subject) => subjects.includes(subject));
}
