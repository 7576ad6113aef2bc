import { DEFAULT_PROFILE, type Profile } from "../mcp/profile.ts";

/** The profile that two options name, or a sentence that says which is wrong. */
export function parseProfile(
  options: { readonly results?: string; readonly tools?: string },
): Profile | string {
  const results = options.results?.toLowerCase() || DEFAULT_PROFILE.results;
  const tools = options.tools?.toLowerCase() || DEFAULT_PROFILE.tools;
  if (results !== "full" && results !== "lean") {
    return `results must be lean or full, not ${quoted(results)}.`;
  }
  if (tools !== "all" && tools !== "lazy") return `tools must be lazy or all, not ${quoted(tools)}.`;
  return { results, tools };
}

function quoted(value: string): string {
  return JSON.stringify(value.slice(0, 50));
}
