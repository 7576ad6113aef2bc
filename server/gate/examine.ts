import type { ToolCall } from "../mcp/tool.ts";
import { checkCalendar } from "./checks/check_calendar.ts";
import { checkFilters } from "./checks/check_filters.ts";
import { checkParty } from "./checks/check_party.ts";
import { checkTrip } from "./checks/check_trip.ts";
import { tripOf } from "./checks/find_route.ts";
import type { Inquiry } from "./checks/inquiry.ts";
import { type Finding, stated } from "./finding.ts";
import type { GateContext } from "./gate_context.ts";
import { isConfirmed, readRequest, TOPIC_OF_FIELD } from "./read_request.ts";
import { isInResults } from "./result_sources.ts";
import { readSearchCall } from "./search_call.ts";

/** What the traveller's words and the earlier results say about each argument, before any declaration. */
export function examine(call: ToolCall, context: GateContext, plan: readonly ToolCall[] = []): Finding[] {
  const search = readSearchCall(call);
  if (!search) return [];
  const { language, confirmed, ...understood } = readRequest(context.turns);
  const request = tripOf(search, understood.request);
  const siblings = plan.flatMap((other) => other === call ? [] : readSearchCall(other) ?? []);

  function withOtherSources(finding: Finding): Finding {
    if (finding.kind === "stated" || finding.final) return finding;
    const { field, value, ask } = finding;
    const topic = TOPIC_OF_FIELD.get(field);
    const isDelegated = ask !== undefined && value !== undefined && topic !== undefined &&
      request.delegated.has(topic);
    const isSourced = isDelegated ||
      isConfirmed(confirmed, call.name, finding.about ?? field, finding.about ? undefined : value) ||
      isInResults(finding, search!, context.results);
    return isSourced ? stated(finding) : finding;
  }

  const inquiry: Inquiry = { search, request, language, today: context.today, siblings, withOtherSources };
  const aboutTrip = context.turns.length > 0 ? [...checkTrip(inquiry), ...checkParty(inquiry)] : [];
  return [...checkCalendar(inquiry, aboutTrip), ...checkFilters(inquiry)].map(withOtherSources);
}
