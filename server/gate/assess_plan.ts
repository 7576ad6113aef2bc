import type { Way } from "../mcp/profile.ts";
import type { ToolCall } from "../mcp/tool.ts";
import type { BlockingSlot, Conflict, SafeDefault } from "../report/gate_verdict.ts";
import { decide } from "./decide.ts";
import type { GateContext } from "./gate_context.ts";
import { openSlots, requestConflicts } from "./open_questions.ts";
import { asNumber, readSearchCall } from "./search_call.ts";
import type { Declarations } from "./split_arguments.ts";
import { ASK } from "./wording/instruction.ts";

export interface PlannedCall {
  readonly call: ToolCall;
  readonly declarations: Declarations;
}

export interface Assessment {
  readonly verdict: "proceed" | "fix_arguments" | "ask_user_first";
  readonly conflicts: readonly Conflict[];
  readonly blocking_slots: readonly BlockingSlot[];
  readonly safe_defaults: readonly SafeDefault[];
  readonly next_step: string;
}

const NOTHING_PLANNED =
  "The message is recorded. No call was planned, so each search is checked when you make it: " +
  "use only values that the traveller gave. If they chose an offer, go on to its details or checkout.";

/** The preflight: what `decide` would say of each planned call. With no search planned, the request's own conflicts. */
export function assessPlan(planned: readonly PlannedCall[], context: GateContext): Assessment {
  const siblings = planned.map(({ call }) => call);
  const decisions = planned.map((plan) => decide({ ...plan, repeated: false, siblings }, context));
  const stops = decisions.filter((decision) => decision.outcome === "stop");
  const hasSearch = siblings.some(readSearchCall);
  const conflicts = distinct(hasSearch ? stops.flatMap((stop) => stop.conflicts) : requestConflicts(context));
  const slots = planned.length > 0
    ? distinct(stops.flatMap((stop) => stop.blocking_slots))
    : openSlots(context);
  const questions = new Set([...conflicts, ...slots].flatMap(({ ask }) => ask ?? []));
  const hasFixes = slots.some(({ resolution }) => resolution !== "ask_user");
  const assumes = decisions.some((decision) => decision.outcome === "pass" && decision.preamble);
  return {
    verdict: questions.size > 0 ? "ask_user_first" : hasFixes ? "fix_arguments" : "proceed",
    conflicts,
    blocking_slots: slots,
    safe_defaults: distinct(siblings.flatMap(safeDefaults)),
    next_step: planned.length + questions.size === 0
      ? NOTHING_PLANNED
      : nextStep(questions.size, hasFixes, assumes, context.ways ?? "tools"),
  };
}

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** What a transport search is left at, and nobody needs to be asked about. */
function safeDefaults(call: ToolCall): SafeDefault[] {
  const search = readSearchCall(call);
  if (search?.kind !== "transport") return [];
  const { adults, service_class: cabin } = search.arguments;
  const defaults: SafeDefault[] = [];
  if (adults && (asNumber(adults.value) ?? 1) === 1) {
    defaults.push({ tool: call.name, field: adults.field, value: 1 });
  }
  if (cabin && (cabin.value ?? "Y") === "Y") {
    defaults.push({ tool: call.name, field: cabin.field, value: "Y" });
  }
  return defaults;
}

function nextStep(questions: number, hasFixes: boolean, assumes: boolean, way: Way): string {
  if (questions > 0) {
    const what = questions > 1 ? "the questions in `ask`, in one message" : "the question in `ask`";
    const fixes = hasFixes ? " Fix the other slots yourself." : "";
    return `Ask the traveller ${what}, ${ASK[way]}.${fixes}`;
  }
  if (hasFixes) return "Fix the arguments as each `do` says, then search. Do not ask the traveller.";
  const opening = assumes ? " Open the answer with the result's _answer_preamble." : "";
  return `Search with the values that the traveller gave, and add no filter of your own.${opening}`;
}
