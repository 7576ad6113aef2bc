import { afterSlot, opensOf, parseSlot, type PhraseMatch, type Slot } from "./phrase_table.ts";
import { holds, type Prefixes, unionOf } from "./prefix.ts";
import type { Token } from "./tokenize.ts";

/** What was read, and the tokens that it covers: from `first` up to, but not including, `next`. */
export type Found<T> = PhraseMatch<T>;

/** Reads one thing that starts at `index`. As a plain function type it would hide a rule's parts from inference. */
export type Reader<T> = ((tokens: readonly Token[], index: number) => Found<T> | undefined) & Opening & {
  readonly name: string;
};

export interface Opening {
  /** It finds nothing at a token that begins otherwise, nor past the end. Without this it is asked everywhere. */
  readonly opens?: Prefixes;
  /** For a part that may be left out: where it is not. */
  readonly opensIfPresent?: Prefixes;
}

/** A slot, a part, or with neither a few words to skip. All steps have one shape, which keeps matching fast. */
export interface Step {
  readonly glued: boolean;
  readonly negated: boolean;
  readonly slot: Slot | undefined;
  readonly part: string;
  readonly read: Reader<unknown> | undefined;
  /** Where the slot or the part can be present. */
  readonly opens: Prefixes | undefined;
  readonly optional: boolean;
}

type Parts = Record<string, Found<unknown>>;

/** A complete match gives its tokens and its parts; `undefined` from this makes the search go on. */
type Accept<T> = (tokens: readonly Token[], first: number, next: number, parts: Parts) => T | undefined;

const MOST_SKIPPED = 4;

/**
 * A pattern is a phrase as `phraseTable` takes it, in which a comma is a token like any other, with four more
 * kinds of step: `<name>` is whatever that part reads, `+x` must touch the token before it, `!x` must not come
 * next and covers nothing, and `...` is up to four words, as few as will do.
 */
export function parsePattern(pattern: string, parts: Readonly<Record<string, Reader<unknown>>>): Step[] {
  return pattern.trim().split(/\s+/).map((source): Step => {
    const [, not, plus, body] = /^(!(?=.))?(\+(?=[^|?]))?(.+)$/.exec(source)!;
    const part = /^<(\w+)>$/.exec(body!)?.[1] ?? "";
    const read = parts[part];
    if (part && !read) throw new Error(`The pattern "${pattern}" has no part named ${part}.`);
    const slot = part || body === "..." ? undefined : parseSlot(body!);
    const opens = slot ? opensOf(slot) : read?.opens ?? read?.opensIfPresent;
    const optional = slot?.optional ?? read?.opensIfPresent !== undefined;
    return { glued: plus !== undefined, negated: not !== undefined, slot, part, read, opens, optional };
  });
}

/** How a match of the steps can begin: as the first step that must be there does, or any that stands before it. */
export function opensOfPattern(steps: readonly Step[]): Prefixes | undefined {
  const sets: (Prefixes | undefined)[] = [];
  for (const { negated, opens, optional } of steps) {
    if (negated) continue;
    sets.push(opens);
    if (!optional) break;
  }
  return unionOf(sets);
}

/** What a text must hold somewhere for the steps to match in it, besides the first: the «:» of a time, a unit. */
export function needsOfPattern(steps: readonly Step[]): Prefixes[] {
  return steps.filter(({ negated, optional }) => !negated && !optional).slice(1).flatMap(({ opens }) =>
    opens ? [opens] : []
  );
}

interface Attempt<T> {
  readonly steps: readonly Step[];
  readonly tokens: readonly Token[];
  readonly first: number;
  readonly accept: Accept<T>;
  /** By the position of their steps. */
  readonly found: (Found<unknown> | undefined)[];
}

/** The first way to match the steps at `first` that `accept` takes. */
export function matchPattern<T>(
  steps: readonly Step[],
  tokens: readonly Token[],
  first: number,
  accept: Accept<T>,
): T | undefined {
  return from({ steps, tokens, first, accept, found: new Array(steps.length) }, 0, first);
}

function from<T>(attempt: Attempt<T>, position: number, index: number): T | undefined {
  if (position === attempt.steps.length) return index > attempt.first ? complete(attempt, index) : undefined;
  const step = attempt.steps[position]!;
  if (!step.slot && !step.read) return afterFewest(attempt, position + 1, index);
  const next = advance(attempt, position, index);
  if (step.negated) return next < 0 ? from(attempt, position + 1, index) : undefined;
  const found = next < 0 ? undefined : from(attempt, position + 1, next);
  return found ?? (step.slot?.optional ? from(attempt, position + 1, index) : undefined);
}

function afterFewest<T>(attempt: Attempt<T>, position: number, index: number): T | undefined {
  for (let at = index;; at++) {
    const found = from(attempt, position, at);
    if (found !== undefined || at - index === MOST_SKIPPED || attempt.tokens[at]?.kind !== "word") {
      return found;
    }
  }
}

/** The index after the step, or -1. */
function advance({ steps, tokens, first, found }: Attempt<unknown>, position: number, index: number): number {
  const { glued, negated, slot, read, opens, optional } = steps[position]!;
  const touches = !glued || tokens[index]?.gap === 0;
  if (slot) return touches ? afterSlot(slot, tokens, index, index > first && !negated) : -1;
  const isAbsent = touches && index < tokens.length && !holds(opens, tokens[index]!.prefix);
  if (isAbsent && !optional) return -1;
  // Past the end there is no token, which only a part that may be left out can match.
  const part = found[position] = isAbsent
    ? { value: undefined, first: index, next: index }
    : read!(tokens, touches ? index : tokens.length);
  return !part ? -1 : touches ? part.next : index;
}

function complete<T>({ steps, tokens, first, accept, found }: Attempt<T>, next: number): T | undefined {
  const parts: Parts = {};
  for (let position = 0; position < steps.length; position++) {
    const part = found[position];
    if (part) parts[steps[position]!.part] = part;
  }
  return accept(tokens, first, next, parts);
}
