/** The words by which a term leaves the fare in hand, so that any fare of the offer will do. */
import { anyOf } from "../../../../language/text/readers.ts";
import { cuesIn, hasCue } from "../../../match/cues.ts";
import { overlap, type Span } from "../../../match/mention.ts";
import { recalled, type Said } from "../../discourse/discourse.ts";
import type { Pointer } from "../../discourse/pointers.ts";
import type { Referents } from "../../discourse/referent.ts";
import { ADJECTIVE } from "../reading/phrases.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { phraseIn, termsIn } from "../reading/terms_in.ts";
import { areAkin } from "../term.ts";
import { CAR_TYPES } from "../trains.ts";
import type { Pin } from "./pins.ts";

/** These turn from the fare in hand to some other. */
const ELSEWHERE = anyOf(
  "доплат*, дороже, подороже, дешевле, подешевле, дорог~, дешев~, базов~, средн~, старш~, младш~, выше, только в|у|по|на|с, другом|другой|других, появ*, начиная, " +
    "и возвратн*|невозвратн*, взять, возьм*, выбрать, выбер*, бери*, гибк*, upgrade, higher, dearer, pricier, cheaper, only in|on|with, flexible",
);
const TAKING = anyOf("взять, возьм*, бери*");
const WITHOUT = anyOf("без");
const FARE_NOUN = anyOf("тариф~, номер~, категори~, класс~, вагон~, fare, rate, room, class");
/** An adjective, in either language. */
const DESCRIBING = new RegExp(`${ADJECTIVE.source}|[a-z]$`);
const OFFERED = anyOf("есть, можно, доступ*, прода*, available, on sale");
const RELATIVE = anyOf("где, куда, в котор~");
const LOOK_BACK = 6;

export function isOfAnyFare(
  { among, term, phrase, label, cost, first, next, holds, word }: TermMention,
  { sentence: { words } }: Said,
): boolean {
  // «Завтрак есть» may be at another rate; «завтрак включён» is at this one.
  const isOffered = term.selects
    ? !label && hasCue(OFFERED, words, { first: 0, next: phrase.next })
    : term.implies?.includes("meals") && !label && !cost && hasCue(OFFERED, words, phrase);
  const from = label && words[phrase.first - 1]?.text !== "-" ? phrase.first : 0;
  // The term's own words, a name such as «Базовый», «без доплаты» and «взять кошку» turn nowhere.
  const turns = (cue: Span): boolean =>
    !overlap(cue, holds ? word : { first, next }) && !(cue.first > 0 && words[cue.first]!.capital) &&
    !WITHOUT(words, cue.first - 1) && !(term.companion && TAKING(words, cue.first));
  return among === "some" || CAR_TYPES.includes(term) || term.ofSeat !== undefined || isOffered === true ||
    cuesIn(ELSEWHERE, words, { first: Math.max(from, phrase.first - LOOK_BACK), next: phrase.next }).some(
      turns,
    );
}

/** «Другие тарифы…», until «где» takes up the one just named. */
export function isOfOthers(
  { phrase }: TermMention,
  { sentence: { words } }: Said,
  pointer?: Pointer,
): boolean {
  return pointer?.kind === "some" && !RELATIVE(words, phrase.first) && !RELATIVE(words, phrase.first - 1);
}

/** With nothing before it to hold on to, it may be bringing in a fare of its own. */
export function isLoose(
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

/** «В 2Х с животными нельзя. В этом поезде с кошкой можно»: what was just denied is granted of some other fare. */
export function reverses({ term, holds }: TermMention, said: Said, pins: readonly Pin[]): boolean {
  return holds === true && pins.length === 0 &&
    recalled(said).slice(0, LOOK_BACK).some(({ block, sentence }) =>
      block === said.block &&
      termsIn(sentence).some((other) => areAkin(other.term, term) && other.holds === false)
    );
}
