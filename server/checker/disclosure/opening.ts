import { plainWords, type Words } from "../answer/words.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Sentence } from "../match/mention.ts";

const SHORTEST_OPENING = 300;

/** The start of an answer, where assumptions must be disclosed. */
export interface Opening {
  readonly sentences: readonly Sentence[];
  /** The spans that repeat a preamble word for word, by preamble. */
  readonly preambles: ReadonlyMap<string, { readonly start: number; readonly end: number }>;
}

export function readOpening(sentences: readonly Sentence[], evidence: readonly Evidence[]): Opening {
  const texts = [
    ...new Set(
      evidence.flatMap(({ assumptions, preamble }) => assumptions.length > 0 && preamble ? [preamble] : []),
    ),
  ];
  const limit = texts.reduce((sum, { length }) => sum + length, SHORTEST_OPENING);
  const spoken = (words: Words): Words => words.filter(({ kind, label }) => kind !== "mark" && !label);
  const early = sentences.filter(({ words }) => (words[0]?.start ?? Infinity) < limit);
  const words = spoken(early.flatMap((sentence) => sentence.words));
  const preambles = new Map<string, { start: number; end: number }>();
  for (const preamble of texts) {
    const wanted = spoken(plainWords(preamble));
    const first = words.findIndex((_, at) =>
      wanted.every(({ text }, offset) => words[at + offset]?.text === text)
    );
    if (first >= 0 && wanted.length > 0) {
      preambles.set(preamble, { start: words[first]!.start, end: words[first + wanted.length - 1]!.end });
    }
  }
  // An admission that comes after the offers is a footnote, however short the answer.
  const quotes = ({ words: [word] }: Sentence): boolean =>
    [...preambles.values()].some(({ start, end }) => word!.end > start - 5 && word!.start < end);
  const firstOffer = early.findIndex((sentence) =>
    !quotes(sentence) &&
    sentence.mentions.some(({ kind, data }) => (kind === "number" || kind === "hotel") && data?.length)
  );
  const opening = firstOffer < 0 ? early : early.slice(0, firstOffer + 1);
  const end = opening.at(-1)?.words.at(-1)?.end ?? 0;
  return { sentences: opening, preambles: new Map([...preambles].filter(([, { start }]) => start < end)) };
}
