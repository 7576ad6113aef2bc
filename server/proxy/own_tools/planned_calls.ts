import { z } from "zod";
import { splitArguments } from "../../gate/split_arguments.ts";
import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import type { Catalog, ToolCall } from "../../mcp/tool.ts";
import type { PlannedCall } from "../conversations/entries.ts";
import { mendArguments, unwrapJson } from "../mend_arguments.ts";
import { jsonObject } from "./parse_arguments.ts";

const MOST_CALLS = 50;

/** Models write `name` for `tool` and `args` for `arguments`, spread the arguments, or plan a `call_tool`. */
function asCall(item: unknown): unknown {
  const planned = unwrapJson(item);
  if (!isJsonObject(planned)) return planned;
  const { tool, name, arguments: args, args: short, ...rest }: JsonObject = planned;
  const call = { tool: tool ?? name, arguments: args ?? short ?? rest };
  return typeof call.tool === "string" && call.tool.endsWith("call_tool") ? asCall(call.arguments) : call;
}

function asList(value: unknown): unknown {
  const calls = unwrapJson(value);
  return isJsonObject(calls) ? [calls] : calls;
}

const plannedCall = z.preprocess(
  asCall,
  z.object({ tool: z.string("must be a tool's name"), arguments: jsonObject }, "must be {tool, arguments}"),
);

export const plannedCalls: z.ZodType<readonly ToolCall[]> = z.preprocess(
  asList,
  z.array(
    plannedCall.transform(({ tool, arguments: args }) => ({ name: tool, arguments: args })),
    "must be a list of {tool, arguments}, or one written as JSON",
  ).max(MOST_CALLS, `holds more than the limit of ${MOST_CALLS} calls`),
);

/** Reads a planned call as the real one will be read. Clients show the model our tools under a prefix. */
export function readPlannedCall(planned: ToolCall, catalog: Catalog | undefined): PlannedCall {
  const { arguments: args, declarations } = splitArguments(planned.arguments);
  const tool = catalog?.tools.find(({ name }) => name === planned.name) ??
    catalog?.tools.find(({ name }) => planned.name.endsWith(name));
  const call = tool
    ? { name: tool.name, arguments: mendArguments(args, tool) }
    : { ...planned, arguments: args };
  return { call, declarations };
}
