/// <reference lib="dom" />
import assert from "node:assert/strict";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { copyProject } from "../support/copy_project.ts";
import { FAKE_TODAY, fakeTutu } from "../support/fake_tutu.ts";
import { TRAIN_SEARCH } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";
import { ROOT, runDeno, startProcess, startProxy } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";
import { testClient } from "../support/test_client.ts";
import { eventually, openBrowser } from "./open_browser.ts";

const unix = { ignore: Deno.build.os === "windows" };
const KEY = "a-key-of-sixteen-characters";

/** What the Copy buttons of the quick start give, in both languages. */
async function copiedSnippets(origin: string) {
  const copied = new Set<string>();
  await using browser = await openBrowser();
  for (const name of ["quick-start", "ru/quick-start"]) {
    await browser.visit(`${origin}/#${name}`, async (page) => {
      await page.getByRole("searchbox").waitFor();
      for (const snippet of await page.locator(".snippet:visible").all()) {
        await snippet.getByRole("button").click();
        const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
        await eventually(clipboard, await snippet.locator("pre").textContent());
        copied.add(await clipboard());
      }
    }, { permissions: ["clipboard-read", "clipboard-write"] });
  }
  return [...copied];
}

async function shell(line: string, cwd = ROOT, env = {}) {
  const { code, stdout, stderr } = await startProcess(env, { command: "bash", args: ["-c", line], cwd })
    .ended();
  assert.equal(code, 0, stderr);
  return stdout;
}

/** The server that a snippet adds, as its client reads it. A shell function stands in for `claude`. */
async function serverOf(snippet: string): Promise<Json> {
  if (snippet.startsWith("{")) return JSON.parse(snippet.replace("${env:TUTU_API_KEY}", KEY)).mcpServers.tutu;
  const words = await shell(`claude() { printf '%s\\n' "$@"; }\n${snippet}`, ROOT, { TUTU_API_KEY: KEY });
  const many = { type: "string", multiple: true } as const;
  const { values: { transport, env = [], header = [] }, positionals: [mcp, add, name, target, ...args] } =
    parseArgs({
      args: words.trim().split("\n"),
      options: { transport: { type: "string" }, env: many, header: many },
      allowPositionals: true,
    });
  assert.deepEqual([mcp, add, name], ["mcp", "add", "tutu"]);
  return transport === "http"
    ? { url: target, headers: Object.fromEntries(header.map((line) => line.split(": "))) }
    : { command: target, args, env: Object.fromEntries(env.map((pair) => pair.split("="))) };
}

/** Searches as a desktop client would: from another folder, and with no Deno on the PATH. */
async function searchThrough({ url, headers, command, args, env }: Json) {
  using folder = tempDir();
  const client = new Client({ name: "test", version: "1" });
  const bare = { PATH: "", DENO_DIR: Deno.env.get("DENO_DIR") ?? "", ...env };
  await client.connect(
    url
      ? new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } })
      : new StdioClientTransport({ command, args, env: bare, cwd: folder.path, stderr: "ignore" }),
  );
  await using mcp = testClient(client);
  const { json } = await mcp.call("search_rail", TRAIN_SEARCH);
  assert.ok(json.offers.length > 0);
  return json;
}

const isConfig = (snippet: string) => /^(\{|claude )/.test(snippet);

Deno.test("each snippet of the served quick start works as pasted", unix, async (t) => {
  await using clone = await copyProject();
  using cache = tempDir();
  const fake = fakeTutu();
  await using tutu = fake.listen();
  const env = { TUTU_TODAY: FAKE_TODAY, TUTU_UPSTREAM_URL: tutu.url };
  await using proxy = await startProxy(env, { cwd: clone.path });
  const snippets = await copiedSnippets(proxy.origin);
  assert.equal(snippets.filter(isConfig).length, 3);

  for (const snippet of snippets) {
    await t.step(snippet.replace(/\s+/g, " ").slice(0, 70), async () => {
      if (isConfig(snippet) || snippet.includes(" config ")) {
        const config = isConfig(snippet) ? snippet : await shell(snippet, clone.path, env);
        const search = await searchThrough(await serverOf(config));
        assert.ok(search._demo && search.offers[0].ref, "a lean demo result");
        return assert.deepEqual(fake.calls, []);
      }
      if (snippet.includes("inspector")) {
        return assert.match(await shell(snippet, cache.path), /"search_rail"/);
      }
      const lines = snippet.split("\n");
      for (const line of lines.slice(0, -1)) await shell(line, clone.path);
      await using started = await startProxy({ ...env, npm_config_cache: cache.path }, {
        command: "bash",
        args: ["-c", lines.at(-1)!],
        cwd: clone.path,
      });
      await searchThrough(started);
      assert.equal(fake.calls.splice(0).length, snippet.includes("=live") ? 1 : 0);
    });
  }
});

Deno.test("a live server's page and the config command keep its mode and upstream", unix, async () => {
  const fake = fakeTutu();
  await using tutu = fake.listen();
  await using proxy = await startProxy(tutu.env);
  const configs = (await copiedSnippets(proxy.origin)).filter((snippet) => snippet.includes('"command"'));
  for (const client of ["claude-code", "claude-desktop", "cursor"]) {
    const { stdout, stderr } = await runDeno(["task", "--quiet", "config", client], tutu.env);
    assert.match(stderr, /^Mode: live/);
    configs.push(stdout);
  }
  for (const config of configs) {
    const server = await serverOf(config);
    assert.equal(server.env.TUTU_UPSTREAM_URL, tutu.url);
    await searchThrough(server);
  }
  assert.equal(fake.calls.length, 4);

  const wrong = await runDeno(["task", "--quiet", "config", "vim"]);
  assert.deepEqual([wrong.code, wrong.stdout], [2, ""]);
  assert.match(wrong.stderr, /one of claude-code, claude-desktop, cursor, not "vim"/);
});

Deno.test(
  "a public server's page reveals no path or key, and its snippets send the user's key",
  unix,
  async () => {
    await using proxy = await startProxy({
      TUTU_ALLOWED_HOSTS: "tutu.test",
      TUTU_API_KEYS: KEY,
      TUTU_TODAY: FAKE_TODAY,
    });
    const html = await (await fetch(proxy.origin)).text();
    assert.deepEqual([ROOT, dirname(Deno.execPath()), KEY].filter((secret) => html.includes(secret)), []);
    const configs = (await copiedSnippets(proxy.origin)).filter(isConfig);
    assert.equal(configs.length, 2);
    for (const config of configs) await searchThrough(await serverOf(config));
  },
);

Deno.test("a local server's page does not show an upstream's password", async () => {
  await using tutu = fakeTutu().listen();
  await using proxy = await startProxy({ ...tutu.env, TUTU_UPSTREAM_URL: `${tutu.url}?token=${KEY}` });
  const html = await (await fetch(proxy.origin)).text();
  assert.ok(html.includes('<code data-client="claude-desktop"></code>') && !html.includes(KEY));
});
