import { fileURLToPath } from "node:url";
import { UsageError } from "../run_command.ts";

/** A reader sees the old file or the new one, never a part. */
export async function writeAtomically(file: URL, text: string): Promise<void> {
  const draft = new URL(`.${crypto.randomUUID()}.tmp`, file);
  try {
    await Deno.mkdir(new URL(".", file), { recursive: true });
    await Deno.writeTextFile(draft, text);
    await Deno.rename(draft, file);
  } catch (cause) {
    await Deno.remove(draft).catch(() => {});
    throw new UsageError(`Cannot write ${fileURLToPath(file)}: ${(cause as Error).message.split(":")[0]}`, {
      cause,
    });
  }
}
