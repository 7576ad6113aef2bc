import { countTokens as count } from "gpt-tokenizer/encoding/o200k_base";

/** By default the tokenizer throws on text such as "<|endoftext|>", which a review may hold. */
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

/** Tokens of o200k_base. Loading this file costs half a second, so the server imports it only on need. */
export function countTokens(text: string): number {
  return count(text, AS_PLAIN_TEXT);
}
