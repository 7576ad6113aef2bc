/** A result may have 20,000 tokens of o200k_base, and the proxy's own notes need some of them. */
export const MAX_TOKENS = 19_400;

/** Claude Code moves a result of 60,000 characters into a file, whatever its tokens. */
const MAX_CHARACTERS = 57_000;

/** The tokenizer takes quadratic time over one unbroken run, so a longer one is counted by its bytes. */
const LONGEST_RUN = 256;
const LONG_RUN = new RegExp(
  String
    .raw`((?<![\p{L}\p{M}])[\p{L}\p{M}]{${LONGEST_RUN},}|(?<![^\p{L}\p{N}])[^\p{L}\p{N}]{${LONGEST_RUN},})`,
  "u",
);

/** Cutting a run out changes how its neighbours on both sides are split. */
const TOKENS_PER_CUT = 8;

/**
 * The tokenizer first cuts text into pieces, and these are always pieces of one token: up to three digits, and
 * JSON's punctuation where it stands between letters or digits.
 */
const ONE_TOKEN =
  /(?<!\p{N})\d{1,3}(?!\p{N})|(?<=[A-Za-zА-я\d])(?:":"|","|":|,"|":\{"|\},"|\},\{"|"\},\{"|":\["|"\],"|":\[\{")(?=[A-Za-zА-я\d])/gu;

const encoder = new TextEncoder();

/** Never less than the true count: a token is at least one byte. */
export function tokenBound(text: string): number {
  return encoder.encode(text.replace(ONE_TOKEN, "0")).length;
}

/** The tokenizer costs half a second and much memory, so only a text that the bound cannot clear loads it. */
export async function fitsCap(text: string): Promise<boolean> {
  if (text.length > MAX_CHARACTERS) return false;
  if (text.length * 3 <= MAX_TOKENS || tokenBound(text) <= MAX_TOKENS) return true;
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  const counts = text.split(LONG_RUN).map((part, index) =>
    index % 2 === 0
      ? countTokens(part, { disallowedSpecial: new Set() })
      : encoder.encode(part).length + TOKENS_PER_CUT
  );
  return counts.reduce((sum, count) => sum + count, 0) <= MAX_TOKENS;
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
