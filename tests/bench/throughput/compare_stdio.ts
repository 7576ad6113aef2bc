import assert from "node:assert/strict";
import { LAUNCHER, ROOT } from "../../support/start_process.ts";
import { startStdio } from "../../support/start_stdio.ts";
import { tempDir } from "../../support/temp_dir.ts";
import { type BenchServer, proxyEnvironment, startBenchProxy } from "./start_server.ts";
import { percentile, searchArguments, SEARCHES_A_CONVERSATION, turnArguments } from "./workload.ts";

const BRIDGE = "mcp-remote@0.15.1";
const WARM_UPS = 20;
const ROUNDS = 100;

/** Prints the latency of one search at a time, as a desktop client sees it. */
export async function compareStdio(standIn: BenchServer) {
  using folder = tempDir();
  const bridgeTo = (url: string) =>
    startStdio("npx", ["-y", BRIDGE, url, "--transport", "http-only"], folder.path, {
      MCP_REMOTE_CONFIG_DIR: folder.path,
    });
  await using proxy = await startBenchProxy(standIn.url);
  await using ours = await startStdio(
    Deno.execPath(),
    [...LAUNCHER, "stdio"],
    ROOT,
    proxyEnvironment(standIn.url),
  );
  await using direct = await bridgeTo(standIn.url);
  await using bridged = await bridgeTo(proxy.url);
  const paths = [
    { name: "the proxy over stdio", mcp: ours, latencies: [] as number[] },
    { name: "mcp-remote, no proxy", mcp: direct, latencies: [] as number[] },
    { name: "mcp-remote to the proxy", mcp: bridged, latencies: [] as number[] },
  ];

  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    for (const { mcp, latencies } of paths) {
      if (mcp !== direct) {
        await mcp.call("assess_request", { ...turnArguments(round), new_conversation: true });
      }
      for (let page = 0; page < SEARCHES_A_CONVERSATION; page++) {
        const sentAt = performance.now();
        const { content } = await mcp.client.callTool({
          name: "search_rail",
          arguments: searchArguments(round, page),
        });
        if (round >= WARM_UPS) latencies.push(performance.now() - sentAt);
        assert.ok(content[0].text.includes('"offers"'));
      }
    }
  }

  console.log(
    `\nStdio: ${
      ROUNDS * SEARCHES_A_CONVERSATION
    } searches on each path, one at a time and interleaved; ${BRIDGE} on Node.js.\n`,
  );
  console.log(`${"".padEnd(24)}  p50 ms  p99 ms`);
  for (const { name, latencies } of paths) {
    console.log(
      name.padEnd(24) +
        [0.5, 0.99].map((share) => percentile(latencies, share).toFixed(2).padStart(8)).join(""),
    );
  }
}
