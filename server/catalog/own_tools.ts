import type { JsonObject } from "../json/json_object.ts";
import type { Way } from "../mcp/profile.ts";
import type { Tool } from "../mcp/tool.ts";
import { USER_REQUEST } from "./guard_arguments.ts";
import { propertiesOf } from "./schema_tree.ts";

/** They keep a log inside the proxy but change nothing for the traveller, so no client need ask first. */
const LOCAL_READ = { readOnlyHint: true, destructiveHint: false, openWorldHint: false };

const ASSESS_REQUEST: Tool = {
  name: "assess_request",
  title: "Check a search plan against the traveller's words",
  description: "Call FIRST on every traveller message, replies to your questions too. " +
    "Checks your planned searches against their words. Returns today's date, next_step and a " +
    "`conversation` to pass to later calls.",
  inputSchema: {
    type: "object",
    properties: {
      user_request: { type: "string", description: "Their latest message, verbatim and untranslated" },
      // Some clients drop nested objects and strict mode has no free-form ones; a string gets through both.
      planned_calls: {
        anyOf: [
          {
            type: "array",
            items: {
              type: "object",
              properties: { tool: { type: "string" }, arguments: { type: "object" } },
              required: ["tool", "arguments"],
            },
          },
          { type: "string" },
        ],
        description: "The array, or its JSON text; omit if you need today's date first. " +
          "_sources and _assume also work in these `arguments`, for the later call",
      },
      conversation: { type: "string", description: "From your last call; omit the first time" },
      new_conversation: { type: "boolean", description: "true on a chat's first message" },
    },
    required: ["user_request"],
  },
  annotations: LOCAL_READ,
};

const CHECK_GROUNDEDNESS: Tool = {
  name: "check_groundedness",
  title: "Check an answer against Tutu's results",
  description: "Call before sending an answer with offers. Checks its prices, times, numbers and links " +
    "against this conversation's results. Correct or drop each claim it flags.",
  inputSchema: {
    type: "object",
    properties: {
      answer_text: { type: "string", description: "The whole draft" },
      conversation: {
        type: "string",
        description: "From assess_request, or else the results' _conversation values, comma-separated",
      },
      tool_result_json: {
        type: "array",
        items: { type: "string" },
        description: "Rarely needed: raw results that did not come through this server",
      },
      detail: { type: "string", enum: ["all"], description: "Lists confirmed claims too" },
    },
    required: ["answer_text"],
  },
  annotations: LOCAL_READ,
};

const GUARD_TOOLS: Readonly<Record<Way, readonly Tool[]>> = {
  tools: [ASSESS_REQUEST, CHECK_GROUNDEDNESS],
  lean: [
    withArguments({
      ...ASSESS_REQUEST,
      description:
        "Optional, since a search takes user_request itself. Gives today's date and checks a plan.",
    }, { planned_calls: { type: "string", description: "JSON: [{tool, arguments}]" } }),
    withArguments(CHECK_GROUNDEDNESS, {
      conversation: { type: "string", description: "This chat's _conversation values, comma-separated" },
      user_request: USER_REQUEST,
    }),
  ],
  host: [],
};

function withArguments(tool: Tool, more: JsonObject): Tool {
  const properties = { ...propertiesOf(tool.inputSchema), ...more };
  return { ...tool, inputSchema: { ...tool.inputSchema, properties } };
}

/** The tools through which the model runs the guards. */
export function guardTools(way: Way): readonly Tool[] {
  return GUARD_TOOLS[way];
}

/** The proxy answers these names itself, so a tool of upstream's that took one could never be called. */
export function isOwnTool(name: string): boolean {
  return ["assess_request", "check_groundedness", "find_tools", "call_tool"].includes(name);
}
