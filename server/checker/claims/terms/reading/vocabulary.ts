import { matchPhrase, phraseTable } from "../../../../language/text/phrase_table.ts";
import { anyOf, findAll, findFirst } from "../../../../language/text/readers.ts";
import type { Token } from "../../../../language/text/tokenize.ts";
import { LABEL_MARK } from "../../../answer/table_rows.ts";
import { AMENITIES } from "../amenities.ts";
import { FARE_RULES } from "../fare_rules.ts";
import { MEALS } from "../meals.ts";
import { MEASURED } from "../measured.ts";
import { ANIMALS } from "../pets.ts";
import { ROOMS } from "../rooms.ts";
import { ROUTES } from "../routes.ts";
import { SURROUNDINGS } from "../surroundings.ts";
import type { Term, Wordings } from "../term.ts";
import { TIMING } from "../timing.ts";
import { CAR_TYPES, SEATS, TRAINS } from "../trains.ts";
import { UNREPORTED } from "../unreported.ts";
import { CUES } from "./cues.ts";

export const TERMS: readonly Term[] = [
  ...FARE_RULES,
  ...MEALS,
  ...ROOMS,
  ...AMENITIES,
  ...ANIMALS,
  ...UNREPORTED,
  ...SURROUNDINGS,
  ...CAR_TYPES,
  ...TRAINS,
  ...SEATS,
  ...TIMING,
  ...ROUTES,
];

export type Cue = NonNullable<ReturnType<typeof cueAt>>["value"];

/** A sentence as the reader of terms sees it. `value` is a figure or a name, and `pause` a dash, a colon or a bracket. */
export interface Item {
  readonly kind: Cue | "term" | "value" | "comma" | "pause" | "end";
  readonly first: number;
  readonly next: number;
  readonly term?: Term;
  readonly form?: keyof Wordings;
  /** It is a term by the verb that it goes with. */
  readonly verbal?: boolean;
}

/** Of two equally long phrases the first wins, and «билет не вернут» must not be read as «билет … вернут». */
const FORMS = ["other", "no", "yes", "noun", "act", "topic"] as const;

const WORDS = phraseTable(
  FORMS.flatMap((form) =>
    TERMS.flatMap((term) => term.words[form] ? [[{ term, form }, term.words[form]] as const] : [])
  ),
);

const PAIRS = TERMS.flatMap((term) =>
  (term.pairs ?? []).map(([form, one, other]) => ({ term, form, one: anyOf(one), other: anyOf(other) }))
);
const PAIR_REACH = 8;
const ENDS_A_PAIR = /^(?:[,;:.!?|()]|а|но|and|but)$/;

const MARKS: ReadonlyMap<string, Item["kind"]> = new Map([
  [",", "comma"],
  ...[..."-:(", LABEL_MARK].map((mark) => [mark, "pause"] as const),
  ...[..."|;.!?)·•・\n"].map((mark) => [mark, "end"] as const),
]);

const NEGATION = /^(?:не|нет|нельзя|без|not|no)$/;
const PREDICATES: ReadonlySet<Cue | undefined> = new Set([
  "not",
  "none",
  "cannot",
  "paid",
  "free",
  "included",
  "void",
]);

/** What «не» makes of the cue after it. */
const DENIED: Partial<Record<Item["kind"], Cue>> = {
  has: "none",
  listed: "void",
  included: "paid",
  free: "paid",
  paid: "free",
  can: "cannot",
  word: "unsure",
  void: "void",
};

function cueAt(tokens: readonly Token[], index: number) {
  return matchPhrase(CUES, tokens, index);
}

export function itemsOf(written: readonly Token[], isName: (index: number) => boolean): Item[] {
  // As marks, these cannot fill the gap in a phrase such as «оплата … при заселении».
  const tokens = written.map((token): Token =>
    NEGATION.test(token.text) ? { ...token, kind: "mark" } : token
  );
  const items: Item[] = [];
  const paired = pairsIn(tokens, isName);
  for (let first = 0; first < tokens.length;) {
    const read = longerOf(itemAt(tokens, first), paired.get(first));
    const item = isName(first) && !read?.term?.proper
      ? { kind: "value" as const, first, next: first + 1 }
      : read;
    first = item?.next ?? first + 1;
    // «Парковки, к сожалению, нет» is one phrase.
    if (
      item?.kind === "aside" && items.at(-1)?.kind === "comma" &&
      PREDICATES.has(cueAt(tokens, first + 1)?.value)
    ) {
      items.pop();
      first++;
    }
    if (!item || item.kind === "aside") continue;
    const before = items.findLastIndex(({ kind }) => kind !== "filler");
    const denied = items[before]?.kind === "not" && DENIED[item.kind];
    if (denied) {
      items.splice(before, Infinity, { kind: denied, first: items[before]!.first, next: item.next });
    } else items.push(item);
  }
  return items;
}

/** The first part of a pair stands for its term, and the second is passed over. */
function pairsIn(tokens: readonly Token[], isName: (index: number) => boolean): Map<number, Item> {
  const items = new Map<number, Item>();
  const isEnd = (at: number): boolean =>
    !tokens[at] || (ENDS_A_PAIR.test(tokens[at].text) && !isInside(tokens, at));
  for (const { term, form, one, other } of PAIRS) {
    for (const { first, next } of findAll(one, tokens).filter(({ first }) => !isName(first))) {
      let [from, to] = [first, next];
      while (!isEnd(from - 1) && first - from < PAIR_REACH) from--;
      while (!isEnd(to) && to - next < PAIR_REACH) to++;
      const second = findFirst(other, tokens, next, to) ?? findFirst(other, tokens, from, first);
      if (!second) continue;
      items.set(first, { kind: "term", term, form, first, next, verbal: true });
      items.set(second.first, { kind: "filler", first: second.first, next: second.next });
    }
  }
  return items;
}

function longerOf(plain: Item | undefined, paired: Item | undefined): Item | undefined {
  return paired && !(plain?.term && plain.next > paired.next) ? paired : plain;
}

/** The mark inside «4,5», «8:30» or «мини-бар» parts nothing. */
function isInside(tokens: readonly Token[], at: number): boolean {
  const [{ text, gap }, after] = [tokens[at]!, tokens[at + 1]];
  return gap === 0 && after?.gap === 0 && (text === "-" || after.kind === "digits");
}

function itemAt(tokens: readonly Token[], first: number): Item | undefined {
  const measured = MEASURED(tokens, first);
  if (measured) return { ...measured, kind: "term", term: measured.value, form: "yes" };
  const [named, cue] = [matchPhrase(WORDS, tokens, first), cueAt(tokens, first)];
  if (named && named.next >= (cue?.next ?? 0)) {
    return named.value.form === "other"
      ? { ...named, kind: "word" }
      : { ...named, ...named.value, kind: "term" };
  }
  if (cue) return { ...cue, kind: cue.value };
  const { kind, text } = tokens[first]!;
  const read = kind === "word"
    ? "word"
    : kind === "digits"
    ? "value"
    : isInside(tokens, first)
    ? undefined
    : MARKS.get(text);
  return read && { kind: read, first, next: first + 1 };
}
