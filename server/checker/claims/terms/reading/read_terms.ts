import type { Span } from "../../../match/mention.ts";
import { type Meaning, meaningOf } from "./meaning.ts";
import { byVerb } from "./nearby.ts";
import { ADJECTIVE, isIdle, type Text } from "./phrases.ts";
import { EITHER_SIDE } from "./reach.ts";
import { has, isAdjective, kindAt, type Site, siteOf } from "./site.ts";
import type { Term } from "../term.ts";
import type { Item } from "./vocabulary.ts";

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
  /** «Вернуть можно» holds where some of a train's fares allow it. */
  readonly possible: boolean;
  /** «Только купе и СВ». */
  readonly only: boolean;
  /** It is in a question, a wish, a condition or advice, or is said to be unknown. */
  readonly idle: boolean;
}

const JOINED = /^(?:and|or|comma)(?: and| or)?(?: word){0,2}$/;
const LABEL_OPENING = /^(?:с|со|без|у|в|из|вид.*|[a-z\d]+)$/;

export function readTerms(written: Text): TermMention[] {
  const text = { ...written, items: written.items.map((item, at) => byVerb(written, item, at)) };
  return listsOf(text.items).flatMap((list) => list.map((at) => mentionOf(siteOf(text, list, at))));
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

function mentionOf(site: Site): TermMention {
  const { item, items, from, to, before, after } = site;
  const own = [item, ...[before, after].filter(({ reach }) => reach === "own").flatMap(({ cues }) => cues)];
  const [idle, label] = [isIdleAt(site), isLabel(site)];
  return {
    ...idle ? {} : meaningOf(site),
    term: item.term!,
    first: Math.min(...own.map(({ first }) => first)),
    next: Math.max(...own.map(({ next }) => next)),
    word: { first: item.first, next: item.next },
    phrase: { first: items[from]!.first, next: items[to - 1]!.next },
    label,
    plain: site.plain,
    bare: !has(items.slice(from, to), "word"),
    cued: (!label && item.form !== "noun") ||
      [...before.cues, ...after.cues].some(({ kind }) => EITHER_SIDE.has(kind)),
    possible: has([...before.cues, ...after.cues], "can") && !has(items, "fare", "money"),
    only: isOnly(site),
    idle,
  };
}

/** «Возвратный, багаж не указан» is unknown only after its comma; «одна кровать или две» promises neither. */
function isIdleAt(site: Site): boolean {
  const { item, at, head, tail, to, before, after } = site;
  const isStated = item.form !== "noun" || (at === head && before.cues.length > 0);
  const isChoice = kindAt(site, has(site.items.slice(at - 1, at), "with", "without") ? -2 : -1) === "or" ||
    kindAt(site, kindAt(site, 1) === "filler" ? 2 : 1) === "or";
  return isIdle(site, head, isStated && tail >= to ? at : tail) ||
    (isChoice && !has([...before.cues, ...after.cues], "cannot", "none", "can"));
}

/** «Билет возвратный» and «деньги вернут» are said of their subject; «возвратный билет» and «с багажом» pick it. */
function isLabel(site: Site): boolean {
  const { item, items, tokens, at, from, before } = site;
  if (!isAdjective(item)) return !item.term!.companion && has(before.cues, "with", "without");
  if (item.term!.proper) return false;
  const [opening, last] = [tokens[item.first]!.text, tokens[item.next - 1]!.text];
  const hasSubject = has(items.slice(from, at), "fare", "value") && ADJECTIVE.test(last) &&
    !has(items.slice(at + 1, at + 2), "fare", "term", "word") && !has(before.cues, "has");
  return !hasSubject && !item.verbal && (ADJECTIVE.test(opening) || LABEL_OPENING.test(opening));
}

/** In "only the Aurora has seated cars" it is the train that is the only one. */
function isOnly({ items, at, before }: Site): boolean {
  const only = before.cues.find(({ kind }) => kind === "only");
  return only !== undefined && !has(items.slice(items.indexOf(only), at), "value");
}
