const ABBREVIATIONS = new Set(["e.g.", "i.e.", "vs.", "incl.", "approx.", "напр.", "т.е.", "см."]);

const HALF_CHARACTER = /\p{Surrogate}$/u;

/** Splits after each sentence and each blank line. The parts join back into the text. */
export function sentences(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: word, index } of text.matchAll(/\S+\s*/g)) {
    if (!endsSentence(word)) continue;
    parts.push(text.slice(start, index + word.length));
    start = index + word.length;
  }
  return start < text.length ? [...parts, text.slice(start)] : parts;
}

function endsSentence(wordWithSpace: string): boolean {
  if (/\n\s*\n/.test(wordWithSpace)) return true;
  const word = wordWithSpace.trim().replace(/^[("'«]+/, "").toLowerCase();
  return /[.!?][)"'»]*$/.test(word) && !ABBREVIATIONS.has(word);
}

/** As many whole sentences as fit in `limit` characters. If not even one does, whole words and an ellipsis. */
export function leadingSentences(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let kept = "";
  for (const sentence of sentences(text.trimStart())) {
    if ((kept + sentence).trimEnd().length > limit) break;
    kept += sentence;
  }
  if (kept) return kept.trimEnd();
  const head = text.trimStart().slice(0, limit);
  const lastSpace = head.search(/\s\S*$/);
  return `${
    (lastSpace > 0 ? head.slice(0, lastSpace) : head.slice(0, -1).replace(HALF_CHARACTER, "")).trimEnd()
  }…`;
}
