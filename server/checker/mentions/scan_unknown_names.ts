import {
  findPhrases,
  matchPhrase,
  matchPhraseBefore,
  phraseGroups,
  phraseSet,
} from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import { DOMAIN_NOUNS } from "../binding/binding_words.ts";
import type { NameKind } from "../evidence/datum.ts";
import { nameKey } from "../evidence/name_key.ts";
import { COMMON_WORDS, LINKING_WORDS } from "../evidence/name_words.ts";
import { BASIS, DIFFERENCE_BEFORE, MOVEMENT } from "./cue_words.ts";
import { labelsOf } from "./label_of.ts";
import { isQuoted } from "./match_name.ts";
import type { Mention } from "./mention.ts";

const NOUN_BEFORE = phraseGroups({
  hotel:
    "отель|отеле|отеля|отелем, гостиница|гостиницу|гостинице|гостиницы, хостел~, апартамент~, гостев* дом~, hotel, hostel",
  carrier:
    "перевозчик~ -|:?, авиакомпани~ -|:?, компани~, автобус|автобусе|автобусом, operated by, carrier is?, airline is?",
  vehicle: "поезд|поезде|поездом, электричка|электричке, экспресс",
  station:
    "аэропорт~, автовокзал~, автостанци~, вокзал~, вылет|вылетает|отправление|отправляется|уходит из|с|от, " +
    "прилет|прилетает|прибытие|прибывает|приходит|садится|приземляется в|на",
});
const NOUN_AFTER = phraseGroups({
  hotel: "hotel, hostel, inn, отель",
  carrier: "airlines, airways, авиалини*",
  station: "вокзал~, автовокзал~, airport",
});
/** Capitalised words that name nothing on offer. */
const NO_NAME = phraseSet(
  "вариант~, option, plan, план, туту, tutu, ржд, wi, wifi, rub, spa, ok, the, this, that, your, which, купить, оформить, забронировать, выбрать, " +
    "оплатить, открыть, перейти, book, buy, open, св, купе, плацкарт~, сидяч*, итог*, всего, разниц~, цен~, стоимост*, завтрак*, премиум, эконом, бюджет, комфорт, total",
);
const OFFER_NOUNS = phraseSet(
  "оценк~, рейтинг~, отзыв~, адрес, метро, вариант~, рейс~, выбор, тариф~, середин~, всего, всех, сам~, для, с, без, туда, обратно, утром, днем, вечером, ночью",
);
const CLOSING_QUOTES = '»"”“';
const LONGEST = 8;

/**
 * Words that are written as a name but match none that we know: «отель „Невский Палас“», a cell under «Перевозчик».
 * One that no noun or header introduces is tentative.
 */
export function scanUnknownNames(
  words: Words,
  taken: readonly Mention[],
  isRussian: boolean,
  usual: NameKind,
): Mention[] {
  const isTaken = (at: number): boolean =>
    taken.some(({ first, next, hint }) => !hint && first <= at && at < next);

  const mentions: Mention[] = [];
  for (let first = 0; first < words.length; first++) {
    const word = words[first]!;
    if (!word.capital || word.label || isTaken(first) || matchPhrase(NO_NAME, words, first)) continue;
    const quoted = isQuoted(words, first);
    const next = quoted
      ? endOfQuote(words, first)
      : endOfTitle(words, first) ?? endOfCapitals(words, first, isTaken);
    const span = words.slice(first, next);
    const followsTrain = quoted &&
      taken.some((other) => other.letters?.length === 1 && other.next === first - 1);
    const kind = followsTrain ? "vehicle" : introducedAs(words, first, next, quoted);
    const capitals = span.filter(({ capital }) => capital).length;
    const looksLikeName = quoted ||
      (isRussian && (word.text < "а" ? word.text.length > 3 : capitals > 1 && word.marked));
    const listed = !kind && !looksLikeName && opensLine(words, first, next);
    const holdsKnown = span.some((_, at) => isTaken(first + at));
    const keys = span.filter(({ kind }) => kind !== "mark").map(({ text }) => nameKey(text))
      .filter((key) => !LINKING_WORDS.has(key) && !COMMON_WORDS[kind ?? "hotel"].has(key));
    if ((kind || looksLikeName || listed) && !holdsKnown && keys.length > 0) {
      const noun = kind === "station" && !quoted ? matchPhrase(NOUN_AFTER, words, next) : undefined;
      const text = keys.join(" ");
      mentions.push({
        kind: kind ?? usual,
        first,
        next: noun?.next ?? next,
        value: 0,
        text,
        data: [],
        tentative: !kind,
        listed,
      });
    }
    first = next - 1;
  }
  return mentions;
}

function introducedAs(words: Words, first: number, next: number, quoted: boolean): NameKind | undefined {
  const start = quoted ? first - 1 : first;
  const label = textAt(words, start - 1) === LABEL_MARK ? labelsOf(words, start)[0] : undefined;
  if (label === "hotel" || label === "carrier") return label;
  const before = matchPhraseBefore(NOUN_BEFORE, words, start)?.value;
  // «Поезд Москва — Казань» names a route, so a train's name needs its quotes.
  const isRoute = !quoted &&
    (before === "vehicle" ||
      ["-", "→"].includes(textAt(words, next)) && words[next + 1]?.capital);
  if (before && !isRoute) return before;
  const opensSentence = !words.slice(0, first).some(({ kind }) => kind === "word");
  if (next - first === 1) {
    const isAdjective = /(?:ск|н)(?:ий|ый|ого|ом|ому|ие|их|ими)$/.test(textAt(words, first));
    const after = matchPhrase(NOUN_AFTER, words, next)?.value;
    return isAdjective && !opensSentence && after !== "hotel" ? after : undefined;
  }
  const noun = matchPhrase(NOUN_BEFORE, words, first)?.value;
  if (noun === "hotel" && (quoted || words[first]!.marked || !opensSentence || words[first + 1]!.capital)) {
    return noun;
  }
  const isPlainSpeech = opensSentence && !quoted && !words[first]!.marked && textAt(words, first) >= "а";
  return isPlainSpeech ? undefined : matchPhrase(NOUN_AFTER, words, next - 1)?.value;
}

function opensLine(words: Words, first: number, next: number): boolean {
  const isFirst = words.slice(0, first).every(({ kind }) => kind === "mark");
  const describes = [DOMAIN_NOUNS, OFFER_NOUNS, BASIS, DIFFERENCE_BEFORE, MOVEMENT].some((nouns) =>
    findPhrases<unknown>(nouns, words, first, next).length > 0
  );
  return isFirst && !describes && ["-", "(", ",", ":"].includes(textAt(words, next)) &&
    !/(?:ый|ий|ое|ее|ая|же|ле)$/.test(textAt(words, next - 1));
}

/** Two bold words that open a line are one name even when the second is in lower case. */
function endOfTitle(words: Words, first: number): number | undefined {
  const [word, second, after] = words.slice(first, first + 3);
  const isTitle = first === 0 && word!.marked && second?.marked && second.kind === "word" &&
    !second.capital && after && !after.marked;
  return isTitle && !matchPhrase(NOUN_BEFORE, words, first) ? first + 2 : undefined;
}

function endOfQuote(words: Words, first: number): number {
  const length = words.slice(first, first + LONGEST).findIndex(({ text }) => CLOSING_QUOTES.includes(text));
  return first + Math.max(1, length);
}

function endOfCapitals(words: Words, first: number, isTaken: (at: number) => boolean): number {
  let next = first + 1;
  for (let at = next; at - first < LONGEST && words[at] && !words[at]!.label && !isTaken(at); at++) {
    const { text, gap, capital } = words[at]!;
    if (capital) next = at + 1;
    else if (
      at > next || !((text === "-" && gap === 0) || text === "&" || (text === "на" && words[first]!.marked))
    ) break;
  }
  return next;
}
