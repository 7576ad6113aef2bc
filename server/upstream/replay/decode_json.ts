import { decodeText } from "../../json/decode_text.ts";
import { parseExactJson } from "../../json/exact_json.ts";
import { reasonOf, RecordingsError } from "./recordings_error.ts";

export function fileText(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch (cause) {
    throw new RecordingsError("it is not Unicode text; save it as UTF-8", { cause });
  }
}

export function parseJsonText(text: string): unknown {
  if (text.trim() === "") throw new RecordingsError("it is empty");
  try {
    return parseExactJson(text);
  } catch (cause) {
    throw new RecordingsError(`it is not valid JSON (${reasonOf(cause)})`, { cause });
  }
}

export function decodeJson(bytes: Uint8Array): unknown {
  return parseJsonText(fileText(bytes));
}
