import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { invalidArguments } from "../../mcp/failure.ts";
import { unwrapJson } from "../../mcp/unwrap_json.ts";

const SHOWN_PROBLEMS = 3;

/** Strict-mode clients fill an optional argument with `null` or "". */
export function optional<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  return z.preprocess((value) => value === null || value === "" ? undefined : value, schema.optional());
}

/** Some clients send every object, list and flag as a JSON string. */
export function fromJson<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess(unwrapJson, schema);
}

export const jsonObject: z.ZodType<JsonObject> = fromJson(
  z.custom<JsonObject>(isJsonObject, "must be an object, or one written as JSON"),
);

export function text(limit: number): z.ZodString {
  return z.string("is required, as a string")
    .max(limit, `is longer than the limit of ${limit.toLocaleString("en")} characters`)
    .regex(/\S/, "is empty");
}

/** Throws an `invalid_arguments` failure that names the fields at fault and repeats none of their values. */
export function parseArguments<Schema extends z.ZodType>(
  schema: Schema,
  args: JsonObject,
  nextStep: string,
): z.output<Schema> {
  const parsed = schema.safeParse(args);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, SHOWN_PROBLEMS)
    .map(({ path, message }) => `${z.core.toDotPath(path)} ${message}.`);
  throw invalidArguments(problems.join(" "), nextStep);
}
