/** Codex cuts a result at 10,000 tokens of o200k_base, and the notes on its conversation need some of them. */
export const MAX_TOKENS = 9_700;

/** Gemini CLI cuts a result at 40,000 characters, whatever its tokens. */
const MAX_CHARACTERS = 39_000;

/** The tokenizer takes quadratic time over one unbroken run, so a longer one is counted by its bytes. */
const LONGEST_RUN = 256;
const LONG_RUN = new RegExp(
  String
    .raw`((?<![\p{L}\p{M}])[\p{L}\p{M}]{${LONGEST_RUN},}|(?<![^\p{L}\p{N}])[^\p{L}\p{N}]{${LONGEST_RUN},})`,
  "u",
);

/** What is in neither kind of run. */
const ENDS_A_RUN = /\d|[a-zа-я][ -@]|[ -@][a-zа-я]/;

/** Cutting a run out changes how its neighbours on both sides are split. */
const TOKENS_PER_CUT = 8;

const encoder = new TextEncoder();

/** The tokenizer costs half a second and much memory. A token has at least a byte, so a short text needs none. */
export async function fitsCap(text: string): Promise<boolean> {
  if (text.length > MAX_CHARACTERS) return false;
  if (encoder.encode(text).length <= MAX_TOKENS) return true;
  const { countTokens } = await import("./count_tokens.ts");
  const counts = (mayHoldLongRun(text) ? text.split(LONG_RUN) : [text]).map((part, index) =>
    index % 2 === 0 ? countTokens(part) : encoder.encode(part).length + TOKENS_PER_CUT
  );
  return counts.reduce((sum, count) => sum + count, 0) <= MAX_TOKENS;
}

/** Splitting costs half as much as counting. A long run covers a whole block of half its length. */
function mayHoldLongRun(text: string): boolean {
  const size = LONGEST_RUN / 2;
  for (let from = 0; from + size <= text.length; from += size) {
    if (!ENDS_A_RUN.test(text.slice(from, from + size))) return true;
  }
  return false;
}

/** The text for the largest size from 1 to `most` that fits the cap, given that texts grow with size. */
export async function largestFitting(
  most: number,
  render: (size: number) => string,
): Promise<string | undefined> {
  let best: string | undefined;
  let [low, high, size] = [1, Math.min(most, MAX_CHARACTERS), Math.min(most, MAX_CHARACTERS)];
  while (low <= high) {
    const text = render(size);
    if (await fitsCap(text)) [best, low] = [text, size + 1];
    else high = size - 1;
    size = (low + high) >> 1;
  }
  return best;
}
