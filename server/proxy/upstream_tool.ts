import { Failure } from "../mcp/failure.ts";
import type { Tool } from "../mcp/tool.ts";
import type { Caller } from "./caller.ts";
import type { ProxyContext } from "./proxy_context.ts";

/** Upstream's definition of a tool. An unknown name fails with the names that there are. */
export async function upstreamTool({ catalog }: ProxyContext, name: string, caller: Caller): Promise<Tool> {
  const tool = await catalog.find(name);
  if (tool) return tool;
  const { tools } = await catalog.listed(caller);
  const direct = tools.some((listed) => listed.name === name);
  throw new Failure("invalid_arguments", `Tutu has no tool named ${JSON.stringify(name.slice(0, 100))}.`, {
    nextStep: direct ? `Call ${name} directly.` : `Use one of: ${tools.map((tool) => tool.name).join(", ")}.`,
  });
}
