import type { JsonObject } from "../../json/json_object.ts";
import type { Tool } from "../../mcp/tool.ts";
import { type ArgumentsOf, type Fields, isRequired, readArguments } from "./read_arguments.ts";

export interface DemoTool {
  readonly definition: Tool;
  /** A JSON payload, or Markdown. Throws `ToolError` for a bad call and `Failure` for data that the demo lacks. */
  call(args: JsonObject, today: string): JsonObject | string;
}

interface ToolSpec<F extends Fields> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** False for a tool that, on Tutu's server, serves only fixed text. */
  readonly openWorld?: boolean;
  readonly fields: F;
  run(args: ArgumentsOf<F>, today: string): JsonObject | string;
}

/** Builds a tool's listed schema and its argument check from one table of fields, so the two cannot differ. */
export function defineTool<F extends Fields>(spec: ToolSpec<F>): DemoTool {
  const { name, title, description, fields, openWorld = true } = spec;
  const model = `${name}Arguments`;
  const entries = Object.entries(fields);
  const required = entries.filter(([, field]) => isRequired(field)).map(([key]) => key);
  return {
    definition: {
      name,
      title,
      description,
      inputSchema: {
        additionalProperties: false,
        properties: Object.fromEntries(entries.map(([key, field]) => [key, field.schema])),
        ...(required.length > 0 && { required }),
        title: model,
        type: "object",
      },
      annotations: {
        readOnlyHint: true,
        destructiveHint: false,
        idempotentHint: true,
        openWorldHint: openWorld,
      },
    },
    call: (args, today) => spec.run(readArguments(model, fields, args), today),
  };
}
