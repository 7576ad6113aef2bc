/** Who goes, after one more message. */
import type { Member, People } from "../../language/entities/party.ts";
import type { TokenSpan } from "../../language/text/find_name.ts";
import { anyOf } from "../../language/text/readers.ts";
import { covers, has, inClause, isDenied, type Mention, type Message } from "../message.ts";
import {
  type Children,
  distinct,
  type Journey,
  mostChildren,
  NO_CHILDREN,
  NOBODY,
  type Party,
} from "../trip.ts";
import type { Cue } from "../words/cues.ts";
import type { Following } from "./following.ts";
import {
  childrenIn,
  type Counts,
  hasKey,
  hear,
  type Heard,
  isYoung,
  listed,
  ofKind,
  sum,
  upTo,
} from "./hear_people.ts";

const MOST_READINGS = 16;
/** The most children that a plural with no number is taken for. */
const SEVERAL = 3;

const readings = (counts: readonly number[]): number[] =>
  distinct(counts.filter((count) => count >= 1)).slice(0, MOST_READINGS);

export function followParty(
  following: Following,
  journey: Journey,
  mentions: readonly Mention<People>[],
): void {
  const alone = staysAlone(following.message);
  // Those named after it are the ones who need no room.
  followPeople(following, journey, alone ? mentions.filter(({ next }) => next <= alone.first) : mentions);
  if (alone) journey.parts.stay = { ...NOBODY, adults: [1], turn: following.turn };
}

/** «Ещё гостиница. Только мне», and not «завтрак только мне». */
function staysAlone(message: Message): TokenSpan | undefined {
  const cue = message.cues.findLast(({ value }) => value === "only me");
  const clause = cue && message.clauses.find((one) => covers(one, cue.first));
  if (!clause || subjectBefore(message, cue.next) !== "hotel") return undefined;
  const isBare = inClause(message.wishes, clause).every(({ value }) => value[0]?.kind === "type") &&
    inClause(message.words, clause).every(({ first }) =>
      NEED(message.tokens, first) || clause.cues.some((one) => covers(one, first))
    );
  return isBare && message.tokens[cue.next]?.kind !== "word" ? cue : undefined;
}
const NEED = anyOf("нуж*|надо|еще, need|but|now");

function subjectBefore({ cues }: Message, index: number): Cue | undefined {
  return cues.findLast(({ value, first }) => first < index && SUBJECTS.includes(value))?.value;
}

function followPeople(following: Following, journey: Journey, mentions: readonly Mention<People>[]): void {
  const { party: earlier, parts } = journey;
  const isBack = ({ clause }: Mention<unknown>): boolean => has(clause, "back") && !has(clause, "out");
  const [out, back] = [mentions.filter((one) => !isBack(one)), mentions.filter(isBack)];
  const isApart = back.length > 0 && (earlier !== undefined || out.length > 0);
  const heard = hear(following, isApart ? out : mentions, earlier);
  const party = journey.party = partyAfter(following, earlier, heard);
  for (const part of ["back", "stay"] as const) {
    if (parts[part]) parts[part] = partyAfter(following, parts[part], heard);
  }
  if (isApart) {
    parts.back = partyAfter(following, parts.back ?? party, { ...hear(following, back, party), ages: [] });
  }
  const part = earlier && (party?.turn !== earlier.turn || heard.isOnly)
    ? partMeant(following, out[0], heard)
    : undefined;
  if (!part) return;
  parts[part] ??= party;
  journey.party = {
    ...earlier!,
    possible: readings([...earlier!.possible, ...party!.adults]),
    ...eitherChildren(earlier!, party!),
  };
}

/** A change that is told right after the way back, or of the hotel with nobody joining or leaving, may be of that alone. */
function partMeant(
  { message }: Following,
  mention: Mention<People> | undefined,
  heard: Heard,
): "back" | "stay" | undefined {
  const last = subjectBefore(message, mention?.next ?? 0);
  if (last === "back") return "back";
  return (last === "hotel" || (mention && has(mention.clause, "hotel"))) &&
      heard.tied("joins", "leaves").length === 0 && !has(mention!.clause.sentence, "corrects")
    ? "stay"
    : undefined;
}

function eitherChildren(a: Party, b: Party): Partial<Party> {
  const [fewer, more] = a.children <= b.children ? [a, b] : [b, a];
  const doubtful = mostChildren(more) - fewer.children;
  return {
    children: fewer.children,
    doubtful,
    ages: more.ages,
    infants: more.infants,
    mayStay: doubtful > 0,
  };
}

const SUBJECTS: readonly Cue[] = ["back", "out", "round trip", "hotel"];

/** «Нас трое, ребёнку пять» counts the child; «на двоих с ребёнком» mostly does not. */
function fromTotals(
  totals: readonly number[],
  { children, doubtful, uncounted }: Children,
): Counts {
  const adults = totals.map((total) => total - children >= 2 ? total - children : total);
  const fewer = totals.flatMap((total) =>
    uncounted ? [total - 2, total - 3] : [total - children, total - children - doubtful]
  );
  return { adults, possible: [...totals, ...fewer] };
}

function firstParty(following: Following, heard: Heard, young: Children): Counts {
  const list = listed(following, heard);
  const counted = fromTotals(heard.totals, young);
  const agreed = list.adults.filter((count) => [...counted.adults, ...counted.possible].includes(count));
  if (agreed.length > 0) return { adults: agreed, possible: heard.totals.length > 1 ? counted.possible : [] };
  const { cues, tokens } = following.message;
  const areCounted = cues.some((cue) => cue.value === "counted in" && !isDenied(tokens, cue));
  const others = areCounted ? 0 : sum(grown(heard.tied("goes", "joins", "named")));
  const beside = counted.adults.flatMap((count) => others > 0 && count > 1 ? [count + others] : []);
  const possible = [...counted.possible, ...beside];
  if (heard.isFirm || (heard.totals.length > 0 && list.adults.length === 0)) {
    return { adults: counted.adults, possible };
  }
  return {
    adults: [...list.adults, ...counted.adults],
    possible: [...possible, ...list.possible, ...list.adults],
  };
}

function partyAfter(following: Following, earlier: Party | undefined, heard: Heard): Party | undefined {
  const { message, turn } = following;
  const said = childrenIn(heard);
  const people = heard.tied("goes", "sent", "joins", "leaves", "named");
  const split = splitBy(following) ?? earlier?.split;
  if (
    people.length + heard.totals.length + heard.likely.length + heard.ages.length === 0 && !heard.noChildren
  ) return earlier && { ...earlier, split };
  const before = earlier ?? NOBODY;
  const young = childrenAfter(
    before,
    heard,
    unsureOf(said, heard, before),
    has(message, "corrects", "aside"),
  );
  const counts = before.adults.length > 0
    ? laterAdults(following, before, heard, young)
    : firstParty(following, heard, young);
  const possible = [
    ...counts.possible,
    ...before.adults.length > 0
      ? []
      : before.possible.flatMap((count) => [count, count + sum(heard.tied("joins"))])
        .filter((count) => count > 1 || grown(heard.tied("joins")).length === 0),
    ...heard.likely,
  ];
  const members = distinct([...before.members, ...heard.tied("goes", "sent", "joins").map(({ key }) => key)])
    .slice(-MOST_READINGS);
  const isSame = counts.adults[0] === before.adults[0] && young.children === before.children &&
    young.ages.join() === before.ages.join();
  const leavesChild = heard.tied("leaves").some(isYoung) && young.children > 0 &&
    young.children >= before.children;
  return {
    ...young,
    adults: readings(counts.adults),
    possible: readings(possible),
    members,
    split: leavesChild ? "all" : split,
    turn: isSame ? before.turn : turn,
  };
}

/** A child who is only spoken of beside «я одна», while another stays at home, or as one whom something is for, may not be going. */
function unsureOf(said: Children, { tied, isFirm, totals, mayBeHome }: Heard, before: Party): Children {
  if (mayBeHome) return inDoubt(said, said.uncounted ? SEVERAL : mostChildren(said));
  const isAside = said.ages.length === 0 && !tied("goes", "joins").some(isYoung) &&
    before.adults.length + tied("goes").length > 0;
  const isAlone = isFirm && totals[0] === 1 && !tied("joins").some(isYoung) &&
    !(tied("goes").some(isYoung) && ofKind(tied("goes"), "speaker").length > 0);
  const someStay = tied("leaves").length > 0 && said.ages.length > 0;
  return isAlone || someStay || (isAside && !said.uncounted) ? inDoubt(said, mostChildren(said)) : said;
}

function inDoubt(said: Children, doubtful: number): Children {
  return { ...said, children: 0, doubtful, uncounted: false, mayStay: true };
}

/** «Маме бизнес, а мне эконом». */
function fliesInTwoCabins(message: Message): boolean {
  const cabins = message.wishes.flatMap(({ value }) => value).filter(({ kind, stance }) =>
    kind === "cabin" && (stance === "wanted" || stance === "hinted")
  );
  return distinct(cabins.map(({ name }) => name)).length > 1 && !has(message, "or", "back", "out");
}

function splitBy({ message }: Following): Party["split"] {
  const clauses = message.clauses.filter((clause) => has(clause, "apart"));
  const hasRooms = message.people.some(({ value }) => value.is === "rooms" && value.count > 1);
  if (clauses.some((clause) => !has(clause, "hotel")) || fliesInTwoCabins(message)) return "all";
  return clauses.length > 0 || hasRooms || has(message, "sleeps elsewhere") ? "hotel" : undefined;
}

function childrenAfter(before: Party, heard: Heard, said: Children, corrects: boolean): Children {
  const { children, ages, infants, doubtful, uncounted, mayStay } = before;
  const old = { children, ages, infants, doubtful, uncounted, mayStay };
  const leaving = heard.tied("leaves").filter(isYoung);
  if (mostChildren(said) > 0 || said.uncounted) {
    return withChildren(old, said, heard.tied("joins").some(isYoung), corrects);
  }
  if (heard.noChildren || leaving.some(({ count }) => count === 0 || count >= children + doubtful)) {
    return NO_CHILDREN;
  }
  const gone = leaving.find(({ key }) => key === "elder" || key === "younger");
  if (gone && ages.length === children) return withoutOne(old, gone);
  // A new headcount that leaves no room for the children may be without them.
  const total = heard.isFirm ? heard.totals[0]! : Infinity;
  if (total === 1) return NO_CHILDREN;
  return total <= (before.adults[0] ?? 0)
    ? { ...old, children: 0, doubtful: children + doubtful, mayStay: true }
    : old;
}

function withoutOne(old: Children, { key }: Member): Children {
  const ages = old.ages.toSorted((a, b) => key === "elder" ? b - a : a - b).slice(1);
  return { ...old, children: ages.length, ages };
}

function withChildren(old: Children, said: Children, joins: boolean, corrects: boolean): Children {
  const room = mostChildren(old) - old.ages.length;
  if (
    said.ages.every((age) => old.ages.includes(age)) && !joins && said.children <= mostChildren(old)
  ) {
    return mostChildren(old) > 0 ? old : said;
  }
  const fills = said.ages.length > 0 && said.ages.length <= room;
  if (
    !joins && !fills &&
    (said.children > old.children || (corrects && said.children === old.children) || old.children === 0)
  ) return said;
  const ages = [...old.ages, ...said.ages];
  // The age may be a new child's or a known one's said anew.
  if (!joins && !fills) return { ...old, ages, doubtful: old.doubtful + said.ages.length, mayStay: true };
  const children = joins ? old.children + said.children : Math.max(old.children, ages.length);
  return {
    children,
    ages,
    infants: old.infants + said.infants,
    doubtful: joins ? old.doubtful + said.doubtful : Math.max(0, mostChildren(old) - children),
    uncounted: false,
  };
}

function laterAdults(following: Following, before: Party, heard: Heard, young: Children): Counts {
  const { message } = following;
  const isNew = ({ key }: Member): boolean => key === "others" || !before.members.includes(key);
  const leaves = grown(heard.tied("leaves"));
  const joins = joining(heard).filter(isNew);
  const counted = firstParty(following, heard, young);
  const goes = heard.tied("goes", "sent");
  const isOnlyThese = heard.isOnly && counted.adults.length > 0 && ofKind(goes, "speaker").length > 0;
  if (heard.isOnly && goes.length + joins.length === 0 && grown(heard.tied("named")).length === 1) {
    return { adults: [1], possible: [] };
  }
  if (heard.isFirm || isOnlyThese || hasKey(goes, "adult")) return counted;
  const known = before.adults.flatMap((count) => [count, count + young.children]);
  const totals = fromTotals(heard.totals.filter((total) => !known.includes(total)), young);
  if (joins.length + leaves.length > 0) return afterChange(before, joins, leaves, totals);
  if (totals.adults.length > 0 && has(message, "corrects") && !message.clauses.at(-1)!.sentence.asks) {
    return totals;
  }
  // One who joins may be called by the same word as one who is going.
  const others = [...grown(heard.tied("goes", "sent", "named")).filter(isNew), ...grown(heard.tied("joins"))];
  const listed = grown(goes).length > 0
    ? [...counted.adults, ...others.length > 0 ? counted.possible : []]
    : [];
  return {
    adults: before.adults,
    possible: [...before.possible, ...totals.possible, ...listed, ...upTo(before.adults[0]!, sum(others))],
  };
}

/** In «муж не может, поеду с мамой» one takes the other's place. */
function joining({ tied, ages }: Heard): Member[] {
  const members = grown(grown(tied("leaves")).length > 0 ? tied("joins", "goes") : tied("joins"));
  // One who joins unnamed, beside an age, is that child.
  return members.filter(({ kind }) => kind !== "stranger" || ages.length === 0);
}

/** One who is only «Димон» is not counted again when the words also say who or how many. */
function grown(members: readonly Member[]): Member[] {
  const adults = ofKind(members, "adult");
  const unnamed = ofKind(members, "stranger");
  return adults.length > 0
    ? [...adults, ...unnamed.filter(({ key }) => key !== "joins" && key !== "leaves")]
    : members.some(isYoung)
    ? []
    : unnamed;
}

/** Where it is not known who is meant, or whether they were counted, the old number may stand. */
function afterChange(
  before: Party,
  joins: readonly Member[],
  leaves: readonly Member[],
  totals: Counts,
): Counts {
  const change = sum(joins) - sum(leaves);
  const isUnsure = [...joins, ...leaves].some(({ kind, count }) =>
    count === 0 || (kind === "stranger" && count > 1)
  );
  const adults = before.adults.map((count) => Math.max(1, count + change));
  const sign = Math.sign(change || 1);
  const either = isUnsure ? adults.flatMap((count) => [count + sign, count + 2 * sign]) : [];
  // One who leaves may never have been counted.
  const wasOut = leaves.some(({ key, kind }) =>
    key !== "others" && !before.members.includes(key) &&
    (kind === "adult" ? before.members.length > 0 : before.members.includes("spouse"))
  );
  return {
    adults,
    possible: [
      ...[...either, ...before.possible.map((count) => count + change)].filter((count) =>
        !before.adults.includes(count)
      ),
      ...totals.possible,
      ...wasOut ? before.adults : [],
    ],
  };
}
