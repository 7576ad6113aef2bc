/** V8 has these since 11.4, but not every TypeScript library that Deno ships declares them. */
const sourceAwareJson = JSON as unknown as {
  parse(
    text: string,
    revive: (key: string, value: unknown, context: { source?: string }) => unknown,
  ): unknown;
  rawJSON(text: string): unknown;
  isRawJSON(value: unknown): boolean;
};

const LONG_INTEGER = /[:,[]\s*-?\d{16}/;

/** Like `JSON.parse`, but an integer above 2^53 stays an opaque value that `JSON.stringify` writes back exactly. */
export function parseExactJson(text: string): unknown {
  if (!LONG_INTEGER.test(text)) return JSON.parse(text);
  return sourceAwareJson.parse(text, (_key, value, { source }) => {
    const rounds = typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source ?? "");
    return rounds ? sourceAwareJson.rawJSON(source!) : value;
  });
}

/** Whether `value` is such an integer. Code that rebuilds objects must treat it as a leaf. */
export function isExactInteger(value: unknown): boolean {
  return sourceAwareJson.isRawJSON(value);
}
