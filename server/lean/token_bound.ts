/**
 * An upper bound on a text's tokens in o200k_base that needs no vocabulary. The tokenizer first cuts text into
 * pieces and never joins two, and a piece has at most a token for each byte. For the pieces below it has fewer.
 */

/** The words of Tutu's commonest field names, by the most tokens that each takes with or without a leading `_`. */
export const FIELD_WORDS: ReadonlyMap<string, number> = new Map(
  [
    "address allowed amount at available best business car categories category checkout child class classes " +
    "code count currency description dimensions distance duration exchange family free from gender group hours " +
    "index is left meta min name no number offer price px rating ref review room scope service summary to " +
    "total transport type until url vehicle wc",
    "arrival breakfast cabin cancellation carriers changeable compartment deadline deck departure fare fares " +
    "highlights included meal nearest pieces refundable seat seats stars variants",
    "amenities baggage voyage",
  ].flatMap((words, index) => words.split(" ").map((word): [string, number] => [word, index + 1])),
);

/** JSON's punctuation, which is one piece and one token where it stands between letters or digits. */
export const JOINTS = ['":"', '","', '":', ',"', '":{"', '},"', '},{"', '"},{"', '":["'];

const LETTER_OR_DIGIT = String.raw`[A-Za-zА-я\d]`;
const escaped = (text: string): string => text.replace(/[[\]{}]/g, "\\$&");

/** The look-arounds make sure that a match is a whole piece. */
const KNOWN_PIECE = new RegExp(
  [
    String.raw`(?<!\p{N})\d{1,3}(?!\p{N})`,
    `(?<=${LETTER_OR_DIGIT})(?:${JOINTS.map(escaped).join("|")})(?=${LETTER_OR_DIGIT})`,
    `(?:(?<=[,{]")|(?<=[a-z])_)([a-z]+)(?=["_])`,
  ].join("|"),
  "gu",
);

const encoder = new TextEncoder();

export function tokenBound(text: string): number {
  let tokens = encoder.encode(text).length;
  for (const [piece, word] of text.matchAll(KNOWN_PIECE)) {
    tokens -= piece.length - (word ? FIELD_WORDS.get(word) ?? piece.length : 1);
  }
  return tokens;
}
