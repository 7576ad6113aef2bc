import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { testClient } from "./test_client.ts";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const LAUNCHER = ["run", "--allow-read", "--allow-env", "--allow-run", `${ROOT}server/cli/main.ts`];

export interface ProcessOptions {
  readonly command?: string;
  readonly args?: readonly string[];
  readonly cwd?: string;
}

export function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

export async function waitFor(what: string, holds: () => unknown) {
  for (let attempt = 0; attempt < 1_200; attempt++) {
    if (await holds()) return;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** A child process with its output collected; `deno task serve` in the project's root unless told otherwise. */
export function startProcess(env: Record<string, string>, options: ProcessOptions = {}) {
  const { command = Deno.execPath(), args = ["task", "--quiet", "serve"], cwd = ROOT } = options;
  const child = new Deno.Command(command, {
    args: [...args],
    cwd,
    // The tests' own `deno task` has set INIT_CWD, and paths on a command line are relative to it.
    env: { NO_COLOR: "1", INIT_CWD: cwd, ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const output = { stdout: "", stderr: "" };
  const collect = async (name: "stdout" | "stderr") => {
    for await (const text of child[name].pipeThrough(new TextDecoderStream())) output[name] += text;
  };
  let running = true;
  const ended = child.status.finally(() => running = false);
  /** Settles once the process and every child that shares its output have ended. */
  const exit = Promise.all([ended, collect("stdout"), collect("stderr")]).then(([{ code }]) => code);
  const stop = (signal: Deno.Signal = "SIGTERM") => {
    if (running) child.kill(signal);
    return exit;
  };
  return {
    pid: child.pid,
    output,
    exit,
    ended: async () => ({ code: await exit, ...output }),
    stop,
    isRunning: () => running,
    [Symbol.asyncDispose]: async () => void await stop(),
  };
}

/** Runs `deno` with these arguments to its end. */
export const runDeno = (args: readonly string[], env: Record<string, string> = {}, cwd = ROOT) =>
  startProcess(env, { args, cwd }).ended();

/** The real server on a free loopback port, once it answers. A developer's own `.env` cannot make it live. */
export async function startProxy(env: Record<string, string> = {}, options: ProcessOptions = {}) {
  const port = env.TUTU_PROXY_PORT ?? String(freePort());
  const origin = `http://127.0.0.1:${port}`;
  const defaults = {
    TUTU_PROXY_MODE: "mock",
    TUTU_FIXTURES_DIR: "",
    TUTU_STORE: "memory",
    TUTU_PROXY_HOST: "127.0.0.1",
  };
  const process = startProcess({ ...defaults, ...env, TUTU_PROXY_PORT: port }, options);
  await waitFor("/healthz", async () => {
    if (!process.isRunning()) {
      throw new Error(`The proxy exited with ${await process.exit}: ${process.output.stderr}`);
    }
    const health = await fetch(`${origin}/healthz`).catch(() => undefined);
    await health?.body?.cancel();
    return health?.ok;
  });
  return {
    ...process,
    origin,
    url: `${origin}/mcp`,
    connect: (query = "") => connectTo(`${origin}/mcp${query}`),
  };
}

async function connectTo(url: string) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  return testClient(client);
}
