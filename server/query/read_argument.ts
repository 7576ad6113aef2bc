import { z } from "zod";
import type { JsonObject } from "../json/json_object.ts";
import { isIsoDate } from "../language/calendar.ts";
import { invalidArguments } from "../mcp/failure.ts";

const LONGEST_QUOTE = 40;

/** How an argument is written. `wanted` ends the sentence "It must be …". */
export interface Form<Value> {
  readonly wanted: string;
  readonly schema: z.ZodType<Value>;
}

/** Models and some clients send numbers and flags as text. */
const NUMBER = z.union([z.number(), z.string().transform(Number)]);

export const DATE: Form<string> = { wanted: "a date, YYYY-MM-DD", schema: z.string().refine(isIsoDate) };
export const FLAG: Form<boolean> = {
  wanted: "true or false",
  schema: z.union([z.boolean(), z.stringbool()]),
};
export const POSITIVE: Form<number> = {
  wanted: "a number above 0",
  schema: NUMBER.pipe(z.number().positive()),
};

export function whole(least: number, most: number): Form<number> {
  return {
    wanted: `a whole number from ${least} to ${most}`,
    schema: NUMBER.pipe(z.int().min(least).max(most)),
  };
}

/** In any letter case. */
export function oneOf<const Value extends string>(values: readonly Value[]): Form<Value> {
  const named = (text: string): unknown => values.find((value) => value.toLowerCase() === text.toLowerCase());
  return { wanted: `one of ${values.join(", ")}`, schema: z.string().transform(named).pipe(z.enum(values)) };
}

/** `undefined` when the argument is left out. */
export function readArgument<Value>(args: JsonObject, name: string, form: Form<Value>): Value | undefined {
  const given = typeof args[name] === "string" ? args[name].trim() : args[name];
  if ((given ?? "") === "") return undefined;
  const parsed = form.schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw invalidArguments(
    `${name} must be ${form.wanted}, not ${JSON.stringify(given).slice(0, LONGEST_QUOTE)}.`,
  );
}
