import { matchPhrase, matchPhraseBefore } from "../../language/text/phrase_table.ts";
import { readCount } from "../../language/entities/read_number.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";
import { BASIS, COMPARATIVES, EVERYONE, LARGEST_PARTY, PAIR, TIMES, TRAVELLER_NOUNS } from "./cue_words.ts";
import type { Stated } from "./read_cues.ts";
import { FOR, readNights } from "./read_nights.ts";
import { readRooms } from "./read_rooms.ts";

/** What a price is said to be for. */
export interface Basis {
  readonly night?: boolean;
  readonly person?: boolean;
  readonly stay?: boolean;
  readonly total?: boolean;
  readonly returning?: boolean;
  readonly oneWay?: boolean;
  /** The factor that it is the result of: 5 after «4 200 × 5 =», a third after «9 870 / 3 ≈». */
  readonly times?: number;
  /** How many nights, which need not be as many as were searched for. */
  readonly nights?: number;
  /** The numbers of rooms that it may be for: two after «за два номера», one or two after «есть два номера». */
  readonly rooms?: readonly number[];
  /** All the berths of a compartment. */
  readonly compartment?: boolean;
  /** How many travellers; 0 for «за всех». */
  readonly party?: number;
}

const DIVIDED: ReadonlySet<string> = new Set(["/", "÷"]);

export function basisAfter(words: Words, from: number): { basis: Basis; next: number } {
  let basis: Basis = {};
  let next = from;
  for (let cue = readBasis(words, skipPoint(words, next)); cue; cue = readBasis(words, next)) {
    if (textAt(words, next) === "=" || cue.basis.times) break;
    basis = { ...basis, ...cue.basis };
    next = cue.next;
  }
  const remark = textAt(words, next) === "(" ? readBasis(words, next + 1) : undefined;
  return remark && textAt(words, remark.next) === ")"
    ? { basis: { ...basis, ...remark.basis }, next: remark.next + 1 }
    : { basis, next };
}

export function basisBefore(words: Words, start: number, end: number): Basis {
  let basis: Basis = {};
  for (let index = start; index < end; index++) {
    const cue = readBasis(words, index);
    // «Для двоих есть места от 3 088 ₽» does not say that the price is for two.
    const isLoose = cue && (cue.basis.party ?? cue.basis.nights) !== undefined && !words[index]!.label &&
      words.slice(cue.next, end).filter(({ kind }) => kind === "word").length > 3;
    if (cue && textAt(words, index - 1) !== "не") {
      basis = { ...basis, ...!isLoose ? cue.basis : cue.basis.nights ? {} : { total: true } };
    }
    index = cue ? cue.next - 1 : index;
  }
  if (textAt(words, end - 1) !== "по") return basis;
  // «На двоих по 2 140 ₽» may be each one's price.
  return { ...basis, ...basis.party !== undefined && { party: undefined }, ...basis.rooms && { rooms: [1] } };
}

/** What follows a price overrules what precedes it. */
export function merged(before: Basis, after: Basis): Basis {
  const timed = after.night || after.stay || after.total
    ? { night: false, stay: false, nights: after.total ? before.nights : undefined }
    : {};
  const shared = after.person || after.party !== undefined ? { person: false, party: undefined } : {};
  return { ...before, ...timed, ...shared, ...after };
}

function readBasis(words: Words, index: number): { basis: Basis; next: number } | undefined {
  const stay = readNights(words, index);
  if (stay) return { basis: { stay: true, nights: stay.value }, next: stay.next };
  const hasFor = FOR.has(textAt(words, index));
  const rooms = readRooms(words, hasFor ? index + 1 : index);
  if (rooms) return { basis: { rooms: hasFor ? [rooms.value] : [1, rooms.value] }, next: rooms.next };
  const word = matchPhrase(BASIS, words, index);
  if (textAt(words, index) === "всего" && matchPhraseBefore(COMPARATIVES, words, index, 1)) return undefined;
  if (word) {
    return {
      basis: { [word.value]: true, ...word.value === "returning" && { total: true } },
      next: word.next,
    };
  }
  const factor = TIMES.has(textAt(words, index)) || DIVIDED.has(textAt(words, index))
    ? readCount(words, index + 1)
    : undefined;
  // The factor may have its noun: «/ 3 ночи =».
  const sign = factor && (words[factor.next]?.kind === "word" ? factor.next + 1 : factor.next);
  if (sign && ["≈", "="].includes(textAt(words, sign))) {
    const times = TIMES.has(textAt(words, index)) ? factor.value : 1 / factor.value;
    return { basis: { times, ...textAt(words, sign) === "=" && { total: true } }, next: sign + 1 };
  }
  const group = matchPhrase(EVERYONE, words, index);
  if (group) return { basis: { party: 0 }, next: group.next };
  const pair = matchPhrase(PAIR, words, index);
  if (pair) return { basis: { party: 2 }, next: pair.next };
  const count = hasFor ? readCount(words, index + 1) : undefined;
  if (!count || count.value < 2 || count.value > LARGEST_PARTY) return undefined;
  const noun = matchPhrase(TRAVELLER_NOUNS, words, count.next);
  const isCollective = words[index + 1]!.kind === "word" &&
    (/(?:их|ых)$/.test(textAt(words, index + 1)) || words[count.next]?.kind !== "word");
  return noun || isCollective ? { basis: { party: count.value }, next: noun?.next ?? count.next } : undefined;
}

const AGAINST: ReadonlySet<string> = new Set(["против", "вместо", "against", "vs", "versus"]);

/** «На двоих это 3 400, 4 540 и 9 326 ₽»: prices in a row, or set against each other, cover the same thing, whichever end says what. */
export function withSharedBasis(words: Words, mentions: readonly Stated[]): Stated[] {
  const shared = [...mentions];
  const isRun = (a?: Stated, b?: Stated): boolean =>
    a?.kind === "price" && b?.kind === "price" &&
    (b.first === a.next + 1 && [",", "и", "and"].includes(textAt(words, a.next)) ||
      AGAINST.has(textAt(words, basisAfter(words, a.next).next)));
  const inherit = (to: number, from: number): void => {
    if (Object.keys(shared[to]!.basis).length === 0) {
      shared[to] = { ...shared[to]!, basis: shared[from]!.basis };
    }
  };
  for (let at = 1; at < shared.length; at++) if (isRun(shared[at - 1], shared[at])) inherit(at, at - 1);
  for (let at = shared.length - 2; at >= 0; at--) {
    if (isRun(shared[at], shared[at + 1]) && !shared[at]!.currency) inherit(at, at + 1);
  }
  return shared;
}

export function skipPoint(words: Words, index: number): number {
  return textAt(words, index) === "." ? index + 1 : index;
}
