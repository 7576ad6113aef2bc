import { fileURLToPath } from "node:url";
import { VARIABLE_NAMES } from "../../../server/settings/variables.ts";
import { FAKE_TODAY } from "../../support/fake_tutu.ts";
import { processTable, serverOf } from "../../support/process_table.ts";
import { freePort, LAUNCHER, ROOT, waitFor } from "../../support/start_process.ts";
import { CLIENTS } from "./workload.ts";

export type BenchServer = Awaited<ReturnType<typeof startServer>>;

const TICK_MS = 10;

async function startServer(name: string, port: number, args: readonly string[], env = {}) {
  const child = new Deno.Command(Deno.execPath(), { args: [...args], env, cwd: ROOT, stdout: "null" })
    .spawn();
  const health = () => fetch(`http://127.0.0.1:${port}/healthz`).then((reply) => reply.text());
  await waitFor(name, () => health().catch(() => false));
  // Under the launcher, the server is its child.
  const { pid } = await serverOf(child.pid) ?? child;
  return {
    name,
    url: `http://127.0.0.1:${port}/mcp`,
    health,
    residentMiB: async () => (await processTable()).find((row) => row.pid === pid)!.residentKiB / 1024,
    /** The most that it has ever held; NaN where there is no /proc. */
    peakMiB: async () =>
      Number(/VmHWM:\s*(\d+)/.exec(await Deno.readTextFile(`/proc/${pid}/status`).catch(() => ""))?.[1]) /
      1024,
    /** The processor time of all its threads so far; NaN where there is no /proc. */
    async cpuMs() {
      const fields = (await Deno.readTextFile(`/proc/${pid}/stat`).catch(() => "")).split(" ");
      return (Number(fields[13]) + Number(fields[14])) * TICK_MS;
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await child.status;
    },
  };
}

/** Serves a module of this folder. */
export function startModule(name: string, file: string, ...args: string[]) {
  const port = freePort();
  const path = fileURLToPath(new URL(file, import.meta.url));
  return startServer(name, port, [
    "serve",
    "-A",
    "--quiet",
    "--host=127.0.0.1",
    `--port=${port}`,
    path,
    ...args,
  ]);
}

/** Live against the stand-in, with the cache off and nothing taken from a developer's `.env`. */
export function proxyEnvironment(upstream: string) {
  return {
    ...Object.fromEntries(VARIABLE_NAMES.map((name) => [name, ""])),
    OTEL_DENO: "false",
    TUTU_PROXY_MODE: "live",
    TUTU_UPSTREAM_URL: upstream,
    TUTU_UPSTREAM_CONCURRENCY: String(CLIENTS),
    TUTU_CACHE_TTL_S: "0",
    TUTU_TODAY: FAKE_TODAY,
  };
}

export function startBenchProxy(upstream: string) {
  const port = freePort();
  return startServer("proxy", port, LAUNCHER, {
    ...proxyEnvironment(upstream),
    TUTU_PROXY_PORT: String(port),
  });
}

/** As Deno Deploy runs it: no launcher and no flag. */
export function startDeployEntry(upstream: string, env: Record<string, string>) {
  const port = freePort();
  return startServer("proxy", port, ["run", "-A", "server/deploy.ts"], {
    ...proxyEnvironment(upstream),
    TUTU_PROXY_HOST: "127.0.0.1",
    TUTU_PROXY_PORT: String(port),
    TUTU_RATE_LIMIT: "0",
    TUTU_CACHE_TTL_S: "",
    ...env,
  });
}
