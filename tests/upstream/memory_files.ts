import type { RecordingFiles } from "../../server/upstream/replay/recording_files.ts";
import type { Json } from "../support/shared.ts";

export interface MemoryFiles extends RecordingFiles {
  readonly contents: Map<string, Uint8Array>;
  json(path: string): Json;
}

/** A disk in memory. A value is bytes, a file's text, or else what to save as JSON. */
export function memoryFiles(initial: Record<string, unknown> = {}): MemoryFiles {
  const bytesOf = (value: unknown) =>
    value instanceof Uint8Array
      ? value
      : new TextEncoder().encode(typeof value === "string" ? value : JSON.stringify(value));
  const contents = new Map(Object.entries(initial).map(([path, value]) => [path, bytesOf(value)]));
  const posix = (path: string) => path.replaceAll("\\", "/");
  return {
    contents,
    json: (path) => JSON.parse(new TextDecoder().decode(contents.get(path))),
    list(folder) {
      const inside = [...contents.keys()].filter((path) => path.startsWith(`${posix(folder)}/`))
        .map((path) => path.slice(folder.length + 1).split("/"));
      if (inside.length === 0) return Promise.reject(new Deno.errors.NotFound(folder));
      const entries = new Map(
        inside.map(([name, ...rest]) => [name, { name: name!, isFolder: rest.length > 0 }]),
      );
      return Promise.resolve([...entries.values()]);
    },
    read: (path) => Promise.resolve(contents.get(posix(path))!),
    write: (path, text) => Promise.resolve(void contents.set(posix(path), bytesOf(text))),
  };
}
