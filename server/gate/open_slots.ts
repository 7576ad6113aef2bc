import type { BlockingSlot } from "../report/gate_verdict.ts";
import { saidDays } from "./checks/said_days.ts";
import { decide } from "./decide.ts";
import type { GateContext } from "./gate_context.ts";
import { readRequest, TOPIC_OF_FIELD } from "./read_request.ts";

const TOOL_OF_MODE: ReadonlyMap<string, string> = new Map([
  ["avia", "search_avia"],
  ["railway", "search_rail"],
  ["bus", "search_bus"],
  ["etrain", "search_etrain"],
]);

/**
 * With no call planned, the questions that any search for the latest message would raise. A message that says
 * nothing of when may not be asking for a search at all, and raises none.
 */
export function openSlots(context: GateContext): BlockingSlot[] {
  const { request } = readRequest(context.turns);
  const message = request.messages.at(-1);
  const said = message?.dates.standing.filter(({ weak }) => !weak) ?? [];
  if (!message || said.length === 0 || message.scopes.domains.size !== 1) return [];
  const isHotel = message.scopes.last === "hotel";
  const mode = message.features.find(({ kind, stance }) => kind === "mode" && stance === "wanted")?.name;
  const name = isHotel ? "search_hotels" : TOOL_OF_MODE.get(mode ?? "") ?? "search_multitransport";
  const { starts, ends, periods } = saidDays(request);
  const isSetWeekend = periods.some(({ sense }) =>
    sense.is === "period" && sense.period.of === "weekend" && sense.period.ahead !== undefined
  );
  const isVague = starts.length + ends.length === 0 && periods.length > 0 &&
    !request.signals.has("flexible") && !(isHotel && isSetWeekend);
  const lacksGuests = isHotel && request.parties.length === 0 && request.looseNumbers.length === 0;
  const attempt = {
    call: { name, arguments: {} },
    declarations: { sources: {}, assume: {} },
    repeated: false,
  };
  const decision = decide(attempt, context);
  return decision.outcome === "pass" ? [] : decision.blocking_slots.filter(({ field, resolution }) => {
    const topic = TOPIC_OF_FIELD.get(field);
    const isOpen = topic === "guests" ? lacksGuests : topic !== "place" && topic !== "ages" && isVague;
    return resolution === "ask_user" && isOpen && !request.delegated.has(topic!);
  });
}
