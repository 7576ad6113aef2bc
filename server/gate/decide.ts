import type { ToolCall } from "../mcp/tool.ts";
import type { Assumption, BlockingSlot, GateDecision, GateStop } from "../report/gate_verdict.ts";
import { declaredFor, namesField } from "./declared_for.ts";
import { examine } from "./examine.ts";
import { FIELD_POLICIES } from "./field_policies.ts";
import { type Finding, isObjection, type Objection } from "./finding.ts";
import type { GateContext } from "./gate_context.ts";
import { readRequest } from "./read_request.ts";
import type { Declarations } from "./split_arguments.ts";
import { instruction } from "./wording/instruction.ts";
import { preamble, STOCK_REASONS } from "./wording/preamble.ts";

export interface Attempt {
  readonly call: ToolCall;
  readonly declarations: Declarations;
  /** This identical call was stopped before. */
  readonly repeated: boolean;
  /** The other calls of the same plan. They show which leg of a round trip a faulty call was meant to be. */
  readonly siblings?: readonly ToolCall[];
}

const LONGEST_ECHO = 400;
const FROM_THE_TRAVELLER = /^\s*(user|traveller|traveler|пользовател)/i;

/** The one decision behind both `assess_request` and a real call. */
export function decide(attempt: Attempt, context: GateContext): GateDecision {
  const { call, declarations, repeated } = attempt;
  const findings = examine(call, context, attempt.siblings);
  const { language } = readRequest(context.turns);
  const assumptions = declaredAssumptions(call, declarations, findings);
  const vouched: string[] = [];
  const standing: Objection[] = [];
  for (const objection of findings.filter(isObjection)) {
    const { field, value, kind, final, about } = objection;
    const names = about ? [field, about] : [field];
    const source = names.map((name) => declaredFor(declarations.sources, call.name, name)).find((text) =>
      text !== undefined
    );
    if (final) standing.push(objection);
    else if (
      assumptions.some((assumption) => names.some((name) => namesField(call.name, assumption.field, name)))
    ) continue;
    else if (source !== undefined && kind !== "conflict" && FROM_THE_TRAVELLER.test(source)) {
      vouched.push(field);
    } else if (source === undefined && !repeated) standing.push(objection);
    else {
      const reason = STOCK_REASONS[language][kind === "conflict" ? "unsettled" : "unstated"];
      assumptions.push(
        about || value === undefined
          ? { field: about ?? field, reason }
          : { field, value: echo(value), reason },
      );
    }
  }
  if (standing.length > 0) return stop(call.name, standing);
  if (assumptions.length === 0) return { outcome: "pass", assumptions, vouched };
  return { outcome: "pass", assumptions, vouched, preamble: preamble(call.name, assumptions, language) };
}

/** `_assume` under the call's own field names. What the traveller has stated is no assumption any more. */
function declaredAssumptions(
  call: ToolCall,
  { assume }: Declarations,
  findings: readonly Finding[],
): Assumption[] {
  const assumptions = new Map<string, Assumption>();
  for (const [name, reason] of Object.entries(assume)) {
    const fields = Object.keys(call.arguments)
      .filter((field) => call.arguments[field] !== null && namesField(call.name, name, field));
    for (const field of fields.length > 0 ? fields : [name]) {
      const about = findings.filter((finding) => namesField(call.name, field, finding.field));
      if (about.length > 0 && !about.some(isObjection)) continue;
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

function stop(tool: string, objections: readonly Objection[]): GateStop {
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
        do: instruction({ ...objection, expected: echo(expected) }),
        resolution: kind,
        ...(expected === undefined ? {} : { expected: echo(expected) }),
        ...(ask === undefined ? {} : { ask }),
      }];
    }),
    conflicts: objections.flatMap(({ kind, field, ask = "" }) => kind === "conflict" ? [{ field, ask }] : []),
  };
}
