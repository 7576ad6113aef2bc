import type { Reader } from "../../language/text/pattern.ts";
import { readBefore } from "../../language/text/readers.ts";
import type { Token } from "../../language/text/tokenize.ts";

const REACH = 5;

/** What ends just before `index`. Unlike `readBefore`, a phrase whose last words are optional cannot run past it. */
export function lookBack<T>(read: Reader<T>, tokens: readonly Token[], index: number): T | undefined {
  const before = tokens.slice(Math.max(0, index - REACH), index);
  return readBefore(read, before, before.length, REACH)?.value;
}
