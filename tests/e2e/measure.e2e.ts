import assert from "node:assert/strict";
import { readOnlyTool } from "../catalog/sample_catalog.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { runDeno } from "../support/start_process.ts";

async function measure(args: string[], env: Record<string, string> = {}) {
  const { code, stdout, stderr } = await runDeno(["task", "-q", "measure", ...args], {
    TUTU_PROXY_MODE: "mock",
    ...env,
  });
  return { code, out: stdout, err: stderr.trim() };
}

Deno.test("measure --live reports a server's catalog, its changed texts and their hashes", async () => {
  const tools = [readOnlyTool("search_rail", "Reworded."), readOnlyTool("search_ferry", "Ferries.")];
  await using server = fakeTutu({ tools }).listen();
  const report = await measure(["--live"], server.env);
  assert.equal(report.code, 0, report.err);
  assert.match(report.out, /has changed since server [\d.]+:\n {2}search_rail\n/);
  assert.match(report.out, /No summary yet.*\n {2}search_ferry\n/);
  const { hashes } = JSON.parse((await measure(["--live", "--hashes"], server.env)).out);
  assert.deepEqual(Object.keys(hashes), ["search_rail"]);
});

Deno.test("measure gives one line and a non-zero exit for bad input and for a server that is down", async () => {
  await using down = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response("<html>", { status: 503 }),
  );
  const env = { TUTU_UPSTREAM_URL: `http://127.0.0.1:${down.addr.port}/mcp`, TUTU_UPSTREAM_TIMEOUT_S: "1" };
  const cases = [
    [["--fixtures", "no/such/folder"], 2, /^--fixtures: .*no\/such\/folder/],
    [["--lve"], 2, /--lve/],
    [["--live"], 1, /^Cannot read the catalog: /],
  ] as const;
  for (const [args, code, message] of cases) {
    const run = await measure([...args], env);
    assert.equal(run.code, code, run.err);
    assert.match(run.err, message);
    assert.doesNotMatch(run.err, /\n/);
  }
});
