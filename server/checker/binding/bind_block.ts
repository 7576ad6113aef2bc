import { anyOf } from "../../language/text/readers.ts";
import type { Block } from "../answer/split_blocks.ts";
import type { Words } from "../answer/words.ts";
import { isRide, type Subject } from "../evidence/datum.ts";
import { hasCue, isSetOff } from "../match/cues.ts";
import { leadsIn, type Mention, ofKind, type Sentence, within } from "../match/mention.ts";
import { type BoundBlock, type Clause, isListed, type Reference, subjectsIn, type Tie } from "./clause.ts";
import { listsOffers, type Singled, singleOut, tellingValues } from "./single_out.ts";
import { isRivalNamed, type Part, splitClauses } from "./split_clauses.ts";
import { COMPARATIVE, goesOn, OPERATOR, PRONOUN, speaksOfMany } from "./turning_away.ts";

/** What the answer has been about so far. */
export interface Thread {
  readonly blocks: Map<Block, BoundBlock>;
  last?: BoundBlock;
  /** The one offer that the traveller's message and the answer have named, while there is just one. */
  only?: Focus | "many";
}

type Focus = Pick<Clause, "references" | "subjects">;
type Binding = Focus & { readonly tie: Tie };

const UNBOUND: Binding = { tie: "none", references: [], subjects: new Set() };
const COLON = anyOf(":");
const LONGEST_FIELD_NAME = 4;
/** So many values that agree on one offer outweigh the name of another. */
const OUTWEIGHS_A_NAME = 3;

export function openThread(asked: readonly Reference[]): Thread {
  const subjects = new Set(asked[0]?.subjects);
  return { blocks: new Map(), only: asked.length === 1 ? { references: asked, subjects } : undefined };
}

/** Ties each clause of a line or a row to its offers, where the text leaves no doubt of them. */
export function* bindBlock(
  source: Block,
  sentences: readonly Sentence[],
  thread: Thread,
): Generator<undefined, BoundBlock> {
  const clauses: Clause[] = [];
  const parent = source.parent && thread.blocks.get(source.parent);
  const block: BoundBlock = { form: source.form, parent, previous: thread.last, sentences, clauses };
  let focus = inheritedBy(block, thread);
  for (const sentence of sentences) {
    const own = splitClauses(sentence, isListed(block)).map((part): Clause => {
      const mentions = within(sentence.mentions, part);
      const binding = bind(part, sentence, mentions, focus, isListed(block));
      return { first: part.first, next: part.next, sentence, block, mentions, ...binding };
    });
    clauses.push(...own);
    focus = focusAfter(own, focus, block);
    for (const clause of own) thread.only = onlyAfter(clause, thread.only);
    yield;
  }
  thread.blocks.set(source, block);
  return thread.last = block;
}

function bind(
  part: Part,
  sentence: Sentence,
  mentions: readonly Mention[],
  focus: Focus | undefined,
  listed: boolean,
): Binding {
  const { words } = sentence;
  const best = singleOut(mentions);
  const byValues: Binding = { tie: "values", references: [], subjects: new Set(best.subjects) };
  const isOutweighed = (among: readonly Subject[], by: number): boolean =>
    best.held.length >= by && singleOut(mentions, among).held.length === 0;
  const follows = focus && staysWith(focus, part, words, mentions);
  const references = follows ? newReferences(part, words) : part.references;
  if (references.length > 0) {
    const all = subjectsIn(references);
    if (isRivalNamed(sentence, references[0]!) || (follows && PRONOUN(words, part.first))) {
      const unnamed = [...focus?.subjects ?? [], ...follows ? [] : best.subjects];
      return { tie: "named", references, subjects: new Set([...all, ...unnamed]) };
    }
    if (references.length > 1) return { tie: "named", references, subjects: new Set(all) };
    return isOutweighed(all, OUTWEIGHS_A_NAME)
      ? byValues
      : { tie: "named", references, subjects: narrowed(all, words, mentions) };
  }
  if (
    follows && !listsOffers(words, mentions, best) &&
    !isOutweighed([...focus.subjects], listed ? 2 : OUTWEIGHS_A_NAME)
  ) {
    return {
      tie: "context",
      references: focus.references,
      subjects: narrowed([...focus.subjects], words, mentions),
    };
  }
  return singles(best, words, part, mentions) ? byValues : UNBOUND;
}

/** Of the offers that a name fits, those of the times and the day given. */
function narrowed(among: readonly Subject[], words: Words, mentions: readonly Mention[]): Set<Subject> {
  // Several prices may be of several days.
  const isOfOneDay = ofKind(mentions, "price").length <= 1 || ofKind(mentions, "time").length > 0;
  const moments = isOfOneDay ? ofKind(mentions, "time", "date") : [];
  const best = singleOut(moments, among.filter(isRide));
  return new Set(best.subjects.length > 0 && !listsOffers(words, moments, best) ? best.subjects : among);
}

function staysWith({ subjects }: Focus, part: Part, words: Words, mentions: readonly Mention[]): boolean {
  return !part.left && !isOfAnotherDay(mentions, subjects) && goesOn(words, part, [...subjects]);
}

function isOfAnotherDay(mentions: readonly Mention[], subjects: Focus["subjects"]): boolean {
  return mentions.some(({ kind, data }) =>
    kind === "date" && data.length > 0 && !data.some(({ subject }) => subjects.has(subject))
  );
}

/** «Перевозчик — „Победа“» is said of the offer before it, and names no new one. */
function newReferences(part: Part, words: Words): readonly Reference[] {
  const namesItsCarrier = part.references.length === 1 &&
    part.references[0]!.anchors.every(({ kind }) => kind === "carrier") && hasCue(OPERATOR, words, part);
  return namesItsCarrier ? [] : part.references;
}

/**
 * Values single an offer out where all agree on it. A time, or two kinds of value, do so against others too, unless
 * the text has just turned aside and may have turned back.
 */
function singles(best: Singled, words: Words, part: Part, mentions: readonly Mention[]): boolean {
  const { held } = best;
  if (held.length === 0 || listsOffers(words, mentions, best) || speaksOfMany(words, part)) return false;
  if (best.subjects.some((subject) => part.left?.includes(subject))) return false;
  const kinds = new Set(held.map(({ kind }) => kind));
  return held.length === tellingValues(mentions).length ||
    (!part.left && (kinds.has("time") || kinds.size > 1));
}

/** The offer that the next sentence goes on with. An item keeps its own; prose has one only while it has met no other. */
function focusAfter(
  clauses: readonly Clause[],
  focus: Focus | undefined,
  block: BoundBlock,
): Focus | undefined {
  const named = clauses.filter(({ tie }) => tie === "named");
  if (named.length > 0 && named.every(isOfRival)) {
    // «Лучше SU-6028: вылет в 15:30» has passed to the offer that «он дешевле SU-6028» only glances at.
    const hasPassed = named.some(({ references, mentions, sentence }) =>
      COMPARATIVE(sentence.words, 0) || singleOut(mentions, subjectsIn(references)).held.length > 0
    );
    return hasPassed ? undefined : focus;
  }
  if (named.length === 0) {
    const [first] = clauses;
    const isTimed = clauses.length === 1 && first!.tie === "values" &&
      first!.mentions.some(({ kind }) => kind === "time");
    const movesOn = (clause: Clause): boolean =>
      hasValues(clause) || (focus !== undefined && isOfAnotherDay(clause.mentions, focus.subjects));
    if (isTimed) return first;
    return clauses.every(({ tie }) => tie === "context") || !clauses.some(movesOn) ? focus : undefined;
  }
  const isAlone = named.length === clauses.length && named.every((clause) => isAbout(clause, named[0]!));
  const isNew = block.clauses.some((earlier) => earlier.tie === "named" && !isAbout(earlier, named[0]!));
  return isAlone && !(isNew && isListed(block)) ? named[0] : undefined;
}

function isOfRival({ tie, references, sentence }: Clause): boolean {
  return tie === "named" && references.every((reference) => isRivalNamed(sentence, reference));
}

function hasValues({ mentions }: Clause): boolean {
  return tellingValues(mentions).length > 0;
}

function isAbout({ references, subjects }: Focus, other: Focus): boolean {
  const meets = (some: Iterable<Subject>): boolean =>
    [...some].some((subject) => other.subjects.has(subject));
  return references.every((reference) =>
    meets(reference.subjects) &&
    reference.subjects.some((subject) => references[0]!.subjects.includes(subject))
  ) && meets(subjects);
}

function onlyAfter(clause: Clause, only: Thread["only"]): Thread["only"] {
  if (only === "many" || clause.tie === "context" || (clause.tie !== "named" && !hasValues(clause))) {
    return only;
  }
  if (clause.tie !== "named" || !isAbout(clause, only ?? clause)) return "many";
  return only && only.subjects.size < clause.subjects.size ? only : clause;
}

/** A heading's or an outer item's one offer; that of the field before, in a list of fields; or the answer's only one. */
function inheritedBy(block: BoundBlock, { only }: Thread): Focus | undefined {
  const { parent, previous, sentences: [opening] } = block;
  const isField = block.form !== "row" && opening !== undefined &&
    hasCue(COLON, opening.words, { first: 1, next: LONGEST_FIELD_NAME });
  const sibling = isField && previous?.form === "item" && previous.parent === parent ? previous : undefined;
  const above =
    sibling && sibling.clauses.length === 1 && tellingValues(sibling.clauses[0]!.mentions).length <= 1
      ? sibling
      : parent;
  const title = titleOf(above);
  const isOfOne = title.length > 0 &&
    title.every((clause) => clause.references.length > 0 && isAbout(clause, title[0]!));
  if (isOfOne) return title[0];
  const standsApart = isListed(block) && (title.length > 0 || previous?.form === block.form);
  return only === "many" || standsApart || isNextTitle(block) ? undefined : only;
}

/** It opens in bold as the one before did, which named its offer there. This one's name may have gone unrecognised. */
function isNextTitle({ sentences: [opening], previous }: BoundBlock): boolean {
  const title = previous?.clauses[0];
  return opening?.words[0]?.marked === true && title?.tie === "named" && title.sentence.words[0]!.marked;
}

/** A paragraph introduces a list by its last sentence when that ends in a colon, and otherwise as a whole. */
function titleOf(block: BoundBlock | undefined): readonly Clause[] {
  const last = block?.sentences.at(-1);
  const clauses = block?.clauses.filter((clause) => !isOfRival(clause) && !isCaption(clause)) ?? [];
  return block?.form === "paragraph" && last && leadsIn(last)
    ? clauses.filter(({ sentence }) => sentence === last)
    : clauses;
}

/** «Москва → Казань, 15.09.» before the sentence that names the offer. */
function isCaption({ tie, sentence, block }: Clause): boolean {
  return tie === "none" && sentence !== block.sentences.at(-1) &&
    isSetOff(sentence);
}
