import { z } from "zod";
import type { JsonObject } from "../../json/json_object.ts";
import type { Tool } from "../../mcp/tool.ts";
import { isTool } from "../is_tool.ts";
import { jsonObjectSchema } from "./recording.ts";

export const META_FOLDER = "_meta";

const tools = z.array(z.custom<Tool>(isTool, "expected a tool with a name and an inputSchema"));

function listOf(key: string): z.ZodType<JsonObject> {
  return z.looseObject({ [key]: z.array(jsonObjectSchema) });
}

/** The files of `_meta/` that replay reads, by name. All but the last are MCP's own shapes. */
export const META_SCHEMAS = {
  server_info: z.object({ name: z.string(), version: z.string(), instructions: z.string().nullish() }),
  tools_list: z.preprocess((value) => (value as JsonObject | null)?.tools ?? value, tools),
  resources_list: listOf("resources"),
  resource_templates_list: listOf("resourceTemplates"),
  prompts_list: listOf("prompts"),
  prompts_get: z.object({
    format: z.unknown().optional(),
    prompts: z.array(z.object({ name: z.string(), arguments: jsonObjectSchema, result: jsonObjectSchema })),
  }),
} as const;

export type MetaName = keyof typeof META_SCHEMAS;
export type FolderMeta = { readonly [Name in MetaName]?: Readonly<z.infer<(typeof META_SCHEMAS)[Name]>> };

/** Where the answer to each list request is kept. */
export const LIST_FILES = {
  "resources/list": "resources_list",
  "resources/templates/list": "resource_templates_list",
  "prompts/list": "prompts_list",
} as const;
export type ListMethod = keyof typeof LIST_FILES;

export const LIST_KEYS: Readonly<Record<ListMethod, string>> = {
  "resources/list": "resources",
  "resources/templates/list": "resourceTemplates",
  "prompts/list": "prompts",
};
