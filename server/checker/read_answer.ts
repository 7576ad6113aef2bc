import { splitBlocks } from "./answer/split_blocks.ts";
import { splitSentences } from "./answer/split_sentences.ts";
import { plainWords, type Words } from "./answer/words.ts";
import { bindBlock, openThread } from "./binding/bind_block.ts";
import type { Clause } from "./binding/clause.ts";
import { referencesIn } from "./binding/references.ts";
import { VALUE_KINDS } from "./claims/kinds.ts";
import type { EvidenceIndex } from "./evidence/evidence_index.ts";
import type { Sentence } from "./match/mention.ts";
import { readSentence } from "./match/read_sentence.ts";

/** Work that pauses now and then, and ends with a result. */
export type Steps<Result> = Generator<undefined, Result>;

const LONGEST_TITLE = 40;

/** A traveller's turn, for the values that an answer may say back. What the trip is comes from `traveller/`. */
export function readTurn(text: string, index: EvidenceIndex): Sentence[] {
  return splitSentences(plainWords(text)).map((words) =>
    readSentence(words, { index, kinds: VALUE_KINDS, typed: true })
  );
}

/** An answer's clauses in order, each tied to its offers. `asked` is the turn that it replies to. */
export function* readAnswer(
  answer: string,
  asked: readonly Sentence[],
  index: EvidenceIndex,
): Steps<Clause[]> {
  const read = (words: Words): Sentence => readSentence(words, { index, kinds: VALUE_KINDS });
  const namesOffer = (cell: Words): boolean => referencesIn(read(cell.slice(0, LONGEST_TITLE))).length > 0;
  const thread = openThread(asked.flatMap(referencesIn));
  const clauses: Clause[] = [];
  for (const block of splitBlocks(answer, namesOffer)) {
    const sentences: Sentence[] = [];
    for (const words of block.sentences) yield void (words.length > 0 && sentences.push(read(words)));
    clauses.push(...(yield* bindBlock(block, sentences, thread)).clauses);
  }
  return clauses;
}
