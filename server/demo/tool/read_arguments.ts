import type { JsonObject } from "../../json/json_object.ts";
import { type Field, Refusal } from "./field.ts";
import { ToolError } from "./tool_error.ts";

export type Fields = Readonly<Record<string, Field<unknown>>>;
export type ArgumentsOf<F extends Fields> = {
  readonly [Name in keyof F]: F[Name] extends Field<infer T> ? T : never;
};

const SHOWN_INPUT_LENGTH = 60;

export function isRequired(field: Field<unknown>): boolean {
  return !("default" in field.schema);
}

/** Typed arguments with defaults filled in. Faults are reported in pydantic's layout: each field on its own line. */
export function readArguments<F extends Fields>(model: string, fields: F, given: JsonObject): ArgumentsOf<F> {
  const values = Object.entries(fields).map(([name, field]): [string, unknown] => [
    name,
    given[name] === undefined && isRequired(field)
      ? new Refusal("missing", "This argument is required", given)
      : field.read(given[name]),
  ]);
  const extras = Object.entries(given)
    .filter(([name]) => !Object.hasOwn(fields, name))
    .map(([name, value]): [string, unknown] => [
      name,
      new Refusal("extra_forbidden", "This tool has no such argument", value),
    ]);
  const faults = [...values, ...extras].flatMap(([name, value]) =>
    value instanceof Refusal ? [describeFault(name, value)] : []
  );
  if (faults.length === 0) return Object.fromEntries(values) as ArgumentsOf<F>;
  const count = `${faults.length} validation error${faults.length === 1 ? "" : "s"}`;
  throw new ToolError([`${count} for ${model}`, ...faults].join("\n"));
}

function describeFault(name: string, { type, message, input, path }: Refusal): string {
  const json = JSON.stringify(input) ?? "null";
  const shown = json.length > SHOWN_INPUT_LENGTH ? `${json.slice(0, SHOWN_INPUT_LENGTH)}…` : json;
  return `${name}${path}\n  ${message} [type=${type}, input_value=${shown}]`;
}
