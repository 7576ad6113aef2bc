import { matchPhrase } from "../../language/text/phrase_table.ts";
import { isGlued, textAt } from "../../language/text/tokenize.ts";
import { CELL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import { PARENTHESES } from "./cue_words.ts";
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
  let remarkEnd = -1;
  words.forEach(({ text, kind, label }, index) => {
    const inNumber = isGlued(words, index + 1) && words[index + 1]!.kind === "digits" && text === ",";
    const separates = kind === "mark" && SEPARATORS.includes(text) && (!label || text === CELL_MARK);
    const remark = text === "," ? matchPhrase(PARENTHESES, words, index + 1) : undefined;
    // «На двоих, стало быть, 9 300 ₽» is one stretch, but after a value the comma may end a clause as well.
    if (
      remark && textAt(words, remark.next) === "," &&
      !mentions.some(({ first }) => first >= part.first && first < index)
    ) {
      remarkEnd = remark.next;
    }
    if (separates && !inNumber && !inMention.has(index) && index > remarkEnd) {
      part.next = index;
      part = { first: index + 1, next: words.length };
    }
    parts.push(part);
  });
  return parts;
}
