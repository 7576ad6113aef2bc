import type { Way } from "../mcp/profile.ts";
import type { ToolCall } from "../mcp/tool.ts";
import type { Assumption, BlockingSlot, GateDecision, GateStop } from "../report/gate_verdict.ts";
import { readTrip } from "../traveller/read_trip.ts";
import { declaredFor, namesField } from "./declared_for.ts";
import { examine, type Examined } from "./examine.ts";
import { FIELD_POLICIES } from "./field_policies.ts";
import { isObjection, type Objection } from "./finding.ts";
import type { GateContext } from "./gate_context.ts";
import { openAssumptions } from "./open_assumptions.ts";
import type { Declarations } from "./split_arguments.ts";
import { instruction } from "./wording/instruction.ts";
import { type Made, preamble, STOCK_REASONS } from "./wording/preamble.ts";

export interface Attempt {
  readonly call: ToolCall;
  readonly declarations: Declarations;
  /** This identical call was stopped before. */
  readonly repeated: boolean;
  /** The other calls of the same plan. They show which leg of a round trip a faulty call was meant to be. */
  readonly siblings?: readonly ToolCall[];
}

type Fate = "stands" | "passes" | "vouched" | Assumption;

const LONGEST_ECHO = 400;
const FROM_THE_TRAVELLER = /^\s*(user|traveller|traveler|пользовател)/i;
const WORDS_UNKNOWN = "No words of the traveller's are known, so this has no source.";
/** So many earlier assumptions fit in one sentence. */
const MOST_RECALLED = 6;

/** The one decision behind both `assess_request` and a real call. */
export function decide(attempt: Attempt, context: GateContext): GateDecision {
  const { call } = attempt;
  const findings = examine(call, context, attempt.siblings);
  const declared = declaredAssumptions(attempt, findings);
  const objections = findings.filter((finding): finding is Examined & Objection => isObjection(finding));
  const fates = objections.map((objection) => fateOf(objection, attempt, declared, context));
  const standing = objections.filter((_, at) => fates[at] === "stands");
  if (standing.length > 0) {
    const worded = standing.map((one) =>
      context.turns.length > 0 || one.final ? one : { ...one, why: WORDS_UNKNOWN }
    );
    return stop(call.name, worded, context.ways ?? "tools");
  }
  const assumptions = [...declared, ...fates.filter((fate) => typeof fate !== "string")];
  const vouched = objections.filter((_, at) => fates[at] === "vouched").map(({ field }) => field);
  if (assumptions.length === 0) return { outcome: "pass", assumptions, vouched };
  const made = [
    ...undisclosed(context),
    ...assumptions.map((assumption) => ({ tool: call.name, assumption })),
  ];
  return {
    outcome: "pass",
    assumptions,
    vouched,
    preamble: preamble(made, readTrip(context.turns).language),
  };
}

function fateOf(
  objection: Examined & Objection,
  attempt: Attempt,
  declared: readonly Assumption[],
  context: GateContext,
): Fate {
  const { call, declarations, repeated } = attempt;
  const { field, value, kind, final, about } = objection;
  if (final) return "stands";
  const names = about ? [field, about] : [field];
  if (declared.some((assumption) => names.some((name) => namesField(call.name, assumption.field, name)))) {
    return "passes";
  }
  if (objection.precedent) return inherited(objection);
  const source = names.map((name) => declaredFor(declarations.sources, call.name, name)).find((text) =>
    text !== undefined
  );
  if (source === undefined && !repeated) return "stands";
  if (kind !== "conflict" && FROM_THE_TRAVELLER.test(source ?? "")) return "vouched";
  const reasons = STOCK_REASONS[readTrip(context.turns).language];
  const reason = context.turns.length === 0
    ? reasons.unknown
    : kind === "conflict"
    ? reasons.unsettled
    : reasons.unstated;
  return about || value === undefined
    ? { field: about ?? field, reason }
    : { field, value: echo(value), reason };
}

/** A value that passed before passes as it did then. An assumption is disclosed once. */
function inherited({ field, value, precedent, about }: Examined & Objection): Fate {
  const { past, field: earlier } = precedent!;
  if (past.vouched.includes(earlier)) return "vouched";
  const assumption = past.assumptions.find((one) => one.field === earlier || one.field === about);
  if (!assumption || past.disclosed.includes(assumption.field)) return "passes";
  return assumption.value === undefined ? assumption : { ...assumption, field, value: echo(value) };
}

/** What this turn's earlier searches assumed, so that the latest preamble is enough. */
function undisclosed(context: GateContext): Made[] {
  const searches = context.searches ?? [];
  // An answer that was never checked may have disclosed what came before it.
  const recent = searches.filter(({ turnsAgo }) => turnsAgo === 0);
  return recent.flatMap(({ call, assumptions, disclosed }) =>
    openAssumptions(call, assumptions.filter(({ field }) => !disclosed.includes(field)), context)
      .map((assumption) => ({ tool: call.name, assumption }))
  ).slice(-MOST_RECALLED);
}

/** `_assume` under the call's own field names. What the traveller has stated, or been told of, is no assumption any more. */
function declaredAssumptions({ call, declarations }: Attempt, findings: readonly Examined[]): Assumption[] {
  const assumptions = new Map<string, Assumption>();
  for (const [name, reason] of Object.entries(declarations.assume)) {
    const fields = Object.keys(call.arguments).filter((field) =>
      call.arguments[field] !== null && namesField(call.name, name, field)
    );
    for (const field of fields.length > 0 ? fields : [name]) {
      const about = findings.filter((finding) => namesField(call.name, field, finding.field));
      const isSettled = (finding: Examined): boolean =>
        !isObjection(finding) || (finding.precedent !== undefined && inherited(finding) === "passes");
      if (about.length > 0 && about.every(isSettled)) continue;
      // Only a search's values are echoed: a booking's arguments hold passport data.
      const hasValue = fields.length > 0 && FIELD_POLICIES.has(call.name);
      assumptions.set(field, { field, ...(hasValue ? { value: echo(call.arguments[field]) } : {}), reason });
    }
  }
  return [...assumptions.values()];
}

/** A decision is stored and read back by every later call, so it repeats only the start of an oversize value. */
function echo(value: unknown): unknown {
  const text = typeof value === "string" ? value : JSON.stringify(value) ?? "";
  return text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO)}…` : value;
}

function stop(tool: string, objections: readonly Objection[], way: Way): GateStop {
  return {
    outcome: "stop",
    blocking_slots: objections.flatMap((objection): BlockingSlot[] => {
      const { kind, field, value = null, why, expected, ask } = objection;
      if (kind === "conflict") return [];
      return [{
        tool,
        field,
        value: echo(value),
        why: why.slice(0, LONGEST_ECHO),
        do: instruction({ ...objection, expected: echo(expected) }, way),
        resolution: kind,
        ...(expected === undefined ? {} : { expected: echo(expected) }),
        ...(ask === undefined ? {} : { ask }),
      }];
    }),
    conflicts: objections.flatMap(({ kind, field, ask = "" }) => kind === "conflict" ? [{ field, ask }] : []),
  };
}

/** Whether a call that passes on the words alone must still be held against results: a stay or a local leg begins when the long one arrives. */
export function turnsOnResults(call: ToolCall, { searches = [] }: GateContext): boolean {
  return ["search_hotels", "search_etrain"].includes(call.name) &&
    searches.some((past) => past.call.name !== call.name);
}
