import { join } from "node:path";
import { canonicalJson } from "../../json/canonical_json.ts";
import type { JsonObject } from "../../json/json_object.ts";
import type { Tool } from "../../mcp/tool.ts";
import type { ToolResult } from "../../mcp/tool_result.ts";
import { demoUpstream } from "../../demo/demo_upstream.ts";
import type { Upstream, UpstreamCatalog } from "../port.ts";
import { dayOfRecording } from "./day_of_recording.ts";
import { readFolder } from "./read_folder.ts";
import { diskFiles, type RecordingFiles } from "./recording_files.ts";
import { RecordingIndex } from "./recording_index.ts";
import { RecordingsError } from "./recordings_error.ts";
import { recordedCatalog, standInCatalog } from "./replay_catalog.ts";
import { replayMiss, writeMiss } from "./replay_miss.ts";
import { replayRelay } from "./replay_relay.ts";

export interface ReplayOptions {
  readonly dir: string;
  /** Told of each file that is skipped and of each fallback, once, while the folder is read. */
  readonly warn: (line: string) => void;
  readonly files?: RecordingFiles;
}

export interface ReplayUpstream extends Upstream {
  /** The date to take as today; `undefined` when the recordings hold no date at all. */
  readonly recordedOn: string | undefined;
}

/** Answers from a folder of recordings, read once. Rejects with a `RecordingsError` when there is nothing to replay. */
export async function replayUpstream(
  { dir, warn, files = diskFiles }: ReplayOptions,
): Promise<ReplayUpstream> {
  const folder = await readFolder({ dir, files, warn });
  if (!folder) throw new RecordingsError(`There is no folder of recordings at ${dir}`);
  const { recordings, meta } = folder;
  let catalog = recordedCatalog(meta);
  if (!catalog && recordings.length === 0) {
    throw new RecordingsError(
      `No recordings in ${dir}: expected <tool>/<name>.json or _meta/tools_list.json there`,
    );
  }
  if (!catalog) {
    warn(`No catalog at ${join(dir, "_meta", "tools_list.json")}: listing the built-in tools in its place.`);
    catalog = standInCatalog(meta, await builtInTools(), recordings);
  }
  const index = new RecordingIndex(catalog.tools, recordings);
  for (const line of unreachableRecordings(index)) warn(line);

  return {
    recordedOn: dayOfRecording(recordings),
    catalog: (): Promise<UpstreamCatalog> => Promise.resolve(catalog),
    callTool(call, { readOnly }): Promise<ToolResult> {
      if (!readOnly && index.tool(call.name)) return Promise.reject(writeMiss());
      const recording = index.find(call);
      return recording ? Promise.resolve(recording.result) : Promise.reject(replayMiss(call, index));
    },
    relay: (method, params): Promise<JsonObject> =>
      new Promise((resolve) => resolve(replayRelay(method, params, meta, index))),
    close: (): Promise<void> => Promise.resolve(),
  };
}

/** The demo's tools have Tutu's schemas. Its catalog does not depend on the date. */
async function builtInTools(): Promise<readonly Tool[]> {
  return (await demoUpstream({ today: (): string => "1970-01-01" }).catalog()).tools;
}

/** A line for each file that holds another result than the one that its own call gets. */
function unreachableRecordings(index: RecordingIndex): string[] {
  return index.all().flatMap((recording) => {
    const served = index.find(recording.call)!;
    if (served === recording || canonicalJson(served.result) === canonicalJson(recording.result)) return [];
    return `${recording.file} and ${served.file} record the same call: replaying ${served.file}.`;
  });
}
