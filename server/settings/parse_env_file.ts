import { parse } from "dotenv";
import { encodingOf } from "../json/encoding_of.ts";
import { SettingsError } from "./settings.ts";

/** Reads a `.env` as editors and shells save it. Windows PowerShell's `>` writes UTF-16. */
export function parseEnvFile(bytes: Uint8Array): Record<string, string> {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes)
    .replace(/\r\n?/g, "\n")
    // dotenv would turn the `\r` of "C:\recordings" into a carriage return.
    .replace(/=([ \t]*)"([^"'\n]*\\[^"'\n]*)"/g, "=$1'$2'");
  const values = parse(text);
  for (const [index, line] of text.split("\n").entries()) {
    const name = line.match(/^[^#=]*?\b((?:TUTU|OPENAI)_\w+)/i)?.[1]?.toUpperCase();
    if (name && !(name in values)) {
      throw new SettingsError(`.env, line ${index + 1}: write it as ${name}=value.`);
    }
  }
  return values;
}
