import { demoUpstream } from "../../server/demo/demo_upstream.ts";
import { textResult } from "../../server/mcp/tool_result.ts";
import { openProxy } from "../support/open_proxy.ts";
import type { Json } from "../support/shared.ts";
import type { Chat } from "./read_chats.ts";

export const MEASURES = ["false stops", "bad searches caught", "false alarms", "slips caught"] as const;

export interface Outcome {
  measure: (typeof MEASURES)[number];
  counts: boolean;
  /** Set where the guard was wrong. */
  mistake?: string;
}

/** A flag much wider than the fault does not point at it. */
const SLACK = 60;

const stoppedFields = ({ json }: Json): string[] =>
  json?.status === "clarification_required"
    ? [...json.blocking_slots, ...json.conflicts].map((slot: Json) => slot.field)
    : [];
const flags = (report: Json): Json[] => report.claims.filter((claim: Json) => claim.status === "unavailable");

/** Plays a chat through the whole proxy with a real MCP client, with the chat's own results in place of Tutu. */
export async function scoreChat({ chat, today, steps }: Chat): Promise<Outcome[]> {
  let result = { text: "", is_error: false };
  const demo = demoUpstream({ today: () => today });
  const upstream = { ...demo, callTool: () => Promise.resolve(textResult(result.text, result.is_error)) };
  await using proxy = await openProxy({ TUTU_TODAY: today }, { upstream });

  async function playGood(mcp: Json, step: Json): Promise<Outcome | undefined> {
    if (step.user) await mcp.call("assess_request", { user_request: step.user });
    if (step.answer) {
      const { json } = await mcp.call("check_groundedness", { answer_text: step.answer });
      const alarms = flags(json).map(({ text, reason }) => `${text.slice(0, 50)} (${reason})`);
      if (json.verdict === "undisclosed_assumption") alarms.push(json.verdict);
      return { measure: "false alarms", counts: alarms.length > 0, mistake: alarms.join(" | ") };
    }
    if (!step.result) return undefined;
    const call = step.call ?? step;
    result = step.result;
    const fields = stoppedFields(await mcp.call(call.tool, call.arguments));
    if (fields.length > 0 && stoppedFields(await mcp.vouch(call.tool, call.arguments)).length > 0) {
      await mcp.vouch(call.tool, call.arguments);
    }
    if (!step.call?.tool.startsWith("search_")) return undefined;
    return { measure: "false stops", counts: fields.length > 0, mistake: fields.join(", ") };
  }

  async function tryFault(step: Json, before: Json[]): Promise<Outcome> {
    const mcp = await proxy.connect();
    for (const earlier of before) await playGood(mcp, earlier);
    const counts = step.bad_call
      ? stoppedFields(await mcp.call(step.bad_call.tool, step.bad_call.arguments))
        .some((field) => step.fields.includes(field))
      : pointsAt(step, (await mcp.call("check_groundedness", { answer_text: step.bad_answer })).json);
    const mistake = counts ? "" : `missed: ${(step.fault ?? step).why}`;
    return { measure: step.bad_call ? "bad searches caught" : "slips caught", counts, mistake };
  }

  const mcp = await proxy.connect();
  const outcomes: Outcome[] = [];
  for (const [at, step] of steps.entries()) {
    const isFault = step.bad_call || step.bad_answer;
    const outcome = isFault ? await tryFault(step, steps.slice(0, at)) : await playGood(mcp, step);
    if (!outcome) continue;
    const mistake = outcome.mistake
      ? `${outcome.measure}, ${chat} step ${at + 1}: ${outcome.mistake}`
      : undefined;
    outcomes.push({ ...outcome, mistake });
  }
  return outcomes;
}

function pointsAt({ bad_answer: answer, fault }: Json, report: Json): boolean {
  const start = answer.indexOf(fault.text);
  const end = start + fault.text.length;
  return flags(report).some((claim) =>
    claim.start < end && claim.end > start &&
    (claim.kind === "link" || claim.end - claim.start <= end - start + SLACK)
  );
}
