/** «Есть сауна. Всё это бесплатно», «обмен есть, и штрафа за него нет»: a cost that is said of a term named before. */
import { anyOf } from "../../../../language/text/readers.ts";
import { cuesIn, hasCue, wholeOf } from "../../../match/cues.ts";
import { overlap, type Span } from "../../../match/mention.ts";
import type { Court } from "../../claim.ts";
import type { Said } from "../../discourse/discourse.ts";
import { type Phrase, strangeWords } from "../reading/phrases.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { has } from "../reading/site.ts";
import { phraseIn, termsIn } from "../reading/terms_in.ts";

const ALL_OF_IT = anyOf(
  "все это, все перечисленное, все они, и то и другое, all of it|these|this, them, both",
);
const USE = anyOf(
  "для постояльцев|гостей|проживающих|вас, постояльцам, гостям, проживающим, пользоваться, пользование, посещение, посещать, вход, доступ, " +
    "ими, им, ею, то, другое, авиакомпания, перевозчик, хозяева, отель, абсолютно, совершенно, use, access, hotel, guests, them",
);
const COST = anyOf(
  "бесплат*, без, штраф~, сбор~, комисси~, доплат*, плат*, вход*, включ*, free, no, included",
);

export function costsCarried(said: Said, { turns }: Court): TermMention[] {
  const { sentence, answer, position, block } = said;
  const own = termsIn(sentence);
  const phrase = cuesIn(COST, sentence.words, wholeOf(sentence)).map((cue) => phraseIn(sentence, cue))
    .find((one) => isOnlyOfCost(one, said));
  const isTaken = phrase && own.some((mention) => overlap(mention, phrase));
  if (!phrase || isTaken || (said.shown.length > 0 && own.length === 0)) return [];
  const before = answer[position - 1];
  const named = [
    own.filter(({ next }) => next <= phrase.first).slice(-1),
    before?.block === block ? termsIn(before.sentence).filter(({ holds }) => holds) : [],
    position === 0 ? (turns.at(-1) ?? []).flatMap(termsIn).filter(({ term }) => !term.selects) : [],
  ].find(({ length }) => length > 0) ?? [];
  const isClear = named.length === 1 || hasCue(ALL_OF_IT, sentence.words, phrase);
  return named.filter(({ term, holds }) => isClear && holds !== false && (term.charged || term.condition))
    .map((mention) => carriedTo(phrase, mention));
}

function isOnlyOfCost({ items, idle, ...span }: Phrase, { sentence: { words } }: Said): boolean {
  const known = items.filter((item) => !cuesIn(USE, words, span).some((cue) => overlap(cue, item)));
  const isDenied = has(known, "none", "cannot");
  const isFree = has(known, "charge") ? isDenied : has(known, "free", "included") && !isDenied;
  return isFree && !idle && strangeWords({ items: known, tokens: words }, 0, known.length) === 0 &&
    !has(known, "term", "paid", "not", "only", "value", "fare", "versus");
}

function carriedTo({ first, next }: Span, mention: TermMention): TermMention {
  const span = { first, next };
  const said = {
    holds: true,
    cost: "free",
    among: undefined,
    label: false,
    cued: true,
    idle: false,
  } as const;
  return { ...mention, ...said, ...span, word: span, phrase: span };
}
