import { invalidArguments } from "../mcp/failure.ts";
import type { Tool } from "../mcp/tool.ts";
import type { Caller } from "./caller.ts";
import type { ProxyContext } from "./proxy_context.ts";

/** Upstream's definition of a tool. An unknown name fails with the names that there are. */
export async function upstreamTool({ catalog }: ProxyContext, name: string, caller: Caller): Promise<Tool> {
  const tool = await catalog.find(name);
  if (tool) return tool;
  const listed = await catalog.listed(caller);
  const all = await catalog.listed({ era: caller.era, profile: { ...caller.profile, tools: "all" } });
  const direct = listed.tools.some((own) => own.name === name);
  const names = all.tools.map((known) => known.name).join(", ");
  const how = caller.profile.tools === "lazy" ? " find_tools gives their definitions." : "";
  throw invalidArguments(
    `Tutu has no tool named ${JSON.stringify(name.slice(0, 100))}.`,
    direct ? `Call ${name} directly.` : `Use one of: ${names}.${how}`,
  );
}
