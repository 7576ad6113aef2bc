import type { Tool } from "../../mcp/tool.ts";
import type { UpstreamCatalog } from "../port.ts";
import type { FolderMeta } from "./folder_meta.ts";
import type { Recording } from "./recording.ts";

/** The folder's own catalog, or `undefined` when it has no tool list. */
export function recordedCatalog(meta: FolderMeta): UpstreamCatalog | undefined {
  return meta.tools_list && withServerInfo(meta, meta.tools_list);
}

/** For a folder with no tool list: the tools that we know, and an open schema for any other that was recorded. */
export function standInCatalog(
  meta: FolderMeta,
  known: readonly Tool[],
  recordings: readonly Recording[],
): UpstreamCatalog {
  const others = recordings.filter(({ call }) => !known.some(({ name }) => name === call.name));
  const inferred = [...Map.groupBy(others, ({ call }) => call.name)].map(([name, recorded]): Tool => {
    const fields = recorded.flatMap(({ call }) => Object.keys(call.arguments));
    return {
      name,
      description: "A tool known only from its recorded calls.",
      inputSchema: { type: "object", properties: Object.fromEntries(fields.map((field) => [field, {}])) },
      annotations: { readOnlyHint: true },
    };
  });
  return withServerInfo(meta, [...known, ...inferred]);
}

function withServerInfo({ server_info: info }: FolderMeta, tools: readonly Tool[]): UpstreamCatalog {
  const server = { name: info?.name ?? "recordings", version: info?.version ?? "unknown" };
  return { server, instructions: info?.instructions ?? "", tools };
}
