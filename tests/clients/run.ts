/**
 * `deno task test:clients [FILTER]`: installs the real Claude Code, Codex and Gemini CLIs from npm, and runs
 * `whole_turns.ts` where loopback is the only network. It needs Linux with user namespaces, `ip` and npm.
 */
import { cp } from "node:fs/promises";
import { ROOT } from "../support/start_process.ts";

const CLIS = ["@anthropic-ai/claude-code@2.1", "@openai/codex@0.177", "@google/gemini-cli@0.72"];
const PLUGIN_PARTS = [".claude-plugin", ".codex-plugin", "deno.json", "deno.lock", "server", "fixtures"];

async function run(command: string, args: string[], options: Deno.CommandOptions = {}) {
  const { success } = await new Deno.Command(command, { args, ...options }).spawn().status;
  if (!success) throw new Error(`${command} ${args.slice(0, 2).join(" ")} failed`);
}

// Not in the project, which may lie in the home folder that the clients must not see, and Codex refuses /tmp.
const work = Deno.env.get("CLIENTS_DIR") ??
  await Deno.makeTempDir({ dir: "/var/tmp", prefix: "tutu-clients-" });
try {
  await run("npm", ["install", "--silent", "--prefix", work, ...CLIS]);
  await Deno.copyFile(Deno.execPath(), `${work}/node_modules/.bin/deno`);
  await Deno.remove(`${work}/plugin`, { recursive: true }).catch(() => {});
  for (const part of PLUGIN_PARTS) await cp(ROOT + part, `${work}/plugin/${part}`, { recursive: true });
  await run(Deno.execPath(), ["cache", "--quiet", "server/cli/main.ts", "server/stdio.ts"], {
    cwd: `${work}/plugin`,
    env: { DENO_DIR: `${work}/deno` },
  });
  await run(Deno.execPath(), ["cache", "--quiet", "tests/clients/whole_turns.ts"], { cwd: ROOT });
  const test = [Deno.execPath(), "test", "-A", "--no-check", "tests/clients/whole_turns.ts"];
  const filter = Deno.args.flatMap((name) => ["--filter", name]);
  await run("unshare", ["-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...test, ...filter], {
    cwd: ROOT,
    env: { CLIENTS_DIR: work },
  });
} finally {
  if (!Deno.env.has("CLIENTS_DIR")) await Deno.remove(work, { recursive: true });
}
