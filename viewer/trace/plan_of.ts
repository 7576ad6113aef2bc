import type { GateStop } from "../../server/report/gate_verdict.ts";
import { assessmentSchema } from "../../server/report/report_schema.ts";
import type { CallStep } from "../../server/report/trace_report.ts";
import { parsePayload } from "../json/parse_payload.ts";
import { childOf } from "../json/pointer_path.ts";

export type Findings = Omit<GateStop, "outcome">;

export interface Plan extends Findings {
  readonly verdict: string;
  readonly calls: readonly { readonly tool: string; readonly arguments: unknown }[];
}

/** What a call of `assess_request` planned and was told. A model may write its list as JSON text. */
export function planOf(call: CallStep, results: readonly string[]): Plan | undefined {
  if (call.tool !== "assess_request") return undefined;
  const { data } = assessmentSchema.safeParse(parsePayload(results[call.result ?? -1] ?? ""));
  const { planned_calls: given } = call.arguments;
  const calls = [typeof given === "string" ? parsePayload(given) : given].flat().flatMap((planned) => {
    const tool = childOf(planned, "tool") ?? childOf(planned, "name");
    return typeof tool === "string" ? [{ tool, arguments: childOf(planned, "arguments") ?? {} }] : [];
  });
  return data && { ...data, calls };
}
