/** A sentence's phrases: the stretches between its punctuation marks, and how much of each is understood. */
import type { Token } from "../../../../language/text/tokenize.ts";
import type { Span } from "../../../match/mention.ts";
import { type Item, itemsOf } from "./vocabulary.ts";

export interface Text {
  readonly tokens: readonly Token[];
  readonly items: readonly Item[];
}

export interface Phrase extends Span {
  readonly items: readonly Item[];
  /** It is a question, a wish, a condition or advice, or says that something is unknown. */
  readonly idle: boolean;
}

type Kind = Item["kind"];

export const BREAKS: ReadonlySet<Kind> = new Set(["comma", "pause", "end", "stop", "that"]);
export const ADJECTIVE = /(?:[ыио]й|[ая]я|[оеыи]е|[ую]ю|[оеыи]м|[ыи]х|[ое]го|[ое]му|[ыи]ми)$/;
/** Nobody writes a longer phrase, and a text with no punctuation must not cost more for each word. */
const FARTHEST = 30;

/** `isName` marks the tokens of a proper name, which claim nothing. */
export function textOf(tokens: readonly Token[], isName: (index: number) => boolean = () => false): Text {
  return { tokens, items: itemsOf(tokens, isName) };
}

export function phraseAt(text: Text, span: Span): Phrase {
  const at = Math.max(0, text.items.findLastIndex(({ first }) => first <= span.first));
  const last = Math.max(at, text.items.findLastIndex(({ first }) => first < span.next));
  const items = text.items.slice(phraseAround(text.items, at)[0], phraseAround(text.items, last)[1]);
  return {
    first: items[0]?.first ?? span.first,
    next: items.at(-1)?.next ?? span.next,
    items,
    idle: isIdle(text, at, last),
  };
}

/** The items between the breaks on either side of `at`. */
export function phraseAround(items: readonly Item[], at: number): [from: number, to: number] {
  let [from, to] = [Math.min(at, items.length), Math.min(at, items.length)];
  while (from > Math.max(0, at - FARTHEST) && !BREAKS.has(items[from - 1]!.kind)) from--;
  while (to < Math.min(items.length, at + FARTHEST) && !BREAKS.has(items[to]!.kind)) to++;
  return [from, to];
}

/** Words that are neither a cue, nor an adjective of a term, nor in a phrase such as «для малышки». */
export function strangeWords({ items, tokens }: Text, from: number, to: number): number {
  const isOfTerm = (at: number): boolean => items[at]?.kind === "with" && items[at - 1]?.kind === "term";
  const isOf = (index: number): boolean =>
    items[index - 1]?.kind === "about" || isOfTerm(index - 1) ||
    (isOfTerm(index - 2) && items[index - 1]!.kind === "word") ||
    (items[index - 2]?.kind === "about" && items[index - 1]!.kind !== "term") ||
    (items[index + 1]?.kind === "term" && ADJECTIVE.test(tokens[items[index]!.first]!.text));
  return items.slice(from, to).filter(({ kind }, index) => kind === "word" && !isOf(from + index)).length;
}

export function isIdle({ items, tokens }: Text, head: number, tail: number): boolean {
  const [[from], [, to]] = [phraseAround(items, head), phraseAround(items, tail)];
  const has = (first: number, next: number, ...wanted: Kind[]): boolean =>
    items.slice(Math.max(0, first), next).some(({ kind }) => wanted.includes(kind));
  const isQuestion = tokens.slice(-3).some(({ text }) => text === "?") && !has(to, items.length, "pause");
  // «Не сказано, что завтрак включён», «понял: парковка и бассейн».
  const joint = items[from - 1];
  const opener = items[from - 2]?.kind === "comma" ? from - 2 : from - 1;
  const isItsList = joint !== undefined && tokens[joint.first]!.text === ":" &&
    !has(from, to, "included", "paid", "can", "cannot", "none") &&
    !items.slice(from, to).some(({ term }) => term?.ofOffer && !term.picks);
  const lead = phraseAround(items, Math.max(0, opener));
  // «Где тише, не видно».
  return isQuestion || (from === 1 && joint!.kind === "that") || isTakenBack(items, from, to) ||
    has(from - 2, to + 2, "guess") ||
    has(from, to, "void") || has(from, tail, "if") ||
    (joint?.kind === "that"
      ? has(...lead, "void", "unsure") || goesOnFrom(items, lead)
      : isItsList && has(...lead, "void"));
}

/** The second of two clauses in «не сказано, что … или что …». */
function goesOnFrom(items: readonly Item[], [from, to]: [number, number]): boolean {
  const opening = items.slice(...phraseAround(items, Math.max(0, from - 2)));
  return items[from - 1]?.kind === "that" && ["and", "or"].includes(items[to - 1]?.kind ?? "") &&
    opening.some(({ kind }) => kind === "void" || kind === "unsure");
}

/** By what follows its comma: «питание, отмена и парковка не указаны», «завтрак, возможно, платный». */
function isTakenBack(items: readonly Item[], from: number, to: number): boolean {
  const rest = items.slice(...phraseAround(items, to + 1)).map(({ kind }) => kind);
  const isListed = to - from === 1 && rest.includes("and");
  return items[to]?.kind === "comma" && (isListed || rest.length === 1) &&
    (rest.includes("void") || (isListed && rest.includes("unlisted")));
}
