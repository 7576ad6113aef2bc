import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { LRUCache } from "lru-cache";
import type { Catalog } from "../../mcp/tool.ts";

/** A run meets the same catalogs and results in trial after trial. */
const counted = new LRUCache<string, number>({
  maxSize: 16 << 20,
  sizeCalculation: (_, text) => text.length + 1,
});

/** o200k tokens. A marker such as `<|endoftext|>` counts as the plain text that it is. */
export function estimateTokens(text: string): number {
  const count = counted.get(text) ?? countTokens(text, { disallowedSpecial: new Set() });
  counted.set(text, count);
  return count;
}

/** Only the parts of a tool that reach a model. */
export function estimateCatalogTokens({ instructions, tools }: Catalog): number {
  const definitions = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  return estimateTokens(instructions) + estimateTokens(JSON.stringify(definitions));
}
