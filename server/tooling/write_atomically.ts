import { fileURLToPath } from "node:url";
import { diskFiles } from "../upstream/replay/recording_files.ts";
import { UsageError } from "../cli/run_command.ts";

/** A reader sees the old file or the new one, never a part. */
export async function writeAtomically(file: string | URL, content: string | Uint8Array): Promise<void> {
  const path = typeof file === "string" ? file : fileURLToPath(file);
  try {
    await diskFiles.write(path, content);
  } catch (cause) {
    throw new UsageError(`Cannot write ${path}: ${(cause as Error).message.split(":")[0]}`, { cause });
  }
}
