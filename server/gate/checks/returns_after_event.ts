import type { Request } from "../../traveller/request.ts";
import { saidDays } from "./said_days.ts";

/** The traveller comes back on the day of an event, and has not said when it ends. */
export function returnsAfterEvent(request: Request): boolean {
  const { signals } = request;
  const hasEvent = signals.has("event") || signals.has("after_event");
  if (!hasEvent || !signals.has("return") || signals.has("one_way") || signals.has("event_end")) return false;
  const { starts, ends } = saidDays(request);
  const [first, ...others] = [...starts, ...ends].filter(({ weak }) => !weak);
  if (
    !first || request.stays.length > 0 || request.messages.some(({ scopes }) => scopes.domains.has("hotel"))
  ) return false;
  const staysOneDay = others.every(({ dates }) => dates.includes(first.dates[0]!));
  const saysSameDay = others.some(({ role, sense }) =>
    role === "end" || (sense.is === "offset" && sense.from === "previous")
  );
  return staysOneDay && (saysSameDay || signals.has("after_event"));
}
