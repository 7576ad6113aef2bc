import type { Item } from "./vocabulary.ts";

/** What is claimed of a term. With no `holds` it is only spoken of. */
export interface Meaning {
  readonly holds?: boolean;
  readonly cost?: "free" | "included" | "paid";
  /** That some fare is like this («есть возвратный тариф»), or that none is. Otherwise it is the fare in hand. */
  readonly among?: "some" | "none";
}

interface Side {
  readonly cues: ReadonlySet<Item["kind"]>;
  /** The cues are beside the term, beside another in its list, or beyond a comma in that list. */
  readonly reach: "own" | "shared" | "far";
}

export interface Setting {
  readonly item: Item;
  readonly before: Side;
  readonly after: Side;
  readonly plain: boolean;
  /** It follows a preposition. */
  readonly governed: boolean;
  readonly genitive: boolean;
  /** It says which fares are meant: «возвратный тариф», «номер с завтраком». */
  readonly ofFare: boolean;
  /** It is the adjective of some other noun: «утренняя смена», «верхняя граница». */
  readonly stray: boolean;
  readonly picking: boolean;
  /** Another term stands right beside it: «возвратное купе». */
  readonly qualified: boolean;
  readonly priced: boolean;
  /** «Плацкарт дешевле», «с багажом дороже». */
  readonly compared: boolean;
  /** Its sentence speaks of what is unknown, and of no offer. */
  readonly doubted: boolean;
  /** A colon follows, as in «Питание: без завтрака». */
  readonly titles: boolean;
  /** One of the term's `unless` words is near. */
  readonly hedged: boolean;
}

type Cues = ReadonlySet<Item["kind"]>;

const DENIALS: readonly Item["kind"][] = ["without", "nor", "not", "none", "cannot"];
const DOUBTS: readonly Item["kind"][] = [...DENIALS, "paid", "unsure", "unlisted"];

const any = (cues: Cues, kinds: readonly Item["kind"][]): boolean => kinds.some((kind) => cues.has(kind));

export function meaningOf(setting: Setting): Meaning {
  const cues = cuesOf(setting);
  if (!cues || setting.stray || setting.item.form === "topic" || any(cues, ["unsure", "versus"])) return {};
  const { item: { form, term }, hedged, qualified } = setting;
  if (qualified && any(cues, ["none", "cannot"])) return {};
  if (cues.has("unlisted")) {
    return setting.ofFare ? { holds: form !== "no" && !cues.has("without"), among: "none" } : {};
  }
  if (cues.has("charge")) return any(cues, ["none", "cannot"]) ? { holds: true, cost: "free" } : {};
  const isCompany = term!.name === "pets" && cues.has("with");
  const meaning = form === "yes" || form === "no"
    ? ofAdjective(cues, form === "yes", setting)
    : any(cues, ["with", "without"]) && !isCompany
    ? ofAttribute(cues, setting)
    : ofSubject(cues, setting);
  const isOutright = meaning.holds && term!.ofRate && (form === "yes" || cues.has("free"));
  return hedged && !isOutright ? {} : meaning;
}

/** The cues that are the term's, or `undefined` where it is not clear whether a denial in its list covers it. */
function cuesOf({ item, before, after, genitive }: Setting): Cues | undefined {
  const isAdjective = item.form === "yes" || item.form === "no";
  const cued = [before, after].filter(({ cues }) => cues.size > 0);
  const near = cued.filter(({ reach }) => reach !== "far");
  const sides = near.length > 0 ? near : cued;
  const all = (from: readonly Side[]): Cues => new Set(from.flatMap(({ cues }) => [...cues]));
  const own = all(sides.filter(({ reach }) => reach === "own"));
  const doubt = sides.find(({ cues, reach }) => reach !== "own" && any(cues, DOUBTS));
  if (!doubt) return own.size > 0 && !own.has("with") ? own : all(sides);
  if (isAdjective) {
    return doubt.reach === "far" || any(doubt.cues, ["without", "not", "nor"]) ? own : undefined;
  }
  if (own.size > 0) return doubt === after && !own.has("with") ? own : undefined;
  const isCovered = doubt.cues.has("without") && doubt.reach === "far"
    ? genitive && item.term!.ofRate
    : doubt.reach === "shared";
  return isCovered ? doubt.cues : undefined;
}

/** «Возвратный», «не двухэтажный», «бесплатной отмены нет», «есть возвратные тарифы». */
function ofAdjective(cues: Cues, holds: boolean, { ofFare, compared, picking }: Setting): Meaning {
  if (compared && (ofFare || cues.size === 0)) return {};
  if (cues.has("none") && ofFare) return { holds, among: "none" };
  if (any(cues, ["without", "nor", "not", "none"])) return { holds: !holds };
  if (cues.has("cannot")) return ofFare ? { holds, among: "some" } : {};
  return cues.has("paid") || (ofFare && (picking || cues.has("has")))
    ? { holds, among: "some" }
    : { holds, cost: cues.has("free") ? "free" : undefined };
}

/** «С багажом», «без завтрака», «тарифа с багажом нет». */
function ofAttribute(cues: Cues, { item, plain, priced, compared }: Setting): Meaning {
  const holds = !cues.has("without");
  if ((!holds && !plain) || compared) return {};
  if (item.form === "act" && !(plain && priced) && !cues.has("has")) return {};
  if (cues.has("none")) return holds ? { holds, among: "none" } : {};
  if (any(cues, ["not", "cannot"])) return {};
  return any(cues, ["paid", "can"])
    ? { holds, among: "some" }
    : { holds, cost: cues.has("free") ? "free" : undefined };
}

/** «Завтрак включён», «вернуть нельзя», «парковка платная», or a bare «Wi-Fi» in a list. */
function ofSubject(
  cues: Cues,
  { item, after, plain, governed, priced, titles, compared, doubted }: Setting,
): Meaning {
  const { form, term } = item;
  if (governed && (term!.selects || !any(form === "act" ? cues : after.cues, ["paid", "free"]))) return {};
  if (any(cues, DENIALS)) return { holds: false };
  if (cues.has("paid")) return term!.charged ? { holds: true, cost: "paid" } : { holds: false };
  if (any(cues, ["free", "included"])) return { holds: true, cost: cues.has("free") ? "free" : "included" };
  // «Завтрак 700 ₽» is what it costs on top.
  const isListed = plain && form === "noun" && !titles && !compared && !doubted && (!priced || term!.selects);
  const isAllowed = cues.has("can") && (form === "act" || plain);
  return any(cues, ["has", "listed"]) || isAllowed || isListed ? { holds: true } : {};
}
