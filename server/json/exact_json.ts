/** V8 has these since 11.4, but not every TypeScript library that Deno ships declares them. */
const sourceAwareJson = JSON as unknown as {
  parse(
    text: string,
    revive: (key: string, value: unknown, context: { source?: string }) => unknown,
  ): unknown;
  rawJSON(text: string): unknown;
  isRawJSON(value: unknown): boolean;
};

/** The length of the shortest integer that a double can round. */
const LONG_DIGITS = 16;
const BEFORE_VALUE = ":,[";

/** Like `JSON.parse`, but an integer above 2^53 stays an opaque value that `JSON.stringify` writes back exactly. */
export function parseExactJson(text: string): unknown {
  if (!mayHoldLongInteger(text)) return JSON.parse(text);
  return sourceAwareJson.parse(text, (_key, value, { source }) => {
    const rounds = typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source ?? "");
    return rounds ? sourceAwareJson.rawJSON(source!) : value;
  });
}

/** It runs on every result, so it looks only at each 16th character: a long integer cannot lie between two. */
function mayHoldLongInteger(text: string): boolean {
  for (let probe = LONG_DIGITS - 1; probe < text.length; probe += LONG_DIGITS) {
    if (!isDigitAt(text, probe)) continue;
    let start = probe;
    while (start > 0 && isDigitAt(text, start - 1)) start--;
    while (probe < text.length && isDigitAt(text, probe)) probe++;
    if (probe - start >= LONG_DIGITS && startsValue(text, start)) return true;
  }
  return false;
}

function isDigitAt(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code >= 0x30 && code <= 0x39;
}

function startsValue(text: string, firstDigit: number): boolean {
  let before = text[firstDigit - 1] === "-" ? firstDigit - 2 : firstDigit - 1;
  while (before >= 0 && text[before]! <= " ") before--;
  return before < 0 || BEFORE_VALUE.includes(text[before]!);
}

/** Whether `value` is such an integer. Code that rebuilds objects must treat it as a leaf. */
export function isExactInteger(value: unknown): boolean {
  return sourceAwareJson.isRawJSON(value);
}
