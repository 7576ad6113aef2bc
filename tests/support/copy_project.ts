import { cp } from "node:fs/promises";
import { ROOT } from "./start_process.ts";
import { tempDir } from "./temp_dir.ts";

const PARTS = [
  "deno.json",
  "deno.lock",
  ".env.example",
  "LICENSE",
  ".claude-plugin",
  ".codex-plugin",
  "server",
  "fixtures",
  "site",
  "viewer",
];

/** The project as a new clone has it, with nothing built and no `.env`, in a folder whose name needs quoting. */
export async function copyProject() {
  const folder = tempDir();
  const path = `${folder.path}/мой clone, 1`;
  await Deno.mkdir(path);
  for (const part of PARTS) await cp(ROOT + part, `${path}/${part}`, { recursive: true });
  return { ...folder, path };
}
