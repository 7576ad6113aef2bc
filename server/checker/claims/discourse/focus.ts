/** The offers in hand where a phrase neither names nor points at any. */
import { anyOf, readBefore } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { COMPARATIVE, DOMAIN_NOUN, RUN } from "../../binding/turning_away.ts";
import { isOffer, type Subject } from "../../evidence/datum.ts";
import { subjectsAt } from "../../evidence/evidence_index.ts";
import { cuesIn, hasCue } from "../../match/cues.ts";
import { overlap, type Span } from "../../match/mention.ts";
import { offersIn, recalled, type Said, type Shown } from "./discourse.ts";
import { isInTitle, runAfter } from "./groups.ts";
import { DESCRIBED, pointerIn } from "./pointers.ts";
import {
  anyOffer,
  anyOfThem,
  askedOffers,
  type Referent,
  referentOf,
  type Referents,
  type Scene,
} from "./referent.ts";

/** A title does not cover a line that opens so, or those after it. */
const BESIDES = anyOf("еще, есть еще|и, также, остальные, а, но, если, also, if");
const SOME_KIND = anyOf(
  "вечерн~|утренн~|дневн~|ночн~|прям~|поздн~|ранн~ поезд~|рейс~|автобус~|электричк~",
);
const WHEREAS = anyOf("а|но|зато вот? у|в|на? «?, but|while|whereas the?");
const PRONOUN = anyOf("он, она, it");
const THEY = anyOf("в|у них");
const DASH = anyOf("-");
const SUBJECT_WORDS = 2;
const LONGEST_LINK_LINE = 3;
const TELLING: ReadonlySet<string> = new Set(["price", "time", "seat", "link", "stars", "rating"]);

/** `before` are the offers that its sentence has shown so far, and `own` all that it shows. */
export function unnamed(
  before: readonly Shown[],
  own: readonly Shown[],
  phrase: Span,
  scene: Scene,
): Referents {
  const { said, fits } = scene;
  const { words } = said.sentence;
  const lead = { first: before.at(-1)?.next ?? 0, next: phrase.first };
  // After «оба тарифа», «тот, что…» is a fare of the offer in hand.
  if (hasCue(DESCRIBED, words, lead) && !pointerIn(said, lead)?.ofFares) return anyOffer(scene);
  if (before.length > 0) {
    // Of several that a sentence has named it may go on with any, back to one that it has turned to.
    const last = before.slice(
      Math.max(0, before.findLastIndex(({ first }) => readBefore(WHEREAS, words, first))),
    );
    // «…, а мягкий вагон — только в „Стреле“».
    const led = own.filter(({ first }) => DASH(words, phrase.next) && first > phrase.next).slice(0, 1);
    return { by: "name", each: [withOtherKinds(anyOfThem([...last, ...led]), scene)] };
  }
  if (said.shown.length > 0 && !said.shown.some(fits)) return { by: "guess", each: [] };
  if (own.length > 0) return inHand(own[0], phrase, scene);
  // «Вечерние автобусы приходят утром» has left the offer in hand.
  return listBelow(scene) ?? (SOME_KIND(words, 0) ? anyOffer(scene) : inHand(undefined, phrase, scene));
}

/** A title is of the offers under it, as far as an afterthought or a line that opens with no offer. */
function listBelow({ said, fits }: Scene): Referents | undefined {
  const run = isInTitle(said) ? runAfter(said) : [];
  const end = run.findIndex(({ sentence: { words }, block, shown }, at) =>
    at > 0 &&
    (BESIDES(words, 0) !== undefined ||
      (shown.length === 0 && !isListed(block) && block !== run[at - 1]!.block &&
        words.length > LONGEST_LINK_LINE))
  );
  const listed = offersIn(end < 0 ? run : run.slice(0, end)).filter(fits);
  return listed.length > 0
    ? { by: "list", each: listed.map((shown) => ({ ...referentOf(shown), run })) }
    : undefined;
}

/** A value of some other offer, or another kind of transport, shows that the line has moved on. */
function inHand(later: Shown | undefined, phrase: Span, scene: Scene): Referents {
  const { said, wanted } = scene;
  const { words } = said.sentence;
  // «В них» is not the one offer that was named last.
  const line = hasCue(THEY, words, phrase) ? offersIn(said.answer.slice(0, said.position)) : [];
  const candidates = [...line, ...inFocus(scene), ...later ? [later] : []];
  const referent = candidates.length > 0 ? anyOfThem(candidates) : { subjects: outOfSight(scene) };
  const called = cuesIn(DOMAIN_NOUN, words, { first: 0, next: Math.max(SUBJECT_WORDS, phrase.first) })
    .find(({ first }) => !RUN(words, first) && !COMPARATIVE(words, first - 1))?.value;
  if (
    called && referent.shown &&
    !referent.subjects.some(({ domain }) => domain === called || domain === "etrain")
  ) {
    return anyOffer({ ...scene, wanted: (subject) => subject.domain === called && wanted(subject) });
  }
  const since = recalled(said).filter(({ block, position }) =>
    block === said.block && position > (candidates.at(-1)?.said.position ?? -1)
  );
  // «Назад 14 сентября» has gone on to a day that was not searched.
  const mentioned = since.flatMap(({ sentence }) => sentence.mentions);
  if (mentioned.some(({ kind, data }) => kind === "date" && data.length === 0)) {
    return { by: "guess", each: [] };
  }
  const valued = [said, ...since].flatMap(({ sentence }) => sentence.mentions).filter((mention) =>
    (TELLING.has(mention.kind) ||
      (mention.kind === "hotel" && mention.hint && !said.shown.some((shown) => overlap(shown, mention)))) &&
    !mention.data.some(({ subject }) => referent.subjects.includes(subject))
  ).flatMap(({ data }) => data.map(({ subject }) => subject).filter(isOffer));
  if (valued.length > 0) return { by: "guess", each: [{ subjects: [...referent.subjects, ...valued] }] };
  return {
    by: referent.shown || referent.subjects.length === 1 ? "context" : "guess",
    each: referent.subjects.length > 0 ? [referent] : [],
  };
}

/** «Перелёт Utair и отель за 217 730 ₽, с багажом и завтраками». */
function withOtherKinds(referent: Referent, { said, wanted }: Scene): Referent {
  const priced = said.sentence.mentions.flatMap(({ kind, data }) => kind === "price" ? data : []);
  const others = priced.map(({ subject }) => subject).filter((subject) =>
    wanted(subject) && subject.domain === "hotel" && referent.subjects[0]?.domain !== "hotel"
  );
  return others.length > 0 ? { subjects: [...new Set([...referent.subjects, ...others])] } : referent;
}

/** What the same line last showed; or its title; or the line or the list before it. */
function inFocus({ said, fits }: Scene): Shown[] {
  const earlier = recalled(said).filter(({ answer }) => answer === said.answer);
  const offers = ({ shown }: Said): Shown[] => shown.filter((one) => !one.compared && fits(one));
  const lastIn = (block: Said["block"] | undefined): Said | undefined =>
    earlier.find((other) => other.block === block && offers(other).length > 0);
  const isLine = said.block.form === "line" || said.block.form === "item";
  const near = lastIn(said.block) ?? (isListed(said.block) ? lastIn(said.block.parent) : undefined) ??
    (isLine ? lastIn(said.block.previous) : undefined);
  if (near) {
    // «Он обходит и X, и Y» has not left the offer before it.
    const goesOn = PRONOUN(near.sentence.words, 0)
      ? earlier.find((other) => other.position < near.position && offers(other).length > 0)
      : undefined;
    return near.block === said.block
      ? [...goesOn ? offers(goesOn) : [], ...offers(near)]
      : earlier.filter(({ block }) => block === near.block).reverse().flatMap(offers);
  }
  return earlier.find((other) => offers(other).length > 0)?.run.filter(({ position }) =>
    position < said.position
  ).flatMap(offers) ?? [];
}

/** Before the answer names anything: what the traveller asked about, what was just opened, or the last answer's offers. */
function outOfSight({ said, court, wanted, fits }: Scene): Subject[] {
  const { index } = court;
  const asked = askedOffers(court).flat();
  const lastSearch = index.results.findLastIndex(({ search }) => search);
  const opened = index.subjects.filter(({ offers }) => offers.some(({ slot }) => slot > lastSearch));
  const last = recalled(said).find((other) => other.shown.some(fits))?.answer ?? [];
  const shown = [...offersIn(said.answer), ...offersIn(last)].filter(fits).flatMap(({ subjects }) =>
    subjects
  );
  const found = subjectsAt(index, lastSearch);
  const justBefore = index.results[lastSearch - 1]?.search ? [] : subjectsAt(index, lastSearch - 1);
  const sets = [
    [...asked, ...opened],
    [...shown, ...justBefore, ...said.previousAnswer?.length ? [] : found],
    index.subjects.filter(isOffer),
  ];
  return [...new Set(sets.map((set) => set.filter(wanted)).find((set) => set.length > 0))];
}
