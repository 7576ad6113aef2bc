/** Which cues of a sentence are a term's own. */
import { ADJECTIVE, BREAKS, phraseAround, strangeWords, type Text } from "./phrases.ts";
import type { Item } from "./vocabulary.ts";

const kinds = (list: string): ReadonlySet<string> => new Set(list.split(" "));
const LEADING = kinds("with without nor not only versus charge");

export const EITHER_SIDE = kinds("has listed included free paid can none cannot unsure unlisted");

const MOST_WORDS_BETWEEN = 2;

/** The cues on one side of a term, up to the end of its phrase or to where something else is spoken of. */
export function cuesBeside(text: Text, at: number, step: 1 | -1): Item[] {
  const cues: Item[] = [];
  for (let index = at + step; !endsReach(text, index, step); index += step) {
    const item = text.items[index]!;
    const words = strangeWords(text, Math.min(at, index), Math.max(at, index) + 1);
    if (words > MOST_WORDS_BETWEEN) break;
    if (step < 0 && LEADING.has(item.kind) && isBeside(text, index, at)) cues.push(item);
    if (!EITHER_SIDE.has(item.kind) || (step > 0 && opensAnother(text, index))) continue;
    // In «у парковки ограничений нет» it is the other noun that is denied.
    cues.push(item.kind === "none" && words > 0 ? { ...item, kind: "unsure" } : item);
  }
  return cues;
}

function endsReach(text: Text, index: number, step: 1 | -1): boolean {
  const { items } = text;
  const kind = items[index]?.kind ?? "end";
  if (kind === "and") {
    return step > 0 ? !closesWithCost(items, index) : !opensWithCue(items, index);
  }
  if (kind === "term") return !isGoverned(text, index) && (step > 0 || items[index]!.form !== "yes");
  return BREAKS.has(kind) ||
    (step > 0 && (kind === "without" || kind === "with") && items[index + 1]?.kind === "term");
}

/** «Парковка охраняемая и бесплатная». */
function closesWithCost(items: readonly Item[], and: number): boolean {
  return items[and - 1]?.kind === "word" && ["free", "paid"].includes(items[and + 1]?.kind ?? "") &&
    BREAKS.has(items[and + 2]?.kind ?? "end");
}

/** «Есть и купе», «выдают воду и пледы». */
function opensWithCue(items: readonly Item[], and: number): boolean {
  if (items[and - 1]?.kind === "word") return ["has", "included"].includes(items[and - 2]?.kind ?? "");
  return EITHER_SIDE.has(items[and - 1]?.kind ?? "") && items[and - 2]?.kind !== "term";
}

function isBeside({ items, tokens }: Text, cue: number, term: number): boolean {
  return items.slice(cue + 1, term).every(({ kind, first }) =>
    ["filler", "value", "has", "only", "with", "charge"].includes(kind) ||
    (kind === "word" && ADJECTIVE.test(tokens[first]!.text))
  );
}

/** «Номер с завтраком нельзя отменить»: the cue is the next term's. */
function opensAnother({ items }: Text, cue: number): boolean {
  const next = items.slice(cue + 1).find(({ kind }) => kind !== "filler" && !EITHER_SIDE.has(kind));
  return next?.kind === "term";
}

/** A phrase of cues alone before a colon speaks of the list after it: «Не входит: багаж, возврат». */
export function leadIn({ items, tokens }: Text, head: number): Item[] {
  const [from] = phraseAround(items, head);
  if (tokens[items[from - 1]?.first ?? -1]?.text !== ":") return [];
  const lead = items.slice(...phraseAround(items, from - 1)).filter(({ kind }) =>
    !["filler", "about", "fare"].includes(kind)
  );
  const cues = lead.filter(({ kind }) => ["paid", "included", "unlisted"].includes(kind));
  return cues.length === lead.length ? cues : [];
}

/** A phrase of cues alone speaks of the term before it: «Завтрак — нет», «бассейн есть, но он платный». */
export function sequel(text: Text, at: number): Item[] {
  const { items } = text;
  const [, end] = phraseAround(items, at);
  const start = items[end + 1]?.kind === "stop" ? end + 2 : end + 1;
  const [, to] = phraseAround(items, start);
  const phrase = items.slice(start, to);
  const isAlone = items[end]?.kind !== "end" && strangeWords(text, start, to) === 0 &&
    ![...items.slice(at + 1, end), ...phrase].some(({ kind }) => kind === "term") &&
    !phrase.some(({ kind }) => kind === "fare" || kind === "money");
  if (!isAlone) return [];
  const isAnswer = items[end]?.kind === "pause" && cuesBeside(text, at, 1).length === 0;
  return phrase.flatMap((item): Item[] => {
    if (item.kind === "free" || item.kind === "paid") return [item];
    if (item.kind === "void" && phrase.length <= 3) return isAnswer ? [{ ...item, kind: "unsure" }] : [];
    return isAnswer && EITHER_SIDE.has(item.kind) ? [item] : [];
  });
}

/** After a preposition: «на завтрак», «в сидячем вагоне», "from the seated car". */
export function isGoverned(text: Text, at: number): boolean {
  const { items, tokens } = text;
  const preposition = items.findLastIndex(({ kind }, index) => index < at && kind === "about");
  if (preposition < 0 || at - preposition > 3 || !isBeside(text, preposition, at)) return false;
  const isArticle = items[at]!.term?.selects === true && tokens[items[at - 1]!.first]!.text === "the";
  return items.slice(preposition + 1, at).every(({ kind }) => kind === "word" || kind === "filler") &&
    (items[at - 1]!.kind !== "filler" || isArticle);
}
