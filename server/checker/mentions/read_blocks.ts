import { detectLanguage, type Language } from "../../language/text/detect_language.ts";
import { findPhrases, phraseSet } from "../../language/text/phrase_table.ts";
import { type Block, splitBlocks } from "../answer/split_blocks.ts";
import { plainWords, type Words } from "../answer/words.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import { ROUNDED } from "./cue_words.ts";
import { isQuestion } from "./read_cues.ts";
import { RATING_WORDS } from "./read_quantity.ts";
import { speaksOfArrival } from "./time_role.ts";
import { termsIn } from "./term_words.ts";
import { readSentence, type Sentence } from "./read_sentence.ts";

export interface ReadBlock {
  readonly block: Block;
  readonly sentences: readonly Sentence[];
}

/** Where these stand, a decimal with no unit is a rating. */
const REVIEWS = phraseSet("отзыв*, review*, звезд*, отел~, hotel*");
const NAMING: ReadonlySet<string> = new Set(["number", "hotel", "carrier", "vehicle"]);

/** A link's address is made of English words in any answer. */
export function languageOf(answer: string): Language {
  return detectLanguage([answer.replaceAll(/https?:\S+/g, "")]);
}

/** The seat category and the car that a short title, such as «Купе:» or «Вагон 6», gives to the lines under it. */
function termsOfTitle(sentences: readonly Sentence[]): string[] {
  const title = sentences.at(-1);
  if (!title) return [];
  const { words, mentions } = title;
  const isShort = sentences.length === 1 && words.filter(({ kind }) => kind !== "mark").length <= 2;
  const categories = termsIn(words, { first: 0, next: words.length }).filter((term) =>
    isShort && term.startsWith("category:")
  );
  const cars = mentions.filter(({ kind, tentative }) => kind === "car" && !tentative).map(({ value }) =>
    `car:${value}`
  );
  return [categories, cars].flatMap((terms) => terms.length === 1 ? terms : []);
}

/** The answer's lines and table rows, each sentence with its mentions. */
export function readBlocks(answer: string, turns: readonly string[], index: EvidenceIndex): ReadBlock[] {
  const language = languageOf(answer);
  const namesOffer = (cell: Words): boolean =>
    readSentence(cell.slice(0, 40), index, { speaksOfRatings: false, language }).mentions
      .some(({ kind, hint, tentative }) => NAMING.has(kind) && !hint && !tentative);
  const blocks = splitBlocks(answer, namesOffer);
  const request = plainWords(turns.at(-1) ?? "");
  const speaksOfRatings = [request, ...blocks.flatMap(({ sentences }) => sentences)]
    .some((words) => [RATING_WORDS, REVIEWS].some((cues) => findPhrases(cues, words).length > 0));
  const asksOfArrival = speaksOfArrival(request);
  const titles = new Set(blocks.flatMap(({ parent }) => parent ?? []));
  const titlesThat = (says: (words: Words) => boolean): Set<Block | undefined> =>
    new Set([...titles].filter(({ sentences }) => says(sentences.at(-1) ?? [])));
  const leadsToArrival = titlesThat(speaksOfArrival);
  const saysRounded = titlesThat((words) => findPhrases(ROUNDED, words).length > 0);
  const titleTerms = new Map<Block | undefined, readonly string[]>();
  return blocks.map((block) => {
    const sentences = block.sentences.filter((words) => words.length > 0).map((words, at, all) =>
      readSentence(words, index, {
        speaksOfRatings,
        language,
        afterQuestion: isQuestion(all[at - 1]),
        rounded: saysRounded.has(block.parent),
        inherited: titleTerms.get(block.parent),
        aboutArrival: asksOfArrival || leadsToArrival.has(block.parent) ||
          speaksOfArrival(all[at - 1] ?? []),
      })
    );
    if (titles.has(block)) titleTerms.set(block, termsOfTitle(sentences));
    return { block, sentences };
  });
}
