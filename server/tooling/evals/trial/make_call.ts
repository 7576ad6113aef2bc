import { isDataTool } from "../../../catalog/tool_kinds.ts";
import { isJsonObject, type JsonObject, tryParseJson } from "../../../json/json_object.ts";
import { isReadOnly } from "../../../mcp/tool.ts";
import { payloadText, type ToolResult } from "../../../mcp/tool_result.ts";
import { unwrapJson } from "../../../mcp/unwrap_json.ts";
import type { ObservedQuery } from "../../../proxy/proxy_context.ts";
import type { ResultTable } from "../../../report/result_table.ts";
import type { CallOutcome, CallStep } from "../../../report/trace_report.ts";
import type { RequestedCall, ToolOutput } from "../agents/agent.ts";
import { estimateTokens } from "../../estimate_tokens.ts";
import type { Exchange } from "../checks/expectation.ts";
import type { Connection, Observed } from "./connection.ts";

export interface MadeCall {
  readonly step: CallStep;
  readonly output: ToolOutput;
  /** Present when Tutu answered without an error. */
  readonly exchange?: Exchange;
  /** The exchange is data that an answer may rest on, and no playbook. */
  readonly isEvidence?: boolean;
  /** The result is the proxy's answer to a query, made of these pages. */
  readonly query?: { readonly complete: boolean; readonly pages: readonly MadePage[] };
}

export interface MadePage extends Pick<MadeCall, "step" | "exchange"> {
  readonly fitting: ObservedQuery["pages"][number]["fitting"];
}

const MALFORMED = "The arguments are not a JSON object, so the tool was not called. Send the call again.";
const NO_BOOKING = "Booking is switched off here, and nothing was booked. Offer a checkout link instead.";

const FAILURE_OUTCOMES: ReadonlyMap<unknown, CallOutcome> = new Map([
  ["fixture_not_found", "fixture_miss"],
  ["upstream_timeout", "upstream_failure"],
  ["upstream_unavailable", "upstream_failure"],
  ["rate_limited", "upstream_failure"],
]);

/** Carries out one call that the agent asked for. An unattended run must never place an order, so it refuses those. */
export async function makeCall(
  requested: RequestedCall,
  connection: Connection,
  results: ResultTable,
): Promise<MadeCall> {
  const { id, name } = requested;
  const refuse = (text: string, step: Partial<CallStep>): MadeCall => ({
    output: { id, text },
    step: {
      type: "call",
      tool: name,
      arguments: {},
      outcome: "tool_error",
      result: results.add(text),
      ...step,
    },
  });
  const listed = connection.catalog.tools.find((tool) => tool.name === name);
  if (listed && !isReadOnly(listed)) return refuse(NO_BOOKING, {});
  const args = parseArguments(requested.arguments);
  if (!args) return refuse(MALFORMED, { outcome: "malformed", raw_arguments: requested.arguments });

  return madeCall(requested, args, await connection.call({ name, arguments: args }), results);
}

function madeCall(
  { id, name }: RequestedCall,
  args: JsonObject,
  observed: Observed,
  results: ResultTable,
): MadeCall {
  const { delivered, gate, query } = observed;
  const text = modelText(delivered);
  const exchange = exchangeIn(name, observed);
  const original = exchange?.text;
  const outcome = outcomeOf(observed);
  const step: CallStep = {
    type: "call",
    tool: name,
    arguments: args,
    outcome,
    gate,
    result: results.add(original ?? text),
    ...original !== undefined && original !== text && changesTo(original, text, results),
    tokens: { count: estimateTokens(text), estimated: true },
  };
  if (!exchange || outcome !== "ok") return { step, output: { id, text } };
  return {
    step,
    output: { id, text, original },
    exchange,
    isEvidence: isDataTool(name),
    query: query && { complete: query.complete, pages: query.pages.map((page) => madePage(page, results)) },
  };
}

function exchangeIn(tool: string, { call, query, upstream }: Observed): Exchange | undefined {
  if (call && query) return { tool, arguments: call.arguments, text: query.text };
  const text = upstream && payloadText(upstream.result);
  return text === undefined ? undefined : { tool, arguments: upstream!.arguments, text };
}

function madePage(
  { call, reply: { result, outcome }, fitting }: ObservedQuery["pages"][number],
  results: ResultTable,
): MadePage {
  const [named, text] = [{ tool: call.name, arguments: call.arguments }, payloadText(result) ?? ""];
  return {
    step: { type: "call", ...named, outcome, result: results.add(text) },
    exchange: outcome === "ok" ? { ...named, text } : undefined,
    fitting,
  };
}

function parseArguments(text: string): JsonObject | undefined {
  // Models send no text at all to a tool that takes no arguments.
  if (text.trim() === "") return {};
  const args = unwrapJson(text);
  return isJsonObject(args) ? args : undefined;
}

function modelText({ content }: ToolResult): string {
  return content.map((part) => part.text ?? `[${part.type}]`).join("\n\n");
}

function outcomeOf({ delivered, gate }: Observed): CallOutcome {
  if (gate?.outcome === "stop") return "stopped";
  if (!delivered.isError) return "ok";
  const failure = tryParseJson(payloadText(delivered) ?? "");
  return (isJsonObject(failure) && FAILURE_OUTCOMES.get(failure.status)) || "tool_error";
}

/** Where the proxy only put its keys in front of Tutu's bytes, those keys are all that needs storing. */
function changesTo(
  original: string,
  text: string,
  results: ResultTable,
): Pick<CallStep, "notes" | "delivered"> {
  const members = original.slice(original.indexOf("{") + 1);
  const notes = text.endsWith(members) &&
    tryParseJson(text.slice(0, -members.length).replace(/,$/, "") + "}");
  return isJsonObject(notes) ? { notes } : { delivered: results.add(text) };
}
