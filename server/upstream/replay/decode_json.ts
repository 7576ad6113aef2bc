import { parseExactJson } from "../../json/exact_json.ts";
import { reasonOf, RecordingsError } from "./recordings_error.ts";

/** UTF-8, or the UTF-16 that Notepad and PowerShell write. A code page is refused, since guessing one garbles names. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || second === 0;
  const bigEndian = (first === 0xfe && second === 0xff) || first === 0;
  const encoding = littleEndian ? "utf-16le" : bigEndian ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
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
  return parseJsonText(decodeText(bytes));
}
