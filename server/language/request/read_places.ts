import type { TokenSpan } from "../find_name.ts";
import { phraseGroups, phraseSet } from "../phrase_table.ts";
import { findKnownPlaces, type KnownMention, type KnownPlace } from "../places/known_place.ts";
import { outdone } from "./background.ts";
import { isCorrected } from "./corrections.ts";
import { findLoosely } from "./name_finder.ts";
import { type Utterance, wordSet } from "./utterance.ts";

export type Direction = "from" | "to";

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
  find(name: string, place: KnownPlace | undefined): readonly PlaceMention[];
  /** Whether only a dash, an arrow or a space stands between the two. */
  arePaired(left: TokenSpan, right: TokenSpan): boolean;
  /** Whether the token is a word of substance that no reader understood. */
  isUnexplained(index: number): boolean;
  /** The unexplained word that stands just before a place, as an origin would. */
  wordBefore(span: TokenSpan): string | undefined;
}

const DIRECTIONS = phraseGroups<Direction | "near">({
  from: "из|изо|от|ис|с|со, из под, откуда, живу|живем|нахожусь|находимся|сижу в|во, я|мы|сейчас|щас в|во, " +
    "отправление, from, out of, leaving|departing, im|am|were|live|living|based|currently in",
  to: "в|во|до|к|на, куда, to|into|in|for",
  near: "через, между, via, between",
});
const BEFORE_NAME = wordSet(
  'г . город города городе аэропорта аэропорт станции ст вокзала поселка села « " : the',
);
const BETWEEN_PAIR = wordSet("- > → ➡ = / — , to");

/** Words that follow a preposition without being places. */
const NOT_PLACES = wordSet(
  "дома дому работы работу города город аэропорта аэропорт вокзала вокзал центра центр центре них этого этих того всех " +
    "командировку командировки отпуск отпуска гости гостей меня нас себя мне нам собой утра вечера обеда за под чего " +
    "нужен нужна нужно нужны надо хочу хотим билет билеты билетик найди найти подбери покажи ищу есть какие какой " +
    "еду едем поехать ехать съездить добраться доехать уехать попасть пожалуйста привет срочно только просто тоже туда " +
    "обратно назад сколько стоит цена цены дешевый дешевые самый расписание варианты места посмотри глянь купить купи " +
    "here there home work me us my our the a an go get travel need want find book ticket tickets trip way like going " +
    "how have cheap cheapest please be see visit stay and or i we it",
);
const LONGEST_REPLY = 3;
const VERB_ENDING = /(?:[аеиуя]ть|ся|сь|[аеиу]ем|аю|ую|ите|айте|ing)$/;
/** «я москвич», «мы питерские» */
const SPEAKERS = wordSet("я мы");
const RESIDENT_ENDING = /(?:ич|ичи|ичка|ец|цы|анин|анка|ане|ский|ская|ские)$/;
/** «из возможных», «из вещей» */
const PLURAL_ENDING = /(?:ых|их|щей|сей)$/;
const TELLS = phraseSet(
  "рассказ*|сказал*|говорит|говорил*|посоветовал*|советует|хвалил*, told|says|said|recommended",
);
/** Without these, «были в Казани, теперь в Уфу» may be a route. */
const BYGONE = phraseSet("прошл~, хотел*|думал*|собирал*|планировал*, last, planned|originally");
const NEGATION = phraseSet("не, кроме, вместо, not, except, instead of");

/** With `expectsOrigin`, a place with no preposition answers the question of where from. */
export function readPlaces(utterance: Utterance, expectsOrigin: boolean): Places {
  const { tokens } = utterance;
  const isKnown = new Uint8Array(tokens.length);
  const found = findKnownPlaces(tokens).filter(({ first, next }) =>
    next - first > 1 || isName(utterance, first)
  );
  for (const { first, next } of found) isKnown.fill(1, first, next);

  const isOpen = (index: number): boolean =>
    utterance.isWord(index) && utterance.isFree(index) && !isKnown[index] &&
    !NOT_PLACES.has(utterance.text(index));
  const cueBefore = (first: number) =>
    utterance.before(DIRECTIONS, utterance.skip(BEFORE_NAME, first - 1, -1) + 1);

  const isReply = expectsOrigin && found.length <= 1 && tokens.length <= LONGEST_REPLY;

  function describe(span: TokenSpan | KnownMention): PlaceMention {
    const cue = cueBefore(span.first);
    const direction = cue?.value === "near" ? undefined : cue?.value ?? (isReply ? "from" : undefined);
    const negation = utterance.before(NEGATION, cue?.first ?? span.first);
    return {
      ...span,
      direction,
      withdrawn: negation !== undefined && utterance.text(negation.first - 1) !== "если",
    };
  }

  const described = found.map(describe);
  const told = outdone(utterance, described, ({ direction }) => direction);
  const known = described.map((mention, index) => {
    const following = described[index + 1];
    const corrected = following?.direction !== undefined && following.direction === mention.direction &&
      !following.withdrawn && following.first - mention.next < 7 &&
      isCorrected(utterance, mention, following);
    // «Друг из Самары рассказал» is nobody's starting point.
    const isHearsay = mention.direction === "from" && utterance.at(TELLS, mention.next) !== undefined;
    return corrected || isHearsay ||
        (told.has(mention) && mention.direction === "to" &&
          utterance.has(BYGONE, mention.first - 5, mention.next + 4))
      ? { ...mention, withdrawn: true }
      : mention;
  });
  const unknown = tokens.flatMap((token, first) => {
    if (token.text.length < 2 || !isOpen(first) || BEFORE_NAME.has(token.text)) return [];
    if (SPEAKERS.has(utterance.text(first - 1)) && RESIDENT_ENDING.test(token.text)) {
      return [{ first, next: first + 1, direction: "from" as const, withdrawn: false }];
    }
    const cue = PLURAL_ENDING.test(token.text) ? undefined : cueBefore(first);
    // «с багажом» and «на машине» are far commoner than «с Урала» and «на Алтай».
    const isLoose = cue && /^(?:с|со|на|к|for|in)$/.test(utterance.text(cue.first)) &&
      !(/^со?$/.test(utterance.text(cue.first)) && /(?:[аыи]|ого)$/.test(token.text) &&
        !/ми$/.test(token.text));
    // «устал от зимы»
    const isUnpaired = utterance.text(first - 1) === "от" &&
      !tokens.slice(first, first + 4).some(({ text }) => text === "до");
    return (cue && !isLoose && !isUnpaired) || (isReply && found.length === 0 && utterance.text(0) !== "не")
      ? [describe({ first, next: first + 1 })]
      : [];
  });

  return {
    known,
    unknown,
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
      const at = utterance.skip(BETWEEN_PAIR, (cueBefore(first)?.first ?? first) - 1, -1);
      return isOpen(at) && !VERB_ENDING.test(utterance.text(at)) ? utterance.text(at) : undefined;
    },
  };
}

/** «нижний» alone is a city only where a berth or a floor is not meant. */
function isName(utterance: Utterance, index: number): boolean {
  if (!utterance.isFree(index)) return false;
  const word = utterance.text(index);
  if (!word.startsWith("нижн")) return true;
  return /^нижн(?:ий|его|ем|ему)$/.test(word) && !/^(?:мест|этаж|ярус)/.test(utterance.text(index + 1));
}
