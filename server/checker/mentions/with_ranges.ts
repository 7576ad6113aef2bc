import { findPhrases } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { CELL_MARK } from "../answer/table_rows.ts";
import { DURATION_ROLES } from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import type { Scene } from "./nearest_cue.ts";

export const ARROWS: ReadonlySet<string> = new Set("→➔➝➡⟶⇒➜");
const LINKS: ReadonlySet<string> = new Set([...ARROWS, "-", ">", "до", "по", "to", "until"]);
const LONGEST_REMARK = 14;

/** Marks the two ends of «22:15 → 05:00», «с 1 по 3 сентября» and «от 5 ч 38 мин до 11 ч». */
export function withRanges(scene: Scene): Mention[] {
  const ranged = [...scene.mentions];
  const open = new Map<Mention["kind"], number>();
  scene.mentions.forEach((high, at) => {
    const start = open.get(high.kind);
    const ends = start === undefined ? undefined : endsOf(scene, start, at);
    if (!ends) return open.set(high.kind, at);
    [ranged[start!], ranged[at]] = ends;
    open.delete(high.kind);
  });
  return ranged;
}

function endsOf(scene: Scene, start: number, end: number): [Mention, Mention] | undefined {
  const [low, high] = [scene.mentions[start]!, scene.mentions[end]!];
  if (low.kind === "duration") {
    const isSpan = ["от", "from"].includes(textAt(scene.words, low.first - 1)) && low.value < high.value &&
      high.first === low.next + 1 && LINKS.has(textAt(scene.words, low.next));
    return isSpan ? [{ ...low, range: "low" }, { ...high, range: "high" }] : undefined;
  }
  if ((low.kind !== "time" && low.kind !== "date") || !areLinked(scene, start, end)) return undefined;
  // A wait starts with an arrival, and «с пересадкой, 10:00–16:55» is the whole ride, so the times may be either.
  const mayWait = low.kind === "time" &&
    findPhrases(DURATION_ROLES, scene.words, low.first - 7, low.first).some(({ value, next }) =>
      value === "layover" && scene.words.slice(next, low.first).every(({ text }) => text !== CELL_MARK) &&
      !scene.mentions.some(({ kind, first }) => kind === "number" && first >= next && first < low.first)
    );
  return [
    { ...low, role: mayWait ? "layover" : "departure", range: "low" },
    { ...high, role: mayWait ? "layover" : "arrival", range: "high" },
  ];
}

/** An arrow reaches over a remark, as in «22:15 (Ладожский) → 05:00». A dash or a word does not. */
function areLinked({ words, mentions }: Scene, start: number, end: number): boolean {
  const between = words.slice(mentions[start]!.next, mentions[end]!.first).map(({ text }) => text);
  if (between.length > 0 && between.length <= 2 && between.every((text) => LINKS.has(text))) return true;
  return between.length <= LONGEST_REMARK && between.some((text) => ARROWS.has(text)) &&
    !between.includes(CELL_MARK) && !between.includes(";") &&
    !mentions.slice(start, end).some(({ kind }) => kind === "price" || kind === "number");
}
