import type { ToolCall } from "../mcp/tool.ts";
import type { Assumption } from "../report/gate_verdict.ts";
import { EVENT_END, namesField } from "./declared_for.ts";
import { examine } from "./examine.ts";
import { isObjection } from "./finding.ts";
import type { GateContext } from "./gate_context.ts";
import { isConfirmed, readRequest } from "./read_request.ts";

/** The assumptions of an earlier call that the traveller has neither stated nor agreed to since. */
export function openAssumptions(
  call: ToolCall,
  assumptions: readonly Assumption[],
  context: GateContext,
): readonly Assumption[] {
  if (assumptions.length === 0 || context.turns.length === 0) return assumptions;
  const findings = examine(call, context);
  const { request, confirmed } = readRequest(context.turns);
  return assumptions.filter(({ field, value }) => {
    if (isConfirmed(confirmed, call.name, field, value)) return false;
    if (namesField(call.name, field, EVENT_END)) return !request.signals.has("event_end");
    const about = findings.filter((finding) => namesField(call.name, field, finding.field));
    return about.length === 0 || about.some(isObjection);
  });
}
