import { readPlainNumber } from "../../language/entities/read_number.ts";
import { anyOf } from "../../language/text/readers.ts";
import type { Words } from "../answer/words.ts";
import { type EvidenceIndex, valuesNear } from "../evidence/evidence_index.ts";
import { type Mention, overlap, type Sentence, type Span, type ValueKind } from "./mention.ts";
import { qualified } from "./qualifiers.ts";
import { scanKnownNames } from "./scan_known_names.ts";
import { scanNames } from "./scan_names.ts";

export interface Reading {
  readonly index: EvidenceIndex;
  /** Of two readings that the results both hold, the kind listed first wins. */
  readonly kinds: readonly ValueKind[];
  /** A traveller's turn, whose names may be in lower case. */
  readonly typed?: boolean;
}

interface Candidate {
  readonly mentions: readonly Mention[];
  readonly next: number;
  readonly rank: number;
}

const SEPARATORS: ReadonlySet<string> = new Set(",;|()·•");
const CONJUNCTIONS = anyOf(
  "и, а, но, или, либо, зато, против, чем, вместо, плюс, plus, and, but, or, while, whereas, against, vs, versus, than",
);

export function readSentence(words: Words, reading: Reading): Sentence {
  const names = namesIn(words, reading);
  const values = valuesIn(words, names.filter(({ hint }) => !hint), reading);
  const mentions = [...values, ...names.filter((name) => !values.some((value) => overlap(name, value)))]
    .sort((a, b) => a.first - b.first);
  return { words, mentions, pieces: piecesOf(words, mentions) };
}

/** A well-known name counts where no name of the results covers it: «Ростов Великий» is more than «Ростов». */
function namesIn(words: Words, { index, typed = false }: Reading): Mention[] {
  const held = scanNames(words, index.names, typed);
  const covers = (name: Mention, other: Mention): boolean =>
    overlap(name, other) && (!other.hint || name.data.length === 0) &&
    (other.kind !== "city" || other.next - other.first >= name.next - name.first);
  const known = scanKnownNames(words, index, typed).filter((name) =>
    !held.some((other) => covers(name, other))
  );
  return [...held.filter((name) => !known.some((other) => overlap(name, other))), ...known];
}

function valuesIn(words: Words, names: readonly Mention[], reading: Reading): Mention[] {
  const mentions: Mention[] = [];
  const nameEnds = new Map(names.map(({ first, next }) => [first, next]));
  for (let index = 0; index < words.length;) {
    const nameEnd = nameEnds.get(index) ?? 0;
    const found = words[index]!.label ? undefined : bestAt(words, index, reading);
    // A name holds no values, but a carrier's may open a flight's number, as in "S7 2049".
    const isRead = found && (nameEnd === 0 || (found.mentions[0]?.kind === "number" && found.next > nameEnd));
    if (isRead) mentions.push(...found.mentions);
    index = isRead ? found.next : Math.max(nameEnd, readPlainNumber(words, index)?.next ?? index + 1);
  }
  return mentions;
}

function bestAt(words: Words, at: number, { kinds, index }: Reading): Candidate | undefined {
  let best: Candidate | undefined;
  for (const { read, tolerance, find } of kinds) {
    const found = read(words, at);
    if (!found) continue;
    const mentions = found.value.map((plain): Mention => {
      const value = qualified(plain, words);
      const reach = tolerance?.(value) ?? 0;
      return {
        ...value,
        tolerance: reach,
        data: find?.(value, index) ?? valuesNear(index, value.kind, value.value, reach),
      };
    });
    const rank = rankOf(mentions);
    const isBetter = !best || found.next > best.next || (found.next === best.next && rank > best.rank);
    if (rank > 0 && isBetter) best = { mentions, next: found.next, rank };
  }
  return best;
}

function rankOf(mentions: readonly Mention[]): number {
  const doubt = mentions[0]?.doubt;
  if (doubt === undefined) return 3;
  return mentions.every(({ data }) => data.length > 0) ? 2 : doubt === "likely" ? 1 : 0;
}

function piecesOf(words: Words, mentions: readonly Mention[]): Span[] {
  const inside = new Set(mentions.flatMap(({ first, next }) => words.slice(first, next)));
  const starts = words.flatMap((word, at) => {
    const parts = word.text === "|" ||
      (!word.label && (SEPARATORS.has(word.text) || CONJUNCTIONS(words, at)));
    return at === 0 || (parts && !inside.has(word)) ? [at] : [];
  });
  return starts.map((first, at) => {
    const opened = words[first]!.text === ")"
      ? starts.findLastIndex((start) => start < first && words[start]!.text === "(")
      : 0;
    return { first: opened > 0 ? starts[opened - 1]! : first, next: starts[at + 1] ?? words.length };
  });
}
