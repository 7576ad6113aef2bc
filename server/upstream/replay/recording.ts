import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import { payloadText, textResult, type ToolResult } from "../../mcp/tool_result.ts";
import { RecordingsError } from "./recordings_error.ts";

/** A file with no `format` is of this version too. */
export const RECORDING_FORMAT = 1;

export interface Recording {
  /** The file's path inside the folder, with `/`. */
  readonly file: string;
  readonly call: ToolCall;
  readonly result: ToolResult;
  /** Moscow's date. Recordings made by other tools have none. */
  readonly recordedOn?: string;
}

export const jsonObjectSchema = z.custom<JsonObject>(isJsonObject, "expected an object");

const fileSchema = z.object({
  tool: z.string().min(1),
  recorded_on: z.iso.date("expected a date as YYYY-MM-DD").nullish(),
  arguments: jsonObjectSchema.nullable(),
  result: z.object({
    text: z.string(),
    is_error: z.boolean().nullish(),
    mcp_result: z.looseObject({ content: z.array(z.looseObject({ type: z.string() })) }).nullish(),
  }),
});

/** Throws a `RecordingsError` that names the first field at fault. */
export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const format = isJsonObject(value) ? value.format ?? RECORDING_FORMAT : RECORDING_FORMAT;
  if (String(format) !== String(RECORDING_FORMAT)) {
    throw new RecordingsError(
      `it is in format ${JSON.stringify(format)}, and this version reads ${RECORDING_FORMAT}`,
    );
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new RecordingsError(
    [path.join("."), message.replace("Invalid input: ", "")].filter(Boolean).join(": "),
  );
}

export function parseRecording(file: string, value: unknown): Recording {
  const { tool, recorded_on, arguments: args, result } = checked(fileSchema, value);
  return {
    file,
    call: { name: tool, arguments: args ?? {} },
    result: result.mcp_result ?? textResult(result.text, result.is_error ?? false),
    recordedOn: recorded_on ?? undefined,
  };
}

export function recordingToJson({ file, call, result, recordedOn }: Recording): JsonObject {
  return {
    format: RECORDING_FORMAT,
    tool: call.name,
    scenario: file.replace(/^.*\/|\.json$/gi, ""),
    recorded_on: recordedOn,
    arguments: call.arguments,
    result: {
      text: payloadText(result) ?? "",
      is_error: result.isError ?? false,
      mcp_result: isOneText(result) ? undefined : result,
    },
  };
}

/** Whether `text` and `is_error` say all that the result holds. */
function isOneText({ content, isError: _, ...rest }: ToolResult): boolean {
  const [part] = content;
  return content.length === 1 && part?.type === "text" && Object.keys(part).length === 2 &&
    Object.keys(rest).length === 0;
}
