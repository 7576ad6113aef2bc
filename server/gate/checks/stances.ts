/** How the traveller stands to each feature of one kind, on one leg, after all that they have said. */
import type { FeatureKind, Stance, Wish } from "../../traveller/words/wishes.ts";
import { type Concerning, concerning, type Inquiry } from "../inquiry.ts";

interface Standing {
  stance: Stance;
  turn: number;
  rank: number;
}

export type Stances = ReadonlyMap<string, Readonly<Standing>>;
type Ranked = Concerning<Wish>["own"][number];

/** To name one of these replaces the one named before. Of the others it takes a word of correction, and amenities add up. */
const SINGLE_CHOICE: ReadonlySet<FeatureKind> = new Set(["seat", "cabin", "carrier", "route"]);
const ADDS_UP: ReadonlySet<FeatureKind> = new Set(["amenity", "terms"]);

export function stancesOn(inquiry: Inquiry, kind: FeatureKind): Stances {
  const { own, elsewhere } = concerning(
    inquiry,
    inquiry.leg.journey.wishes.filter(({ value }) => value.kind === kind),
  );
  const stances = new Map<string, Standing>();
  for (const said of own) {
    const { value: { name, stance }, turn, rank } = said;
    const replaced = replaces(said)
      ? [...stances.values()].filter((old) => old.stance !== "refused" && old.rank < rank)
      : [];
    for (const old of replaced) Object.assign(old, { stance: "waived", turn });
    if (overrides(said, stances.get(name)) && !isMet(said, own, stances)) {
      stances.set(name, { stance, turn, rank });
    }
  }
  const hasOwn = !ADDS_UP.has(kind) && own.some(({ value }) => value.stance === "wanted");
  for (const { value: { name, stance }, turn } of hasOwn ? [] : elsewhere) {
    if (!stances.has(name)) {
      stances.set(name, { stance: stance === "wanted" ? "allowed" : stance, turn, rank: 0 });
    }
  }
  return stances;
}

function replaces({ value: { kind, name, stance }, adds, corrects }: Ranked): boolean {
  return name === "*" ||
    (stance === "wanted" && !adds && (SINGLE_CHOICE.has(kind) || (corrects && !ADDS_UP.has(kind))));
}

function overrides({ value: { kind, stance }, rank, corrects }: Ranked, old: Standing | undefined): boolean {
  if (!old || old.stance === "waived") return true;
  if (old.stance !== "wanted") return stance !== "hinted";
  // «Им с завтраком, нам без» is said of two searches.
  return stance === "refused"
    ? corrects || old.rank < rank || kind !== "meal"
    : stance === "waived" || stance === "wanted";
}

/** «Нижняя полка» beside «купе» asks for no other car. */
function isMet({ value: { kind, stance }, rank }: Ranked, all: readonly Ranked[], stances: Stances): boolean {
  const isWanted = (name: string): boolean =>
    stances.get(name)?.stance === "wanted" ||
    all.some((one) => one.rank === rank && one.value.name === name && one.value.stance === "wanted");
  return stance === "hinted" && kind === "seat" &&
    all.some(({ value, rank: other }) => other === rank && value.stance === "hinted" && isWanted(value.name));
}

export function named(stances: Stances, ...wanted: Stance[]): string[] {
  return [...stances].filter(([, { stance }]) => wanted.includes(stance)).map(([name]) => name);
}

export const welcome = (stances: Stances): string[] => named(stances, "wanted", "allowed", "hinted");
