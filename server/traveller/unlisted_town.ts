import { phraseSet } from "../language/text/phrase_table.ts";
import type { Message } from "./read_message.ts";
import type { Direction } from "./place_words.ts";

/** A search may stand for these by a city of the agent's choice. */
const NO_TOWNS = phraseSet(
  "столиц~, город~, родин~, кра~, област~, республик~, район~, деревн~, дач~, гор~, мор~, озер~, остров~, юг~, север~, " +
    "крым~, кавказ~, алта~, урал~, сибир~, байкал~, кубан~, камчатк~, сахалин~, подмосков*, ленобласт*, примор*, " +
    "заполяр*, кита~, египет|египт~, таиланд~|тайланд~, вьетнам~, беларус~, оаэ, эмират~, европ~, аэропорт~, " +
    "capital, city, region, lake, mountains, sea, coast, crimea, altai, baikal, turkey, egypt, china",
);
/** «Карелия», «Дагестан», "Georgia" */
const LAND_ENDING = /(?:и[яию]|стан.?|ia|stan|land)$/;
const OWN_PREPOSITIONS = /^(?:из|в|во|до|от|from|to)$/;

/**
 * The town that a message names for one end of the route, as typed, when it is in no table of ours. It has to be
 * the one unexplained word with that direction, and to have a capital letter or a listed city as the other end.
 */
export function unlistedTown({ utterance, places }: Message, direction: Direction): string | undefined {
  const [word, ...others] = places.unknown.filter((mention) =>
    mention.direction === direction && !mention.withdrawn
  );
  if (!word || others.length > 0 || !OWN_PREPOSITIONS.test(utterance.text(word.first - 1))) return undefined;
  const { text, start, end } = utterance.tokens[word.first]!;
  if (text.length < 4 || LAND_ENDING.test(text) || utterance.has(NO_TOWNS, word.first, word.first + 2)) {
    return undefined;
  }
  const typed = utterance.source.slice(start, end);
  const completesRoute = places.known.some((other) =>
    other.direction !== undefined && other.direction !== direction && Math.abs(other.first - word.first) <= 3
  );
  const isOneWord = !places.isUnexplained(word.next) && utterance.text(word.next) !== "-";
  return isOneWord && (/^\p{Lu}/u.test(typed) || completesRoute) ? typed : undefined;
}
