import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import type { Catalog, Tool } from "../../mcp/tool.ts";

export interface Size {
  readonly bytes: number;
  readonly tokens: number;
}

/** By default the tokenizer throws on text such as "<|endoftext|>", which a review may hold. */
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

export function textSize(text: string): Size {
  return { bytes: new TextEncoder().encode(text).length, tokens: countTokens(text, AS_PLAIN_TEXT) };
}

/** Clients show a model these three fields; icons, titles and annotations stay with the client. */
function shown({ name, description, inputSchema }: Tool): Tool {
  return { name, description, inputSchema };
}

export function toolSize(tool: Tool): Size {
  return textSize(JSON.stringify(shown(tool)));
}

/** What a model reads before the first question. */
export function surfaceSize({ instructions, tools }: Catalog): Size {
  const [prose, list] = [textSize(instructions), textSize(JSON.stringify(tools.map(shown)))];
  return { bytes: prose.bytes + list.bytes, tokens: prose.tokens + list.tokens };
}
