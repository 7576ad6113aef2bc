import { anyOf } from "../../language/text/readers.ts";
import type { Block } from "../answer/split_blocks.ts";
import type { Subject } from "../evidence/datum.ts";
import { hasCue } from "../match/cues.ts";
import { type Mention, type Sentence, within } from "../match/mention.ts";
import { type BoundBlock, type Clause, isListed, type Reference, type Tie } from "./clause.ts";
import { listsOffers, singleOut, tellingValues } from "./single_out.ts";
import { type Part, splitClauses } from "./split_clauses.ts";
import { goesOn, speaksOfMany } from "./turning_away.ts";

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
  { words }: Sentence,
  mentions: readonly Mention[],
  focus: Focus | undefined,
  listed: boolean,
): Binding {
  const { references } = part;
  const narrowed = (among: readonly Subject[]): Set<Subject> => {
    const best = singleOut(mentions, among);
    const isOne = best.held.some(({ kind }) => kind === "time") && !listsOffers(words, mentions, best);
    return new Set(isOne ? best.subjects : among);
  };
  if (references.length > 0) {
    const all = references.flatMap(({ subjects }) => subjects);
    const other = singleOut(mentions);
    // A name outweighs two values that agree on another offer, but not three.
    const isMisnamed = references.length === 1 && other.held.length >= 3 &&
      singleOut(mentions, all).held.length === 0;
    if (isMisnamed) return { tie: "values", references: [], subjects: new Set(other.subjects) };
    return { tie: "named", references, subjects: references.length > 1 ? new Set(all) : narrowed(all) };
  }
  const best = singleOut(mentions);
  const isOne = !listsOffers(words, mentions, best) && !speaksOfMany(words, part);
  if (focus && !part.turned && goesOn(words, part, [...focus.subjects])) {
    const own = singleOut(mentions, [...focus.subjects]);
    const isAnother = own.held.length === 0 && best.held.length >= (listed ? 2 : 3);
    if (!isAnother) {
      return { tie: "context", references: focus.references, subjects: narrowed([...focus.subjects]) };
    }
  }
  return isOne && singles(best.held, mentions)
    ? { tie: "values", references: [], subjects: new Set(best.subjects) }
    : UNBOUND;
}

/** A time names an offer. Other values do where they agree, or where there is nothing to disagree with them. */
function singles(held: readonly Mention[], mentions: readonly Mention[]): boolean {
  return held.some(({ kind }) => kind === "time") || new Set(held.map(({ kind }) => kind)).size > 1 ||
    (held.length > 0 && held.length === tellingValues(mentions).length);
}

/** The offer that the next sentence goes on with. An item keeps its own; prose has one only while it has met no other. */
function focusAfter(
  clauses: readonly Clause[],
  focus: Focus | undefined,
  block: BoundBlock,
): Focus | undefined {
  const named = clauses.filter(({ tie }) => tie === "named");
  if (named.length === 0) {
    const [first] = clauses;
    const isTimed = clauses.length === 1 && first!.tie === "values" &&
      first!.mentions.some(({ kind }) => kind === "time");
    return isTimed
      ? first
      : clauses.every(({ tie }) => tie === "context") || !clauses.some(hasValues)
      ? focus
      : undefined;
  }
  const isAlone = named.length === clauses.length && named.every((clause) => isAbout(clause, named[0]!));
  const isNew = block.clauses.some((earlier) => earlier.tie === "named" && !isAbout(earlier, named[0]!));
  return isAlone && !(isNew && isListed(block)) ? named[0] : undefined;
}

function hasValues({ mentions }: Clause): boolean {
  return tellingValues(mentions).length > 0;
}

function isAbout({ references, subjects }: Focus, other: Focus): boolean {
  const meets = (some: Iterable<Subject>): boolean =>
    [...some].some((subject) => other.subjects.has(subject));
  return references.every((reference) =>
    meets(reference.subjects) && meets(references[0]!.subjects) &&
    reference.subjects.some((subject) => references[0]!.subjects.includes(subject))
  ) && meets(subjects);
}

function onlyAfter(clause: Clause, only: Thread["only"]): Thread["only"] {
  if (only === "many" || clause.tie === "context" || (clause.tie !== "named" && !hasValues(clause))) {
    return only;
  }
  return clause.tie === "named" && isAbout(clause, only ?? clause) ? only ?? clause : "many";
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
  const title =
    above?.clauses.filter(({ sentence }) =>
      above.form !== "paragraph" || sentence === above.sentences.at(-1)
    ) ?? [];
  const isOfOne = title.length > 0 &&
    title.every((clause) => clause.references.length > 0 && isAbout(clause, title[0]!));
  if (isOfOne) return title[0];
  return only === "many" || (isListed(block) && title.length > 0) ? undefined : only;
}
