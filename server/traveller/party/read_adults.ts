import { phraseSet } from "../../language/text/phrase_table.ts";
import type { Utterance } from "../utterance.ts";
import { listedPeople } from "./listed_people.ts";
import { FARES, LIKELY_SIZES, SPEAKS_FOR_SEVERAL } from "./party_words.ts";
import { type Children, EARLIEST_ADULT_FARE_AGE } from "./read_children.ts";
import { type CountMention, sumOf } from "./read_counts.ts";
import { distinct, type RelativeMention } from "./read_relatives.ts";
import { unlistedPeople } from "./unlisted_people.ts";

/** Each list holds the readings, the likeliest first. */
export interface Adults {
  readonly adults: readonly number[];
  /** Headcounts that may include the children. */
  readonly totals: readonly number[];
  /** Numbers of adults that the words allow without stating them. */
  readonly plausible: readonly number[];
  /** Adults named besides the speaker, who in a later message join the party. */
  readonly companions: number;
  /** The party is split between rooms or tickets, so a search may be for a part of it. */
  readonly split: boolean;
}

const JOINS = phraseSet("и, плюс, +, еще, and, plus");
const JOINS_SPEAKER = phraseSet("с|со|и|плюс|+|еще|with|and|plus my?");
const SPEAKER = phraseSet("меня|мне|себя|я, me|myself|i");
const SPEAKER_STAYS = phraseSet(
  "я сам|сама? не еду|поеду|лечу|полечу, без меня, not for? me, im not going|coming",
);
const SPEAKER_AND = phraseSet("я|меня и|плюс|+, и я|меня, me|myself and|plus, and i|me|myself");
const WE_AND = phraseSet("мы|нас|нам и|плюс, с нами, us and|plus, with us, we and");
const SEPARATELY = phraseSet(
  "отдельн* номер*, каждому, свой номер, разн~ номер*, по номеру, номера, separate rooms, rooms",
);

export function readAdults(
  utterance: Utterance,
  counts: readonly CountMention[],
  relatives: readonly RelativeMention[],
  grownUp: number,
  children: Children | undefined,
): Adults {
  const heads = (...parts: RelativeMention["part"][]): number =>
    adultsAmong(relatives.filter(({ part }) => parts.includes(part)));
  const stated = (noun: CountMention["noun"]): number[] =>
    counts.filter((count) => count.noun === noun).flatMap(({ counts }) => counts).toReversed();
  const friends = sumOf(counts, "companion");
  const companions = heads("with") + friends + grownUp;
  const isOpen = relatives.some(({ relative, part }) => relative === "several" && part === "with");
  const adults = [...stated("adult"), ...stated("couple").map((pairs) => pairs * 2)];
  const totals = stated("person");
  const explicit = [...adults, ...totals];
  const plausible = utterance.find(LIKELY_SIZES).map(({ value }) => value);

  if (stated("adult").length > 1) adults.unshift(sumOf(counts, "adult"));
  if (totals.length > 1) plausible.push(sumOf(counts, "person"));
  if (explicit.length > 0) {
    const last = counts.findLast(({ noun }) => noun === "adult" || noun === "person");
    // «нас двое и мама», «я и двое взрослых»
    const after = relatives.filter(({ first, part }) => part === "with" && last && first > last.first);
    const joined = after.some(({ first }) => utterance.has(JOINS, first - 3, first));
    if (companions > 0 && (joined || friends > 0)) {
      // In «нас с женой двое и мама» the count already holds the wife.
      plausible.push(...explicit.flatMap((count) => [count + companions, count + adultsAmong(after)]));
    }
    if (last && utterance.has(JOINS, last.first - 2, last.first)) {
      plausible.push(explicit[0]! + 1, explicit[0]! + 1 + companions);
    }
  } else if (companions + heads("for") > 0 && !isOpen) {
    const others = companions + heads("for");
    const speakerGoes = companions > 0 || (utterance.has(SPEAKER) && !utterance.has(SPEAKER_STAYS));
    // «Три подруги» are all there are, unless a word joins them to the speaker.
    const areAll = friends === others && !utterance.has(SPEAKER) &&
      counts.every(({ noun, first }) => noun !== "companion" || !utterance.before(JOINS_SPEAKER, first));
    adults.push(
      ...(areAll
        ? [others, others + 1]
        : companions > 0
        ? [others + 1]
        : speakerGoes
        ? [others + 1, others]
        : [others]),
    );
    // «две подруги» may be all there are, and «для мамы с папой» leaves the speaker out.
    if ((friends > 0 && !utterance.has(SPEAKER_AND)) || heads("for", "maybe") > 0) plausible.push(others);
    if (!speakerGoes) plausible.push(others + 1);
    if (utterance.has(WE_AND)) plausible.push(others + 2);
  }
  plausible.push(
    ...listedPeople(utterance, counts, relatives),
    ...lessTeenagers(utterance, counts, children),
  );
  if (explicit.length === 0 && !isOpen) plausible.push(...unlistedPeople(utterance, companions));
  if (explicit.length + adults.length === 0 && !isOpen && utterance.has(SPEAKER_AND)) {
    // «Я и сын» is one adult; «я и кошка» and «я и моя половинка» are one or two.
    if (children?.sure && !utterance.has(SPEAKS_FOR_SEVERAL)) adults.push(1);
    else plausible.push(1, 2);
  }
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

/** «Сыну 15, два взрослых билета» may be one adult and the son. */
function lessTeenagers(
  utterance: Utterance,
  counts: readonly CountMention[],
  children: Children | undefined,
): number[] {
  const teenagers = children?.ages.filter((age) => age >= EARLIEST_ADULT_FARE_AGE) ?? [];
  return counts.filter(({ noun, next }) => noun === "adult" && utterance.at(FARES, next))
    .flatMap(({ counts }) => teenagers.map((_, index) => counts[0]! - index - 1));
}

function adultsAmong(people: readonly RelativeMention[]): number {
  return distinct(people.filter(({ relative }) => relative === "adult")) +
    2 * distinct(people.filter(({ relative }) => relative === "pair"));
}
