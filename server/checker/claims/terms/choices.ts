/** The fares that a term is claimed of. */
import { anyOf } from "../../../language/text/readers.ts";
import type { EvidenceIndex } from "../../evidence/evidence_index.ts";
import { hasCue } from "../../match/cues.ts";
import { overlap, within } from "../../match/mention.ts";
import { recalled, type Said } from "../statements/discourse.ts";
import type { Referent, Referents } from "../statements/referents.ts";
import { faresIn, type Pin, pinsIn } from "./fares_meant.ts";
import type { TermMention } from "./read_terms.ts";
import { type Sale, salesOf } from "./stance.ts";
import { CAR_TYPES } from "./trains.ts";

/** The term must hold for one of `sales`. They are `pinned` when the answer has singled them out. */
export interface Choice {
  readonly sales: readonly Sale[];
  readonly pinned: boolean;
}

/** These turn from the fare in hand to some other. */
const ELSEWHERE = anyOf(
  "доплат*, дороже, подороже, дешевле, подешевле, дорог~, дешев~, выше, только в|у|по|на|с, другом|другой|других, появ*, начиная, " +
    "и возвратн*|невозвратн*, взять, возьм*, выбрать, выбер*, бери*, гибк*, upgrade, higher, dearer, pricier, cheaper, only in|on|with, flexible",
);
const FARE_NOUN = anyOf("тариф~, номер~, категори~, класс~, вагон~, fare, rate, room, class");
const LEADS_TO_PRICE = anyOf("-, :, (");
const OF_THESE = anyOf("эти, этих, таблиц~, выше, ниже, these");

/** Each choice must bear the term out. */
export function choicesFor(mention: TermMention, said: Said, referent: Referent, { pointer, by }: Referents, index: EvidenceIndex): Choice[] {
  const sales = referent.subjects.flatMap(salesOf);
  const pinsOf = (one: Said): Pin[] => pinsIn(one, sales, index);
  const any: Choice = { sales, pinned: false };
  const pins = pinsOf(said).filter((pin) => !overlap(pin, mention.word) && !(mention.term.selects && pin.kind !== "price" && pin.kind !== "name"));
  const own = faresIn(within(pins, mention.phrase));
  if (own.length > 0) return areListed(own, said) ? own.map((pin) => choiceOf([pin], sales)) : [choiceOf(own, sales)];
  if (isOfAnyFare(mention, said)) return [any];
  const earlier = (): Pin[] => faresIn((referent.run ?? lastDescribed(said, referent, pinsOf)).filter((one) => isAbout(one, referent)).flatMap(pinsOf));
  if (pointer?.ofFares && by !== "all") return pointedFares(pointer, [...earlier(), ...faresIn(pins)], any, said);
  const near = by === "all" || by === "list" ? [] : pinsBeside(mention, pins, said);
  if (near.some((pin) => pin.sales.length === 0)) return [any];
  const isBefore = near.some(({ first }) => first < mention.word.first);
  const isLoose = !mention.plain && !isBefore && by !== "list" && (mention.label || hasCue(FARE_NOUN, said.sentence.words, mention.phrase));
  return [isLoose ? any : choiceOf(isBefore ? near : [...near, ...earlier()], sales)];
}

/** A search's summary of a kind of car stands for the fares that details give of it, if none has its very price. */
function choiceOf(pins: readonly Pin[], all: readonly Sale[]): Choice {
  const sales = pins.flatMap((pin) => pin.sales);
  if (sales.length === 0) return { sales: all, pinned: false };
  const isSummary = sales.every(({ fare }) => fare?.summary && !fare.conditions);
  const detailed = isSummary ? all.filter(({ fare }) => !fare?.summary && sales.some((one) => one.fare!.category === fare?.category)) : [];
  return { sales: [...sales, ...detailed], pinned: pins.every(({ kind }) => kind === "price") && detailed.length === 0 };
}

/** «Тарифы „Выгодный“ и „Максимум“». */
function areListed(pins: readonly Pin[], { sentence: { words } }: Said): boolean {
  return pins.slice(1).every(({ first, kind }, at) => kind === "name" && pins[at]!.kind === kind && words.slice(pins[at]!.next, first).every(({ text }) => text.length === 1));
}

function isOfAnyFare({ among, term, phrase, label, cost }: TermMention, { sentence: { words } }: Said): boolean {
  // «Завтрак есть» may be at another rate; «завтрак включён» is at this one.
  const isOffered = term.implies?.includes("meals") && !label && !cost && hasCue(OFFERED, words, phrase);
  const from = label ? phrase.first : 0;
  return among === "some" || CAR_TYPES.includes(term) || term.ofSeat !== undefined || isOffered === true || hasCue(ELSEWHERE, words, { first: Math.max(from, phrase.first - LOOK_BACK), next: phrase.next });
}

const OFFERED = anyOf("есть, можно, доступ*, available");
const LOOK_BACK = 6;

/** The pin before the phrase, and the one after where the phrase leads to it or none stands before. */
function pinsBeside({ phrase, label }: TermMention, pins: readonly Pin[], { sentence: { words } }: Said): Pin[] {
  const unknown = within(pins, phrase).filter(({ sales }) => sales.length === 0);
  const passed = pins.filter(({ first }) => first < phrase.first);
  const before = passed.findLast(({ sales }) => sales.length > 0);
  const later = pins.filter(({ first }) => first >= phrase.next);
  const leads = !before || (label && LEADS_TO_PRICE(words, phrase.next)) || words[phrase.next]?.text === "|";
  const after = leads ? (later[0]?.sales.length === 0 ? later[0] : faresIn(later)[0]) : undefined;
  return [...label ? unknown : [], ...[before, after].filter((pin) => pin !== undefined)];
}

/** «Оба тарифа» and «второй тариф» are among those described; «все тарифы» may also be all that there are. */
function pointedFares(pointer: NonNullable<Referents["pointer"]>, pins: readonly Pin[], any: Choice, { sentence: { words } }: Said): Choice[] {
  const fares = pins.filter((pin, at) => !pins.slice(0, at).some((other) => other.sales.some((sale) => pin.sales.includes(sale))));
  const each = fares.map((pin) => choiceOf([pin], any.sales));
  if (pointer.kind === "nth") return [(each.length > 1 ? each.at(pointer.count! > 0 ? pointer.count! - 1 : -1) : undefined) ?? any];
  if (pointer.count !== undefined) return each.length === pointer.count ? each : [any];
  const isOfThese = each.length > 1 || hasCue(OF_THESE, words, pointer);
  return each.length > 0 && (isOfThese || each[0]!.pinned) ? each : [any];
}

/** The list, or else the line, in which the conversation last gave any of the offer's fares. */
function lastDescribed(said: Said, referent: Referent, pinsOf: (one: Said) => Pin[]): readonly Said[] {
  const earlier = recalled(said).filter((one) => isAbout(one, referent));
  const last = earlier.find((one) => faresIn(pinsOf(one)).length > 0);
  const isItem = last?.block.form === "item" || last?.block.form === "row";
  return earlier.filter(({ block }) => block === last?.block || (isItem && last.block !== said.block && block.parent === last.block.parent && block.form === last.block.form)).reverse();
}

/** A sentence that shows only other offers may still have a word such as «купе» or «Максимум». */
function isAbout({ shown, clauses }: Said, { subjects }: Referent): boolean {
  const own = [...shown.flatMap((one) => one.subjects), ...clauses.flatMap((clause) => [...clause.subjects])];
  return own.length === 0 || own.some((subject) => subjects.includes(subject));
}
