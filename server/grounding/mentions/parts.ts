import { isGlued } from "../../language/tokenize.ts";
import { CELL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import type { Mention } from "./mention.ts";

export interface Span {
  readonly first: number;
  readonly next: number;
}

const SEPARATORS = `,;()·•${CELL_MARK}`;

/** For each word, the stretch between commas, brackets or cell borders that it stands in. */
export function partsOf(words: Words, mentions: readonly Mention[]): Span[] {
  const inMention = new Set(
    mentions.flatMap(({ first, next }) => Array.from({ length: next - first }, (_, at) => first + at)),
  );
  const parts: Span[] = [];
  let part = { first: 0, next: words.length };
  words.forEach(({ text, kind, label }, index) => {
    const inNumber = isGlued(words, index + 1) && words[index + 1]!.kind === "digits" && text === ",";
    const separates = kind === "mark" && SEPARATORS.includes(text) && (!label || text === CELL_MARK);
    if (separates && !inNumber && !inMention.has(index)) {
      part.next = index;
      part = { first: index + 1, next: words.length };
    }
    parts.push(part);
  });
  return parts;
}
