/** A term in its place in a sentence, and what that place tells of it. */
import { anyOf } from "../../../../language/text/readers.ts";
import { textAt } from "../../../../language/text/tokenize.ts";
import { CELL_MARK, LABEL_MARK } from "../../../answer/table_rows.ts";
import { wordAt } from "../../../match/cues.ts";
import { DOMAIN_NOUN } from "../../../binding/turning_away.ts";
import { ADJECTIVE, BREAKS, phraseAround, strangeWords, type Text } from "./phrases.ts";
import { cuesBeside, leadIn, sequel } from "./reach.ts";
import type { Item } from "./vocabulary.ts";

/** «С чемоданом „Базовый“ не годится» says what the traveller has. */
const UNSUITABLE = anyOf("не годит*|годят*|подойд*|подход*, отпада*");
const NOWHERE = anyOf("ни, нигде, neither, none");

export interface Side {
  readonly cues: readonly Item[];
  /** The cues are beside the term, beside another in its list, or beyond a comma in that list. */
  readonly reach: "own" | "shared" | "far";
}

/** Its numbers are indexes into `items`: of the term, of the ends of its list, and of the bounds of its phrase. */
export interface Site extends Text {
  readonly item: Item;
  readonly at: number;
  readonly head: number;
  readonly tail: number;
  readonly from: number;
  readonly to: number;
  readonly before: Side;
  readonly after: Side;
  /** Every word of its phrase was understood. */
  readonly plain: boolean;
}

export function siteOf(text: Text, list: readonly number[], at: number): Site {
  const [from, to] = phraseAround(text.items, at);
  const [head, tail] = [list[0]!, list.at(-1)!];
  const reach = (edge: number): Side["reach"] =>
    edge === at ? "own" : edge >= from && edge < to ? "shared" : "far";
  const beside = cuesBeside(text, head, -1);
  const lead = beside.length > 0 ? [] : leadIn(text, head);
  const before = { cues: [...beside, ...lead], reach: lead.length > 0 ? "shared" as const : reach(head) };
  const after = { cues: [...cuesBeside(text, tail, 1), ...sequel(text, tail)], reach: reach(tail) };
  return {
    ...text,
    item: text.items[at]!,
    at,
    head,
    tail,
    from,
    to,
    before,
    after,
    plain: strangeWords(text, from, to) === 0,
  };
}

export function has(items: readonly Item[], ...kinds: Item["kind"][]): boolean {
  return items.some(({ kind }) => kinds.includes(kind));
}

export function kindAt({ items, at }: Site, offset: number): Item["kind"] | undefined {
  return items[at + offset]?.kind;
}

export function isAdjective({ form }: Item): boolean {
  return form === "yes" || form === "no";
}

/** Its phrase as far as the next «и». */
function ownItems({ items, at, from, to }: Site): Item[] {
  const joint = items.slice(at, to).findIndex(({ kind }) => kind === "and");
  return items.slice(from, joint < 0 ? to : at + joint);
}

/** It says which fares are meant: «возвратный тариф», «номер с завтраком». */
export function isOfFare(site: Site): boolean {
  const { item, items, at, from, before } = site;
  return kindAt(site, 1) === "fare" ||
    (item.form === "noun" && has(items.slice(from, at), "fare") && has(before.cues, "with"));
}

/** In «возвратный билет можно сдать» the adjective only says which tickets. */
export function leadsToVerb(site: Site): boolean {
  const rest = ownItems(site).slice(site.at - site.from + 1);
  return rest.some(({ form }, index) => form === "act" && !has(rest.slice(0, index), "with"));
}

/** «Плацкарт дешевле», «с багажом дороже». */
export function isCompared(site: Site): boolean {
  const own = ownItems(site);
  return has(own.slice(own.findLastIndex(({ kind }) => kind === "and") + 1), "versus");
}

export function isPriced({ items, at, to }: Site): boolean {
  return has(items.slice(at, items[to]?.kind === "pause" ? phraseAround(items, to + 1)[1] : to), "money");
}

/** It only heads what follows, as in «Питание: без завтрака». */
export function isHeading(site: Site): boolean {
  const { item, items, tokens, to } = site;
  const leadsOn = items[to]?.kind === "pause" && textAt(tokens, item.first - 1) !== "это" &&
    !["term", "value"].includes(items[to + 1]?.kind ?? "value");
  const isRowTitle = textAt(tokens, item.next) === CELL_MARK && !has(items.slice(0, to), "value") &&
    site.from <= 3;
  const isRunIn = items.length === 2 && wordAt(tokens, item.first).marked === true;
  return [":", LABEL_MARK].includes(textAt(tokens, item.next)) || isRowTitle || isRunIn ||
    (leadsOn && !item.term!.selects);
}

/** The adjective of some other noun: «утренняя смена», «верхняя граница». */
export function isOfOtherNoun(site: Site): boolean {
  const { item: { term, first, next, verbal }, tokens } = site;
  const isCommonWord = (term!.picks || term!.ofSeat !== undefined) && next - first === 1 && !verbal;
  const isBeforeFare = ADJECTIVE.test(textAt(tokens, next)) && kindAt(site, 2) === "fare";
  return isCommonWord === true && kindAt(site, 1) === "word" && !DOMAIN_NOUN(tokens, next) && !isBeforeFare;
}

/** «Мест в женских купе сейчас нет», "no open-plan platzkart": a denial that no term took may be of this one. */
export function hasLooseDenial(site: Site, isCosted: boolean): boolean {
  const { items, from, at, before } = site;
  const isLoose = (other: Item, index: number): boolean =>
    !before.cues.includes(other) && items[from + index + 1]?.kind !== "term" &&
    ((!isCosted && has([other], "none", "cannot", "unsure", "unlisted", "not")) ||
      (other.kind === "without" && from + index < at));
  const isBare = before.cues.length + site.after.cues.length === 0;
  // «Не входят выбор места (он платный) и посадка вне очереди».
  const goesOnPastBrackets = items[from]!.kind === "and" &&
    textAt(site.tokens, items[from]!.first - 1) === ")" &&
    has(items.slice(0, from), "paid", "none", "cannot", "without");
  const isRuledOut = stretch(site, 1).some(({ first }) => UNSUITABLE(site.tokens, first)) &&
    has(before.cues, "with");
  return isRuledOut || ownItems(site).some(isLoose) || (isBare && goesOnPastBrackets) ||
    has(stretch(site, -1), "nor") ||
    (isBare && isDeniedAfter(stretch(site, 1), site));
}

/** «Плацкартных мест в 001А (в 23:55) нет», «СВ — ни в одном». A denial with a noun of its own is of that noun. */
function isDeniedAfter(rest: readonly Item[], { tokens }: Site): boolean {
  const denial = rest.findIndex(({ kind, first }) =>
    kind === "none" || kind === "cannot" || NOWHERE(tokens, first)
  );
  const opening = rest.slice(0, Math.max(0, denial)).findLastIndex(({ kind }) => BREAKS.has(kind));
  return denial >= 0 && !has(rest.slice(opening + 1, denial), "word");
}

/** The items on one side of its list, past commas and brackets, as far as another term or a turn such as «но». */
function stretch({ items, head, tail, tokens }: Site, step: 1 | -1): Item[] {
  const side = step > 0 ? items.slice(tail + 1) : items.slice(0, head).reverse();
  const end = side.findIndex(({ kind, first }) =>
    kind === "term" || kind === "stop" || (kind === "end" && tokens[first]!.text !== ")")
  );
  // A denial right beside that term is its own.
  return end < 0 ? side : side.slice(
    0,
    side[end]!.kind === "term" ? side.slice(0, end).findLastIndex(({ kind }) => BREAKS.has(kind)) + 1 : end,
  );
}
