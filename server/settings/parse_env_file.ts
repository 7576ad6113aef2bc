import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { parse } from "dotenv";
import { SettingsError } from "./settings.ts";

/** Reads a `.env` as editors and shells save it. Windows PowerShell's `>` writes UTF-16; a comment may be in any code page. */
export function parseEnvFile(bytes: Uint8Array): Record<string, string> {
  const text = legacyHookDecode(bytes)
    .replace(/\r\n?/g, "\n")
    // dotenv would turn the `\r` of "C:\recordings" into a carriage return.
    .replace(/=([ \t]*)"([^"'\n]*\\[^"'\n]*)"/g, "=$1'$2'");
  if (text.includes("\0")) throw new SettingsError(".env is not plain text: save it as UTF-8.");
  const values = parse(text);
  for (const [index, line] of text.split("\n").entries()) {
    const name = line.match(/^[^#=]*?\b((?:TUTU|OPENAI)_\w+)/i)?.[1]?.toUpperCase();
    if (name && !(name in values)) {
      throw new SettingsError(`.env, line ${index + 1}: write it as ${name}=value.`);
    }
  }
  return values;
}
