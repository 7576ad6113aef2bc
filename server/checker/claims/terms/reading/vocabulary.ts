import { matchPhrase, phraseTable } from "../../../../language/text/phrase_table.ts";
import type { Token } from "../../../../language/text/tokenize.ts";
import { LABEL_MARK } from "../../../answer/table_rows.ts";
import { AMENITIES } from "../amenities.ts";
import { CUES } from "./cues.ts";
import { FARE_RULES } from "../fare_rules.ts";
import { MEASURED } from "../measured.ts";
import { ANIMALS } from "../pets.ts";
import { UNREPORTED } from "../unreported.ts";
import { ROUTES } from "../routes.ts";
import { TIMING } from "../timing.ts";
import { MEALS } from "../meals.ts";
import { ROOMS } from "../rooms.ts";
import { SURROUNDINGS } from "../surroundings.ts";
import type { Term, Wordings } from "../term.ts";
import { CAR_TYPES, SEATS, TRAINS } from "../trains.ts";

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
  for (let first = 0; first < tokens.length;) {
    const read = itemAt(tokens, first);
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
  const { kind, text, gap } = tokens[first]!;
  // The mark inside «4,5», «8:30» or «мини-бар» parts nothing.
  const isInside = gap === 0 && tokens[first + 1]?.gap === 0 &&
    (text === "-" || tokens[first + 1]!.kind === "digits");
  const read = kind === "word"
    ? "word"
    : kind === "digits"
    ? "value"
    : isInside
    ? undefined
    : MARKS.get(text);
  return read && { kind: read, first, next: first + 1 };
}
