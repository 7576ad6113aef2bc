import { ToolError } from "../tool/tool_error.ts";
import type { LinkQuery } from "../values/demo_link.ts";
import type { CheckoutArguments } from "./checkout_fields.ts";

type Name = keyof CheckoutArguments;

/** The named arguments as a link's query. Those that were not given are undefined. */
export function linkFields(args: CheckoutArguments, ...names: readonly Name[]): LinkQuery {
  return Object.fromEntries(names.map((name) => [name, asText(args[name]) || undefined]));
}

export function hasFields(args: CheckoutArguments, ...names: readonly Name[]): boolean {
  return names.every((name) => asText(args[name]) !== "");
}

/** Like `linkFields`, for arguments that the link cannot do without. */
export function neededFields(args: CheckoutArguments, ...names: readonly Name[]): LinkQuery {
  const missing = names.filter((name) => !hasFields(args, name));
  if (missing.length === 0) return linkFields(args, ...names);
  throw new ToolError(
    `this link also needs ${missing.join(", ")}; pass every field of the offer's checkout_ref`,
  );
}

function asText(value: unknown): string {
  if (Array.isArray(value)) return value.join(",");
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}
