import { fileURLToPath } from "node:url";
import { type ParsedResult, parseResult } from "../../server/tutu/parse_result.ts";
import { memo } from "./memo.ts";

// deno-lint-ignore no-explicit-any
export type Json = any;

export interface Recording {
  name: string;
  tool: string;
  arguments: Json;
  result: { text: string; is_error: boolean };
}

const SHARED = new URL("../../../shared/", import.meta.url);

function exists(url: URL) {
  try {
    return Deno.statSync(url).isDirectory;
  } catch {
    return false;
  }
}

/** Tutu's recordings are not ours to ship, so a test that reads them says `{ ignore: !hasShared }`. */
export const hasShared = exists(new URL("recordings", SHARED));

export const sharedPath = (path: string) => fileURLToPath(new URL(path, SHARED));

export const readShared = (path: string): Json => JSON.parse(Deno.readTextFileSync(sharedPath(path)));

export const readCases = (file: string): Json[] =>
  Deno.readTextFileSync(sharedPath(`cases/${file}`)).trim().split("\n").map((line) => JSON.parse(line));

const readRecording = memo((name: string, set: string): Recording => ({
  name,
  ...readShared(`recordings/${set}/${name}.json`),
}));

/** `name` is `<tool>/<file>`, without the extension. */
export const recording = (name: string, set = "0.38"): Recording => readRecording(name, set);

export const parsedRecording = memo((name: string, set: string): ParsedResult => {
  const { tool, arguments: args, result } = recording(name, set);
  return parseResult({ tool, arguments: args, text: result.text });
});

export function recordings(set = "0.38"): Recording[] {
  const folder = sharedPath(`recordings/${set}`);
  return [...Deno.readDirSync(folder)]
    .filter((tool) => tool.isDirectory && tool.name !== "_meta")
    .flatMap((tool) =>
      [...Deno.readDirSync(`${folder}/${tool.name}`)]
        .map((file) => recording(`${tool.name}/${file.name.replace(/\.json$/, "")}`, set))
    )
    .sort((a, b) => a.name.localeCompare(b.name));
}
