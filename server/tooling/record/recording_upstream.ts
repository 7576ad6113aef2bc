import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { moscowDate } from "../../language/russian_dates.ts";
import type { ToolResult } from "../../mcp/tool_result.ts";
import type { Upstream, UpstreamCatalog } from "../../upstream/port.ts";
import { dayOfRecording } from "../../upstream/replay/day_of_recording.ts";
import { diskFiles, type RecordingFiles } from "../../upstream/replay/recording_files.ts";
import { reasonOf } from "../../upstream/replay/recordings_error.ts";
import { recordedCatalog } from "../../upstream/replay/replay_catalog.ts";
import { writeMiss } from "../../upstream/replay/replay_miss.ts";
import { recordedRelay } from "../../upstream/replay/replay_relay.ts";
import type { ReplayUpstream } from "../../upstream/replay/replay_upstream.ts";
import { isServerFault } from "../../upstream/server_fault.ts";
import { readList } from "./read_list.ts";
import { Recorder } from "./recorder.ts";

export interface RecordingOptions {
  readonly dir: string;
  /** Closed with this upstream. Pass a resilient one: nothing here paces the calls. */
  readonly live: Upstream;
  readonly warn?: (line: string) => void;
  readonly today?: () => string;
  readonly files?: RecordingFiles;
}

/**
 * Replays what the folder holds, and fetches and saves the rest. A call that writes is refused as in replay,
 * so that an unattended run never places an order.
 */
export async function recordingUpstream(options: RecordingOptions): Promise<ReplayUpstream> {
  const { dir, live, warn = console.error, today = (): string => moscowDate(Date.now()), files = diskFiles } =
    options;
  const recorder = await Recorder.open({ dir, files, warn, today });
  // A full disk loses the recording, and need not lose the answer too.
  const keep = (saving: Promise<unknown>): Promise<unknown> => saving.catch((error) => warn(reasonOf(error)));

  return {
    recordedOn: dayOfRecording(recorder.index.all()),
    async catalog(): Promise<UpstreamCatalog> {
      const recorded = recordedCatalog(recorder.meta);
      if (recorded) return recorded;
      const catalog = await live.catalog();
      await keep(recorder.saveCatalog(catalog));
      return catalog;
    },
    async callTool(call, callOptions): Promise<ToolResult> {
      if (!callOptions.readOnly) throw writeMiss();
      const recorded = recorder.index.find(call);
      if (recorded) return recorded.result;
      const result = await live.callTool(call, callOptions);
      if (!isServerFault(result)) await keep(recorder.saveCall(call, result));
      return result;
    },
    async relay(method, params, signal): Promise<JsonObject> {
      const recorded = recordedRelay(method, params, recorder.meta, recorder.index);
      if (recorded) return recorded;
      if (method === "resources/read") return await live.relay(method, params, signal);
      if (method === "prompts/get") {
        const prompt = await live.relay(method, params, signal);
        const args = isJsonObject(params.arguments) ? params.arguments : {};
        await keep(recorder.savePrompt(String(params.name), args, prompt));
        return prompt;
      }
      const list = await readList(live, method);
      await keep(recorder.saveList(method, list));
      return list;
    },
    close: (): Promise<void> => live.close(),
  };
}
