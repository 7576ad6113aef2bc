/** `deno task package [--out FOLDER]`: the proxy as a folder that needs Deno and nothing else. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import config from "../../deno.json" with { type: "json" };
import { DIST } from "../transport/pages/pages_from.ts";
import { NAME, VERSION } from "../version.ts";
import { buildPages } from "./pages/build_pages.ts";
import { PROJECT_ROOT } from "../cli/page_sources.ts";
import { runCommand, UsageError } from "../cli/run_command.ts";
import { thirdPartyLicenses } from "./third_party_licenses.ts";
import { typedPath } from "./typed_path.ts";

const ROOT = fileURLToPath(PROJECT_ROOT);
const COMMAND = `${NAME}.js`;
const SHEBANG = "#!/usr/bin/env -S deno run --no-config --allow-read --allow-env --allow-run\n";
const [LAUNCHER, SERVER, STDIO] = ["server/cli/main.ts", "server/main.ts", "server/stdio.ts"];
const PAGE_PACKAGES = ["preact", "marked", "zod"];

await runCommand(async (args) => {
  const { values } = parseArgs({ args, options: { out: { type: "string" } } });
  const folder = join(values.out ? typedPath(values.out) : fileURLToPath(DIST), NAME);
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
  console.log(`Packaged ${NAME} ${VERSION}. Copy the folder anywhere, and run:\n  ${join(folder, COMMAND)}`);
  return 0;
});

async function build(folder: string): Promise<void> {
  const command = join(folder, COMMAND);
  // Split, so that the tokenizer, the Redis client and the live upstream still load only on need.
  await bundle("--minify", "--code-splitting", "--outdir", folder, SERVER, STDIO);
  await bundle("--minify", "--output", command, LAUNCHER);
  await Deno.writeTextFile(command, SHEBANG + await Deno.readTextFile(command), { mode: 0o755 });
  await Deno.writeTextFile(
    join(folder, "deno.json"),
    JSON.stringify({ lock: false, unstable: config.unstable }),
  );
  await buildPages(pathToFileURL(join(folder, "pages/")));

  const sources = [
    ...(await Promise.all([LAUNCHER, SERVER, STDIO].map(sourcesOf))).flat(),
    ...PAGE_PACKAGES.map((name) => fileURLToPath(import.meta.resolve(name))),
  ];
  await Deno.writeTextFile(join(folder, "THIRD_PARTY_LICENSES.txt"), thirdPartyLicenses(sources));
  for (const name of ["LICENSE", ".env.example"].filter((name) => existsSync(join(ROOT, name)))) {
    await Deno.copyFile(join(ROOT, name), join(folder, name));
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
