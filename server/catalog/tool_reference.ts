import type { Tool } from "../mcp/tool.ts";
import { fieldLine, fieldProse } from "./field_prose.ts";

/** All of upstream's prose on one tool, verbatim, as Markdown. */
export function toolReference(tool: Tool): string {
  const fields = fieldProse(tool).map(fieldLine).join("\n");
  return [`# ${tool.name}`, tool.description, fields && `## Arguments\n\n${fields}`]
    .filter((part) => part)
    .join("\n\n");
}
