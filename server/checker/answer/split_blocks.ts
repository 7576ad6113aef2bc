import { splitSentences } from "./split_sentences.ts";
import { stripMarkup } from "./strip_markup.ts";
import { CELL_MARK, isTableRule, tableRows } from "./table_rows.ts";
import { splitAt, type Words, wordsOf } from "./words.ts";

/** A line of the answer, or one thing that a table describes. */
export interface Block {
  /** `line` goes on a paragraph without a blank line before it. `header` is a table's. */
  readonly form: "heading" | "paragraph" | "line" | "item" | "header" | "row";
  /** The heading, introduction or outer item that it stands under. */
  readonly parent?: Block;
  readonly sentences: readonly Words[];
}

interface OpenItem {
  readonly block: Block;
  readonly depth: number;
  readonly isMarked: boolean;
}

const BULLETS = "-*+•·▪◦‣";
const PICTURE = /^\p{Extended_Pictographic}/u;
const LONGEST_ROW = 400;

export function splitBlocks(answer: string, namesOffer: (cell: Words) => boolean): Block[] {
  const lines = splitAt(wordsOf(stripMarkup(answer)), "\n").map(withoutQuoteMarks);
  const blocks: Block[] = [];
  let heading: Block | undefined;
  let introduction: Block | undefined;
  let items: OpenItem[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (line.every(({ text }) => "-*_=".includes(text))) continue;
    const afterBlank = !lines[index - 1]?.length;
    if (isTableRule(lines[index + 1] ?? [])) {
      let end = index + 2;
      while (lines[end]?.some(({ text }) => text === CELL_MARK)) end++;
      const parent = introduction ?? heading;
      tableRows(line, lines.slice(index + 2, end), namesOffer).forEach((row, at) => {
        const sentences = row.length > LONGEST_ROW ? splitSentences(row) : [row];
        blocks.push({ form: at === 0 ? "header" : "row", parent, sentences });
      });
      index = end - 1;
      continue;
    }
    const marker = markerOf(line);
    const sentences = splitSentences(line.slice(marker.length));
    if (marker.form === "heading") {
      heading = { form: "heading", sentences };
      [introduction, items] = [undefined, []];
      blocks.push(heading);
    } else if (marker.form === "item" || (items.length > 0 && (!afterBlank || line[0]!.gap >= 2))) {
      const depth = depthOf(line, marker, afterBlank ? [] : items);
      items = items.filter((item) => item.depth < depth);
      const block: Block = {
        form: "item",
        parent: items.at(-1)?.block ?? introduction ?? heading,
        sentences,
      };
      items.push({ block, depth, isMarked: marker.form === "item" });
      blocks.push(block);
    } else {
      introduction = { form: afterBlank ? "paragraph" : "line", parent: heading, sentences };
      items = [];
      blocks.push(introduction);
    }
  }
  return blocks;
}

/** A plain line goes on the item above it, however little it is indented. */
function depthOf(
  line: Words,
  { form, rank }: ReturnType<typeof markerOf>,
  open: readonly OpenItem[],
): number {
  const above = form === "none" ? open.findLast(({ isMarked }) => isMarked)?.depth ?? 0 : 0;
  return Math.max(line[0]!.gap + rank, above && above + 0.1);
}

function withoutQuoteMarks(line: Words): Words {
  const first = line.findIndex(({ text }) => text !== ">");
  return first === 0 ? line : first < 0 ? [] : line.slice(first);
}

/** `rank` orders markers of one indentation: bullets go under a numbered item, and plain lines under both. */
function markerOf(line: Words): { form: "heading" | "item" | "none"; length: number; rank: number } {
  const [first, second, third] = line;
  if (first?.text === "#" && !(second?.kind === "digits" && second.gap === 0)) {
    const length = line.findIndex(({ text }) => text !== "#");
    if (length < 0) return { form: "heading", length: line.length, rank: 0 };
    return { form: "heading", length: length + markerOf(line.slice(length, length + 3)).length, rank: 0 };
  }
  const numbered = first?.kind === "digits" && first.text.length <= 3 && second?.gap === 0 &&
    (second.text === "\u20e3" || (".)".includes(second.text) && third?.gap !== 0));
  if (numbered) return { form: "item", length: 2, rank: 0 };
  if (first && BULLETS.includes(first.text) && second?.gap !== 0) {
    return { form: "item", length: 1, rank: 0.5 };
  }
  if (first && PICTURE.test(first.text)) return { form: "item", length: 0, rank: 0.25 };
  return { form: "none", length: 0, rank: 0.75 };
}
