import type { Relation } from "../relation.ts";
import type { Domain } from "../scopes.ts";
import type { Children } from "./read_children.ts";
import type { PartyWords } from "./read_party.ts";

/** Who travels, after all the messages so far. */
export interface Party {
  /** The numbers of adults that the traveller's words give, the likeliest first. Empty when they give none. */
  readonly adults: readonly number[];
  /** Further numbers that would not contradict them. */
  readonly plausible: readonly number[];
  readonly children?: Children;
  readonly split: boolean;
  /** What the message that gave the headcount was about, when it was about one thing. */
  readonly domain?: Domain;
  /** Headcounts as they were said, kept for a later message that names the children among them. */
  readonly totals: readonly number[];
}

const MOST_READINGS = 16;

/** The party after one more message. What the message leaves unsaid stays as it was. */
export function updateParty(
  earlier: Party | undefined,
  words: PartyWords,
  relation: Relation,
  domain?: Domain,
): Party {
  const children = updateChildren(earlier?.children, words.children, relation);
  const isCounted = words.adults.length + words.totals.length > 0;
  const totals = isCounted ? words.totals : earlier?.totals ?? [];
  const minors = children?.count ?? 0;
  // «Нас трое, ребёнку пять» counts the child; «на двоих с ребёнком» mostly does not.
  const fromTotals = totals.flatMap((total) =>
    total - minors >= 2 ? [total - minors, total] : [total, total - minors]
  );
  const kept = isCounted || totals.length > 0 ? [] : earlier?.adults ?? [];
  const own = words.adults.length > 0 && words.totals.length === 0
    ? words.adults
    : [...words.adults, ...fromTotals];
  const before = earlier?.adults ?? [];
  const joined = words.companions > 0 || relation === "adds"
    ? before.flatMap((count) => [count + words.companions, count + (words.adults[0] ?? words.totals[0] ?? 0)])
    : [];
  // Who has joined is not always a word that we know.
  const more = words.grows && !isCounted ? before.flatMap((count) => [count + 1, count + 2]) : [];
  const joins = words.companions > 0 && (relation === "adds" || words.grows);
  const fewer = words.shrinks ? [...before, ...own].flatMap((count) => [count - 1, count - 2]) : [];
  const unknownMinors = children && children.count === undefined
    ? totals.flatMap((total) => [total - 2, total - 3])
    : [];
  const inherited = isCounted && relation !== "adds" ? [] : [...before, ...earlier?.plausible ?? []];
  return {
    adults: readings([...(joins ? joined : []), ...own, ...kept]),
    plausible: readings([
      ...(isCounted || before.length === 0 || !words.children ? words.plausible : []),
      ...joined,
      ...more,
      ...fewer,
      ...unknownMinors,
      ...inherited,
    ]),
    children: words.shrinks && children && !words.children ? { ...children, sure: false } : children,
    split: words.split || (!isCounted && (earlier?.split ?? false)),
    domain: isCounted ? domain : earlier?.domain,
    totals,
  };
}

/** The party as it was read, and then with each other number of children that the words may mean. */
export function recounted(party: Party): Party[] {
  const { children, totals, plausible } = party;
  const others = children?.otherCounts?.map((count): Party => ({
    ...party,
    // A headcount that was of the children alone leaves their escort uncounted.
    plausible: readings([
      ...plausible,
      ...totals.flatMap((total) => total === count ? [1, 2] : [total - count]),
    ]),
    children: {
      ...children,
      count,
      ages: children.ages.length === 1 ? Array(count).fill(children.ages[0]) : children.ages,
    },
  }));
  return [party, ...others ?? []];
}

function readings(counts: readonly number[]): number[] {
  return [...new Set(counts.filter((count) => count >= 1))].slice(0, MOST_READINGS);
}

function updateChildren(
  earlier: Children | undefined,
  said: Children | undefined,
  relation: Relation,
): Children | undefined {
  if (!earlier || !said || said.count === 0) return said ?? earlier;
  if (said.ages.length === 0 && said.infants === 0 && (said.count ?? earlier.count) === earlier.count) {
    return earlier;
  }
  const completes = earlier.count !== undefined && earlier.ages.length + said.ages.length <= earlier.count;
  if (relation !== "adds" && !completes) return said;
  const ages = [...earlier.ages, ...said.ages].slice(0, MOST_READINGS);
  const count = completes && said.ages.length > 0 ? earlier.count : (earlier.count ?? 0) + (said.count ?? 0);
  return { count, ages, infants: earlier.infants + said.infants, sure: earlier.sure || said.sure };
}
