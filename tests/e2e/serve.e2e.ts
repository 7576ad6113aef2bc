import assert from "node:assert/strict";
import { fakeTutu } from "../support/fake_tutu.ts";
import { processTable } from "../support/process_table.ts";
import { TRAIN_SEARCH } from "../support/proxy_on_fake.ts";
import { freePort, LAUNCHER, startProcess, startProxy, waitFor } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";

const unix = { ignore: Deno.build.os === "windows" };

/** The command line of the `deno serve` process on this port. */
async function serverCommand(origin: string) {
  const commands = (await processTable()).map(({ words }) => words);
  return commands.find((words) =>
    words.includes("serve") && words.join(" ").includes(`--port ${new URL(origin).port} `)
  );
}

/** Whether a process with the server's own permission flags may connect to `url`. */
async function mayReach(origin: string, url: string) {
  const flags = (await serverCommand(origin))!.filter((word) => /^(-A|--allow-|--no-prompt)/.test(word));
  using folder = tempDir();
  await Deno.writeTextFile(`${folder.path}/probe.js`, `await fetch(${JSON.stringify(url)});`);
  await using probe = startProcess({}, { args: ["run", ...flags, "probe.js"], cwd: folder.path });
  if (await probe.exit === 0) return true;
  assert.match(probe.output.stderr, /Requires net access/);
  return false;
}

Deno.test("mock mode serves with no network permission, and says how to connect", unix, async () => {
  await using tutu = fakeTutu().listen();
  await using proxy = await startProxy({ TUTU_UPSTREAM_URL: tutu.url, TUTU_TODAY: "2026-08-19" });
  await using mcp = await proxy.connect();
  assert.ok((await mcp.call("search_rail", TRAIN_SEARCH)).json._demo);
  assert.equal(await mayReach(proxy.origin, tutu.url), false);
  assert.match(proxy.output.stdout, /Mode +mock/);
  assert.ok(
    proxy.output.stdout.includes(`claude mcp add --transport http tutu "${proxy.url}?results=lean"\n`),
  );
  assert.equal(proxy.output.stderr, "");
});

Deno.test("live mode may reach the upstream and no other address", unix, async () => {
  await using tutu = fakeTutu().listen();
  await using other = fakeTutu().listen();
  await using proxy = await startProxy(tutu.env);
  await using mcp = await proxy.connect();
  assert.ok((await mcp.call("search_rail", TRAIN_SEARCH)).json.offers);
  assert.deepEqual([await mayReach(proxy.origin, tutu.url), await mayReach(proxy.origin, other.url)], [
    true,
    false,
  ]);
});

Deno.test("the proxy starts while upstream is down, and a call names the outage", async () => {
  const env = { TUTU_PROXY_MODE: "live", TUTU_UPSTREAM_URL: `http://127.0.0.1:${freePort()}/mcp` };
  await using proxy = await startProxy({ ...env, TUTU_UPSTREAM_TIMEOUT_S: "5" });
  await using mcp = await proxy.connect();
  assert.equal((await mcp.call("search_rail", TRAIN_SEARCH)).json.status, "upstream_unavailable");
});

Deno.test("a .env saved on Windows is read, and an exported variable wins over it", async () => {
  await using tutu = fakeTutu().listen();
  using folder = tempDir();
  const port = freePort();
  const lines = [
    '\uFEFFTUTU_PROXY_MODE="Live"',
    `export TUTU_UPSTREAM_URL='${tutu.url}'`,
    "TUTU_PROXY_PORT=1",
    "",
  ];
  await Deno.writeTextFile(`${folder.path}/.env`, lines.join("\r\n"));
  await using proxy = startProcess({ TUTU_PROXY_PORT: String(port) }, { args: LAUNCHER, cwd: folder.path });
  await waitFor("the banner", () => proxy.output.stdout.includes("Claude Code"));
  assert.ok(proxy.output.stdout.includes(`live, through ${new URL(tutu.url).host}`));
  assert.ok(proxy.output.stdout.includes(`127.0.0.1:${port}/mcp`));
});

Deno.test("a bad value, a missing folder and a busy port each get one line and exit code 2", async () => {
  using busy = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const cases: [Record<string, string>, RegExp][] = [
    [{ TUTU_PROXY_MODE: "prod" }, /^TUTU_PROXY_MODE must be mock or live, not "prod"\.\n$/],
    [{ TUTU_FIXTURES_DIR: "no-such-folder" }, /^TUTU_FIXTURES_DIR: .*no-such-folder.*\n$/],
    [
      { TUTU_PROXY_PORT: String(busy.addr.port) },
      /^Port \d+ on 127\.0\.0\.1 is already in use.*TUTU_PROXY_PORT\.\n$/,
    ],
  ];
  for (const [env, line] of cases) {
    await using proxy = startProcess({ TUTU_PROXY_MODE: "mock", TUTU_FIXTURES_DIR: "", ...env });
    assert.equal(await proxy.exit, 2);
    assert.match(proxy.output.stderr, line);
  }
});

Deno.test("SIGTERM lets a request in flight finish, then exits with 0", unix, async () => {
  const [arrived, release] = [Promise.withResolvers<void>(), Promise.withResolvers<undefined>()];
  const answer = () => {
    arrived.resolve();
    return release.promise;
  };
  await using tutu = fakeTutu({ answer }).listen();
  await using proxy = await startProxy(tutu.env);
  await using mcp = await proxy.connect();
  const reply = mcp.call("search_rail", TRAIN_SEARCH);
  await arrived.promise;
  const exit = proxy.stop();
  const closed = () =>
    Deno.connect({ port: Number(new URL(proxy.url).port) }).then((open) => open.close(), () => true);
  await waitFor("the port to close", closed);
  release.resolve(undefined);
  assert.ok((await reply).json.offers);
  assert.equal(await exit, 0);
  assert.equal(JSON.parse(proxy.output.stdout.trim().split("\n").at(-1)!).outcome, "ok");
});

for (const [parent, args] of [["its launcher", LAUNCHER], ["`deno task serve`", undefined]] as const) {
  Deno.test(`the server does not outlive ${parent} when that is killed`, unix, async () => {
    await using proxy = await startProxy({}, { args });
    assert.ok(await serverCommand(proxy.origin));
    await proxy.stop("SIGKILL");
    await waitFor("the server to end", async () => await serverCommand(proxy.origin) === undefined);
  });
}
