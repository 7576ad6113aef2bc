import { type Catalog, shownToModel, type Tool } from "../../mcp/tool.ts";
import { estimateTokens } from "../estimate_tokens.ts";

export interface Size {
  readonly bytes: number;
  readonly tokens: number;
}

export function textSize(text: string): Size {
  return { bytes: new TextEncoder().encode(text).length, tokens: estimateTokens(text) };
}

export function toolSize(tool: Tool): Size {
  return textSize(JSON.stringify(shownToModel(tool)));
}

/** What a model reads before the first question. */
export function surfaceSize({ instructions, tools }: Catalog): Size {
  const [prose, list] = [textSize(instructions), textSize(JSON.stringify(tools.map(shownToModel)))];
  return { bytes: prose.bytes + list.bytes, tokens: prose.tokens + list.tokens };
}
