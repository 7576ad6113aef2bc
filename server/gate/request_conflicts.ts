import type { Language } from "../language/text/detect_language.ts";
import type { Request } from "../traveller/request.ts";
import type { Conflict } from "../report/gate_verdict.ts";
import { returnsAfterEvent } from "./checks/returns_after_event.ts";
import { saidDays } from "./checks/said_days.ts";
import type { GateContext } from "./gate_context.ts";
import { readRequest } from "./read_request.ts";
import { faultQuestion, orderQuestion, question } from "./wording/questions.ts";

/** The faults in the traveller's own words, which show before any call is planned. */
export function requestConflicts({ turns, today }: GateContext): Conflict[] {
  const { request, language } = readRequest(turns);
  const isHotel = request.messages.at(-1)?.scopes.last === "hotel";
  const [startField, endField] = isHotel ? ["check_in", "check_out"] : ["departure_date", "return_date"];
  const { faulty, starts } = saidDays(request);
  const hasGoodDay = starts.some(({ fault, weak }) => !fault && !weak);
  const conflicts = faulty
    // «Вчера смотрел билеты на 5 мая» holds a past day that is no part of the trip.
    .filter(({ fault }) => !(fault?.is === "past" && (hasGoodDay || request.dates.length > faulty.length)))
    .filter(({ role }) => !request.delegated.has(role === "end" ? "end_date" : "start_date"))
    .map(({ fault, role }) => ({
      field: role === "end" ? endField : startField,
      ask: faultQuestion(fault!, language, today.date),
    }));
  const disorder = orderConflict(request, isHotel, language);
  if (disorder && !request.delegated.has("end_date")) conflicts.push({ field: endField, ask: disorder });
  if (returnsAfterEvent(request)) {
    conflicts.push({ field: "departure_date", ask: question("eventEnd", language) });
  }
  return conflicts;
}

/** The question to ask when the one trip that the traveller described ends before it starts. */
export function orderConflict(request: Request, isHotel: boolean, language: Language): string | undefined {
  const days = saidDays(request);
  const [starts, ends] = [days.starts, days.ends].map((mentions) =>
    mentions.filter(({ weak, fault }) => !weak && !fault)
  );
  const [start, end] = [starts![0], ends![0]];
  if (!start || !end || request.stays.length > 0 || starts!.length + ends!.length > 2) return undefined;
  const isOrdered = start.dates.some((from) => end.dates.some((to) => isHotel ? from < to : from <= to));
  return isOrdered ? undefined : orderQuestion(start.dates[0]!, end.dates[0]!, isHotel, language);
}
