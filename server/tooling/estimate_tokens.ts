import { LRUCache } from "lru-cache";
import { countTokens } from "../lean/count_tokens.ts";
import { type Catalog, shownToModel } from "../mcp/tool.ts";

/** A run meets the same catalogs and results in trial after trial. */
const counted = new LRUCache<string, number>({
  maxSize: 16 << 20,
  sizeCalculation: (_, text) => text.length + 1,
});

export function estimateTokens(text: string): number {
  const count = counted.get(text) ?? countTokens(text);
  counted.set(text, count);
  return count;
}

export function estimateCatalogTokens({ instructions, tools }: Catalog): number {
  return estimateTokens(instructions) + estimateTokens(JSON.stringify(tools.map(shownToModel)));
}
