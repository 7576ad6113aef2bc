/** The domain of a playbook tool: "rail" for `get_rail_instructions`. */
export function playbookDomain(toolName: string): string | undefined {
  return /^get_(.+)_instructions$/.exec(toolName)?.[1];
}

/** Whether a tool of upstream's returns facts that an answer may rest on, rather than documentation. */
export function isDataTool(toolName: string): boolean {
  return toolName !== "fetch_resource" && playbookDomain(toolName) === undefined;
}

export function isSearchTool(toolName: string): boolean {
  return toolName.startsWith("search_");
}
