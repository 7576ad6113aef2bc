import type { Tool } from "../mcp/tool.ts";
import { enumOf, propertiesOf } from "./schema_tree.ts";
import { isDataTool } from "./tool_kinds.ts";

/** The data tools that carry the domain in their name, such as `search_rail` and `get_rail_seatmap`. */
export function domainTools(domain: string, tools: readonly Tool[]): readonly Tool[] {
  return tools.filter(({ name }) => isDataTool(name) && `_${name}_`.includes(`_${domain}_`));
}

/** The products that a tool shared between domains serves; empty for any other tool. */
export function productsOf({ inputSchema }: Tool): readonly string[] {
  return enumOf(propertiesOf(inputSchema).product_type, inputSchema).map(String);
}
