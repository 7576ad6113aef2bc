import type { TokenSpan } from "../language/text/find_name.ts";
import type { PhraseMatch } from "../language/text/phrase_table.ts";
import { findKnownPlaces, type KnownPlace } from "../language/entities/known_place.ts";
import { asideAt, isOfAnotherTrip, ofThisTrip } from "./asides/aside_at.ts";
import { outdone } from "./background.ts";
import { isCorrected } from "./corrections.ts";
import { findLoosely } from "./name_finder.ts";
import {
  BEFORE_NAME,
  BETWEEN_PAIR,
  BUT_ME,
  BYGONE,
  type Direction,
  DIRECTIONS,
  GENITIVE_ENDING,
  LOOSE_PREPOSITIONS,
  LOWER_THINGS,
  NEGATION,
  NOT_PLACES,
  PLURAL_ENDING,
  RESIDENT_ENDING,
  SOMEONE_ELSE,
  SPEAKERS,
  TELLS,
  THITHER,
  VERB_ENDING,
} from "./place_words.ts";
import { DOMAIN_WORDS } from "./scopes.ts";
import { turnHomeward } from "./turn_homeward.ts";
import type { Utterance } from "./utterance.ts";

export interface PlaceMention extends TokenSpan {
  /** From the preposition before it. «Москва Казань» has none. */
  readonly direction?: Direction;
  /** Refused or corrected: «не из Москвы, а из Твери». */
  readonly withdrawn: boolean;
  readonly place?: KnownPlace;
}

/** The places of one message. There is no closed list of them, so the caller says which name it looks for. */
export interface Places {
  readonly known: readonly PlaceMention[];
  /** Words that stand where a place would, after «из» or «в», and that nothing else explains. */
  readonly unknown: readonly PlaceMention[];
  /** The speaker is away, and the route is the way home. */
  readonly isHomeward: boolean;
  find(name: string, place: KnownPlace | undefined): readonly PlaceMention[];
  /** Whether only a dash, an arrow or a space stands between the two. */
  arePaired(left: TokenSpan, right: TokenSpan): boolean;
  /** Whether the token is a word of substance that no reader understood. */
  isUnexplained(index: number): boolean;
  /** The unexplained word that stands just before a place, as an origin would. */
  wordBefore(span: TokenSpan): string | undefined;
}

const LONGEST_REPLY = 3;
const CORRECTION_REACH = 7;

/** With `expectsOrigin`, a place with no preposition answers the question of where from. */
export function readPlaces(utterance: Utterance, expectsOrigin: boolean): Places {
  const { tokens } = utterance;
  const found = findKnownPlaces(tokens).filter(({ first, next }) =>
    next - first > 1 || (utterance.isFree(first) && !utterance.at(LOWER_THINGS, first))
  );
  const isKnown = new Uint8Array(tokens.length);
  for (const { first, next } of found) isKnown.fill(1, first, next);
  const isOpen = (index: number): boolean =>
    utterance.isWord(index) && utterance.isFree(index) && !isKnown[index] &&
    !NOT_PLACES.has(utterance.text(index));

  const isReply = expectsOrigin && found.length <= 1 && tokens.length <= LONGEST_REPLY;
  const describe = (span: TokenSpan): PlaceMention =>
    describePlace(utterance, span, isReply ? "from" : undefined);
  const described = found.map(describe);
  const homeward = turnHomeward(utterance, described);
  const known = homeward ?? markWithdrawn(utterance, described);
  const isUnreadReply = isReply && found.length === 0 && !utterance.at(NEGATION, 0);
  const unknown = tokens.flatMap(({ text }, first): PlaceMention[] => {
    if (text.length < 2 || !isOpen(first) || BEFORE_NAME.has(text)) return [];
    const span = { first, next: first + 1 };
    const isResident = SPEAKERS.has(utterance.text(first - 1)) && RESIDENT_ENDING.test(text);
    if (isResident) return [{ ...span, direction: "from", withdrawn: false }];
    return isUnreadReply || standsAsPlace(utterance, first) ? [describe(span)] : [];
  });

  return {
    known,
    unknown,
    isHomeward: homeward !== undefined,
    find(name: string, place: KnownPlace | undefined): readonly PlaceMention[] {
      const sure = place ? known.filter((mention) => mention.place?.city === place.city) : [];
      if (sure.length > 0) return sure;
      // A name that is not in the table may begin like one that is: «Ростов-Главный».
      const mayBe = (index: number): boolean => isOpen(index) || (!place && isKnown[index] === 1);
      return findLoosely(tokens, place?.city ?? name, mayBe).map(describe);
    },
    isUnexplained: (index) => isOpen(index) && utterance.text(index).length > 3,
    arePaired: (left, right) =>
      left.next <= right.first && utterance.skip(BETWEEN_PAIR, left.next) >= right.first,
    wordBefore({ first }: TokenSpan): string | undefined {
      const at = utterance.skip(BETWEEN_PAIR, (cueBefore(utterance, first)?.first ?? first) - 1, -1);
      return isOpen(at) && !VERB_ENDING.test(utterance.text(at)) ? utterance.text(at) : undefined;
    },
  };
}

function cueBefore(utterance: Utterance, index: number): PhraseMatch<Direction | "near"> | undefined {
  return utterance.before(DIRECTIONS, utterance.skip(BEFORE_NAME, index - 1, -1) + 1);
}

function describePlace(utterance: Utterance, span: TokenSpan, whenBare: Direction | undefined): PlaceMention {
  const cue = cueBefore(utterance, span.first);
  const negation = utterance.before(NEGATION, cue?.first ?? span.first);
  return {
    ...span,
    direction: cue?.value === "near" ? undefined : cue?.value ?? whenBare,
    withdrawn: negation !== undefined && utterance.text(negation.first - 1) !== "если",
  };
}

/** Adds the places that were corrected, or that only a story names. */
function markWithdrawn(utterance: Utterance, mentions: readonly PlaceMention[]): PlaceMention[] {
  const told = outdone(utterance, mentions, ({ direction }) => direction);
  const foreign = ofAnotherTrip(utterance, mentions);
  return mentions.map((mention, index) => {
    const { first, next, direction } = mention;
    const following = mentions[index + 1];
    const isReplaced = direction !== undefined && following?.direction === direction &&
      !following.withdrawn &&
      following.first - next < CORRECTION_REACH && isCorrected(utterance, mention, following);
    // «Друг из Самары рассказал» is nobody's starting point.
    const isHearsay = direction === "from" &&
      (utterance.at(TELLS, next) !== undefined ||
        (utterance.has(SOMEONE_ELSE, first - 4, first) && utterance.has(BUT_ME, next, next + 5)));
    const isBygone = direction === "to" && told.has(mention) && utterance.has(BYGONE, first - 5, next + 4);
    return isReplaced || isHearsay || isBygone || foreign.includes(mention)
      ? { ...mention, withdrawn: true }
      : mention;
  });
}

/**
 * The places of an aside that cannot be this trip's, since the request says where it goes. A place where somebody
 * else is may still be a further stop or the town of a hotel, unless all that the request lacks is an origin.
 */
function ofAnotherTrip(utterance: Utterance, mentions: readonly PlaceMention[]): PlaceMention[] {
  const told = mentions.filter((mention) => isOfAnotherTrip(utterance, mention));
  if (told.length === 0) return told;
  const own = ofThisTrip(utterance, mentions);
  const namesEnd = own.some(({ direction }) => direction === "to");
  const lacksOnlyOrigin = namesEnd && new Set(own.map(({ place }) => place?.city)).size === 1 &&
    utterance.find(DOMAIN_WORDS).every(({ value }) => value === "transport");
  const hasEnd = namesEnd || (utterance.has(THITHER) && told.some(({ direction }) => direction === "to"));
  return told.filter(({ direction, first }) =>
    direction === "from" ? hasEnd : lacksOnlyOrigin && asideAt(utterance, first) === "others"
  );
}

/** Whether an unknown word has a preposition and an ending that a place would have. */
function standsAsPlace(utterance: Utterance, index: number): boolean {
  const word = utterance.text(index);
  const cue = cueBefore(utterance, index);
  if (!cue || PLURAL_ENDING.test(word)) return false;
  const preposition = utterance.text(cue.first);
  // «от Клина до Твери», but not «устал от зимы».
  if (preposition === "от") return [1, 2, 3].some((step) => utterance.text(index + step) === "до");
  return !LOOSE_PREPOSITIONS.has(preposition) || (cue.value === "from" && GENITIVE_ENDING.test(word));
}
