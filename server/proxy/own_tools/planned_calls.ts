import { z } from "zod";
import { splitArguments } from "../../gate/split_arguments.ts";
import { isJsonObject } from "../../json/json_object.ts";
import { omit } from "../../json/records.ts";
import type { Catalog, ToolCall } from "../../mcp/tool.ts";
import { unwrapJson } from "../../mcp/unwrap_json.ts";
import type { PlannedCall } from "../conversations/entries.ts";
import { mendArguments } from "../mend_arguments.ts";
import { jsonObject } from "./parse_arguments.ts";
import { writtenCall } from "./written_call.ts";

const MOST_CALLS = 50;

/** Tells a search under a client's prefix even on an instance that has yet to read the catalog. */
const SEARCH_NAME = /search_[a-z]+$/;

/** Under the lazy catalog a model may plan the `call_tool` that carries its search. */
function asCall(item: unknown): unknown {
  const planned = unwrapJson(item);
  if (!isJsonObject(planned)) return planned;
  const { name, arguments: args } = writtenCall(planned);
  if (typeof name !== "string" || !name.endsWith("call_tool")) return { tool: name, arguments: args };
  const isFlat = typeof planned.name === "string" && planned.name !== name;
  return asCall(isFlat ? { ...planned, tool: null } : args);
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
  const { arguments: args, declarations } = splitArguments(omit(planned.arguments, "user_request", "assume"));
  const tool = catalog?.tools.find(({ name }) => name === planned.name) ??
    catalog?.tools.find(({ name }) => planned.name.endsWith(name));
  const call = tool
    ? { name: tool.name, arguments: mendArguments(args, tool) }
    : { name: SEARCH_NAME.exec(planned.name)?.[0] ?? planned.name, arguments: args };
  return { call, declarations };
}

/** The gate passes a tool that it does not know, which must not be taken for its approval. */
export function unknownToolsNote(plan: readonly PlannedCall[], catalog: Catalog | undefined): string | false {
  if (!catalog) return false;
  const known = catalog.tools.map(({ name }) => name);
  const unknown = plan.map(({ call }) => call.name).filter((name) =>
    /search/.test(name) && !known.includes(name)
  );
  return unknown.length > 0 &&
    `Not checked, since Tutu has no such tool: ${[...new Set(unknown)].join(", ").slice(0, 200)}. ` +
      `Its searches are ${known.filter((name) => SEARCH_NAME.test(name)).join(", ")}.`;
}
