import type { Way } from "../../mcp/profile.ts";
import type { Tool } from "../../mcp/tool.ts";
import { conversationArgument } from "../guard_arguments.ts";

export const FIND_TOOLS: Tool = {
  name: "find_tools",
  title: "Find Tutu's tools",
  description: "Gives the definitions of Tutu's search, details and checkout tools, to run with call_tool.",
  inputSchema: {
    type: "object",
    properties: {
      query: {
        type: "string",
        description: "rail, avia, bus, etrain, hotels or multitransport (compares modes); " +
          "a tool's name; or a few words in Russian or English",
      },
    },
    required: ["query"],
  },
  annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
};

/** It can claim to be read-only because it refuses every tool that is not. */
export function callToolDefinition(way: Way): Tool {
  return {
    name: "call_tool",
    title: "Run one of Tutu's read-only tools",
    description: "Runs a read-only tool that find_tools gave.",
    inputSchema: {
      type: "object",
      properties: {
        name: { type: "string" },
        arguments: { anyOf: [{ type: "object" }, { type: "string" }], description: "The object's JSON" },
        ...conversationArgument(way),
      },
      required: ["name"],
    },
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: true },
  };
}
