/** The fares that «оба тарифа», «второй тариф» or «на любом тарифе» point at. */
import { anyOf } from "../../../../language/text/readers.ts";
import type { EvidenceIndex } from "../../../evidence/evidence_index.ts";
import { hasCue } from "../../../match/cues.ts";
import { overlap } from "../../../match/mention.ts";
import { recalled, type Said } from "../../discourse/discourse.ts";
import type { Pointer } from "../../discourse/pointers.ts";
import type { Referents } from "../../discourse/referent.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { has } from "../reading/site.ts";
import { phraseIn } from "../reading/terms_in.ts";
import { type Choice, choiceOf, namedFares } from "./choice.ts";
import { faresIn, type Pin, pinsIn } from "./pins.ts";
import { type Sale, salesIn } from "./stance.ts";

const EVERY_FARE = anyOf("все|всех|любом|любой|каждом его|ее|их? тариф~, every fare, all its? fares");
const OF_THE_OFFER = anyOf("его, ее, их, него, нее, них, нем, ней, its, it, them");
const OF_THESE = anyOf("эти, этих, таблиц~, выше, ниже, these");

/** `undefined` where nothing points at fares. `earlier` are those in hand, and `pins` those of its own sentence. */
export function pointedFares(
  { phrase }: TermMention,
  said: Said,
  { pointer, by, each: [referent] }: Referents,
  { earlier, pins }: Readonly<Record<"earlier" | "pins", readonly Pin[]>>,
): Choice[] | undefined {
  // «Оба места нижние, тариф возвратный» has gone on to another subject.
  if (
    !pointer || by === "all" ||
    (!overlap(pointer, phrase) && has(phraseIn(said.sentence, phrase).items, "fare"))
  ) return undefined;
  const { subjects, shown } = referent!;
  const any = { sales: salesIn(subjects), pinned: false };
  // «В любой из них», after several classes of one train.
  const isOfSeveral = pointer.kind === "all" && overlap(pointer, phrase) && by === "context" &&
    subjects.length === 1 && earlier.length > 1;
  if (!pointer.ofFares && !isOfSeveral) return undefined;
  if (!shown && subjects.length > 1) return [any];
  // «В СВ все тарифы возвратные».
  const here = pointer.count ? [] : faresIn(pins.filter(({ first }) => first < pointer.first));
  return among(here.length > 0 ? here : [...earlier, ...faresIn(pins)], pointer, any, said);
}

/** «Оба тарифа» and «второй тариф» are among those described; «все тарифы» may also be all that there are. */
function among(
  pins: readonly Pin[],
  pointer: Pointer,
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
  return isOfOne && !isOfThese && pointer.ofFares === "fares"
    ? any.sales.map((sale) => ({ sales: [sale], pinned: true }))
    : [any];
}

/** «У неё на любом тарифе»: each that the answer has given if it has given several, and else each that the search has. */
export function everyFare(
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
