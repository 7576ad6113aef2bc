import assert from "node:assert/strict";
import { startProcess, startProxy } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";

/** The official suite's scenarios that need no special tools, by the release that has them. */
const SCENARIOS = [
  ["0.1.16", "server-initialize"],
  ["0.1.16", "ping"],
  ["0.1.16", "tools-list"],
  ["0.1.16", "resources-list"],
  ["0.1.16", "prompts-list"],
  ["0.1.16", "dns-rebinding-protection"],
  ["0.2.0-alpha.12", "http-header-validation", "--spec-version", "2026-07-28"],
] as const;

Deno.test("the MCP conformance suite", async (test) => {
  await using proxy = await startProxy();
  using folder = tempDir();
  for (const [release, scenario, ...flags] of SCENARIOS) {
    await test.step(scenario, async () => {
      const suite = `npm:@modelcontextprotocol/conformance@${release}`;
      const args = [
        "run",
        "-A",
        "--no-config",
        suite,
        "server",
        "--url",
        proxy.url,
        "--scenario",
        scenario,
        ...flags,
      ];
      await using run = startProcess({}, { args, cwd: folder.path });
      assert.equal(await run.exit, 0, run.output.stdout + run.output.stderr);
      assert.match(run.output.stdout, /Passed: ([1-9]\d*)\/\1, 0 failed/);
    });
  }
});
