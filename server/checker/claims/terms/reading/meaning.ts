/** What a term's cues make of it. Wherever they leave a doubt, nothing is claimed. */
import { anyOf } from "../../../../language/text/readers.ts";
import { CAR_TYPES } from "../trains.ts";
import { isHedged } from "./nearby.ts";
import { isGoverned } from "./reach.ts";
import {
  has,
  hasLooseDenial,
  isAdjective,
  isCompared,
  isHeading,
  isOfFare,
  isOfOtherNoun,
  isPriced,
  kindAt,
  leadsToVerb,
  type Site,
} from "./site.ts";
import type { Item } from "./vocabulary.ts";

/** What is claimed of a term. With no `holds` it is only spoken of. */
export interface Meaning {
  readonly holds?: boolean;
  readonly cost?: "free" | "included" | "paid";
  /** That some fare is like this («есть возвратный тариф»), or that none is. Otherwise it is the fare in hand. */
  readonly among?: "some" | "none";
}

type Cues = readonly Item[];

const DENIALS = ["without", "nor", "not", "none", "cannot"] as const;
const DOUBTS = [...DENIALS, "paid", "unsure", "unlisted"] as const;
const TAKING = anyOf(
  "можно|сможете _? ехать|поехать|доехать|взять|выбрать|купить|пересесть|перейти|лечь|поспать, получите, получаете, достанется, поедете, это полка|место",
);
const SEATS_IN = anyOf("места|билеты в");
const LIKEWISE = anyOf("тоже, также, either");
const NEITHER = anyOf("neither, none");
const PURPOSE_OR_RIVAL = anyOf("для, ради, больше, меньше");
const PURPOSE = anyOf("для, ради");
const PLURAL = /[ыи]е$/;
/** The ending that a noun takes after «без». */
const GENITIVE = /[аяы]$/;

export function meaningOf(site: Site): Meaning {
  const cues = cuesOf(site);
  if (!cues || isNoClaim(cues, site)) return {};
  const meaning = bareMeaning(cues, site);
  const { holds, among, cost } = meaning;
  // "Neither price includes a bag".
  if (holds && !among && NEITHER(site.tokens, site.items[site.from]!.first) && !has(cues, ...DENIALS)) {
    return { holds: false };
  }
  if (holds && !among && hasLooseDenial(site, cost !== undefined)) return {};
  const isOutright = holds && site.item.term!.ofRate && (site.item.form === "yes" || has(cues, "free"));
  return !isOutright && isHedged(site, site.at, site.from, site.to) ? {} : meaning;
}

/** In «возвратного купе нет» it is not plain which of the two is denied. */
function isNoClaim(cues: Cues, site: Site): boolean {
  const isPaired = kindAt(site, -1) === "term" || kindAt(site, 1) === "term";
  // «Обмен есть во всех тарифах эконома».
  const lead = site.items.slice(site.from, site.head);
  const onlyPicks = site.item.term!.selects && lead.some(({ term }) => term?.ofRate) && !has(lead, "and");
  const isPurpose =
    (site.item.term!.ofRate ? PURPOSE_OR_RIVAL : PURPOSE)(site.tokens, site.item.first - 1) !== undefined;
  return site.item.form === "topic" || onlyPicks || isPurpose || isOfOtherNoun(site) ||
    has(cues, "unsure", "versus") ||
    (isPaired && has(cues, "none", "cannot"));
}

function bareMeaning(cues: Cues, site: Site): Meaning {
  const { item } = site;
  if (has(cues, "unlisted")) {
    return isOfFare(site) ? { holds: item.form !== "no" && !has(cues, "without"), among: "none" } : {};
  }
  if (has(cues, "charge")) {
    // A total «без доплаты за кошку» only leaves it out.
    const isWaived = has(cues, "none", "cannot") || (item.term!.ofRate && has(cues, "without"));
    return isWaived ? { holds: true, cost: "free" } : {};
  }
  if (isOffered(site)) return { holds: true };
  if (isAdjective(item)) return ofAdjective(cues, item.form === "yes", site);
  const isAttribute = has(cues, "without") || (has(cues, "with") && !item.term!.companion);
  return isAttribute ? ofAttribute(cues, site) : ofSubject(cues, site);
}

/** The cues that are the term's, or `undefined` where it is not clear whether a denial in its list covers it. */
function cuesOf(site: Site): Cues | undefined {
  const { item, before, after, tokens } = site;
  const cued = [before, after].filter(({ cues }) => cues.length > 0);
  const sides = !isAdjective(item) && cued.every(({ reach }) => reach === "far")
    ? cued
    : cued.filter(({ reach }) => reach !== "far");
  const own = sides.filter(({ reach }) => reach === "own").flatMap(({ cues }) => cues);
  const doubt = sides.find(({ cues, reach }) => reach !== "own" && has(cues, ...DOUBTS));
  const standsAlone = own.length > 0 && !has(own, "with");
  if (!doubt) return standsAlone ? own : sides.flatMap(({ cues }) => cues);
  if (isAdjective(item)) {
    return has(doubt.cues, "without", "not", "nor") ? own : undefined;
  }
  if (own.length > 0) return doubt === after && standsAlone ? own : undefined;
  const goesOnFromWithout = [
    has(doubt.cues, "without"),
    item.term!.ofRate,
    GENITIVE.test(tokens[item.next - 1]!.text),
    kindAt(site, 1) !== "about",
  ].every(Boolean);
  return doubt.reach === "shared" || goesOnFromWithout ? doubt.cues : undefined;
}

/** «За доплату можно ехать в купе» and «получите полку в плацкарте» say that there is such a car. */
function isOffered({ item, items, tokens, from, at, to }: Site): boolean {
  const lead = items.slice(from, at);
  const isOnSale = SEATS_IN(tokens, item.first - 2) && has(items.slice(at, to), "has");
  return CAR_TYPES.includes(item.term!) && !has(lead, "with", "or", "versus", ...DENIALS) &&
    lead.every(({ term }) => !term || CAR_TYPES.includes(term)) &&
    (isOnSale === true || lead.some(({ first }) => TAKING(tokens, first)));
}

/** «Возвратный», «не двухэтажный», «бесплатной отмены нет», «есть возвратные тарифы». */
function ofAdjective(cues: Cues, holds: boolean, site: Site): Meaning {
  const ofFare = isOfFare(site);
  if (isCompared(site) && !site.item.verbal && (ofFare || cues.length === 0)) return {};
  if (has(cues, "none") && (ofFare || site.item.term!.picks)) return { holds, among: "none" };
  if (has(cues, "without", "nor", "not", "none")) return { holds: !holds };
  if (has(cues, "cannot")) return ofFare ? { holds, among: "some" } : {};
  return isOfSome(cues, site)
    ? { holds, among: "some" }
    : { holds, cost: has(cues, "free") ? "free" : undefined };
}

/** «Есть возвратный тариф», «встречаются и возвратные», «возвратный — за доплату». */
function isOfSome(cues: Cues, site: Site): boolean {
  const isPlural = site.item.term!.ofRate === true && PLURAL.test(site.tokens[site.item.next - 1]!.text);
  return has(cues, "paid") ||
    (isOfFare(site) ? has(cues, "has") || leadsToVerb(site) : isPlural && has(cues, "has"));
}

/** «С багажом», «без завтрака», «тарифа с багажом нет». */
function ofAttribute(cues: Cues, site: Site): Meaning {
  const holds = !has(cues, "without");
  if ((!holds && !site.plain) || isCompared(site)) return {};
  if (site.item.form === "act" && !(site.plain && isPriced(site)) && !has(cues, "has")) return {};
  if (has(cues, "none")) return holds ? { holds, among: "none" } : {};
  if (has(cues, "not", "cannot")) return {};
  return has(cues, "paid", "can") || (isOfFare(site) && has(cues, "has"))
    ? { holds, among: "some" }
    : { holds, cost: has(cues, "free") ? "free" : undefined };
}

/** «Завтрак включён», «вернуть нельзя», «парковка платная». */
function ofSubject(cues: Cues, site: Site): Meaning {
  const { form, term } = site.item;
  if (isOnlySpokenOf(cues, site)) return {};
  // «Это не купе» is of one price, and denies the train nothing.
  if (has(cues, ...DENIALS)) return term!.selects && has(cues, "not") ? {} : { holds: false };
  if (has(cues, "paid")) return term!.charged ? { holds: true, cost: "paid" } : { holds: false };
  if (has(cues, "free", "included")) return { holds: true, cost: has(cues, "free") ? "free" : "included" };
  const isAllowed = has(cues, "can") && (form === "act" || site.plain);
  return has(cues, "has", "listed") || isAllowed || isListed(site) ? { holds: true } : {};
}

/** «На завтрак» and «в купе», but not «за бельё придётся доплатить». */
function isOnlySpokenOf(cues: Cues, site: Site): boolean {
  const { item, at, head, from, after } = site;
  const isCharged = !item.term!.selects && has(item.form === "act" ? cues : after.cues, "paid", "free");
  return !isCharged && (isGoverned(site, at) || (head >= from && isGoverned(site, head)));
}

/** A bare «Wi-Fi» in a list. «Завтрак 700 ₽» is what it costs on top, and a sentence on unknowns may list those. */
function isListed(site: Site): boolean {
  const { item: { form, term }, items, plain } = site;
  const isOfUnknowns = has(items, "void", "unsure") && !has(items, "value");
  // «Багажа нет, возврата тоже».
  const isEcho = LIKEWISE(site.tokens, site.item.next) && has(items.slice(0, site.from), ...DENIALS);
  return plain && form === "noun" && !isEcho && !isHeading(site) && !isCompared(site) && !isOfUnknowns &&
    (term!.selects || !isPriced(site));
}
