import { anyOf, readBefore } from "../../language/text/readers.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { CELL_MARK } from "../answer/table_rows.ts";
import type { Subject } from "../evidence/datum.ts";
import { hasCue, pieceOf, says } from "../match/cues.ts";
import { ofKind, type Sentence, type Span, within } from "../match/mention.ts";
import { type Reference, subjectsIn } from "./clause.ts";
import { referencesOf } from "./references.ts";
import { COMPARATIVE, GENITIVE, turnIn } from "./turning_away.ts";

export interface Part extends Span {
  readonly references: readonly Reference[];
  /** It has left these offers, or whichever came before it, for one that it does not name. */
  readonly left?: readonly Subject[];
}

const CONTRAST = anyOf(
  ";, ·, •, а, но, или, либо, зато, против, чем, вместо, while, whereas, but, or, against, vs, versus, than",
);
const BESIDE = anyOf(
  "чем у|в|на?, после, перед, до, как у|в|на?, от, с, than the?, after, before, unlike, like, with",
);
const NEXT_TO = anyOf(
  "чем, than, below|above the, следующ*|ближайш*|перв* после|за, предыдущ*|последн* перед|до, next|first after, last before",
);
const LIKENED_TO = anyOf(
  "же _? _? _? сколько|как|что и? у|в|на?, как|что и у|в|на?, наравне|вровень|одновременно с|со, same _? as the?, as _ as the?, " +
    "в отличие от, похож~ на, уступает, обгоняет, опережает, unlike|beats the?, similar to the?",
);
const AGAINST = anyOf("против, against, versus, vs");
const AND = anyOf("и|или|/|and|or в|от|за|at|from?");
const IN_TURN = anyOf("соответственно, respectively");
const OR = anyOf("или, либо, or");
const QUOTES = '«"“„';
const FIGURES: ReadonlySet<string> = new Set(
  "price time duration rating reviews stars distance baggage link seat station".split(" "),
);

/** Cuts a sentence only where it surely passes from one offer to another. What is in doubt stays with both. */
export function splitClauses(sentence: Sentence, isListed: boolean): Part[] {
  const references = referencesOf(sentence, isListed);
  const isRow = sentence.words.some(({ text }) => text === CELL_MARK);
  if (isRow && (references.length > 1 || sentence.words[references[0]?.first ?? -1]?.label)) {
    return cellsOf(sentence, references);
  }
  return between(sentence, references, isListed).flatMap((part) =>
    isRow ? [part] : untilTurn(sentence, part)
  );
}

function hasFigure({ mentions }: Sentence, span: Span): boolean {
  return within(mentions, span).some(({ kind }) => FIGURES.has(kind));
}

/** A cell is about what it names. Otherwise it is about its row, and about its column if that names an offer. */
function cellsOf(sentence: Sentence, references: readonly Reference[]): Part[] {
  const { words } = sentence;
  const starts = words.flatMap(({ text }, at) => at === 0 || text === CELL_MARK ? [at] : []);
  const inHeader = ({ first }: Span): boolean => words[first]!.label;
  const ofRow = references.filter((reference) => !inHeader(reference));
  return starts.flatMap((first, at): Part[] => {
    const cell = { first, next: starts[at + 1] ?? words.length };
    const own = within(references, cell);
    if (own.some((reference) => !inHeader(reference))) return [{ ...cell, references: own }];
    return [{ ...cell, references: [...ofRow, ...own] }];
  });
}

function between(
  sentence: Sentence,
  references: readonly Reference[],
  isListed: boolean,
): Part[] {
  const parts: Part[] = [];
  let open: { first: number; references: Reference[] } = { first: 0, references: [] };
  for (const reference of references) {
    const cut = cutBefore(
      sentence,
      reference,
      open.references.at(-1)?.next ?? open.first,
      isListed && open.references.length === 0,
    );
    const closes = cut !== undefined && hasFigure(sentence, { first: open.first, next: cut });
    // «В то же время, в 22:00, уходит 027А»: what a mere comma parts from the first name may lead up to it.
    if (closes) {
      const leadsUp = open.references.length === 0 && !CONTRAST(sentence.words, cut);
      parts.push({ ...open, next: cut, left: leadsUp ? [] : undefined });
    }
    // What stands well before a name, or follows an offer that is only compared with, may be of either.
    const stays = !closes || isComparedWith(sentence, reference) ||
      endsInSeries(sentence, cut, references.at(-1)!) ||
      hasFigure(sentence, { first: cut, next: pieceOf(sentence, reference).first });
    open = { first: closes ? cut : open.first, references: [...stays ? open.references : [], reference] };
  }
  return [...parts, { ...open, next: sentence.words.length }];
}

/** «063В в 19:15 и 785А в 21:00 прибывают в 01:14 и 00:56»: a series after the last name has a value for each offer. */
function endsInSeries(sentence: Sentence, cut: number, last: Reference): boolean {
  const { words, mentions } = sentence;
  if (CONTRAST(words, cut) && !OR(words, cut) && !says(sentence, IN_TURN)) return false;
  const figures = mentions.filter(({ kind, first }) => FIGURES.has(kind) && first >= last.next);
  return figures.some(({ kind, next }, at) =>
    figures[at + 1]?.kind === kind && AND(words, next)?.next === figures[at + 1]!.first
  );
}

/** A conjunction right before a name, or else the last contrast, or else the last comma. Brackets are not cut. */
function cutBefore(
  { words, pieces, mentions }: Sentence,
  { first }: Span,
  from: number,
  opensItem: boolean,
): number | undefined {
  const isBracketed = (at: number): boolean =>
    words.slice(from, at + 1).findLast(({ text }) => "()".includes(text))?.text === "(" &&
    words.slice(at, first).some(({ text }) => text === ")");
  // «В 06:40 и 06:50 — „Сапсаны“».
  const joinsTimes = (at: number): boolean =>
    textAt(words, first - 2) === "-" &&
    ofKind(mentions, "time").filter((time) => time.next === at || time.first === at + 1).length === 2;
  const starts = pieces.map(({ next }) => next).filter((at) =>
    at >= from && at < first && !joinsTimes(at) && !"()".includes(textAt(words, at)) && !isBracketed(at)
  );
  const last = starts.at(-1);
  if (last !== undefined && first - last <= 2 && words[last]!.kind === "word") return last;
  return starts.findLast((at) => CONTRAST(words, at)) ?? (opensItem ? undefined : last);
}

/** «Дороже ночной „Цапли“», «после 752А»: what the clause says may be of the offer that this one is set beside. */
function isComparedWith(sentence: Sentence, reference: Reference): boolean {
  const { words } = sentence;
  const first = reference.first - (words[reference.first - 1]?.kind === "mark" ? 1 : 0);
  const piece = pieceOf(sentence, reference);
  const isBare = !hasFigure(sentence, { first: reference.next, next: piece.next });
  const isSetBeside = readBefore(BESIDE, words, first, 2) !== undefined ||
    hasCue(COMPARATIVE, words, { first: piece.first, next: first });
  return isRivalNamed(sentence, reference) || isSetAgainst(sentence, reference) || (isBare && isSetBeside);
}

/** It stands in a piece that «против» opens. */
export function isSetAgainst(sentence: Sentence, span: Span): boolean {
  return AGAINST(sentence.words, pieceOf(sentence, span).first) !== undefined;
}

export function isRivalNamed({ words }: Sentence, { first }: Reference): boolean {
  const before = words.slice(Math.max(0, first - 8), first).filter(({ text }) =>
    !`${QUOTES},`.includes(text)
  );
  const lead = words.slice(Math.max(0, first - 4), first).filter(({ text }) => !QUOTES.includes(text)).slice(
    -2,
  );
  return hasCue(NEXT_TO, lead, { first: 0, next: lead.length }) ||
    readBefore(LIKENED_TO, before, before.length, before.length) !== undefined ||
    lead.some((_, at) =>
      COMPARATIVE(lead, at) !== undefined && (at === lead.length - 1 || GENITIVE.test(lead[at + 1]!.text))
    );
}

/** After its last name, or after its first values, a clause may turn to an offer that has none. */
function untilTurn(sentence: Sentence, part: Part): Part[] {
  const from = part.references.at(-1)?.next ??
    within(sentence.mentions, part).find(({ kind }) => FIGURES.has(kind))?.next ?? part.next;
  const subjects = subjectsIn(part.references);
  for (const piece of sentence.pieces.filter(({ first, next }) => next > from && first < part.next)) {
    const isOwn = piece.first < from;
    const span = { first: Math.max(piece.first, from), next: Math.min(piece.next, part.next) };
    const halfNamed = within(sentence.mentions, span).find(({ hint, data }) =>
      hint && !isOwn && !data.some(({ subject }) => subjects.includes(subject))
    );
    const turn = halfNamed?.first ??
      turnIn(sentence.words, span, subjects, !isOwn && subjects.length > 0 && hasFigure(sentence, span));
    if (turn === undefined) continue;
    const cut = isOwn ? turn : piece.first;
    return [
      { ...part, next: cut },
      ...untilTurn(sentence, { first: cut, next: part.next, references: [], left: subjects }),
    ];
  }
  return [part];
}
