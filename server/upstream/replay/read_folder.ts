import { join } from "node:path";
import type { z } from "zod";
import { decodeJson } from "./decode_json.ts";
import { type FolderMeta, META_FOLDER, META_SCHEMAS, type MetaName } from "./folder_meta.ts";
import { checked, parseRecording, type Recording } from "./recording.ts";
import type { FolderEntry, RecordingFiles } from "./recording_files.ts";
import { reasonOf, RecordingsError } from "./recordings_error.ts";

export interface FolderContents {
  readonly recordings: readonly Recording[];
  readonly meta: FolderMeta;
  /** Files that were named and skipped. */
  readonly broken: readonly string[];
}

export interface FolderOptions {
  readonly dir: string;
  readonly files: RecordingFiles;
  readonly warn: (line: string) => void;
}

/** Reads `<tool>/<name>.json` and `_meta/`; `undefined` when there is no such folder. A broken file stops nothing. */
export async function readFolder({ dir, files, warn }: FolderOptions): Promise<FolderContents | undefined> {
  const top = await listTop(dir, files);
  if (!top) return undefined;
  const recordings: Recording[] = [];
  const meta: Record<string, unknown> = {};
  const broken: string[] = [];

  async function readFile(folder: string, name: string): Promise<void> {
    const load = async (): Promise<unknown> => decodeJson(await files.read(join(dir, folder, name)));
    const stem = name.slice(0, -".json".length);
    if (folder !== META_FOLDER) recordings.push(parseRecording(`${folder}/${name}`, await load()));
    else if (Object.hasOwn(META_SCHEMAS, stem)) {
      meta[stem] = checked(META_SCHEMAS[stem as MetaName] as z.ZodType, await load());
    }
  }
  const skip = (path: string) => (error: unknown): [] => {
    broken.push(path);
    warn(`Skipped ${join(dir, path)}: ${reasonOf(error)}`);
    return [];
  };

  for (const folder of visibleNames(top, true)) {
    const names = visibleNames(await files.list(join(dir, folder)).catch(skip(folder)), false);
    for (const name of names.filter((name) => /\.json$/i.test(name))) {
      await readFile(folder, name).catch(skip(`${folder}/${name}`));
    }
  }
  return { recordings, meta, broken };
}

async function listTop(dir: string, files: RecordingFiles): Promise<readonly FolderEntry[] | undefined> {
  try {
    return await files.list(dir);
  } catch (cause) {
    if (cause instanceof Deno.errors.NotFound) return undefined;
    const reason = cause instanceof Deno.errors.NotADirectory ? "it is a file" : reasonOf(cause);
    throw new RecordingsError(`Cannot read the folder of recordings ${dir}: ${reason}`, { cause });
  }
}

/** Sorted, so that every disk gives the same replay. Dot files and `__MACOSX` are what archivers leave behind. */
function visibleNames(entries: readonly FolderEntry[], folders: boolean): string[] {
  return entries.filter(({ isFolder }) => isFolder === folders).map(({ name }) => name)
    .filter((name) => !name.startsWith(".") && name !== "__MACOSX").sort();
}
