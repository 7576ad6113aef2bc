/** What one message says of people, before it is held against the party so far. */
import { ADULT_AGE, type Member, type People, type Tie } from "../../language/entities/party.ts";
import { anyOf, findFirst } from "../../language/text/readers.ts";
import { covers, has, inClause, type Mention, type Message, uncorrected } from "../message.ts";
import { type Children, distinct, mostChildren, NOBODY, type Party } from "../trip.ts";
import { lookBack } from "../words/look_back.ts";
import type { Following } from "./following.ts";

/** What one message says of people. */
export interface Heard {
  /** Headcounts, children included or not. */
  readonly totals: readonly number[];
  readonly isFirm: boolean;
  readonly likely: readonly number[];
  readonly tied: (...ties: Tie[]) => Member[];
  readonly ages: readonly number[];
  readonly noChildren: boolean;
  /** The children are told of, and nothing shows that they go. */
  readonly mayBeHome: boolean;
  /** «Только мы с женой». */
  readonly isOnly: boolean;
}

export type Counts = Pick<Party, "adults" | "possible">;

export const isYoung = ({ kind }: Member): boolean =>
  kind === "child" || kind === "offspring" || kind === "infant";
export const sum = (members: readonly Member[]): number => members.reduce((all, { count }) => all + count, 0);
export const ofKind = (members: readonly Member[], kind: Member["kind"]): Member[] =>
  members.filter((one) => one.kind === kind);
export const hasKey = (members: readonly Member[], key: string): boolean =>
  members.some((one) => one.key === key);
export const upTo = (from: number, more: number): number[] =>
  Array.from({ length: more }, (_, at) => from + at + 1);

export function hear(
  following: Following,
  said: readonly Mention<People>[],
  earlier: Party | undefined,
): Heard {
  const mentions = said.map((mention) => unlessPastime(byAges(following.message, mention)));
  const tied = tiesIn(mentions, earlier);
  // «Два номера, один на двоих» counts a room's guests.
  const isOfRooms = earlier !== undefined &&
    mentions.some(({ value }) => value.is === "rooms" && value.count > 1);
  const counts = countsIn(following, mentions, isOfRooms);
  const ages = agesIn(following, tied, earlier);
  const bare = following.message.numbers.map(({ value }) => value).filter((value) =>
    Number.isInteger(value) && value < ADULT_AGE
  );
  const isTotal = following.asked.has("guests") && mentions.length === 0 && bare.length === 1;
  const areAges = following.asked.has("ages") && ages.length === 0 && !isTotal;
  return {
    ...isTotal ? { totals: bare, isFirm: true } : counts,
    likely: isOfRooms ? [] : mentions.flatMap((mention) => likelyBy(following, mention)),
    tied,
    ages: areAges ? bare : ages,
    isOnly: mentions.some(({ value, clause }) =>
      value.is === "list" && has(clause, "only") && (value.members.length > 1 || has(clause, "hotel"))
    ),
    noChildren: mentions.some(({ value }) => value.is === "no children"),
    mayBeHome: mayBeHome(following.message, mentions, ages),
  };
}

const HAVING = anyOf("у нас|меня, есть, have|got");
const BUT = anyOf("но|правда|хотя|but|though");

/**
 * «У нас двое детей» takes them along only while nothing more is said: a headcount of one or two, a «но», or, with no
 * age of a minor, any words that were not read.
 */
function mayBeHome(message: Message, mentions: readonly Mention<People>[], ages: readonly number[]): boolean {
  const lists = mentions.filter(({ value }) =>
    value.is === "list" && ["goes", "sent", "joins"].includes(value.tie) && value.members.some(isYoung)
  );
  const last = lists.at(-1);
  if (!last || !lists.every((list) => isToldOf(message, list))) return false;
  const after = message.clauses[message.clauses.indexOf(last.clause) + 1];
  const isNear = ({ clause, first }: Mention<unknown>): boolean =>
    (clause === last.clause || clause === after) && !clause.cues.some((cue) => covers(cue, first));
  return mentions.some(({ value }) => value.is === "total" && value.firm && value.count <= 2) ||
    findFirst(BUT, message.tokens, last.next, last.clause.sentence.next) !== undefined ||
    (ages.every((age) => age >= ADULT_AGE) &&
      (ages.length > 0 || isParent(last) || unreadIn(message).some(isNear)));
}

function unreadIn({ words, places }: Message): Mention<unknown>[] {
  return [...words, ...places.filter(({ value }) => value.word)];
}

const isParent = ({ value }: Mention<People>): boolean =>
  value.is === "list" && hasKey(value.members, "parent");

/** Somebody has them, or they stand alone among unread words in a clause that is not about the trip. */
function isToldOf(message: Message, mention: Mention<People>): boolean {
  const { value, clause, first } = mention;
  const { tokens } = message;
  if (value.is !== "list" || value.tie !== "goes") return false;
  if (isParent(mention) || HAVING(tokens, first) || lookBack(HAVING, tokens, first)) return true;
  return value.members.every(isYoung) && inClause(unreadIn(message), clause).length > 0 &&
    !has(clause, "hotel", "transport");
}

/** «Ужинаем с партнёрами» and «гулять буду одна» do not say who travels. */
function unlessPastime(mention: Mention<People>): Mention<People> {
  const { value, clause, first } = mention;
  const isTravel = has(clause, "going", "hotel", "transport");
  if (!clause.cues.some((cue) => cue.value === "pastime" && (!isTravel || cue.next === first))) {
    return mention;
  }
  if (value.is === "total") return { ...mention, value: { is: "likely", count: value.count } };
  return value.is === "list" && value.tie === "goes" && value.members[0]!.key === "speaker"
    ? { ...mention, value: { ...value, tie: "named" } }
    : mention;
}

/** «Двое пацанов 5 и 12 лет» are children. */
function byAges({ ages }: Message, mention: Mention<People>): Mention<People> {
  const { value, first, next } = mention;
  const areMinors = ages.some((said) =>
    said.first > first && said.first <= next + 1 && said.value.ages.every((age) => age < ADULT_AGE)
  );
  if (value.is !== "list" || !areMinors) return mention;
  const members = value.members.map((one): Member =>
    one.key === "men" || one.key === "women" ? { ...one, kind: "child" } : one
  );
  return { ...mention, value: { ...value, members } };
}

function tiesIn(mentions: readonly Mention<People>[], earlier: Party | undefined): Heard["tied"] {
  // «Без жены» leaves out one who was going, and «без соседей» nobody.
  const wasGoing = (members: readonly Member[]): boolean =>
    members.some(({ key }) => earlier?.members.includes(key));
  const lists = mentions.flatMap(({ value }) => value.is === "list" ? [value] : [])
    .map(({ members, tie }) => ({ members, tie: tie === "without" && wasGoing(members) ? "leaves" : tie }));
  return (...ties) => {
    const members = lists.filter(({ tie }) => ties.includes(tie)).flatMap(({ members }) => members);
    return [...Map.groupBy(members, ({ key }) => key).values()].map((same) =>
      same.findLast(({ counted }) => counted) ?? same[0]!
    );
  };
}

function countsIn(
  { message }: Following,
  mentions: readonly Mention<People>[],
  firmOnly: boolean,
): Pick<Heard, "totals" | "isFirm"> {
  const totals = mentions.filter((one): one is Mention<People & { is: "total" }> =>
    one.value.is === "total" && (one.value.firm || !firmOnly)
  );
  const counts = uncorrected(message, totals);
  const firm = counts.filter(({ value, clause: { sentence } }) =>
    value.firm && (!sentence.asks || has(sentence, "tries"))
  );
  return { totals: distinct([...firm, ...counts].map(({ value }) => value.count)), isFirm: firm.length > 0 };
}

function agesIn({ message }: Following, tied: Heard["tied"], earlier: Party | undefined): number[] {
  const known = mostChildren(earlier ?? NOBODY);
  const hasYoung = tied("goes", "sent", "joins", "named").some(isYoung) || known > 0;
  const areAway = !hasYoung && tied("leaves", "apart", "without").length > 0;
  const said = uncorrected(message, message.ages)
    .filter(({ value: { ages, ofChild } }) =>
      ofChild ? !areAway : hasYoung && ages.every((age) => age < ADULT_AGE)
    );
  return said.flatMap(({ value: { ages, shared }, first }) => {
    const sizes = message.people.filter((list) => list.first < first).flatMap(({ value }) =>
      value.is === "list" ? value.members : []
    )
      .filter(isYoung).map(({ count }) => count);
    return shared && ages.length === 1
      ? Array<number>(Math.max(2, ...sizes, sizes.length > 0 ? 0 : known)).fill(ages[0]!)
      : ages;
  });
}

/** «Везу троих практикантов» may leave the speaker uncounted. */
function likelyBy({ message }: Following, { value, first, next }: Mention<People>): number[] {
  if (value.is === "likely") return [value.count];
  const countsUnknown = value.is === "total" && !value.firm &&
    message.words.some((word) => word.first === next) && !lookBack(FOR, message.tokens, first);
  return countsUnknown ? [value.count + 1] : [];
}
const FOR = anyOf("на|для|for");

export function childrenIn({ tied, ages: all }: Heard): Children {
  const young = (all.length > 0 ? tied("goes", "sent", "joins", "named") : tied("goes", "sent", "joins"))
    .filter(isYoung);
  const minors = all.filter((age) => age < ADULT_AGE);
  const [offspring, infants] = [sum(ofKind(young, "offspring")), sum(ofKind(young, "infant"))];
  const generic = Math.max(0, ...ofKind(young, "child").map(({ count }) => count));
  const named = Math.max(generic, offspring) + infants - (all.length - minors.length);
  const children = Math.max(minors.length, generic > 0 ? named : infants);
  return {
    children,
    ages: minors,
    infants,
    doubtful: Math.max(0, named - children),
    mayStay: all.length > 0,
    uncounted: children === 0 && young.some(({ count }) => count === 0),
  };
}

/** A greater age is a parent's, who is counted already. */
const OLDEST_OFFSPRING = 50;
const isOfGrownChild = (age: number): boolean => age >= ADULT_AGE && age < OLDEST_OFFSPRING;

/** The adults that a list of people comes to, as readings and as further possible counts. */
export function listed({ message }: Following, heard: Heard): Counts {
  const members = heard.tied("goes", "sent", "joins");
  const adults = ofKind(members, "adult");
  const counted = adults.find(({ key }) => key === "adult");
  const grownUp = heard.ages.filter(isOfGrownChild).length;
  const unsure = ofKind(members, "stranger").length + onlyNamed(heard);
  const isSeveral = has(message, "speaks for several") || ofKind(members, "people").length > 0;
  if (counted) {
    const speaker = Number(has(message, "speaks alone") && members.length > 1);
    return {
      adults: [counted.count],
      possible: upTo(counted.count, sum(adults) - counted.count + unsure + grownUp + speaker),
    };
  }
  const named = sum(adults) + grownUp;
  if (named === 0) return escort(message, members, unsure, isSeveral);
  const goes = ofKind(members, "speaker").length > 0 || heard.tied("joins").length > 0;
  const parents = withoutGrownChildren(heard, sum(adults), isSeveral);
  if (!goes) {
    const mayGoToo = !has(message, "stays home") && (isSeveral || heard.tied("sent").length === 0);
    return { adults: [named], possible: [...upTo(named, unsure + Number(mayGoToo)), ...parents] };
  }
  // «Мы едем с тёщей» may leave a spouse unnamed.
  const mayBeMore = isSeveral && hasKey(members, "speaker") && !hasKey(members, "spouse");
  // «Еду с женой, для бухгалтера нужен чек».
  const sure = sum(ofKind(heard.tied("goes", "joins"), "adult")) + grownUp;
  return {
    adults: [named + 1],
    possible: [
      ...upTo(named + 1, Math.max(unsure, Number(mayBeMore))),
      ...sure > 0 && sure < named ? [sure + 1] : [],
      ...parents,
    ],
  };
}

/** «У нас двое детей, 25 и 28 лет» may leave the speaker, those named and an unnamed spouse. */
function withoutGrownChildren({ mayBeHome, ages }: Heard, named: number, isSeveral: boolean): number[] {
  if (!mayBeHome || !ages.some(isOfGrownChild)) return [];
  return upTo(named, isSeveral && named === 0 ? 2 : 1);
}

/** How many who may be adults are spoken of with no word of whether they go. */
function onlyNamed({ tied, ages }: Heard): number {
  return sum(
    tied("named").filter(({ kind }) => kind === "adult" || (kind === "offspring" && ages.length === 0)),
  );
}

/** No adult is counted beside the speaker, who may still speak for two. */
function escort(message: Message, members: readonly Member[], unsure: number, isSeveral: boolean): Counts {
  const isCompany = members.some((one) => one.count === 0 && !isYoung(one));
  if (isCompany || members.length + unsure === 0) return { adults: [], possible: [] };
  // In «я с внучкой едем» the plural is spent on those named.
  const isAlone = hasKey(members, "I")
    ? !isSeveral || members.length > 1
    : !isSeveral && has(message, "speaks alone");
  return isAlone && unsure === 0
    ? { adults: [1], possible: [] }
    : { adults: [], possible: [1, ...upTo(1, Math.max(unsure, Number(isSeveral)))] };
}
