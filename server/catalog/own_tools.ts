import type { Tool } from "../mcp/tool.ts";

/** They keep a log inside the proxy but change nothing for the traveller, so no client need ask first. */
const LOCAL_READ = { readOnlyHint: true, destructiveHint: false, openWorldHint: false };

export const CONVERSATION_FIELD = { type: "string", description: "From assess_request" };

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

export const OWN_TOOLS: readonly Tool[] = [ASSESS_REQUEST, CHECK_GROUNDEDNESS];
