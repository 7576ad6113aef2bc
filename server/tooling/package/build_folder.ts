import { cpSync, existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import config from "../../../deno.json" with { type: "json" };
import { LAUNCHER_FLAGS } from "../../cli/layout.ts";
import { PROJECT_ROOT } from "../../cli/page_sources.ts";
import { UsageError } from "../../cli/run_command.ts";
import { NAME } from "../../version.ts";
import { buildPages } from "../pages/build_pages.ts";
import { PAGE_PACKAGES } from "../pages/bundle.ts";
import { thirdPartyLicenses } from "./third_party_licenses.ts";

/** Contents by path, with `/` between folders. */
export type Files = Readonly<Record<string, Uint8Array>>;

export const COMMAND = `${NAME}.js`;

const ROOT = fileURLToPath(PROJECT_ROOT);
const SHEBANG = `#!/usr/bin/env -S deno run --no-config ${LAUNCHER_FLAGS.join(" ")}\n`;
const [LAUNCHER, SERVER, STDIO] = ["server/cli/main.ts", "server/main.ts", "server/stdio.ts"];
/** With these and the `stdio` task, the folder is also the plugin of Claude Code and Codex. */
const PLUGIN = [".claude-plugin", ".codex-plugin", "server/plugin"];

/** The proxy as a folder that needs Deno and nothing else. */
export async function buildFolder(folder: string): Promise<void> {
  const isOurs = existsSync(join(folder, COMMAND));
  if (existsSync(folder) && !isOurs) {
    throw new UsageError(`${folder} exists and is no package: move it away.`);
  }
  // Built beside its place, so that a failed build leaves the earlier package whole.
  const draft = `${folder}.${Deno.pid}.tmp`;
  await Deno.mkdir(draft, { recursive: true });
  try {
    await build(draft);
    if (isOurs) await Deno.remove(folder, { recursive: true });
    await Deno.rename(draft, folder);
  } finally {
    if (existsSync(draft)) await Deno.remove(draft, { recursive: true });
  }
}

export function readFolder(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => Deno.statSync(join(folder, path)).isFile)
    .sort();
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll("\\", "/"), Deno.readFileSync(join(folder, path))]),
  );
}

async function build(folder: string): Promise<void> {
  const command = join(folder, COMMAND);
  // Split, so that the tokenizer, the Redis client and the live upstream still load only on need.
  await bundle("--minify", "--code-splitting", "--outdir", folder, SERVER, STDIO);
  await bundle("--minify", "--output", command, LAUNCHER);
  await Deno.writeTextFile(command, SHEBANG + await Deno.readTextFile(command), { mode: 0o755 });
  const tasks = { stdio: config.tasks.stdio.replace(LAUNCHER, COMMAND) };
  await Deno.writeTextFile(
    join(folder, "deno.json"),
    JSON.stringify({ lock: false, unstable: config.unstable, tasks }),
  );
  await buildPages(pathToFileURL(join(folder, "pages/")));

  const sources = [
    ...(await Promise.all([LAUNCHER, SERVER, STDIO].map(sourcesOf))).flat(),
    ...PAGE_PACKAGES.map((name) => fileURLToPath(import.meta.resolve(name))),
  ];
  await Deno.writeTextFile(join(folder, "THIRD_PARTY_LICENSES.txt"), thirdPartyLicenses(sources));
  for (const path of ["LICENSE", ".env.example", ...PLUGIN]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
}

async function bundle(...args: readonly string[]): Promise<string> {
  const command = new Deno.Command(Deno.execPath(), { args: ["bundle", ...args], cwd: ROOT });
  const { success, stdout, stderr } = await command.output();
  if (!success) throw new Error(`deno bundle failed: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

/** The files that go into a bundle. One that is not minified names each in a comment. */
async function sourcesOf(entry: string): Promise<readonly string[]> {
  const comments = (await bundle(entry)).matchAll(/^\/\/ (.+\.[cm]?js)$/gm);
  return [...comments].map(([, path]) => resolve(ROOT, path!)).filter((path) => existsSync(path));
}
