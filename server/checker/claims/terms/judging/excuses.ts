/** Why words that name a term may be about something other than the offers in hand. */
import { anyOf } from "../../../../language/text/readers.ts";
import { isListed } from "../../../binding/clause.ts";
import { isSetAgainst } from "../../../binding/split_clauses.ts";
import { hasCue, says, wholeOf } from "../../../match/cues.ts";
import { overlap, type Span, within } from "../../../match/mention.ts";
import type { Court } from "../../claim.ts";
import { recalled, type Said } from "../../discourse/discourse.ts";
import type { Referents } from "../../discourse/referent.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { has } from "../reading/site.ts";
import { phraseIn, termsIn } from "../reading/terms_in.ts";
import { pinsIn } from "./pins.ts";
import { salesIn } from "./stance.ts";

const OF_IT = anyOf(
  "это, этот, он, она, там, тоже, в нем|ней, номер~, комнат~, спальн~, тариф, билет, it, its, this, room, fare",
);
/** A sentence that opens with a name in quotes is about that room or fare. */
const QUOTE = anyOf("«");
const WHAT_IT_HAS = anyOf(
  "есть, вход*, включ*, получ*, даст, дает, условия, удобств*, комнат~, номер~, тариф~, внутри, плюсы, минусы, get, includ*, has, terms, room, fare",
);
const A_ROOM = anyOf("номер~, тариф~, категори~, room*, rate*");
const WHEREAS = anyOf("а, while");
const GUESTS_SAY = anyOf("хвалят, хвалит, ругают, жалуются, отмечают, пишут, в отзывах, praise, complain");
const AT = anyOf("в, во, на, in, at");
const NEARBY = anyOf("рядом, минут~, шагах, недалеко, поблизости, неподалеку, по соседству, вокруг, nearby");
/** A label that was not understood is still held against so few offers. */
const MOST_IN_MIND = 3;

export function isExcused(mention: TermMention, said: Said, referents: Referents, court: Court): boolean {
  return [isStray, isRetold, isAlternative, isAdrift, isElsewhere, isOfUnsearched, isUnderDenial, isOfRival]
    .some((
      excuse,
    ) => excuse(mention, said, referents, court));
}

/** A label may be of offers that are only looked for: «с завтраком до 5 000 ₽», «есть с отменой, а есть без». */
function isStray(
  { label, bare, cued, phrase, term }: TermMention,
  { sentence }: Said,
  { by, each }: Referents,
): boolean {
  if (!label || by === "name" || by === "all") return false;
  const isLimited = within(sentence.mentions, phrase).some(({ kind, bound }) =>
    kind === "price" && bound === "below"
  );
  if (by === "list") return termsIn(sentence).filter((other) => other.term === term).length > 1;
  const isOfTotal = !cued &&
    sentence.mentions.some(({ kind, data }) => kind === "price" && data.length === 0);
  return isLimited || isOfTotal || (by === "guess" && !bare && each[0]!.subjects.length > MOST_IN_MIND);
}

/** «С кошками селят в других корпусах», where no other was looked at. */
function isOfUnsearched(_: TermMention, { sentence }: Said, { pointer, each }: Referents): boolean {
  return pointer?.kind === "some" && each[0]!.subjects.length === 1 &&
    each[0]!.subjects[0]!.domain === "hotel" &&
    !says(sentence, A_ROOM);
}

/** An item under «Не входит:» or «Чего нет:» only names what is lacking. */
function isUnderDenial({ holds, cued }: TermMention, { block }: Said): boolean {
  const title = isListed(block) ? block.parent?.sentences.at(-1) : undefined;
  return title !== undefined && holds === true && !cued && termsIn(title).length === 0 &&
    has(phraseIn(title, wholeOf(title)).items, "paid", "none", "cannot", "unlisted");
}

/** «16 450 ₽ против 13 200 ₽ за номер с большой кроватью». */
function isOfRival({ word }: TermMention, { sentence }: Said): boolean {
  return isSetAgainst(sentence, word);
}

/** «Хвалят раннее заселение» is a review's word, and is held against the reviews. */
function isRetold({ word }: TermMention, { sentence }: Said): boolean {
  return hasCue(GUESTS_SAY, sentence.words, { first: 0, next: word.first });
}

/** «С „Ласточкой“ выйдет 6 800 ₽, а с плацкартом — 7 400 ₽». */
function isAlternative({ label, term, phrase }: TermMention, { sentence, shown }: Said): boolean {
  return label && term.selects === true && WHEREAS(sentence.words, phrase.first - 1) !== undefined &&
    !shown.some((one) => one.named && one.first >= phrase.first);
}

/** A label or a bare noun says something only beside its offer or its price, or after a word such as «это». */
function isAdrift({ label, cued, phrase, word }: TermMention, said: Said, { by }: Referents): boolean {
  if (by !== "guess") return false;
  const { words } = said.sentence;
  const isNoun = !label && word.first === phrase.first && word.next === phrase.next;
  const isPriced = said.sentence.mentions.some(({ kind, data }) => kind === "price" && data.length > 0);
  const isTitled = QUOTE(words, 0) !== undefined;
  if (
    cued || isPriced || isTitled || !(label || isNoun) ||
    hasCue(OF_IT, words, { first: 0, next: phrase.next })
  ) {
    return false;
  }
  const title = isListed(said.block) ? said.block.parent?.sentences.at(-1) : undefined;
  if (title && says(title, WHAT_IT_HAS)) return false;
  const blocks = [said.block, ...isListed(said.block) ? [said.block.parent] : []];
  return ![said, ...recalled(said).slice(0, MOST_IN_MIND)].some((one) =>
    one.shown.length > 0 &&
    (blocks.includes(one.block) || (one.block === said.block.previous && said.block.form === "line"))
  );
}

/** «На вокзале есть камера хранения», «в Казани есть аквапарк». */
function isElsewhere(
  { term, phrase }: TermMention,
  said: Said,
  { by, each }: Referents,
  { index }: Court,
): boolean {
  const [{ sentence, shown }, subjects] = [said, each.flatMap((one) => one.subjects)];
  if (
    term.ofRate || term.ofOffer || term.selects || by === "all" ||
    shown.some((one) => one.named && overlap(one, phrase))
  ) return false;
  const { items } = phraseIn(sentence, phrase);
  const isPlace = (span: Span): boolean =>
    sentence.mentions.some((name) =>
      overlap(name, span) && (name.kind === "city" || name.kind === "station")
    );
  const isOtherName = (span: Span): boolean =>
    [span.first, span.next].every((at) => sentence.words[at]?.capital) && subjects.every(({ domain }) =>
      domain === "hotel"
    ) &&
    !shown.some((one) => overlap(one, span)) &&
    pinsIn(said, salesIn(subjects), index).every((pin) => !overlap(pin, span));
  return hasCue(NEARBY, sentence.words, phrase) ||
    items.filter(({ first }) => sentence.words[first]!.text !== "the").some((item, at, items) =>
      items[at - 1]?.kind === "about" && AT(sentence.words, items[at - 1]!.first) &&
      (item.kind === "word" || isPlace(item) || isOtherName(item))
    );
}
