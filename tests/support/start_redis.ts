import { createClient } from "redis";
import { freePort, startProcess, waitFor } from "./start_process.ts";

/** A Redis server of the test's own, on loopback, that saves nothing. */
export async function startRedis(port = freePort(), options: readonly string[] = []) {
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", ...options];
  const process = startProcess({}, { command: "redis-server", args });
  await waitFor("Redis", () => {
    if (!process.isRunning()) throw new Error(`Redis exited: ${process.output.stdout}`);
    return process.output.stdout.includes("Ready to accept connections");
  });
  const url = `redis://127.0.0.1:${port}`;

  async function command<Reply>(...words: string[]) {
    const client = await createClient({ url, RESP: 2, socket: { reconnectStrategy: false } }).connect();
    try {
      return await client.sendCommand<Reply>(words);
    } finally {
      client.destroy();
    }
  }
  // SIGKILL ends a server that a test has paused too.
  return {
    ...process,
    port,
    url,
    command,
    [Symbol.asyncDispose]: async () => void await process.stop("SIGKILL"),
  };
}
