/** A form of words is a named rule with its examples. A grammar is a list of rules, and a part for other rules. */
import { type Found, matchPattern, parsePattern, type Reader, type Step } from "./pattern.ts";
import { bucketOf } from "./phrase_table.ts";
import { readBefore } from "./readers.ts";
import { textAt, type Token } from "./tokenize.ts";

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
  readonly opening: Step;
  readonly read: (tokens: readonly Token[], first: number) => RuleMatch<T> | undefined;
}

export interface RuleMatch<T> extends Found<T> {
  readonly rule: string;
}

export interface Grammar<T> {
  (tokens: readonly Token[], index: number): RuleMatch<T> | undefined;
  readonly rules: readonly Rule<T>[];
}

/** Every grammar of the modules loaded so far, for the test of their examples. */
export const GRAMMARS: Grammar<unknown>[] = [];

export function rule<T, P extends Parts = Record<never, never>>(source: RuleSource<P, T>): Rule<T> {
  const { name, examples, notAfter, yields } = source;
  const forms = [source.pattern].flat().map((pattern): Form<T> => {
    const steps = parsePattern(pattern, source.parts ?? {});
    const read: Form<T>["read"] = (tokens, first) =>
      matchPattern(steps, tokens, first, (next, at) => {
        if (notAfter && readBefore(notAfter, tokens, first)) return undefined;
        const values = Object.fromEntries(Object.entries(at).map(([part, found]) => [part, found.value]));
        const value = yields(values as Values<P>, { tokens, first, next, at: at as Match<P>["at"] });
        return value === undefined ? undefined : { value, first, next, rule: name };
      });
    return { opening: steps[0]!, read };
  });
  return { name, examples, forms };
}

/** Reads the longest match at an index; of equals, that of the rule listed first. */
export function grammar<T>(rules: readonly Rule<T>[]): Grammar<T> {
  const forms = rules.flatMap((one) => one.forms);
  const byOpening = new Map<number, readonly Form<T>[]>();
  let last: { tokens: readonly Token[]; index: number; found: RuleMatch<T> | undefined } | undefined;

  function read(tokens: readonly Token[], index: number): RuleMatch<T> | undefined {
    // Rules that open with the same part ask for it one after another.
    if (last?.tokens === tokens && last.index === index) return last.found;
    if (index >= tokens.length) return undefined;
    let found: RuleMatch<T> | undefined;
    for (const form of formsAt(bucketOf(textAt(tokens, index)))) {
      const match = form.read(tokens, index);
      if (match && match.next > (found?.next ?? index)) found = match;
    }
    last = { tokens, index, found };
    return found;
  }

  const anywhere = forms.filter(({ opening }) => bucketsOf(opening) === undefined);
  for (const bucket of new Set(forms.flatMap(({ opening }) => bucketsOf(opening) ?? []))) {
    byOpening.set(bucket, forms.filter(({ opening }) => bucketsOf(opening)?.includes(bucket) ?? true));
  }
  const formsAt = (bucket: number): readonly Form<T>[] => byOpening.get(bucket) ?? anywhere;

  const made = Object.assign(read, { rules });
  GRAMMARS.push(made);
  return made;
}

/** The first two letters of the words that a pattern can open with; `undefined` where it can open with any. */
function bucketsOf(opening: Step): readonly number[] | undefined {
  if (!("slot" in opening) || opening.negated || opening.slot.optional) return undefined;
  const { forms } = opening.slot;
  const isOpen = forms.some(({ stem, ending }) => stem === "_" || (stem.length < 2 && ending !== "none"));
  return isOpen ? undefined : forms.map(({ stem }) => bucketOf(stem));
}
