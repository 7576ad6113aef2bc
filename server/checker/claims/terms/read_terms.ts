import { findPhrases, phraseSet } from "../../../language/text/phrase_table.ts";
import { textAt } from "../../../language/text/tokenize.ts";
import { LABEL_MARK } from "../../answer/table_rows.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import type { Span } from "../../match/mention.ts";
import { type Meaning, meaningOf, type Setting } from "./meaning.ts";
import { ADJECTIVE, BREAKS, isIdle, phraseAround, strangeWords, type Text } from "./phrases.ts";
import type { Term } from "./term.ts";
import { type Item, TERMS } from "./vocabulary.ts";

/** A term where a sentence names it. The span covers the words that give it its sense. */
export interface TermMention extends Meaning {
  readonly term: Term;
  readonly first: number;
  readonly next: number;
  /** The term's own words. */
  readonly word: Span;
  /** The stretch between two punctuation marks that it stands in. */
  readonly phrase: Span;
  /** It describes a fare or an offer («возвратный», «с багажом») rather than being what the phrase is about. */
  readonly label: boolean;
  /** Every word of its phrase was understood. */
  readonly plain: boolean;
  /** Nor has its phrase a word such as «в этом бюджете» that might limit it. */
  readonly bare: boolean;
  /** Something is said of it: by a word such as «есть» or «нельзя», or by its own verb. */
  readonly cued: boolean;
  /** «Только купе и СВ». */
  readonly only: boolean;
  /** It is in a question, a wish, a condition or advice, or is said to be unknown. */
  readonly idle: boolean;
}

const kinds = (list: string): ReadonlySet<string> => new Set(list.split(" "));
const DENIALS = kinds("none cannot unsure unlisted not");
const LEADING = kinds("with without nor not only versus charge");
const EITHER_SIDE = kinds("has listed included free paid can none cannot unsure unlisted");
const JOINED = /^(?:and|or|comma)(?: and| or)?(?: word){0,2}$/;
const MOST_WORDS_BETWEEN = 2;
const LABEL_OPENING = /^(?:с|со|без|у|в|из|вид.*|[a-z\d]+)$/;
/** The ending that a noun takes after «без». */
const GENITIVE = /[аяы]$/;

const NEARBY = new Map(
  TERMS.flatMap(({ unless, after = [] }) => [unless, ...after.map(([verbs]) => verbs)]).flatMap((list) =>
    list ? [[list, phraseSet(list)] as const] : []
  ),
);

export function readTerms(written: Text): TermMention[] {
  const text = { ...written, items: written.items.map((item, at) => byVerb(written, item, at)) };
  return listsOf(text.items).flatMap((list) => list.map((at) => mentionOf(text, list, at)));
}

/** Terms that are joined by «и» or commas alone, and so may share a cue. */
function listsOf(items: readonly Item[]): number[][] {
  const lists: number[][] = [];
  for (const [at, { kind }] of items.entries()) {
    if (kind !== "term") continue;
    const list = lists.at(-1);
    const between = list ? items.slice(list.at(-1)! + 1, at).map((item) => item.kind) : [];
    const isJoined = JOINED.test(
      between.filter((one) => !["filler", "fare", "premises"].includes(one)).join(" "),
    );
    if (isJoined) list!.push(at);
    else lists.push([at]);
  }
  return lists;
}

function mentionOf(text: Text, list: readonly number[], at: number): TermMention {
  const { items } = text;
  const item = items[at]!;
  const [from, to] = phraseAround(items, at);
  const [head, tail] = [list[0]!, list.at(-1)!];
  const [before, after] = [cuesBeside(text, head, -1), [...cuesBeside(text, tail, 1), ...sequel(text, tail)]];
  const side = (cues: Item[], edge: number): Setting["before"] => ({
    cues: new Set(cues.map(({ kind }) => kind)),
    reach: edge === at ? "own" : edge >= from && edge < to ? "shared" : "far",
  });
  const plain = strangeWords(text, from, to) === 0;
  const setting: Setting = {
    item,
    before: side(before, head),
    after: side(after, tail),
    plain,
    governed: isGoverned(text, at) || (head >= from && isGoverned(text, head)),
    genitive: GENITIVE.test(text.tokens[item.next - 1]!.text),
    // In «возвратный билет можно сдать» it only says which tickets.
    picking: items.slice(at + 1, to).some(({ kind, form }, index) =>
      kind === "term" && form === "act" &&
      !items.slice(at, at + index + 1).some((other) => other.kind === "and" || other.kind === "with")
    ),
    ofFare: items[at + 1]?.kind === "fare" ||
      (item.form === "noun" && items.slice(from, at).some(({ kind }) => kind === "fare") &&
        before.some(({ kind }) => kind === "with")),
    qualified: [items[at - 1], items[at + 1]].some((other) => other?.kind === "term"),
    priced: items.slice(at, phraseAround(items, to + 1)[1]).some(({ kind }) => kind === "money") &&
      items[to]?.kind !== "comma",
    titles: [":", LABEL_MARK].includes(textAt(text.tokens, item.next)) ||
      (items[to]?.kind === "pause" && !["term", "value"].includes(items[to + 1]?.kind ?? "value") &&
        !item.term!.selects),
    compared: items.slice(from, to).some(({ kind }, index) =>
      kind === "versus" && !items.slice(at, from + index).some((other) => other.kind === "and")
    ),
    doubted: items.some(({ kind }) => kind === "void" || kind === "unsure") &&
      !items.some(({ kind }) => kind === "value"),
    hedged: isHedged(text, at, from, to),
    stray: (item.term!.picks === true || item.term!.ofSeat !== undefined) && item.next - item.first === 1 &&
      !item.verbal &&
      items[at + 1]?.kind === "word" && !DOMAIN_NOUN(text.tokens, item.next),
  };
  const own = [item, ...at === head ? before : [], ...at === tail ? after : []];
  const isStated = item.form !== "noun" || (at === head && before.length > 0);
  const idle = isIdle(text, head, isStated && tail >= to ? at : tail) ||
    [items[at - (items[at - 1]?.kind === "with" ? 2 : 1)], items[at + 1]].some((other) =>
        other?.kind === "or"
      ) && !before.concat(after).some(({ kind }) => kind === "cannot" || kind === "none" || kind === "can");
  const label = isLabel(text, at, from, before);
  const meaning = meaningOf(setting);
  // «Мест в женских купе сейчас нет»: a denial that no term took may be of this one.
  const isDenialLoose = items.slice(from, to).some((other, index) =>
    DENIALS.has(other.kind) && !before.includes(other) && items[from + index + 1]?.kind !== "term" &&
    !items.slice(at, from + index).some(({ kind }) => kind === "and")
  );
  return {
    ...idle || (meaning.holds && !meaning.among && !meaning.cost && isDenialLoose) ? {} : meaning,
    term: item.term!,
    word: { first: item.first, next: item.next },
    bare: items.slice(from, to).every(({ kind }) => kind !== "word"),
    first: Math.min(...own.map(({ first }) => first)),
    next: Math.max(...own.map(({ next }) => next)),
    phrase: { first: items[from]!.first, next: items[to - 1]!.next },
    label,
    plain,
    cued: (!label && item.form !== "noun") || [...before, ...after].some(({ kind }) => EITHER_SIDE.has(kind)),
    only: setting.before.cues.has("only"),
    idle,
  };
}

/** «Билет возвратный» and «деньги вернут» are said of their subject; «возвратный билет» and «с багажом» pick it. */
function isLabel({ items, tokens }: Text, at: number, from: number, before: readonly Item[]): boolean {
  const { form, first, next, term, verbal } = items[at]!;
  if (form !== "yes" && form !== "no") {
    return term!.name !== "pets" && before.some(({ kind }) => kind === "with" || kind === "without");
  }
  const hasSubject = items.slice(from, at).some(({ kind }) => kind === "fare" || kind === "value") &&
    ADJECTIVE.test(tokens[next - 1]!.text) &&
    !["fare", "term", "word"].includes(items[at + 1]?.kind ?? "") &&
    !before.some(({ kind }) => kind === "has");
  const { text } = tokens[first]!;
  return !hasSubject && !verbal && (ADJECTIVE.test(text) || LABEL_OPENING.test(text));
}

/** The cues on one side of a term, up to the end of its phrase or to where something else is spoken of. */
function cuesBeside(text: Text, at: number, step: 1 | -1): Item[] {
  const cues: Item[] = [];
  for (let index = at + step; !endsReach(text, index, step); index += step) {
    const item = text.items[index]!;
    const words = strangeWords(text, Math.min(at, index), Math.max(at, index) + 1);
    if (words > MOST_WORDS_BETWEEN) break;
    if (step < 0 && LEADING.has(item.kind) && isBeside(text, index, at)) cues.push(item);
    if (!EITHER_SIDE.has(item.kind) || (step > 0 && opensAnother(text, index))) continue;
    // In «у парковки ограничений нет» it is the other noun that is denied.
    cues.push(item.kind === "none" && words > 0 ? { ...item, kind: "unsure" } : item);
  }
  return cues;
}

function endsReach(text: Text, index: number, step: 1 | -1): boolean {
  const { items } = text;
  const kind = items[index]?.kind ?? "end";
  // «Есть и купе», «можно и поменять».
  if (kind === "and") {
    return step > 0 || !EITHER_SIDE.has(items[index - 1]?.kind ?? "") || items[index - 2]?.kind === "term";
  }
  if (kind === "term") return !isGoverned(text, index) && (step > 0 || items[index]!.form !== "yes");
  return BREAKS.has(kind) ||
    (step > 0 && (kind === "without" || kind === "with") && items[index + 1]?.kind === "term");
}

function isBeside({ items, tokens }: Text, cue: number, term: number): boolean {
  return items.slice(cue + 1, term).every(({ kind, first }) =>
    ["filler", "value", "has", "only", "with"].includes(kind) ||
    (kind === "word" && ADJECTIVE.test(tokens[first]!.text))
  );
}

/** «Номер с завтраком нельзя отменить»: the cue is the next term's. */
function opensAnother({ items }: Text, cue: number): boolean {
  const next = items.slice(cue + 1).find(({ kind }) => kind !== "filler" && !EITHER_SIDE.has(kind));
  return next?.kind === "term";
}

/** A phrase of cues alone speaks of the term before it: «Завтрак — нет», «бассейн есть, но он платный». */
function sequel(text: Text, at: number): Item[] {
  const { items } = text;
  const [, end] = phraseAround(items, at);
  const start = items[end + 1]?.kind === "stop" ? end + 2 : end + 1;
  const [, to] = phraseAround(items, start);
  const phrase = items.slice(start, to);
  const isAlone = items[end]?.kind !== "end" && strangeWords(text, start, to) === 0 &&
    ![...items.slice(at + 1, end), ...phrase].some(({ kind }) => kind === "term") &&
    !phrase.some(({ kind }) => kind === "fare" || kind === "money");
  if (!isAlone) return [];
  const isAnswer = items[end]?.kind === "pause" && cuesBeside(text, at, 1).length === 0;
  return phrase.flatMap((item): Item[] => {
    if (item.kind === "free" || item.kind === "paid") return [item];
    if (item.kind === "void" && phrase.length <= 3) return isAnswer ? [{ ...item, kind: "unsure" }] : [];
    return isAnswer && EITHER_SIDE.has(item.kind) ? [item] : [];
  });
}

/** After a preposition: «на завтрак», «в сидячем вагоне». */
function isGoverned(text: Text, at: number): boolean {
  const preposition = text.items.findLastIndex(({ kind }, index) => index < at && kind === "about");
  return preposition >= 0 && at - preposition <= 3 && isBeside(text, preposition, at) &&
    text.items.slice(preposition + 1, at).every(({ kind }) => kind === "word" || kind === "filler") &&
    text.items[at - 1]!.kind !== "filler";
}

/** One of its `unless` words is in its phrase, or in the next after a «но». */
function isHedged(text: Text, at: number, from: number, to: number): boolean {
  const { unless } = text.items[at]!.term!;
  const end = text.items[to + 1]?.kind === "stop" ? phraseAround(text.items, to + 2)[1] : to;
  return unless !== undefined && cuesAmong(text, unless, from, end).length > 0;
}

/** The term that its nearest verb makes of it. A phrase with no other word, such as a cell, has its verb in the one before. */
function byVerb(text: Text, item: Item, at: number): Item {
  if (!item.term?.after) return item;
  const { items } = text;
  const [from, to] = phraseAround(items, at);
  const isJoint = ({ kind }: Item, index: number): boolean => kind === "and" && index >= from && index < to;
  const isAlone = items.slice(from, to).every(({ kind }) => kind !== "word") &&
    items[from - 1]?.kind === "pause";
  const start = Math.max(
    items.findLastIndex((one, index) => index < at && isJoint(one, index)),
    isAlone ? phraseAround(items, from - 1)[0] : from,
  );
  const end = items.findIndex((one, index) => index > at && isJoint(one, index));
  const [nearest] = item.term.after.flatMap(([verbs, term]) =>
    cuesAmong(text, verbs, start, end < 0 ? to : end).map(({ first }) => ({
      term,
      distance: Math.abs(first - item.first),
    }))
  )
    .sort((a, b) => a.distance - b.distance);
  return nearest ? { ...item, term: nearest.term, form: "yes", verbal: true } : item;
}

function cuesAmong({ items, tokens }: Text, list: string, from: number, to: number): Span[] {
  return findPhrases(NEARBY.get(list)!, tokens, items[from]!.first, items[to - 1]!.next);
}
