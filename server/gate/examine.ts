import type { ToolCall } from "../mcp/tool.ts";
import { FILTER_ROLES } from "./field_policies.ts";
import { dropFilter, type Finding } from "./finding.ts";
import type { GateContext } from "./gate_context.ts";
import { readSearchCall } from "./search_call.ts";

export function examine(
  call: ToolCall,
  context: GateContext,
  _siblings: readonly ToolCall[] = [],
): Finding[] {
  const search = readSearchCall(call);
  if (!search || context.turns.length > 0) return [];
  return FILTER_ROLES.flatMap((role) => {
    const argument = search.arguments[role];
    const narrows = argument?.value && argument.value !== "Y";
    return narrows ? [dropFilter(argument, "The traveller's words are unknown.")] : [];
  });
}
