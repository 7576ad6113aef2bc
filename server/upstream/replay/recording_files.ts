import { Buffer } from "node:buffer";
import { dirname } from "node:path";

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** All that replay and record need of a disk. */
export interface RecordingFiles {
  /** Rejects with `Deno.errors.NotFound` when there is no such folder. */
  list(folder: string): Promise<readonly FolderEntry[]>;
  read(path: string): Promise<Uint8Array>;
  /** Creates the folders, and replaces the file whole or not at all. */
  write(path: string, content: string | Uint8Array): Promise<void>;
}

export const diskFiles: RecordingFiles = {
  async list(folder): Promise<readonly FolderEntry[]> {
    const entries: FolderEntry[] = [];
    for await (const { name, isDirectory, isSymlink } of Deno.readDir(folder)) {
      const target = isSymlink ? await Deno.stat(`${folder}/${name}`).catch(() => undefined) : undefined;
      entries.push({ name, isFolder: target?.isDirectory ?? isDirectory });
    }
    return entries;
  },
  read: (path): Promise<Uint8Array> => Deno.readFile(path),
  async write(path, content): Promise<void> {
    await Deno.mkdir(dirname(path), { recursive: true });
    // Replay reads only `.json`, so a draft left by a killed process is never taken for a recording.
    const draft = `${path}.${crypto.randomUUID()}.tmp`;
    try {
      await Deno.writeFile(draft, Buffer.from(content));
      await Deno.rename(draft, path);
    } catch (error) {
      await Deno.remove(draft).catch(() => {});
      throw error;
    }
  },
};
