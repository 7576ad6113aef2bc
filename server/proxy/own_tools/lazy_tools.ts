import { z } from "zod";
import { listedTool } from "../../catalog/build_catalog.ts";
import { findTools } from "../../catalog/find_tools.ts";
import { toolDefinition } from "../../catalog/lazy/tool_definition.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { Failure, invalidArguments } from "../../mcp/failure.ts";
import { isReadOnly, type Tool } from "../../mcp/tool.ts";
import { jsonResult, payloadText } from "../../mcp/tool_result.ts";
import { withText } from "../add_to_result.ts";
import { callReadTool } from "../call_read_tool.ts";
import type { Caller } from "../caller.ts";
import { failedCall } from "../failed_call.ts";
import type { ProxyContext } from "../proxy_context.ts";
import type { Reply } from "../reply.ts";
import { upstreamTool } from "../upstream_tool.ts";
import { jsonObject, parseArguments, text } from "./parse_arguments.ts";
import { writtenCall } from "./written_call.ts";

const FIND_ARGUMENTS = z.object({ query: text(1_000) });
const CALL_ARGUMENTS = z.object({ name: text(200).trim(), arguments: jsonObject });

export async function findToolsTool(
  context: ProxyContext,
  given: JsonObject,
  caller: Caller,
): Promise<Reply> {
  const { query } = parseArguments(FIND_ARGUMENTS, given, "Pass a domain, such as rail or hotels, as query.");
  return { result: jsonResult(findTools(query, await hiddenTools(context, caller))), outcome: "ok" };
}

/** Runs a tool that the lazy catalog does not list, through the same path as a direct call. */
export async function callToolTool(context: ProxyContext, given: JsonObject, caller: Caller): Promise<Reply> {
  const args = parseArguments(
    CALL_ARGUMENTS,
    writtenCall(given),
    "Pass a name from find_tools, and its arguments as an object.",
  );
  const tool = await upstreamTool(context, args.name, caller);
  if (!isReadOnly(tool)) {
    throw invalidArguments(
      `${tool.name} is not read-only, so call_tool does not run it.`,
      context.readOnly
        ? "Give the traveller a link from create_checkout_link."
        : `Call ${tool.name} directly, so that the client can ask for confirmation.`,
    );
  }
  const reply = await callReadTool(context, tool, args.arguments, caller)
    .catch((error: unknown) =>
      error instanceof Failure ? failedCall(context, args, error, caller) : Promise.reject(error)
    );
  if (!hasBadArguments(reply)) return { ...reply, ran: tool.name };
  const listed = (await hiddenTools(context, caller)).find(({ name }) => name === tool.name) ?? tool;
  const result = withText(reply.result, JSON.stringify({ tool_definition: toolDefinition(listed) }));
  return { ...reply, result, ran: tool.name };
}

function hasBadArguments({ outcome, result }: Reply): boolean {
  if (outcome === "stopped") return payloadText(result)?.includes('"unknown_arguments"') === true;
  return outcome === "tool_error";
}

/** In the legacy form, since `call_tool` declares `conversation` itself. */
async function hiddenTools(
  { catalog, readOnly }: ProxyContext,
  { profile }: Caller,
): Promise<readonly Tool[]> {
  const { tools } = await catalog.original();
  return tools.filter((tool) => !readOnly || isReadOnly(tool))
    .map((tool) => listedTool(tool, { era: "legacy", profile }));
}
