/** What must be asked of the traveller whatever is searched, which shows before any call is planned. */
import type { BlockingSlot, Conflict } from "../report/gate_verdict.ts";
import { readTrip } from "../traveller/read_trip.ts";
import { TOPIC_OF_FIELD } from "../traveller/reply.ts";
import { endOf, goesBack, type Journey, startOf } from "../traveller/trip.ts";
import { orderFault, returnsAfterShow } from "./checks/check_dates.ts";
import { decide } from "./decide.ts";
import type { GateContext } from "./gate_context.ts";
import { faultQuestion, orderQuestion, question } from "./wording/questions.ts";

/** The faults in the traveller's own words. */
export function requestConflicts({ turns, today }: GateContext): Conflict[] {
  const { journeys, language, turn, delegated } = readTrip(turns);
  const journey = journeys.at(-1)!;
  const isHotel = (journey.heard.hotel ?? 0) > (journey.heard.transport ?? 0);
  const fields = isHotel ? ["check_in", "check_out"] as const : ["departure_date", "return_date"] as const;
  const conflicts = journey.stops.flatMap((stop): Conflict[] => {
    const whens = [startOf(stop), endOf(stop)];
    const disorder = orderFault(whens[0], whens[1], isHotel);
    if (disorder) return [{ field: fields[1], ask: orderQuestion(...disorder, isHotel, language) }];
    return whens.flatMap((when, at) =>
      when?.fault ? [{ field: fields[at]!, ask: faultQuestion(when.fault, language, today.date) }] : []
    );
  }).filter(({ field }) => delegated[TOPIC_OF_FIELD.get(field)!] === undefined);
  return returnsAfterShow(journey, turn)
    ? [...conflicts, { field: "departure_date", ask: question("eventEnd", language) }]
    : conflicts;
}

const TOOL_OF_MODE: Readonly<Record<string, string>> = {
  avia: "search_avia",
  railway: "search_rail",
  bus: "search_bus",
  etrain: "search_etrain",
};

function toolFor({ wishes }: Journey): string {
  const mode = wishes.findLast(({ value }) => value.kind === "mode" && value.stance === "wanted")?.value.name;
  return TOOL_OF_MODE[mode ?? ""] ?? "search_multitransport";
}

/**
 * The questions that any search for the latest message would raise: a vague day, or a stay with no guests. A message
 * that says nothing of when may not be asking for a search at all, and raises none.
 */
export function openSlots(context: GateContext): BlockingSlot[] {
  const { journeys, turn, delegated } = readTrip(context.turns);
  const journey = journeys.at(-1)!;
  const { heard } = journey;
  const start = startOf(journey.stops[0]!);
  const isHotel = heard.hotel === turn;
  if (start?.turn !== turn || isHotel === (heard.transport === turn)) return [];
  const name = isHotel ? "search_hotels" : toolFor(journey);
  const isStay = start.vague === "weekend" && (isHotel || goesBack(journey));
  // One who is there «на праздники» and names the day to come home needs no way there.
  const hasDay = isStay || heard.flexible || (!isHotel && endOf(journey.stops[0]!)?.dates.length);
  const isOpen = { start: start.vague && !hasDay, guests: isHotel && !journey.party };
  const decision = decide({
    call: { name, arguments: {} },
    declarations: { sources: {}, assume: {} },
    repeated: false,
  }, context);
  return decision.outcome === "pass" ? [] : decision.blocking_slots.filter(({ field, resolution }) => {
    const topic = TOPIC_OF_FIELD.get(field)!;
    return resolution === "ask_user" && topic !== "ages" && isOpen[topic === "guests" ? topic : "start"] &&
      !delegated[topic];
  });
}
