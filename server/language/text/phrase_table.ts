import { isTypoOf } from "./is_typo_of.ts";
import { holds, type Prefixes, prefixesOf, prefixOf } from "./prefix.ts";
import { isGlued, type Reading, type Token } from "./tokenize.ts";
import { CASE_ENDINGS } from "./word_key.ts";

export interface PhraseMatch<T> extends Reading {
  readonly value: T;
  readonly first: number;
}

interface Form {
  readonly stem: string;
  readonly ending: "none" | "case" | "any";
  /** That of every word that fits with no typo, or `VARIES`. */
  readonly prefix: number;
}

export interface Slot {
  readonly forms: readonly Form[];
  readonly optional: boolean;
}

interface Phrase<T> {
  readonly slots: readonly Slot[];
  readonly value: T;
}

export interface PhraseTable<T> {
  /** Phrases by the prefix of their first word. */
  readonly phrases: ReadonlyMap<number, readonly Phrase<T>[]>;
  readonly opens: Prefixes;
  readonly typos: boolean;
}

const SHORTEST_STEM_WITH_TYPOS = 6;
const VARIES = -1;

/**
 * Phrases are separated by commas and written as normalized tokens with spaces between them.
 * `купе|св` is either word, `вагон~` takes a case ending, `плацкарт*` takes any ending, `очень?` may be
 * left out (never the first word), and `_` is any one word. A hyphen between two words counts as a space.
 * With `typos`, a stem of six letters or more also matches with one slip after its second letter.
 */
export function phraseTable<T>(
  entries: Iterable<readonly [value: T, phrases: string]>,
  { typos = false }: { readonly typos?: boolean } = {},
): PhraseTable<T> {
  const phrases = new Map<number, Phrase<T>[]>();
  for (const [value, list] of entries) {
    for (const source of list.split(",")) {
      const slots = source.trim().split(/\s+/).map(parseSlot);
      // A bucket holds only the first words that can match there, so a long list of them costs no more than a short one.
      for (const [key, forms] of Map.groupBy(slots[0]!.forms, ({ stem }) => prefixOf(stem))) {
        const bucket = phrases.get(key) ?? [];
        bucket.push({ slots: slots.with(0, { ...slots[0]!, forms }), value });
        phrases.set(key, bucket);
      }
    }
  }
  const stems = [...phrases.values()].flatMap((bucket) =>
    bucket.map(({ slots }) => slots[0]!.forms[0]!.stem)
  );
  return { phrases, opens: prefixesOf(stems), typos };
}

/** A table whose values are the keys of `groups`. */
export function phraseGroups<K extends string>(
  groups: Readonly<Partial<Record<K, string>>>,
  options?: { readonly typos?: boolean },
): PhraseTable<K> {
  return phraseTable(Object.entries(groups) as [K, string][], options);
}

/** A table that only says whether one of its phrases is there. */
export function phraseSet(phrases: string, options?: { readonly typos?: boolean }): PhraseTable<true> {
  return phraseTable([[true, phrases]], options);
}

/** The longest phrase that starts at `index`; of equals, the one listed first. An exact match beats a typo. */
export function matchPhrase<T>(
  table: PhraseTable<T>,
  tokens: readonly Token[],
  index: number,
): PhraseMatch<T> | undefined {
  if (index < 0 || index >= tokens.length) return undefined;
  const { prefix } = tokens[index]!;
  if (!holds(table.opens, prefix)) return undefined;
  const bucket = table.phrases.get(prefix)!;
  const exact = longestMatch(bucket, tokens, index, false);
  if (!table.typos) return exact;
  const loose = longestMatch(bucket, tokens, index, true);
  return loose && loose.next > (exact?.next ?? 0) ? loose : exact;
}

/** All phrases between two token indexes, left to right, none inside another. */
export function findPhrases<T>(
  table: PhraseTable<T>,
  tokens: readonly Token[],
  from = 0,
  to = tokens.length,
): PhraseMatch<T>[] {
  const found: PhraseMatch<T>[] = [];
  for (let index = Math.max(0, from); index < to;) {
    const match = matchPhrase(table, tokens, index);
    if (match) found.push(match);
    index = match?.next ?? index + 1;
  }
  return found;
}

/** How the words that fill the slot begin. */
export function opensOf({ forms }: Slot): Prefixes | undefined {
  return forms.some(({ prefix }) => prefix === VARIES)
    ? undefined
    : prefixesOf(forms.map(({ stem }) => stem));
}

export function parseSlot(source: string): Slot {
  const optional = source.length > 1 && source.endsWith("?");
  const forms = (optional ? source.slice(0, -1) : source).split("|").map((form): Form => {
    const ending = form.length < 2
      ? "none"
      : form.endsWith("*")
      ? "any"
      : form.endsWith("~")
      ? "case"
      : "none";
    const stem = ending === "none" ? form : form.slice(0, -1);
    const varies = stem === "_" || (stem.length < 2 && ending !== "none");
    return { stem, ending, prefix: varies ? VARIES : prefixOf(stem) };
  });
  return { forms, optional };
}

function longestMatch<T>(
  phrases: readonly Phrase<T>[],
  tokens: readonly Token[],
  first: number,
  typos: boolean,
): PhraseMatch<T> | undefined {
  let best: PhraseMatch<T> | undefined;
  for (const { slots, value } of phrases) {
    const next = matchSlots(slots, 0, tokens, first, typos);
    if (next > (best?.next ?? first)) best = { value, first, next };
  }
  return best;
}

/** The index after the match, or -1. */
function matchSlots(
  slots: readonly Slot[],
  position: number,
  tokens: readonly Token[],
  index: number,
  typos: boolean,
): number {
  const slot = slots[position];
  if (!slot) return index;
  const after = afterSlot(slot, tokens, index, position > 0, typos);
  const next = after < 0 ? -1 : matchSlots(slots, position + 1, tokens, after, typos);
  if (next >= 0) return next;
  return slot.optional ? matchSlots(slots, position + 1, tokens, index, typos) : -1;
}

/** The index after the word that fills the slot, or -1. Inside a phrase a hyphen before the word is passed over. */
export function afterSlot(
  slot: Slot,
  tokens: readonly Token[],
  index: number,
  inside: boolean,
  typos = false,
): number {
  const joined = inside && isGlued(tokens, index, "-") && isGlued(tokens, index + 1) &&
    slot.forms[0]!.stem !== "-";
  const at = joined ? index + 1 : index;
  if (at < 0 || at >= tokens.length) return -1;
  const token = tokens[at]!;
  const { prefix } = token;
  for (const form of slot.forms) {
    if ((form.prefix === prefix || form.prefix === VARIES || typos) && fits(form, token, typos)) {
      return at + 1;
    }
  }
  return -1;
}

function fits({ stem, ending }: Form, { text, kind }: Token, typos: boolean): boolean {
  if (text === stem) return true;
  if (ending === "none") return stem === "_" && kind === "word";
  if (text.startsWith(stem) && (ending === "any" || CASE_ENDINGS.has(text.slice(stem.length)))) return true;
  if (!typos || stem.length < SHORTEST_STEM_WITH_TYPOS || text[0] !== stem[0]) return false;
  for (let length = stem.length - 1; length <= Math.min(stem.length + 1, text.length); length++) {
    const rest = text.slice(length);
    const endsWell = ending === "any" || rest === "" || CASE_ENDINGS.has(rest);
    if (endsWell && isTypoOf(stem, text.slice(0, length))) return true;
  }
  return false;
}
