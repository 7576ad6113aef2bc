import {
  findPhrases,
  matchPhrase,
  matchPhraseBefore,
  phraseSet,
  phraseTable,
} from "../language/text/phrase_table.ts";
import { readCount, readNumber } from "../language/entities/read_number.ts";
import { textAt } from "../language/text/tokenize.ts";
import { plainWords, type Words } from "./answer/words.ts";
import { splitSentences } from "./answer/split_sentences.ts";
import type { EvidenceIndex } from "./evidence/evidence_index.ts";
import { nameKey } from "./evidence/name_key.ts";
import { LARGEST_PARTY, TIMES, TRAVELLER_NOUNS } from "./mentions/cue_words.ts";
import type { Stated } from "./mentions/read_cues.ts";
import { roomsIn } from "./mentions/read_rooms.ts";
import { readSentence, type Sentence } from "./mentions/read_sentence.ts";

/** What the traveller said, as far as an answer may quote it back. */
export interface Traveller {
  /** For each turn, its sentences. */
  readonly turns: readonly (readonly Sentence[])[];
  /** The numbers that are no part of a date, a time or a name. */
  readonly numbers: ReadonlySet<number>;
  /** The bare hours of «после 19» and «к девяти». */
  readonly hours: ReadonlySet<number>;
  /** The numbers of rooms asked for. */
  readonly rooms: readonly number[];
  /** «kind value» of every mention. */
  readonly values: ReadonlySet<string>;
  readonly wordKeys: ReadonlySet<string>;
  /** The figures that an answer may count from, by kind: budgets, and the last turn's times and limits. */
  readonly limits: ReadonlyMap<Stated["kind"], readonly number[]>;
}

const GROUPS = phraseTable([
  [
    2,
    "вдвоем, двое, двоих, обоих, пара, пару, с женой|мужем|подругой|другом|девушкой|парнем|мамой|папой|сестрой|братом|коллегой, both of you|us, couple, pair",
  ],
  [3, "втроем, трое, троих"],
  [4, "вчетвером, четверо, четверых"],
  [5, "впятером, пятеро, пятерых"],
  [6, "вшестером, шестеро, шестерых"],
]);
const BEFORE_PARTY = phraseSet("нас, for, group|party|family of");
const BEFORE_HOUR = phraseSet("после, до, к, в, около, позже, раньше, между, after, before, by, at, around");

/** Older turns rarely matter and each costs time. */
const TURNS_READ = 20;

export function readTraveller(texts: readonly string[], index: EvidenceIndex): Traveller {
  const turns = texts.slice(-TURNS_READ).map((text) =>
    splitSentences(plainWords(text)).map((words) =>
      readSentence(words, index, { speaksOfRatings: true, typed: true })
    )
  );
  const sentences = turns.flat();
  const numbers = new Set(sentences.flatMap(numbersIn));
  return {
    turns,
    numbers,
    limits: limitsIn(turns.at(-1) ?? [], numbers),
    hours: new Set(
      sentences.flatMap(({ words }) =>
        findPhrases(BEFORE_HOUR, words).flatMap(({ next }) => readCount(words, next)?.value ?? [])
      ),
    ),
    rooms: index.domains.has("hotel") ? [...new Set(sentences.flatMap(({ words }) => roomsIn(words)))] : [],
    values: new Set(sentences.flatMap(({ mentions }) => mentions.map(valueKey))),
    wordKeys: new Set(sentences.flatMap(({ words }) => words.map(({ text }) => nameKey(text)))),
  };
}

function limitsIn(turn: readonly Sentence[], numbers: ReadonlySet<number>): Traveller["limits"] {
  const said = turn.flatMap(({ mentions }) => mentions).filter(({ kind, bound }) => bound || kind === "time");
  const limits = new Map(
    [...Map.groupBy(said, ({ kind }) => kind)].map((
      [kind, list],
    ) => [kind, list.slice(-2).map(({ value }) => value)]),
  );
  return limits.set("price", [...numbers].filter((value) => value >= 500 && value % 50 === 0).slice(-5));
}

function numbersIn({ words, mentions }: Sentence): number[] {
  const spans = mentions.filter(({ kind }) => kind === "date" || kind === "time" || kind === "hotel");
  const numbers: number[] = [];
  for (let at = 0; at < words.length;) {
    const number = spans.some(({ first, next }) => first <= at && at < next)
      ? undefined
      : readNumber(words, at);
    if (number) numbers.push(number.value);
    at = number?.next ?? at + 1;
  }
  return numbers;
}

function valueKey({ kind, value, text }: Stated): string {
  return `${kind} ${value || text}`;
}

export function travellerSaid({ numbers, hours, values, wordKeys }: Traveller, mention: Stated): boolean {
  const { kind, value, text = "" } = mention;
  if (values.has(valueKey(mention))) return true;
  switch (kind) {
    case "price":
      return numbers.has(value) ||
        (value % 500 === 0 && value >= 1000 && numbers.has(value / 1000) && mention.bound !== undefined);
    case "time":
      return hours.has(value / 60) || hours.has(value / 60 - 12);
    case "number":
      return numbers.has(Number(text));
    case "date":
    case "link":
    case "duration":
      return false;
    default:
      return mention.data ? text.split(" ").every((key) => wordKeys.has(key)) : numbers.has(value);
  }
}

/** The sizes of party that a text speaks of: «вдвоём», «3 билета», «× 2», «Пассажиров: 2». */
export function partiesIn(words: Words): number[] {
  const sizes = findPhrases(GROUPS, words).map(({ value }) => value);
  for (let at = 0; at < words.length; at++) {
    const count = words[at]!.kind === "mark" ? undefined : readCount(words, at);
    if (!count || count.value < 2 || count.value > LARGEST_PARTY) continue;
    const isCounted = matchPhrase(TRAVELLER_NOUNS, words, count.next) ??
      (textAt(words, at - 1) === ":" ? matchPhrase(TRAVELLER_NOUNS, words, at - 2) : undefined);
    const isFactor = TIMES.has(textAt(words, at - 1)) ||
      (TIMES.has(textAt(words, count.next)) && words[count.next]!.gap > 0);
    const isLedIn = count.value < 10 && matchPhraseBefore(BEFORE_PARTY, words, at, 2);
    if (isCounted || isFactor || isLedIn) sizes.push(count.value);
  }
  return sizes;
}
