import type { Declarations } from "../gate/split_arguments.ts";
import { canonicalJson } from "../json/canonical_json.ts";
import type { ToolCall } from "../mcp/tool.ts";
import type { PlannedCall } from "./conversations/entries.ts";

/** Adds what the plan declared to a real call's own declarations, for clients that strip undeclared arguments. */
export function withPlannedDeclarations(
  { call, declarations }: PlannedCall,
  plan: readonly PlannedCall[],
): Declarations {
  return plan.filter((planned) => planned.call.name === call.name).reduce((own, planned) => {
    const carried = (declared: Readonly<Record<string, string>>): Record<string, string> =>
      Object.fromEntries(Object.entries(declared).filter(([field]) => holdsFor(field, planned.call, call)));
    return {
      sources: { ...carried(planned.declarations.sources), ...own.sources },
      assume: { ...carried(planned.declarations.assume), ...own.assume },
    };
  }, declarations);
}

/** A declaration is about the planned value. One that names no argument (`date`, `time_to`) is about the whole call. */
function holdsFor(field: string, planned: ToolCall, real: ToolCall): boolean {
  const agree = (name: string): boolean =>
    canonicalJson(planned.arguments[name]) === canonicalJson(real.arguments[name]);
  if (field in planned.arguments) return agree(field);
  if (real.arguments[field] != null) return false;
  return Object.keys(planned.arguments).every((name) => real.arguments[name] == null || agree(name));
}
