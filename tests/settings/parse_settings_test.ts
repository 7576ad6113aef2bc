import assert from "node:assert/strict";
import { parseSettings } from "../../server/settings/parse_settings.ts";

Deno.test("with nothing set, the proxy is a local demo on port 8800", () => {
  const { mode, host, port, fixturesDir, rateLimit, traces, store, upstreamTimeoutMs } = parseSettings({});
  assert.deepEqual(
    [mode, host, port, fixturesDir, rateLimit, traces, store, upstreamTimeoutMs],
    ["mock", "127.0.0.1", 8800, undefined, 0, true, { kind: "memory" }, 30_000],
  );
});

Deno.test("case, padding, a decimal comma and an empty value are forgiven", () => {
  const settings = parseSettings({
    TUTU_PROXY_MODE: " Live ",
    TUTU_READ_ONLY: "YES",
    TUTU_STORE: "KV",
    TUTU_UPSTREAM_TIMEOUT_S: "2,5",
    TUTU_TODAY: "",
  });
  assert.deepEqual(
    [settings.mode, settings.readOnly, settings.store.kind, settings.upstreamTimeoutMs, settings.today],
    ["live", true, "kv", 2_500, undefined],
  );
});

Deno.test("PORT is only the fallback, and is not judged when it is not used", () => {
  assert.equal(parseSettings({ PORT: "9000" }).port, 9000);
  assert.equal(parseSettings({ PORT: "tcp://db:5432", TUTU_PROXY_PORT: "9001" }).port, 9001);
});

Deno.test("a public bind, a tunnel's host or a reverse proxy turns traces off and the rate limit on", () => {
  for (
    const env of [
      { TUTU_PROXY_HOST: "0.0.0.0" },
      { TUTU_ALLOWED_HOSTS: "localhost, tunnel.example.com" },
      { TUTU_TRUSTED_PROXIES: "1" },
    ]
  ) {
    const { traces, rateLimit } = parseSettings(env);
    assert.deepEqual({ traces, rateLimit }, { traces: false, rateLimit: 600 }, JSON.stringify(env));
  }
  assert.equal(parseSettings({ TUTU_PROXY_HOST: "[::1]", TUTU_ALLOWED_HOSTS: "localhost" }).traces, true);
});

Deno.test("hosts and origins may be pasted as URLs", () => {
  const { allowedHosts, allowedOrigins } = parseSettings({
    TUTU_ALLOWED_HOSTS: "https://Tutu.Example.com/mcp, b.example:8800 *.c.example",
    TUTU_ALLOWED_ORIGINS: "https://app.example.com/,vscode-webview://abc",
  });
  assert.deepEqual(allowedHosts, ["tutu.example.com", "b.example", "*.c.example"]);
  assert.deepEqual(allowedOrigins, ["https://app.example.com", "vscode-webview://abc"]);
});

Deno.test("a bad value gets one line that names the variable and the value", () => {
  const bad = {
    TUTU_PROXY_MODE: "prod",
    TUTU_PROXY_HOST: "localhost:8800",
    TUTU_PROXY_PORT: "70000",
    PORT: "0x50",
    TUTU_UPSTREAM_URL: "mcp.tutu.ru",
    TUTU_UPSTREAM_TIMEOUT_S: "0",
    TUTU_UPSTREAM_CONCURRENCY: "1.5",
    TUTU_CACHE_TTL_S: "-1",
    TUTU_TODAY: "2026-02-30",
    TUTU_STORE: "postgres",
    TUTU_READ_ONLY: "may\nbe",
    TUTU_ALLOWED_HOSTS: "a.*.example",
    TUTU_ALLOWED_ORIGINS: "app.example.com",
    TUTU_RATE_LIMIT: "lots",
  };
  for (const [name, value] of Object.entries(bad)) {
    assert.throws(() => parseSettings({ [name]: value }), ({ message }: Error) => {
      assert.match(message, new RegExp(`^${name} must be [^\n]+$`));
      return message.includes(JSON.stringify(value));
    });
  }
});

Deno.test("a bad URL with a password in it is not repeated", () => {
  assert.throws(
    () => parseSettings({ TUTU_STORE: "reddis://:hunter2@db" }),
    ({ message }: Error) => message.startsWith("TUTU_STORE") && !message.includes("hunter2"),
  );
});
