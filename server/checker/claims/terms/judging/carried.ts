/** «Есть сауна и бассейн. Всё это бесплатно»: a cost that is said of the terms of the sentence before. */
import { anyOf } from "../../../../language/text/readers.ts";
import { cuesIn, hasCue, wholeOf } from "../../../match/cues.ts";
import { overlap } from "../../../match/mention.ts";
import type { Said } from "../../discourse/discourse.ts";
import { strangeWords } from "../reading/phrases.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { has } from "../reading/site.ts";
import { phraseIn, termsIn } from "../reading/terms_in.ts";

const ALL_OF_IT = anyOf("все это, все перечисленное, все они, и то и другое, all of it|them|these|this");
const USE = anyOf(
  "для постояльцев|гостей|проживающих|вас, постояльцам, гостям, проживающим, пользоваться, пользование, посещение, посещать, вход, доступ, ими, им, ею, use, access",
);

export function costsCarried({ sentence, answer, position, block, shown }: Said): TermMention[] {
  const before = answer[position - 1];
  if (before?.block !== block || shown.length > 0 || termsIn(sentence).length > 0) return [];
  const { words } = sentence;
  const whole = wholeOf(sentence);
  const { items, idle, first, next } = phraseIn(sentence, whole);
  const cost = items.find(({ kind }) => kind === "free" || kind === "included");
  const known = items.filter((item) => !cuesIn(USE, words, whole).some((cue) => overlap(cue, item)));
  const isPlain = strangeWords({ items: known, tokens: words }, 0, known.length) === 0 &&
    !has(known, "paid", "not", "none", "only", "value", "fare", "versus", "stop", "comma");
  if (!cost || idle || !isPlain) return [];
  const named = termsIn(before.sentence).filter(({ holds }) => holds);
  const meant = named.length === 1 || hasCue(ALL_OF_IT, words, whole) ? named : [];
  return meant.filter(({ term }) => term.charged && term.of.includes("hotel")).map((mention) => ({
    ...mention,
    cost: "free",
    first: cost.first,
    next: cost.next,
    word: cost,
    phrase: { first, next },
    label: false,
    cued: true,
  }));
}
