import { findPhrases, matchPhrase, matchPhraseBefore } from "../../language/text/phrase_table.ts";
import { CELL_MARK } from "../answer/table_rows.ts";
import type { Span } from "../mentions/parts.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import {
  ANOTHER,
  COMPARISON,
  CONTRAST,
  DOMAIN_NOUNS,
  NEXT_RIDE,
  PLURAL,
  RIVAL_RIDE,
  RIVALRY,
} from "./binding_words.ts";
import { isUnnamedRide } from "./is_unnamed_ride.ts";
import { textAt } from "../../language/text/tokenize.ts";

/** A stretch of a sentence that describes at most one offer. */
export interface Clause extends Span {
  readonly sentence: Sentence;
  readonly mentions: readonly Stated[];
}

const ANCHOR_KINDS: ReadonlySet<string> = new Set(["number", "hotel", "carrier", "vehicle"]);
const STRONG_BREAKS: ReadonlySet<string> = new Set([",", "и", "and", CELL_MARK, "+", "/", "&"]);
const WEAK_BREAKS: ReadonlySet<string> = new Set(["(", "-", ":", "·", "•", "→"]);

/** A mention that says which offer is meant. */
export function isAnchor(mention: Stated): boolean {
  return ANCHOR_KINDS.has(mention.kind) && !mention.tentative && mention.negated !== "direct";
}

/** A value that is stated as an offer's own, unlike a limit, a difference or a piece of advice. */
export function describesOffer(mention: Stated): boolean {
  const { kind, bound, difference, negated, advised } = mention;
  if (ANCHOR_KINDS.has(kind) || kind === "city" || kind === "count" || negated === "direct") return false;
  const isLimit = (bound === "below" || bound === "above") && kind !== "baggage";
  // «Не приедете в 2 часа ночи» denies a time and names no ride.
  if (kind === "time" && negated && mention.step === 60) return false;
  return !isLimit && difference !== "certain" && !(advised && (kind === "time" || kind === "duration"));
}

export function splitClauses(sentence: Sentence, isRow: boolean): Clause[] {
  const { words, mentions } = sentence;
  const clauses: Clause[] = [];
  let first = 0;
  let held: Stated[] = [];
  for (const mention of mentions) {
    const cut = held.length === 0 ? undefined : cutBefore(sentence, held, mention, isRow, first);
    if (cut !== undefined) {
      clauses.push({ sentence, first, next: cut, mentions: held.filter((earlier) => earlier.first < cut) });
      [first, held] = [cut, held.filter((earlier) => earlier.first >= cut)];
    }
    held.push(mention);
  }
  return [...clauses, { sentence, first, next: words.length, mentions: held }];
}

function cutBefore(
  sentence: Sentence,
  held: readonly Stated[],
  mention: Stated,
  isRow: boolean,
  first: number,
): number | undefined {
  const { words } = sentence;
  const gap = held.at(-1)!.next;
  // «Оценка выше (8,3 против 7,9), и метро в 270 м»: the other side of a comparison ends with its brackets.
  const isAside = textAt(words, gap) === ")" && held.length === 1 && matchPhrase(CONTRAST, words, first);
  if (isAside) return gap + 1;
  const contrast = isRow || mention.range === "high"
    ? undefined
    : findPhrases(CONTRAST, words, gap, mention.first).at(-1);
  if (contrast) return contrast.first;
  const turn = findPhrases(NEXT_RIDE, words, gap, mention.first).find((cue) =>
    [",", "("].includes(textAt(words, cue.first - 1))
  );
  if (turn && !isRow) return turn.first - 1;
  const compared = isRow || mention.difference === "certain" ? undefined : rivalRide(sentence, gap, mention);
  if (compared) return compared.first;
  const rival = isAnchor(mention)
    ? rivalAnchor(sentence, held, mention, isRow)
    : rivalTime(sentence, held, mention, isRow);
  if (rival) return breakBetween(sentence, rival.next, mention.first)?.at ?? mention.first;
  if (!isRow && hasOwnerAfter(sentence, held, mention)) return mention.first;
  const pause = isRow ? undefined : breakBetween(sentence, gap, mention.first);
  // Values that have no name of their own belong to what came before: «Он стоит 1 302 ₽, 027А — 3 088 ₽».
  if (pause?.strong && isAnchor(mention) && !held.some(isAnchor) && held.some(describesOffer)) {
    const hasOwn = sentence.mentions.some((later) =>
      later.first > mention.first && ["price", "time"].includes(later.kind)
    );
    const isNewName = sentence.mentions.some((earlier) =>
      earlier.first < mention.first && earlier.kind === mention.kind
    );
    if (repeatsValue(sentence, held, mention) || (first > 0 && hasOwn && isNewName)) return pause.at;
  }
  if (!pause || !held.some((earlier) => earlier.kind === mention.kind)) return undefined;
  for (let at = gap; at < mention.first; at++) {
    if ((STRONG_BREAKS.has(textAt(words, at)) || textAt(words, at) === "(") && isUnnamedRide(words, at + 1)) {
      return at;
    }
  }
  if (!pause.strong) return undefined;
  const turnsAway = [ANOTHER, PLURAL, DOMAIN_NOUNS].some((cues) =>
    findPhrases<unknown>(cues, words, pause.at, mention.first).length > 0
  );
  return turnsAway ? pause.at : undefined;
}

/** After «на» a price is the difference, and only a time tells which ride is meant. */
function rivalRide({ words }: Sentence, from: number, { kind, first }: Stated): Span | undefined {
  const isTelling = kind === "time" || (kind === "price" && textAt(words, first - 1) === "за");
  return isTelling ? matchPhraseBefore(RIVAL_RIDE, words, first, first - from) : undefined;
}

/** «У 112М 7,4 при 9,3 у 002Й»: a second value of a kind, with its own offer named after it. */
function hasOwnerAfter({ words, mentions }: Sentence, held: readonly Stated[], value: Stated): boolean {
  if (textAt(words, value.next) !== "у" || value.range || !describesOffer(value)) return false;
  const owner = mentions.find(({ first }) => first > value.next);
  return owner !== undefined && isAnchor(owner) && owner.first - value.next <= 2 && held.some(isAnchor) &&
    held.some(({ kind }) => kind === value.kind);
}

/** An earlier name that cannot be of the same offer, where the sentence goes on to a second offer. */
function rivalAnchor(
  sentence: Sentence,
  held: readonly Stated[],
  anchor: Stated,
  isRow: boolean,
): Stated | undefined {
  const subjects = new Set(anchor.data?.map(({ subject }) => subject));
  return held.findLast((earlier) => {
    if (!isAnchor(earlier) || earlier.data?.some(({ subject }) => subjects.has(subject))) return false;
    if (earlier.hint || anchor.hint) {
      return !isRow && breakBetween(sentence, earlier.next, anchor.first)?.strong === true &&
        repeatsValue(sentence, held, anchor);
    }
    if (earlier.kind === anchor.kind || (earlier.kind === "hotel") !== (anchor.kind === "hotel")) return true;
    if (isRow) return false;
    const between = sentence.words.slice(earlier.next, anchor.first).map(({ text }) => text);
    const isCompared = between.includes("и") || between.includes("and") ||
      [COMPARISON, RIVALRY].some((cues) =>
        findPhrases(cues, sentence.words, anchor.first - 3, anchor.first).length > 0
      ) ||
      matchPhraseBefore(COMPARISON, sentence.words, earlier.first) !== undefined;
    // «Победа (DP-207, DP-209), Аэрофлот — …» goes on with a list of carriers.
    const isNextOfList = between.includes(",") &&
      sentence.mentions.some((other) => other.kind === anchor.kind && other.first < held[0]!.first);
    // «От 6 ч („Аврора“) до 11 ч (479А)».
    const isNextRemark = between.includes(")") && between.at(-1) === "(" &&
      held.at(-1)!.kind === held[0]!.kind &&
      describesOffer(held[0]!);
    const turnsAway = between.includes(",") &&
      findPhrases(ANOTHER, sentence.words, earlier.next + between.indexOf(","), anchor.first).length > 0;
    return isCompared || turnsAway || isNextOfList || isNextRemark || repeatsValue(sentence, held, anchor) ||
      (between.includes(",") && isChange(sentence, earlier, anchor));
  });
}

/** «Автобус VolgaLine прибывает в 16:00, поезд 749У уходит в 22:15»: each name has a time of its own. */
function isChange({ mentions, parts }: Sentence, earlier: Stated, anchor: Stated): boolean {
  return [earlier, anchor].every((name) =>
    mentions.some(({ kind, role, first }) =>
      kind === "time" && role !== undefined && first > name.first && parts[first] === parts[name.first]
    )
  );
}

function repeatsValue({ mentions }: Sentence, held: readonly Stated[], anchor: Stated): boolean {
  const later = mentions.filter((other) => other.first > anchor.first && describesOffer(other));
  return held.some((earlier) =>
    describesOffer(earlier) && later.some(({ kind, role }) => kind === earlier.kind && role === earlier.role)
  );
}

/** An earlier time that leaves no place for this one: a ride has one departure and one arrival. */
function rivalTime(
  { parts }: Sentence,
  held: readonly Stated[],
  time: Stated,
  isRow: boolean,
): Stated | undefined {
  if (time.kind !== "time" || time.range === "high" || !describesOffer(time)) return undefined;
  const times = held.filter((earlier) => earlier.kind === "time" && describesOffer(earlier));
  const [only, last] = [times[0], times.at(-1)];
  if (!only || times.length > 1) return last;
  if (time.role && only.role) return time.role === only.role ? only : undefined;
  const isNumbered = held.some(({ kind }) => kind === "number");
  const isNextCell = isRow && parts[only.first] !== parts[time.first] &&
    parts[time.first]!.first < time.first;
  return time.role === "arrival" || isNumbered || isNextCell ? undefined : only;
}

/** The last comma or «и» outside brackets, or failing that the last dash, colon or open bracket. */
function breakBetween(
  { words, parts, mentions }: Sentence,
  from: number,
  to: number,
): { at: number; strong: boolean } | undefined {
  let weak: number | undefined;
  for (let at = to - 1, depth = 0; at >= from; at--) {
    const { text, label } = words[at]!;
    if (text === ")") depth++;
    else if (text === "(" && depth > 0) depth--;
    else if (
      depth === 0 && (!label || text === CELL_MARK) &&
      !mentions.some(({ first, next }) => first <= at && at < next)
    ) {
      // Names in brackets follow their values: «от 6 ч (749У) до 11 ч (479А)».
      const isNextValue = words[at - 1]?.text === ")" && ["до", "to"].includes(text) &&
        words[to - 1]?.text === "(";
      if (isNextValue || (STRONG_BREAKS.has(text) && (text !== "," || parts[at] !== parts[at - 1]))) {
        return { at, strong: true };
      }
      if (WEAK_BREAKS.has(text)) weak ??= at;
    }
  }
  return weak === undefined ? undefined : { at: weak, strong: false };
}
