/** The offers that «оба», «все три» or «второй» point at. */
import { anyOf } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { isClass } from "../fare_words.ts";
import { isSame, offersIn, recalled, type Said, type Shown } from "./discourse.ts";
import { groupsAround } from "./groups.ts";
import type { Pointer } from "./pointers.ts";
import { anyOffer, anyOfThem, everyOne, referentOf, type Referents, type Scene } from "./referent.ts";
import { justCounted, unshownOffers } from "./unshown.ts";

interface Group {
  readonly run: readonly Said[];
  readonly offers: readonly Shown[];
}

const ALL = anyOf("все рейсы|поезда|автобусы|отели|гостиницы");

export function pointedAt(pointer: Pointer, before: readonly Shown[], scene: Scene): Referents | undefined {
  const { said, fits } = scene;
  if (pointer.kind === "some" || followsUnshown(pointer, said)) return { ...anyOffer(scene), pointer };
  const counted = everyOne(justCounted(pointer, scene), pointer);
  if (counted || staysWithOne(pointer, before, scene)) return counted;
  // An offer that is only compared with may be counted or not.
  const groups = groupsAround(said).flatMap((run) => {
    const offers = offersIn(run).filter(fits);
    const main = offers.filter(({ compared }) => !compared);
    return [{ run, offers }, ...main.length === pointer.count ? [{ run, offers: main }] : []];
  })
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
  return { by: "all", pointer, each: meant.map((shown) => ({ ...referentOf(shown), run })) };
}

/** In a line about one offer, «все» and «второй» are of its fares, and «оба» too if it has given several. */
function staysWithOne(pointer: Pointer, before: readonly Shown[], { said, fits }: Scene): boolean {
  const line = [...recalled(said).filter(({ block }) => block === said.block), said];
  const inHand = [...offersIn(line.slice(0, -1)), ...before].filter(fits);
  // A carrier that is named in passing is no one offer.
  const shown = inHand.length > 0 ? anyOfThem(inHand).shown : undefined;
  const isOne = shown && (before.length > 0 || shown.subjects.length <= 2);
  if (!isOne) return pointer.kind === "nth" && before.length > 0;
  const fares = line.flatMap(({ sentence: { words, mentions } }) => [
    ...mentions.filter(({ kind }) => kind === "price"),
    ...words.filter((_, at) => isClass(words, at)),
  ]);
  return pointer.kind === "nth"
    ? before.length > 0 || pointer.ofFares !== undefined
    : pointer.count === undefined || isListed(said.block) || fares.length > 1;
}
