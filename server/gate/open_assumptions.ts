import type { ToolCall } from "../mcp/tool.ts";
import type { Assumption } from "../report/gate_verdict.ts";
import { readTrip } from "../traveller/read_trip.ts";
import { EVENT_END, namesField } from "./declared_for.ts";
import { examine } from "./examine.ts";
import type { GateContext } from "./gate_context.ts";

/** The assumptions of an earlier call that the traveller has neither stated nor agreed to since. */
export function openAssumptions(
  call: ToolCall,
  assumptions: readonly Assumption[],
  context: GateContext,
): readonly Assumption[] {
  if (assumptions.length === 0 || context.turns.length === 0) return assumptions;
  const findings = examine(call, context);
  const { journeys, confirmed } = readTrip(context.turns);
  return assumptions.filter(({ field }) => {
    if (!namesField(call.name, field, EVENT_END)) {
      return !findings.some((finding) =>
        finding.kind === "stated" && namesField(call.name, field, finding.field)
      );
    }
    const { heard, times } = journeys.at(-1)!;
    const isTold = heard.ends !== undefined || times.some(({ turn }) => turn > (heard.event ?? 0));
    return !isTold && !confirmed.some((agreed) => agreed.field === field);
  });
}
