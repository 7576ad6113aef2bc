/** Whom a statement with no figure is about: the offer that it names, «оба», «второй», or the one in hand. */
import { anyOf } from "../../../language/text/readers.ts";
import { COMPARATIVE, DOMAIN_NOUN, RUN } from "../../binding/turning_away.ts";
import { isListed } from "../../binding/clause.ts";
import { isOffer, type Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue } from "../../match/cues.ts";
import { overlap, type Span } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import { isSame, offersIn, recalled, type Said, type Shown } from "./discourse.ts";
import { inFocus, outOfSight, type Scene } from "./focus.ts";
import { groupsAround, isInTitle, runAfter } from "./groups.ts";
import { justCounted, ofCarrier, unshownOffers } from "./unshown.ts";
import { DESCRIBED, JOINING, type Pointer, pointerIn } from "./pointers.ts";

/** What is said must be true of one of these subjects. */
export interface Referent {
  readonly subjects: readonly Subject[];
  /** Where it was shown, if it is one offer beyond doubt. */
  readonly shown?: Shown;
  /** The list that it is meant as a member of. */
  readonly run?: readonly Said[];
}

export interface Referents {
  /** What is said must be true of every one. */
  readonly each: readonly Referent[];
  readonly by: "name" | "all" | "list" | "context" | "guess";
  readonly pointer?: Pointer;
}

interface Group {
  readonly run: readonly Said[];
  readonly offers: readonly Shown[];
}

const ALL = anyOf("все рейсы|поезда|автобусы|отели|гостиницы");
/** A title does not cover a line that opens so, or those after it. */
const BESIDES = anyOf("еще, есть еще|и, также, остальные, а, но, если, also, if");
const SOME_KIND = anyOf(
  "вечерние|утренние|дневные|ночные|прямые|поздние|ранние поезда|рейсы|автобусы|электрички",
);
const DASH = anyOf("-");
const RELATIVE = anyOf("где, куда, котор~, where, which");
const ONE_OF_THEM = anyOf("у него|нее, в нем|ней, отправляется|уходит|идет|приходит|прибывает он|она");
const LONGEST_LINK_LINE = 3;
const RELATIVE_REACH = 4;
const TELLING: ReadonlySet<string> = new Set(["price", "time", "seat", "link", "stars", "rating"]);

/** The offers of the wanted kind that a phrase is about. */
export function referentsOf(
  said: Said,
  phrase: Span,
  wanted: (subject: Subject) => boolean,
  court: Court,
): Referents {
  const scene = { said, court, wanted, fits: ({ subjects }: Shown) => subjects.some(wanted) };
  const own = ownOffers(said, phrase).filter(scene.fits);
  const here = own.filter((shown) => shown.named && overlap(shown, phrase));
  const before = own.filter(({ first }) => first < phrase.next);
  const earlier = pointerIn(said, {
    first: before.findLast(({ named }) => named)?.next ?? 0,
    next: phrase.next,
  });
  // One that closes an earlier phrase, as in «не входит ни в один из них», does not reach this one.
  const isOver = earlier?.kind === "all" && earlier.next <= phrase.first &&
    earlier.first > phraseIn(said.sentence, earlier).first + 2;
  const isOfOne = earlier?.kind === "all" && hasCue(ONE_OF_THEM, said.sentence.words, phrase);
  const pointer = isOver || (isOfOne && !earlier.ofFares) ? undefined : earlier;
  const found = here.length > 0
    ? namedIn(here, pointerIn(said, phrase), scene)
    : (pointer && !isOfOne ? pointedAt(pointer, before, scene) : undefined) ??
      { ...unnamed(before, own, phrase, scene), pointer };
  return {
    ...found,
    each: found.each.map((referent) => ({ ...referent, subjects: referent.subjects.filter(wanted) })),
  };
}

function namedIn(here: readonly Shown[], pointer: Pointer | undefined, scene: Scene): Referents {
  return (here.length === 1 ? everyOne(ofCarrier(here[0]!, pointer, scene), pointer) : undefined) ??
    { by: "name", each: areJoined(here) ? here.map(one) : [anyOfThem(here)], pointer };
}

const one = (shown: Shown): Referent => ({ subjects: shown.subjects, shown });

function anyOfThem(shown: readonly Shown[]): Referent {
  return shown.every((other) => isSame(other, shown[0]!))
    ? one(shown.findLast(({ subjects }) => shown.every((other) => other.subjects.length >= subjects.length))!)
    : { subjects: [...new Set(shown.flatMap(({ subjects }) => subjects))] };
}

/** In a row that names several offers, a cell is about those of its own clause. */
function ownOffers({ shown, block, clauses, sentence }: Said, phrase: Span): Shown[] {
  // «Дешевле „Прибоя“, где завтрак включён».
  const isTakenUp = ({ next }: Shown): boolean =>
    phrase.first - next <= RELATIVE_REACH &&
    hasCue(RELATIVE, sentence.words, { first: next, next: phrase.first });
  const cell = block.form === "row" ? clauses.find((clause) => overlap(clause, phrase)) : undefined;
  return shown.filter((one) =>
    (!one.compared || isTakenUp(one)) &&
    (!cell || !one.named || cell.references.some((reference) => overlap(reference, one)))
  );
}

function areJoined(shown: readonly Shown[]): boolean {
  const { words } = shown[0]!.said.sentence;
  return shown.slice(1).every(({ first }, at) =>
    words.slice(shown[at]!.next, first).every((_, index) => JOINING(words, shown[at]!.next + index))
  );
}

function pointedAt(pointer: Pointer, before: readonly Shown[], scene: Scene): Referents | undefined {
  const { said, fits } = scene;
  if (pointer.kind === "some" || followsUnshown(pointer, said)) return { ...anyOffer(scene), pointer };
  const counted = everyOne(justCounted(pointer, scene), pointer);
  if (counted || staysWithOne(pointer, before, scene)) return counted;
  const groups = groupsAround(said).map((run) => ({ run, offers: offersIn(run).filter(fits) }))
    .filter(({ offers }) => offers.length > (pointer.ofFares ? 0 : 1));
  const group = pointer.ofFares || pointer.kind === "nth" ? groups[0] : groupOfAll(groups, pointer, said);
  if (!group) return pointer.kind === "all" ? everyOne(unshownOffers(pointer, scene), pointer) : undefined;
  const isMixed = new Set(group.offers.map(({ subjects }) => subjects[0]!.domain)).size > 1;
  if (group.offers.length === 1 || (isMixed && pointer.ofFares === "fares")) return undefined;
  return pointer.kind === "nth"
    ? nthOf([group, ...groups.filter(({ run }) => isListed(run[0]!.block)).slice(0, 1)], pointer, scene)
    : isOfSize(group, pointer)
    ? allOf(group, pointer, scene)
    : undefined;
}

/** In «автобусы в 22:30 и 23:00: оба ночные» the times name offers that no clause is tied to. */
function followsUnshown({ first }: Pointer, { clauses }: Said): boolean {
  return clauses.some(({ tie, mentions }) =>
    tie === "none" &&
    mentions.filter((one) => one.kind === "time" && !one.bound && one.next <= first).length > 1
  );
}

/** An item whose offer was not recognized still counts. */
function isOfSize({ offers, run }: Group, { count }: Pointer): boolean {
  const items = new Set(run.map(({ block }) => block).filter(isListed)).size;
  return count === undefined || count === offers.length || (count === items && offers.length < items);
}

/** Of two offers one says «оба», so «все» looks past a pair for a longer list. */
function groupOfAll(groups: readonly Group[], pointer: Pointer, said: Said): Group | undefined {
  const longer = pointer.count === undefined && ALL(said.sentence.words, pointer.first)
    ? groups.filter(({ offers, run }) => offers.length > 2 && run[0]!.answer === said.answer)
    : [];
  return [...longer.slice(0, 1), ...groups].find((group) => isOfSize(group, pointer));
}

function everyOne(offers: readonly Subject[][], pointer: Pointer | undefined): Referents | undefined {
  return offers.length > 1
    ? { by: "all", pointer, each: offers.map((subjects) => ({ subjects, run: [] })) }
    : undefined;
}

function anyOffer({ court, wanted }: Scene): Referents {
  return {
    by: "guess",
    each: [{ subjects: court.index.subjects.filter((subject) => isOffer(subject) && wanted(subject)) }],
  };
}

/** «Второй» may be of the sentence before or of the list before that. */
function nthOf(groups: readonly Group[], { count = 1 }: Pointer, scene: Scene): Referents {
  const shown = groups.flatMap(({ offers }) => offers.at(count > 0 ? count - 1 : -1) ?? []);
  const referent = shown.length === groups.length ? anyOfThem(shown.toReversed()) : undefined;
  if (!referent) return anyOffer(scene);
  return referent.shown
    ? { by: "context", each: [{ ...referent, run: groups[0]!.run }] }
    : { by: "guess", each: [referent] };
}

/** But for those that follow «кроме». */
function allOf({ run, offers }: Group, pointer: Pointer, { said }: Scene): Referents {
  const meant = offers.filter((shown) => !said.shown.some((other) => other.compared && isSame(other, shown)));
  return { by: "all", pointer, each: meant.map((shown) => ({ ...one(shown), run })) };
}

/** In a line about one offer, «все» and «второй» are of its fares, and «оба» too if it has given several. */
function staysWithOne(pointer: Pointer, before: readonly Shown[], { said, fits }: Scene): boolean {
  const line = [...recalled(said).filter(({ block }) => block === said.block), said];
  const inHand = [...offersIn(line.slice(0, -1)), ...before].filter(fits);
  // A carrier that is named in passing is no one offer.
  const isOne = inHand.length > 0 && (anyOfThem(inHand).shown?.subjects.length ?? Infinity) <= 2;
  if (!isOne) return pointer.kind === "nth" && before.length > 0;
  const prices = line.flatMap(({ sentence }) => sentence.mentions).filter(({ kind }) => kind === "price");
  return pointer.kind === "nth"
    ? before.length > 0 || pointer.ofFares !== undefined
    : pointer.count === undefined || isListed(said.block) || prices.length > 1;
}

function unnamed(before: readonly Shown[], own: readonly Shown[], phrase: Span, scene: Scene): Referents {
  const { said, fits } = scene;
  const lead = { first: before.at(-1)?.next ?? 0, next: phrase.first };
  if (hasCue(DESCRIBED, said.sentence.words, lead)) return anyOffer(scene);
  if (before.length > 0) {
    const last = before.filter((_, at) => areJoined(before.slice(at)));
    // «…, а мягкий вагон — только в „Стреле“».
    const led = DASH(said.sentence.words, phrase.next)
      ? own.filter(({ first }) => first > phrase.next).slice(0, 1)
      : [];
    return {
      by: "name",
      each: [withOtherKinds(anyOfThem([...last.length > 0 ? last : before, ...led]), scene)],
    };
  }
  if (said.shown.length > 0 && !said.shown.some(fits)) return { by: "guess", each: [] };
  const following = own.length === 0 && isInTitle(said) ? runAfter(said) : [];
  const afterthought = following.findIndex(({ sentence: { words }, block, shown }, at) =>
    at > 0 &&
    (BESIDES(words, 0) !== undefined ||
      (shown.length === 0 && !isListed(block) && block !== following[at - 1]!.block &&
        words.length > LONGEST_LINK_LINE))
  );
  const listed = offersIn(afterthought < 0 ? following : following.slice(0, afterthought)).filter(fits);
  if (listed.length > 0) {
    return { by: "list", each: listed.map((shown) => ({ ...one(shown), run: following })) };
  }
  // «Вечерние автобусы приходят утром» has left the offer in hand.
  if (own.length === 0 && SOME_KIND(said.sentence.words, 0)) return anyOffer(scene);
  const candidates = [...inFocus(scene), ...own.slice(0, 1)];
  const referent = candidates.length > 0 ? anyOfThem(candidates) : { subjects: outOfSight(scene) };
  // A value of some other offer, or another kind of transport, shows that the line has moved on.
  const since = recalled(said).filter(({ block, position }) =>
    block === said.block && position > (candidates.at(-1)?.said.position ?? -1)
  );
  const valued = [said, ...since].flatMap(({ sentence }) => sentence.mentions).filter(({ kind, data }) =>
    TELLING.has(kind) && !data.some(({ subject }) => referent.subjects.includes(subject))
  ).flatMap(({ data }) => data.map(({ subject }) => subject).filter(isOffer));
  const { words } = said.sentence;
  const called = cuesIn(DOMAIN_NOUN, words, { first: 0, next: Math.max(1, phrase.first) }).find(({ first }) =>
    !RUN(words, first) && !COMPARATIVE(words, first - 1)
  )?.value;
  if (
    called && referent.shown &&
    !referent.subjects.some(({ domain }) => domain === called || domain === "etrain")
  ) {
    return anyOffer({ ...scene, wanted: (subject) => subject.domain === called && scene.wanted(subject) });
  }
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
