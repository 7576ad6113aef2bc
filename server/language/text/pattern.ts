import { afterSlot, parseSlot, type PhraseMatch, type Slot } from "./phrase_table.ts";
import type { Token } from "./tokenize.ts";

/** What was read, and the tokens that it covers: from `first` up to, but not including, `next`. */
export type Found<T> = PhraseMatch<T>;

/** Reads one thing that starts at `index`. As a plain function type it would hide a rule's parts from inference. */
export type Reader<T> = ((tokens: readonly Token[], index: number) => Found<T> | undefined) & {
  readonly name: string;
};

export type Step =
  & { readonly glued: boolean; readonly negated: boolean }
  & ({ readonly slot: Slot } | { readonly part: string; readonly read: Reader<unknown> } | {
    readonly skip: true;
  });

/** A complete match gives the index after it and its parts; `undefined` from this makes the search go on. */
type Accept<T> = (next: number, parts: Record<string, Found<unknown>>) => T | undefined;

const MOST_SKIPPED = 4;

/**
 * A pattern is a phrase as `phraseTable` takes it, in which a comma is a token like any other, with four more
 * kinds of step: `<name>` is whatever that part reads, `+x` must touch the token before it, `!x` must not come
 * next and covers nothing, and `...` is up to four words, as few as will do.
 */
export function parsePattern(pattern: string, parts: Readonly<Record<string, Reader<unknown>>>): Step[] {
  return pattern.trim().split(/\s+/).map((source): Step => {
    const [, not, plus, body] = /^(!(?=.))?(\+(?=[^|?]))?(.+)$/.exec(source)!;
    const flags = { glued: plus !== undefined, negated: not !== undefined };
    if (body === "...") return { ...flags, skip: true };
    const part = /^<(\w+)>$/.exec(body!)?.[1];
    if (part === undefined) return { ...flags, slot: parseSlot(body!) };
    const read = parts[part];
    if (!read) throw new Error(`The pattern "${pattern}" has no part named ${part}.`);
    return { ...flags, part, read };
  });
}

/** The first way to match the steps at `first` that `accept` takes. */
export function matchPattern<T>(
  steps: readonly Step[],
  tokens: readonly Token[],
  first: number,
  accept: Accept<T>,
): T | undefined {
  const parts: Record<string, Found<unknown>> = {};

  function from(position: number, index: number): T | undefined {
    const step = steps[position];
    if (!step) return index > first ? accept(index, parts) : undefined;
    if ("skip" in step) return afterFewest(position + 1, index);
    const next = advance(step, index);
    if (step.negated) return next < 0 ? from(position + 1, index) : undefined;
    const found = next < 0 ? undefined : from(position + 1, next);
    return found ?? ("slot" in step && step.slot.optional ? from(position + 1, index) : undefined);
  }

  function afterFewest(position: number, index: number): T | undefined {
    for (let at = index;; at++) {
      const found = from(position, at);
      if (found !== undefined || at - index === MOST_SKIPPED || tokens[at]?.kind !== "word") return found;
    }
  }

  function advance(step: Exclude<Step, { skip: true }>, index: number): number {
    const touches = !step.glued || tokens[index]?.gap === 0;
    if ("slot" in step) {
      return touches ? afterSlot(step.slot, tokens, index, index > first && !step.negated) : -1;
    }
    // Past the end there is no token, which only a part that may be left out can match.
    const found = step.read(tokens, touches ? index : tokens.length);
    if (!found) return -1;
    parts[step.part] = found;
    return touches ? found.next : index;
  }

  return from(0, first);
}
