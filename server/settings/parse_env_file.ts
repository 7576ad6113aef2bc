import { parse } from "dotenv";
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

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}
