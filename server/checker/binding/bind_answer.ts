import type { Block } from "../answer/split_blocks.ts";
import type { ReadBlock } from "../mentions/read_blocks.ts";
import type { Setting } from "./best_subjects.ts";
import { bindSentence } from "./bind_sentence.ts";
import { type Binding, type Group, isSameGroup, namesOffer } from "./binding.ts";
import { type Focus, focusAfter, focusAtStart, NO_FOCUS } from "./focus.ts";

export interface PlacedBinding extends Binding {
  readonly block: Block;
  /** It opens a line of a list, or a title, whose like open with hotels' or carriers' names. */
  readonly amongNames: boolean;
  /** The next sentence of its line describes one offer and names none. */
  readonly beforeUnnamed: boolean;
  /** What the text had named by the end of this clause, oldest first. */
  readonly named: readonly Group[];
}

/** Enough for any list that a reader would refer back to, and it keeps the work linear in the answer. */
const REMEMBERED = 30;
/** A name opens a line even after an emoji, a number or a quotation mark. */
const OPENING_WORDS = 3;

/** Says for every clause which offer it is about, following the answer as a reader would. */
export function bindAnswer(blocks: readonly ReadBlock[], opening: Focus, setting: Setting): PlacedBinding[] {
  const bindings: PlacedBinding[] = [];
  const namedLists = new Set(blocks.filter(opensWithName).map(({ block }) => listOf(block)));
  const endOf = new Map<Block | undefined, Focus>([[undefined, opening]]);
  const lastItem = new Map<Block | undefined, Focus>();
  let named: readonly Group[] = [];
  let list = { parent: undefined as Block | undefined, items: [] as Group[] };
  let inSection = 0;
  let focus = opening;
  for (const { block, sentences } of blocks) {
    const parent = endOf.get(block.parent) ?? NO_FOCUS;
    const section = inSection === 0 ? [] : named.slice(-inSection);
    focus = focusAtStart(block, { parent, sibling: lastItem.get(block.parent), previous: focus, section });
    if (block.form === "heading") inSection = 0;
    const isRow = block.form === "row" || block.form === "header";
    const first = bindings.length;
    for (const sentence of sentences) {
      const bound = bindSentence(sentence, isRow, focus, { named, listed: list.items }, setting);
      for (const binding of bound) {
        if (
          namesOffer(binding) && !binding.recalled &&
          !named.some((known) => isSameGroup(known, binding.subjects))
        ) {
          named = [...named.slice(1 - REMEMBERED), binding.subjects];
          inSection++;
        }
        const opens = bindings.length === first &&
          (binding.clause.mentions[0]?.first ?? Infinity) <= OPENING_WORDS;
        const amongNames = opens && namedLists.has(listOf(block));
        const last = bindings.at(-1);
        if (last?.block === block && last.clause.sentence !== sentence && isUnnamed(binding)) {
          bindings[bindings.length - 1] = { ...last, beforeUnnamed: true };
        }
        bindings.push({ ...binding, block, named, amongNames, beforeUnnamed: false });
      }
      focus = focusAfter(bound, focus);
    }
    const entry = bindings.slice(first).find(({ by }) => by === "anchor" || by === "values");
    if (entry && (block.form === "item" || block.form === "row") && block.parent?.form !== "item") {
      if (list.parent !== block.parent) list = { parent: block.parent, items: [] };
      list.items.push(entry.subjects);
    }
    endOf.set(block, focus);
    if (block.form !== "item") lastItem.delete(block.parent);
    else if (focus.subjects !== parent.subjects) lastItem.set(block.parent, focus);
  }
  return bindings;
}

function isUnnamed({ by, clause }: Binding): boolean {
  return by === "values" && clause.mentions.every(({ data }) => data === undefined);
}

/** Items belong together under their parent, and titles by being of one form. Any other block is in no list. */
function listOf(block: Block): Block | string {
  if (block.form === "item") return block.parent ?? "items";
  return block.form === "heading" || block.sentences[0]?.[0]?.marked ? `${block.form} titles` : "";
}

function opensWithName({ block, sentences }: ReadBlock): boolean {
  const opener = sentences.find(({ mentions }) => mentions.length > 0)?.mentions[0];
  if (listOf(block) === "" || (opener?.kind !== "hotel" && opener?.kind !== "carrier")) return false;
  return opener.first <= OPENING_WORDS && !opener.hint && opener.data!.length > 0;
}
