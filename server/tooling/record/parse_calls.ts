import { z } from "zod";
import { fileText, parseJsonText } from "../../upstream/replay/decode_json.ts";
import { checked, jsonObjectSchema } from "../../upstream/replay/recording.ts";
import { reasonOf, RecordingsError } from "../../upstream/replay/recordings_error.ts";
import type { PlannedCall } from "./planned_call.ts";

/** Strict, since a misspelt `arguments` would record another call than the one meant. A recording itself fits. */
const callSchema = z.strictObject({
  tool: z.string().min(1),
  arguments: jsonObjectSchema.nullish(),
  scenario: z.string().nullish(),
  format: z.unknown().optional(),
  recorded_on: z.unknown().optional(),
  result: z.unknown().optional(),
});

/** Reads `{tool, arguments, scenario?}` objects: a JSON array of them, a single one, or one a line. */
export function parseCalls(bytes: Uint8Array): PlannedCall[] {
  const entries = entriesOf(fileText(bytes));
  if (entries.length === 0) throw new RecordingsError("it lists no calls");
  return entries.map((entry, position) => {
    const { tool, arguments: args, scenario } = at(`call ${position + 1}`, () => checked(callSchema, entry));
    return { name: tool, arguments: args ?? {}, scenario: scenario ?? undefined };
  });
}

function entriesOf(text: string): unknown[] {
  const lines = text.split(/\r\n|\r|\n/).map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line !== "");
  const first = lines[0]?.line ?? "";
  const isOneALine = lines.length > 1 && first.startsWith("{") && first.endsWith("}");
  if (!isOneALine) return [parseJsonText(text)].flat();
  return lines.map(({ line, number }) => at(`line ${number}`, () => parseJsonText(line)));
}

function at<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new RecordingsError(`${place}: ${reasonOf(cause)}`, { cause });
  }
}
