/** A form of words is a named rule with its examples. A grammar is a list of rules, and a part for other rules. */
import {
  type Found,
  matchPattern,
  needsOfPattern,
  type Opening,
  opensOfPattern,
  parsePattern,
  type Reader,
} from "./pattern.ts";
import { holds, holdsEach, PREFIXES, type Prefixes, prefixesIn, unionOf } from "./prefix.ts";
import { readBefore } from "./readers.ts";
import type { Token } from "./tokenize.ts";

type Parts = Readonly<Record<string, Reader<unknown>>>;
type Values<P extends Parts> = { readonly [K in keyof P]: P[K] extends Reader<infer T> ? T : never };

export interface Match<P extends Parts> {
  readonly tokens: readonly Token[];
  readonly first: number;
  readonly next: number;
  /** Where each part stands. */
  readonly at: { readonly [K in keyof P]: Found<unknown> };
}

export interface RuleSource<P extends Parts, T> {
  readonly name: string;
  /** One pattern or several; `parsePattern` has the notation. */
  readonly pattern: string | readonly string[];
  readonly parts?: P;
  /** The rule does not apply right after this. */
  readonly notAfter?: Reader<unknown>;
  /** `undefined` declines the match. */
  readonly yields: (parts: Values<P>, match: Match<P>) => T | undefined;
  /**
   * Texts, each with what its grammar finds first in it by this rule: the value, or some fields of it.
   * `undefined` says that this rule finds nothing there. A test runs them all.
   */
  readonly examples: Readonly<Record<string, unknown>>;
}

export interface Rule<T> {
  readonly name: string;
  readonly examples: Readonly<Record<string, unknown>>;
  readonly forms: readonly Form<T>[];
}

interface Form<T> {
  readonly opens: Prefixes | undefined;
  readonly needs: readonly Prefixes[];
  readonly read: (tokens: readonly Token[], first: number) => RuleMatch<T> | undefined;
}

export interface RuleMatch<T> extends Found<T> {
  readonly rule: string;
}

export interface Grammar<T> extends Opening {
  (tokens: readonly Token[], index: number): RuleMatch<T> | undefined;
  readonly rules: readonly Rule<T>[];
}

/** Every grammar of the modules loaded so far, for the test of their examples. */
export const GRAMMARS: Grammar<unknown>[] = [];

export function rule<T, P extends Parts = Record<never, never>>(source: RuleSource<P, T>): Rule<T> {
  const { name, examples, notAfter, yields } = source;
  function accept(
    tokens: readonly Token[],
    first: number,
    next: number,
    at: Record<string, Found<unknown>>,
  ): RuleMatch<T> | undefined {
    if (notAfter && readBefore(notAfter, tokens, first)) return undefined;
    const values: Record<string, unknown> = {};
    for (const part in at) values[part] = at[part]!.value;
    const value = yields(values as Values<P>, { tokens, first, next, at: at as Match<P>["at"] });
    return value === undefined ? undefined : { value, first, next, rule: name };
  }
  const forms = [source.pattern].flat().map((pattern): Form<T> => {
    const steps = parsePattern(pattern, source.parts ?? {});
    return {
      opens: opensOfPattern(steps),
      needs: needsOfPattern(steps),
      read: (tokens, first) => matchPattern(steps, tokens, first, accept),
    };
  });
  return { name, examples, forms };
}

/** Reads the longest match at an index; of equals, that of the rule listed first. */
export function grammar<T>(rules: readonly Rule<T>[]): Grammar<T> {
  const forms = rules.flatMap((one) => one.forms);
  const opens = unionOf(forms.map((form) => form.opens));
  const byPrefix = new Array<readonly Form<T>[] | undefined>(PREFIXES);
  let [lastTokens, lastIndex, lastFound]: [unknown, number, RuleMatch<T>?] = [undefined, 0];

  const formsAt = (prefix: number): readonly Form<T>[] => forms.filter((form) => holds(form.opens, prefix));

  function read(tokens: readonly Token[], index: number): RuleMatch<T> | undefined {
    if (index < 0 || index >= tokens.length) return undefined;
    const { prefix } = tokens[index]!;
    if (!holds(opens, prefix)) return undefined;
    // Rules that open with the same part ask for it one after another.
    if (lastTokens === tokens && lastIndex === index) return lastFound;
    const present = prefixesIn(tokens);
    let found: RuleMatch<T> | undefined;
    for (const form of byPrefix[prefix] ??= formsAt(prefix)) {
      if (!holdsEach(form.needs, present)) continue;
      const match = form.read(tokens, index);
      if (match && match.next > (found?.next ?? index)) found = match;
    }
    lastTokens = tokens;
    lastIndex = index;
    return lastFound = found;
  }

  const made = Object.assign(read, { rules, opens });
  GRAMMARS.push(made);
  return made;
}
