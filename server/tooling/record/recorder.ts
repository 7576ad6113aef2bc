import { createHash } from "node:crypto";
import { join } from "node:path";
import type { JsonObject } from "../../json/json_object.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import type { ToolResult } from "../../mcp/tool_result.ts";
import type { UpstreamCatalog } from "../../upstream/port.ts";
import {
  type FolderMeta,
  LIST_FILES,
  type ListMethod,
  META_FOLDER,
} from "../../upstream/replay/folder_meta.ts";
import { type FolderContents, type FolderOptions, readFolder } from "../../upstream/replay/read_folder.ts";
import { type Recording, RECORDING_FORMAT, recordingToJson } from "../../upstream/replay/recording.ts";
import { RecordingIndex } from "../../upstream/replay/recording_index.ts";
import { reasonOf, RecordingsError } from "../../upstream/replay/recordings_error.ts";
import { isSamePrompt } from "../../upstream/replay/replay_relay.ts";

const HASH_CHARACTERS = 8;
const NAME_CHARACTERS = 60;

export interface RecorderOptions extends FolderOptions {
  /** Moscow's date by the real clock. */
  readonly today: () => string;
}

/** A folder of recordings, open for adding. What it holds in memory is what is on disk. */
export class Recorder {
  readonly #options: RecorderOptions;
  /** Lower case, as Windows and macOS compare names. Broken files are here, so that none is written over. */
  readonly #taken: Set<string>;
  #meta: FolderMeta;
  #index: RecordingIndex;
  #lastSave: Promise<unknown> = Promise.resolve();

  private constructor(options: RecorderOptions, { recordings, meta, broken }: FolderContents) {
    this.#options = options;
    this.#taken = new Set(
      [...recordings.map(({ file }) => file), ...broken].map((file) => file.toLowerCase()),
    );
    this.#meta = meta;
    this.#index = new RecordingIndex(meta.tools_list ?? [], recordings);
  }

  /** A folder that is not there yet is made by the first save. */
  static async open(options: RecorderOptions): Promise<Recorder> {
    return new Recorder(options, await readFolder(options) ?? { recordings: [], meta: {}, broken: [] });
  }

  get meta(): FolderMeta {
    return this.#meta;
  }

  get index(): RecordingIndex {
    return this.#index;
  }

  saveCatalog({ server, instructions, tools }: UpstreamCatalog): Promise<void> {
    return this.#inTurn(async () => {
      await this.#saveMeta("server_info", { ...server, instructions });
      await this.#saveMeta("tools_list", tools);
      this.#index = new RecordingIndex(tools, this.#index.all());
    });
  }

  saveList(method: ListMethod, list: JsonObject): Promise<void> {
    return this.#inTurn(() => this.#saveMeta(LIST_FILES[method], list));
  }

  savePrompt(name: string, args: JsonObject, result: JsonObject): Promise<void> {
    const prompt = { name, arguments: args, result };
    return this.#inTurn(() => {
      const others = this.#meta.prompts_get?.prompts.filter((other) => !isSamePrompt(other, prompt)) ?? [];
      return this.#saveMeta("prompts_get", { format: RECORDING_FORMAT, prompts: [...others, prompt] });
    });
  }

  /** Replaces the call's earlier recording, and never another call's. */
  saveCall(call: ToolCall, result: ToolResult, scenario?: string): Promise<Recording> {
    return this.#inTurn(async () => {
      const file = this.#index.find(call)?.file ?? this.#freeFile(call, scenario);
      const recording = { file, call, result, recordedOn: this.#options.today() };
      await this.#write(file, recordingToJson(recording));
      this.#taken.add(file.toLowerCase());
      this.#index.add(recording);
      return recording;
    });
  }

  #freeFile(call: ToolCall, scenario: string | undefined): string {
    const hash = createHash("sha256").update(this.#index.keyOf(call)).digest("hex").slice(0, HASH_CHARACTERS);
    const name = safeName(scenario ?? "");
    const hashed = `${name || "auto"}_${hash}`;
    const fileOf = (stem: string): string => `${safeName(call.name) || "tool"}/${stem}.json`;
    let file = fileOf(name || hashed);
    for (let copy = 1; this.#taken.has(file.toLowerCase()); copy++) {
      file = fileOf(copy === 1 ? hashed : `${hashed}_${copy}`);
    }
    return file;
  }

  async #saveMeta<Name extends keyof FolderMeta>(name: Name, value: FolderMeta[Name]): Promise<void> {
    await this.#write(`${META_FOLDER}/${name}.json`, value);
    this.#meta = { ...this.#meta, [name]: value };
  }

  async #write(file: string, value: unknown): Promise<void> {
    const path = join(this.#options.dir, file);
    try {
      await this.#options.files.write(path, `${JSON.stringify(value, null, 2)}\n`);
    } catch (cause) {
      throw new RecordingsError(`Cannot write ${path}: ${reasonOf(cause)}`, { cause });
    }
  }

  /** One save at a time, so that two calls never pick the same free name. */
  #inTurn<T>(save: () => Promise<T>): Promise<T> {
    const saved = this.#lastSave.then(save);
    this.#lastSave = saved.catch(() => {});
    return saved;
  }
}

/** Tool names come from the server and scenarios from a file: neither may lead out of the folder or into `_meta`. */
function safeName(name: string): string {
  const parts = name.match(/[\p{L}\p{N}-]+/gu) ?? [];
  return [...parts.join("_")].slice(0, NAME_CHARACTERS).join("");
}
