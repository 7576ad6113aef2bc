import { phraseSet } from "../../phrase_table.ts";
import { isCorrected } from "../corrections.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { LIKELY_SIZES, SPEAKS_FOR_SEVERAL } from "./party_words.ts";
import { type AgeMention, readAges } from "./read_ages.ts";
import { type CountMention, readCounts } from "./read_counts.ts";
import { countNamedPeople } from "./count_named_people.ts";
import { readRelatives, type RelativeMention } from "./read_relatives.ts";

export interface Children {
  /** Absent for «с детьми». */
  readonly count?: number;
  /** Those that were given, in whole years. */
  readonly ages: readonly number[];
  /** How many were called infants. */
  readonly infants: number;
  /** They certainly travel and certainly are minors. */
  readonly sure: boolean;
  /** An age was given in words that we do not work out: a year of birth, a year at school. */
  readonly hinted?: boolean;
  /** «скоро пять» is four or five on the day of travel. */
  readonly nearBirthday?: boolean;
}

/** Who travels, as one message puts it. Each list holds the readings, the likeliest first. */
export interface PartyWords {
  readonly adults: readonly number[];
  /** Headcounts that may include the children. */
  readonly totals: readonly number[];
  /** Numbers of adults that the words allow without stating them. */
  readonly plausible: readonly number[];
  /** Adults named besides the speaker, who in a later message join the party. */
  readonly companions: number;
  readonly children?: Children;
  /** The party is split between rooms or tickets, so a search may be for a part of it. */
  readonly split: boolean;
  /** Somebody has dropped out. */
  readonly shrinks: boolean;
  /** Somebody has joined. */
  readonly grows: boolean;
}

const ADULT_AGE = 18;
const GROWN_UPS = wordSet("adult pair several");
const YEARS = wordSet("лет год года месяцев месяца years months");
const JOINS = phraseSet("и, плюс, +, еще, and, plus");
const SPEAKER = phraseSet("меня|мне|себя|я, me|myself|i");
const SPEAKER_STAYS = phraseSet(
  "я сам|сама? не еду|поеду|лечу|полечу, без меня, not for? me, im not going|coming",
);
const AGE_HINTS = phraseSet(
  "года|г рождения, г . р, гр, родил*, первоклас*|второклас*|третьеклас*|пятиклас*, born",
);
const BIRTHDAY = phraseSet("скоро|почти|исполнит*|исполняет*|стукнет, almost|nearly|turns|turning");
const DROPS_OUT = phraseSet(
  "не смож*|смог*|едет|едут|поедет|поедут|летит|летят|полетит, остает*|остают*|останет*|останут*|оставил*|оставля*|оставим, живет|живут у, staying|stays home|with|behind, not coming, cant|cannot|wont make|come, drop* out, отказал*|отвалил*|слил*, минус один|одна, one less|fewer",
);
const COMES_ALONG = phraseSet(
  "присоедин*|напросил*|увязал*, с нами, со мной, тоже едет|едут|поедет|поедут|летит|летят|полетит|решил*|хочет, плюс один|одна, " +
    "join|joins|joining, tag* along, coming too|along|with",
);
const NO_CHILDREN = phraseSet(
  "без детей|ребенка, детей нет, все взрослые, no kids|children, without the? kids|children",
);

export function readParty(utterance: Utterance, expectsAges: boolean): PartyWords | undefined {
  const aged = readAges(utterance, expectsAges);
  const counts = readCounts(utterance);
  const named = readRelatives(utterance);
  const namesChild = expectsAges || counts.some(({ noun }) => noun === "child" || noun === "infant") ||
    named.some(({ relative }) => !GROWN_UPS.has(relative));
  // «8 лет никуда не ездили»
  const isSpan = ({ next }: AgeMention): boolean =>
    utterance.isWord(next) && YEARS.has(utterance.text(next - 1));
  const allAges = aged.filter((age) => namesChild || !isSpan(age)).flatMap(({ ages }) => ages);
  const lastCount = counts.findLast(({ noun }) => noun === "adult" || noun === "person");
  // «с женой... хотя нет, один»
  const relatives = named.filter((relative) =>
    relative.part !== "stays" &&
    !(lastCount && relative.first < lastCount.first && isCorrected(utterance, relative, lastCount))
  );
  const offspring = distinct(relatives.filter(({ relative }) => relative === "offspring"));
  const grownUp = Math.min(offspring, allAges.filter((age) => age >= ADULT_AGE).length);
  const ages = allAges.filter((age) => age < ADULT_AGE);
  const children = utterance.has(NO_CHILDREN)
    ? { count: 0, ages: [], infants: 0, sure: true }
    : readChildren(counts, relatives, ages, grownUp, expectsAges);
  const words = {
    ...readAdults(utterance, counts, relatives, grownUp, children),
    children: children &&
      { ...children, hinted: utterance.has(AGE_HINTS), nearBirthday: utterance.has(BIRTHDAY) },
  };
  const shrinks = utterance.has(DROPS_OUT) ||
    named.some(({ part, next }) => part === "stays" && /^(?:не|ост|is|ca|wo)/.test(utterance.text(next)));
  const grows = utterance.has(COMES_ALONG);
  const isEmpty = words.adults.length + words.totals.length + words.plausible.length === 0 && !children &&
    !shrinks && !grows;
  if (isEmpty) return undefined;
  // Which of those named stays behind is more than we can tell.
  return {
    ...words,
    shrinks,
    grows,
    children: shrinks && words.children ? { ...words.children, sure: false } : words.children,
  };
}

function distinct(relatives: readonly RelativeMention[]): number {
  return new Set(relatives.map(({ person }) => person)).size;
}

function sum(counts: readonly CountMention[], ...nouns: CountMention["noun"][]): number {
  return counts.reduce((total, { noun, counts }) => nouns.includes(noun) ? total + counts[0]! : total, 0);
}

function readChildren(
  counts: readonly CountMention[],
  relatives: readonly RelativeMention[],
  ages: readonly number[],
  grownUp: number,
  expectsAges: boolean,
): Children | undefined {
  const of = (...kinds: RelativeMention["relative"][]): RelativeMention[] =>
    relatives.filter(({ relative }) => kinds.includes(relative));
  const counted = sum(counts, "child");
  const infants = Math.max(sum(counts, "infant"), distinct(of("infant")));
  const twins = of("twins").length > 0;
  const singles = Math.max(distinct(of("offspring")) - grownUp, Math.min(1, of("child").length));
  const allAges = ages.length === 1 && (twins || counted === 2) && twins ? [ages[0]!, ages[0]!] : ages;
  const agedInfants = Math.min(infants, allAges.filter((age) => age < 2).length);
  const count = Math.max(
    Math.max(counted, singles, twins ? 2 : 0) + infants - (counted > 1 ? agedInfants : 0),
    allAges.length + infants - agedInfants,
  );
  const isPlural = of("children").length > 0;
  if (
    counted + infants + singles === 0 && !twins && !isPlural && !(expectsAges && ages.length > 0) &&
    ages.length === 0
  ) return undefined;
  const travels = of("child", "children", "twins", "infant").some(({ part }) => part === "with");
  const isNamed = counted + infants + singles > 0 || twins || isPlural || expectsAges;
  return {
    count: isPlural && counted === 0 && count < 2 ? undefined : count,
    ages: allAges,
    infants,
    sure: isNamed && (travels || ages.length > 0 || sum(counts, "child", "infant") > 0),
  };
}

function readAdults(
  utterance: Utterance,
  counts: readonly CountMention[],
  relatives: readonly RelativeMention[],
  grownUp: number,
  children: Children | undefined,
): Omit<PartyWords, "children" | "shrinks" | "grows"> {
  const heads = (...parts: RelativeMention["part"][]): number => {
    const people = relatives.filter(({ part }) => parts.includes(part));
    return distinct(people.filter(({ relative }) => relative === "adult")) +
      2 * distinct(people.filter(({ relative }) => relative === "pair"));
  };
  const stated = (noun: CountMention["noun"]): number[] =>
    counts.filter((count) => count.noun === noun).flatMap(({ counts }) => counts).toReversed();
  const friends = sum(counts, "companion");
  const companions = heads("with") + friends + grownUp;
  const isOpen = relatives.some(({ relative, part }) => relative === "several" && part === "with");
  const adults = [...stated("adult"), ...stated("couple").map((pairs) => pairs * 2)];
  const totals = stated("person");
  const explicit = [...adults, ...totals];
  const plausible = utterance.find(LIKELY_SIZES).map(({ value }) => value);

  if (stated("adult").length > 1) adults.unshift(sum(counts, "adult"));
  if (totals.length > 1) plausible.push(sum(counts, "person"));
  if (explicit.length > 0) {
    const last = counts.findLast(({ noun }) => noun === "adult" || noun === "person");
    // «нас двое и мама», «я и двое взрослых»
    const joined = relatives.some(({ first, part }) =>
      part === "with" && last && first > last.first && utterance.has(JOINS, first - 3, first)
    );
    if (companions > 0 && (joined || friends > 0)) {
      plausible.push(...explicit.map((count) => count + companions));
    }
    if (last && utterance.has(JOINS, last.first - 2, last.first)) {
      plausible.push(explicit[0]! + 1, explicit[0]! + 1 + companions);
    }
  } else if (companions + heads("for") > 0 && !isOpen) {
    const others = companions + heads("for");
    const speakerGoes = companions > 0 || (utterance.has(SPEAKER) && !utterance.has(SPEAKER_STAYS));
    adults.push(...(companions > 0 ? [others + 1] : speakerGoes ? [others + 1, others] : [others]));
    // «две подруги» may be all there are, and «для мамы с папой» leaves the speaker out.
    if (friends > 0 || heads("for", "maybe") > 0) plausible.push(others);
    if (!speakerGoes) plausible.push(others + 1);
    if (utterance.has(WE_AND)) plausible.push(others + 2);
  }
  const byName = explicit.length === 0 && !isOpen ? countNamedPeople(utterance) : 0;
  if (byName > 0) plausible.push(1 + companions + byName);
  // «мы с женой и брат с женой»
  const everyone = relatives.filter(({ relative }) => relative === "adult").length;
  if (explicit.length === 0 && everyone > heads("with", "for", "maybe")) plausible.push(everyone + 1);
  const maybe = heads("with", "for", "maybe") + friends + grownUp;
  if (explicit.length === 0 && heads("maybe") > 0) plausible.push(maybe, maybe + 1);
  if (explicit.length + adults.length === 0 && children && children.count !== 0) {
    const several = relatives.some(({ relative }) => relative === "several") ||
      utterance.has(SPEAKS_FOR_SEVERAL);
    plausible.push(...(several ? [1, 2] : [1]));
  }
  const rooms = Math.max(0, ...stated("room"));
  if (rooms > 1 && explicit.length === 0) plausible.push(...plausible.map((size) => size * rooms));
  return { adults, totals, plausible, companions, split: rooms > 1 || utterance.has(SEPARATELY) };
}

const WE_AND = phraseSet("мы|нас|нам и|плюс, с нами, us and|plus, with us, we and");
const SEPARATELY = phraseSet(
  "отдельн* номер*, каждому, свой номер, разн~ номер*, по номеру, номера, separate rooms, rooms",
);
