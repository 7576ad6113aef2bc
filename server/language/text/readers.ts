/** Small readers to build rules from, and the ways to run any reader over a text. */
import type { Found, Opening, Reader } from "./pattern.ts";
import { matchPhrase, phraseGroups, phraseSet, type PhraseTable, phraseTable } from "./phrase_table.ts";
import { ANY_DIGITS, holds, type Prefixes, unionOf } from "./prefix.ts";
import type { Reading, Token } from "./tokenize.ts";

/** A reader written by hand that finds something only where one of `leads` can. */
export function openingAs<T>(leads: readonly Opening[], read: Reader<T>): Reader<T> {
  return Object.assign(read, { opens: unionOf(leads.map(({ opens }) => opens)) });
}

export function fromTable<T>(table: PhraseTable<T>): Reader<T> {
  return openingAs([table], (tokens, index) => matchPhrase(table, tokens, index));
}

/** Any of these phrases, written as `phraseTable` takes them. */
export function anyOf(phrases: string): Reader<true> {
  return fromTable(phraseSet(phrases));
}

/** The key of the group whose phrase is there. */
export function oneOf<K extends string>(groups: Readonly<Record<K, string>>): Reader<K> {
  return fromTable(phraseGroups(groups));
}

/** The value of the row whose phrase is there. */
export function valued<T>(...rows: readonly (readonly [value: T, phrases: string])[]): Reader<T> {
  return fromTable(phraseTable(rows));
}

/** A reader that gives its finding together with `next`, as a part of a rule. */
export function entity<T extends Reading>(
  read: ((tokens: readonly Token[], index: number) => T | undefined) & Opening,
): Reader<T> {
  return openingAs([read], (tokens, first) => {
    const value = read(tokens, first);
    return value && { value, first, next: value.next };
  });
}

/** One token of this kind whose text fits `shape`. */
export function token(kind: Token["kind"], shape?: RegExp): Reader<string> {
  return openingAs([kind === "digits" ? { opens: ANY_DIGITS } : {}], (tokens, first) => {
    const found = tokens[first];
    const fits = found?.kind === kind && (shape?.test(found.text) ?? true);
    return fits ? { value: found.text, first, next: first + 1 } : undefined;
  });
}

/** What `read` finds, made into something else. `undefined` declines it. */
export function refined<T, U>(
  read: Reader<T>,
  refine: (value: T, tokens: readonly Token[], found: Found<T>) => U | undefined,
): Reader<U> {
  return openingAs([read], (tokens, first) => {
    const found = read(tokens, first);
    const value = found && refine(found.value, tokens, found);
    return value === undefined ? undefined : { value, first, next: found!.next };
  });
}

export function optional<T>(read: Reader<T>): Reader<T | undefined> {
  const orNothing: Reader<T | undefined> = (tokens, first) =>
    read(tokens, first) ?? { value: undefined, first, next: first };
  return Object.assign(orNothing, { opensIfPresent: read.opens });
}

/** One item or more, with or without a separator between them. */
export function listOf<T>(
  item: Reader<T>,
  separator: Reader<unknown>,
  most = Infinity,
): Reader<readonly T[]> {
  return openingAs([item], (tokens, first) => {
    const value: T[] = [];
    let next = first;
    for (
      let found = item(tokens, first);
      found && value.length < most;
      found = item(tokens, separator(tokens, next)?.next ?? next)
    ) {
      value.push(found.value);
      next = found.next;
    }
    return value.length > 0 ? { value, first, next } : undefined;
  });
}

const FEW = 12;

/** A short list, so that a text made of nothing else is still read in linear time. */
export function fewOf<T>(
  item: Reader<T>,
  separator: Reader<unknown> = () => undefined,
): Reader<readonly T[]> {
  return listOf(item, separator, FEW);
}

function mayOpen(opens: Prefixes | undefined, tokens: readonly Token[], index: number): boolean {
  return index >= tokens.length || holds(opens, tokens[index]!.prefix);
}

/** All that starts between two token indexes, left to right, none inside another. */
export function findAll<T>(
  read: Reader<T>,
  tokens: readonly Token[],
  from = 0,
  to: number = tokens.length,
): Found<T>[] {
  const all: Found<T>[] = [];
  const { opens } = read;
  for (let index = Math.max(0, from); index < to;) {
    const found = mayOpen(opens, tokens, index) ? read(tokens, index) : undefined;
    if (found) all.push(found);
    index = Math.max(index + 1, found?.next ?? 0);
  }
  return all;
}

export function findFirst<T>(
  read: Reader<T>,
  tokens: readonly Token[],
  from = 0,
  to: number = tokens.length,
): Found<T> | undefined {
  const { opens } = read;
  for (let index = Math.max(0, from); index < to; index++) {
    const found = mayOpen(opens, tokens, index) && read(tokens, index);
    if (found) return found;
  }
  return undefined;
}

/** The longest reading of up to `reach` tokens that ends just before `index`. */
export function readBefore<T>(
  read: Reader<T>,
  tokens: readonly Token[],
  index: number,
  reach = 4,
): Found<T> | undefined {
  for (let first = Math.max(0, index - reach); first < index; first++) {
    const found = read(tokens, first);
    if (found?.next === index) return found;
  }
  return undefined;
}

/** What the first of these readers to find anything reads. */
export function either<T>(...readers: readonly Reader<T>[]): Reader<T> {
  return openingAs(readers, (tokens, first) => {
    for (const read of readers) {
      const found = read(tokens, first);
      if (found) return found;
    }
    return undefined;
  });
}

/** Matches where `read` does, and covers nothing. */
export function ahead<T>(read: Reader<T>): Reader<T> {
  return openingAs([read], (tokens, first) => {
    const found = read(tokens, first);
    return found && { ...found, next: first };
  });
}

/** The other way round: a reader's value together with `next`, for a caller that is no rule. */
export function reading<T>(
  read: Reader<T>,
): ((tokens: readonly Token[], index: number) => (T & Reading) | undefined) & Opening {
  let last: { found: Found<T>; value: T & Reading } | undefined;
  return Object.assign((tokens: readonly Token[], index: number) => {
    const found = read(tokens, index);
    // A grammar gives one match to all the rules that ask for it in a row.
    if (found && found !== last?.found) last = { found, value: { ...found.value, next: found.next } };
    return found && last!.value;
  }, { opens: read.opens });
}
