import { findPhrases, matchPhrase } from "../../language/text/phrase_table.ts";
import type { Binding, Group } from "./binding.ts";
import {
  BOTH,
  COMPARISON,
  DOMAIN_NOUNS,
  ORDINAL_REFERENCE,
  OTHER_ORDERED,
  RIVAL_RIDE,
} from "./binding_words.ts";
import { type Focus, NO_FOCUS } from "./focus.ts";
import { type Clause, isAnchor } from "./split_clauses.ts";

/** What a clause may point back at. */
export interface Earlier {
  /** Everything that the text has named, oldest first. */
  readonly named: readonly Group[];
  /** The items of the latest list or table, in their order. */
  readonly listed: readonly Group[];
}

/** «против 9,54», «чем 3 088 ₽»: the other side of a comparison, with no name of its own. */
export function otherSide(clause: Clause, { named }: Earlier, bound: readonly Binding[]): Focus | undefined {
  const { sentence: { words }, first, next, mentions } = clause;
  const isCompared = matchPhrase(COMPARISON, words, first) ?? matchPhrase(RIVAL_RIDE, words, first);
  if (!isCompared || mentions.some(isAnchor)) return undefined;
  const [value] = mentions;
  // Any further word may say that a third offer is meant.
  const isBare = mentions.length === 1 && value!.first === first + 1 &&
    words.slice(value!.next, next).every(({ kind }) => kind === "mark");
  const subjects = [...named.slice(-3).flat(), ...bound.flatMap((binding) => binding.subjects)];
  return { ...NO_FOCUS, subjects, firm: named.length === 2 && isBare, single: named.length === 2 };
}

/** «Оба», «первый», «последний» and the like. */
export function referredTo(
  { sentence: { words }, first, next }: Clause,
  { named, listed }: Earlier,
): Focus | undefined {
  if (named.length < 2) return undefined;
  if (findPhrases(BOTH, words, 0, next).some(({ value }) => value !== "other")) {
    return {
      ...NO_FOCUS,
      subjects: named.slice(-2).flat(),
      firm: named.length === 2,
      single: true,
      shared: true,
    };
  }
  const [ordinal] = findPhrases(ORDINAL_REFERENCE, words, first, Math.min(next, first + 4));
  if (
    !ordinal ||
    [DOMAIN_NOUNS, OTHER_ORDERED].some((nouns) => matchPhrase<unknown>(nouns, words, ordinal.next))
  ) return undefined;
  const position = Number(ordinal.value);
  const subjects = (listed.length >= 2 ? listed : named).at(position);
  // «Первый» and «последний» may also be the earliest and the latest of the day.
  const firm = position > 0 && (listed.length >= 2 || named.length === position + 1);
  return subjects && { ...NO_FOCUS, subjects, firm, single: true };
}
