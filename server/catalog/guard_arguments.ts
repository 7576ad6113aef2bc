import type { JsonObject } from "../json/json_object.ts";
import { type Era, type Profile, type Way, wayOf } from "../mcp/profile.ts";
import { isDataTool, isSearchTool } from "./tool_kinds.ts";

const text = (description: string): JsonObject => ({ type: "string", description });

/** Many clients show the model no instructions, so each of these explains itself. */
export const USER_REQUEST = text("Traveller's messages since your last search, verbatim");
const ASSUME = text("Why you chose what they left open, if you did");

export function conversationArgument(way: Way): JsonObject {
  if (way === "host") return {};
  return {
    conversation: text(way === "lean" ? "This chat's _conversation, once given" : "From assess_request"),
  };
}

/** The arguments of our own that one of upstream's tools declares. Up to 2025-11-25, `/mcp` declares none. */
export function guardArguments(toolName: string, era: Era, profile: Profile): JsonObject {
  const way = wayOf(profile);
  if (!isDataTool(toolName) || (way === "tools" && era === "legacy")) return {};
  if (profile.results === "full" || !isSearchTool(toolName)) return conversationArgument(way);
  return {
    ...way === "lean" ? { user_request: USER_REQUEST } : {},
    ...conversationArgument(way),
    assume: ASSUME,
  };
}
