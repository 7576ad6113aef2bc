import type { Tool } from "../mcp/tool.ts";
import { mapSchema } from "./schema_tree.ts";

export interface FieldProse {
  /** `origin`, or `Passenger.birth_date` inside a definition; "" for the schema as a whole. */
  readonly field: string;
  readonly text: string;
}

/** Every description in a tool's schema, at any depth, in the schema's order. */
export function fieldProse(tool: Tool): readonly FieldProse[] {
  const found: FieldProse[] = [];
  mapSchema(tool.inputSchema, (schema, { names }) => {
    const text = schema.description;
    if (typeof text === "string" && text) found.push({ field: names.join("."), text });
    return schema;
  });
  return found;
}

export function fieldLine({ field, text }: FieldProse): string {
  return field ? `- ${field}: ${text}` : `- ${text}`;
}
