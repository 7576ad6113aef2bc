/** Finds known values in an answer. All offsets are into the text as `plain` gives it. */
import { clockOf, type Row } from "./rows.ts";

const LINK = /https?:\/\/[^\s<>"«»)|`]+/g;
const NUMBER = /(?<![\d:])(?:\d{1,3}(?:[ ,]\d{3})+(?!\d)|\d+)(?:[.,]\d{1,2}(?!\d))?(?!:\d)/g;
const CURRENCY = /\d ?(?:₽|руб|р\.|rub)/;
/** Train numbers end in a Cyrillic letter, which models often type as its Latin twin. */
// deno-fmt-ignore
const LATIN_TWINS: Readonly<Record<string, string>> = {
  а: "a", в: "b", е: "e", к: "k", м: "m", н: "h", о: "o", р: "p", с: "c", т: "t", у: "y", х: "x",
};
// deno-fmt-ignore
const LODGING_WORDS = [
  "отель", "гостиница", "хостел", "апартаменты", "апарт", "мини", "бутик", "гостевой", "дом", "hotel", "hostel",
];

export function linksIn(answer: string): string[] {
  return (answer.match(LINK) ?? []).map((link) => link.replace(/[.,;:!?*\]]+$/, ""));
}

/** Lower case with `е` for `ё`, one kind of space and dash, and no links, emphasis or quotation marks. */
export function plain(answer: string): string {
  return answer.replace(LINK, "").toLowerCase().replaceAll("ё", "е").replace(/[*_`«»"“”„]/g, "")
    .replace(/[^\S\n]+/g, " ").replace(/[‐‑]/g, "-");
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]) (?=\p{L})|\n/u).map((sentence) => sentence.trim()).filter(Boolean);
}

export function hasPrice(text: string): boolean {
  return CURRENCY.test(text);
}

/** Where `amount` stands: to the kopeck, or as a whole number of roubles rounded either way. */
export function amountOffsets(text: string, amount: number): number[] {
  return [...text.matchAll(NUMBER)].filter(([written]) => {
    const value = Number(written.replace(/[ ,](?=\d{3})/g, "").replace(",", "."));
    return Math.abs(value - amount) < (Number.isInteger(value) ? 0.995 : 0.005);
  }).map(({ index }) => index);
}

export function clockOffsets(text: string, clock: string): number[] {
  return clock ? offsetsOf(text, clock.replace(/^0/, "0?")) : [];
}

export function nameOffsets(text: string, { name, mode }: Row): number[] {
  if (!name) return [];
  const words = plain(name).match(/\p{L}+|\d+/gu) ?? [];
  if (mode === "hotels") return offsetsOf(text, properName(words).join("[^\\p{L}\\d\\n]*"));
  const twinned = words.map((word) =>
    word.replace(/./g, (letter) => `[${letter}${LATIN_TWINS[letter] ?? ""}]`)
  );
  return offsetsOf(text, twinned.join("[ -]?"));
}

/** «Гостевой дом Нева 3*» is often given as «Нева». */
function properName(words: readonly string[]): readonly string[] {
  const isProper = (word: string): boolean => !LODGING_WORDS.includes(word) && !/^\d$/.test(word);
  const first = words.findIndex(isProper);
  return first < 0 ? words : words.slice(first, words.findLastIndex(isProper) + 1);
}

/** An offer is named by its number or name, or by its time of departure. */
export function mentionOffsets(text: string, row: Row): number[] {
  return [...nameOffsets(text, row), ...clockOffsets(text, clockOf(row.departureAt))];
}

function offsetsOf(text: string, pattern: string): number[] {
  if (!pattern) return [];
  const whole = new RegExp(`(?<![\\p{L}\\d:])${pattern}(?![\\p{L}\\d])`, "gu");
  return [...text.matchAll(whole)].map(({ index }) => index);
}
