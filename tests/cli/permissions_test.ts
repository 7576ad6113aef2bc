import assert from "node:assert/strict";
import { permissionFlags } from "../../server/cli/permissions.ts";
import { parseSettings } from "../../server/settings/parse_settings.ts";

const granted = (env: Record<string, string>) =>
  permissionFlags(parseSettings(env)).filter((flag) => /^--allow-(?!env=)/.test(flag));

Deno.test("the demo needs no permission but its own variables", () => {
  assert.deepEqual(granted({}), []);
});

Deno.test("a replay may read its folder and nothing else", () => {
  assert.deepEqual(granted({ TUTU_FIXTURES_DIR: "/data/a b" }), ["--allow-read=/data/a b"]);
});

Deno.test("a path with a comma, which no flag can hold, is granted by the folder above it", () => {
  assert.deepEqual(granted({ TUTU_FIXTURES_DIR: "/data/a,b/c" }), ["--allow-read=/data"]);
});

Deno.test("KV gets its file if one is named, and otherwise nothing", () => {
  assert.deepEqual(granted({ TUTU_STORE: "kv" }), []);
  assert.deepEqual(granted({ TUTU_KV_PATH: "/data/kv.db" }), []);
  assert.deepEqual(granted({ TUTU_STORE: "kv", TUTU_KV_PATH: "/data/kv.db" }), [
    "--allow-read=/data/kv.db",
    "--allow-write=/data/kv.db",
  ]);
});

Deno.test("Redis gets its host and port, and its password is in no flag", () => {
  assert.deepEqual(granted({ TUTU_STORE: "rediss://user:secret@db.example/2" }), [
    "--allow-net=db.example:6379",
  ]);
  assert.deepEqual(granted({ TUTU_STORE: "redis://[::1]:7000", TUTU_PROXY_MODE: "live" }), [
    "--allow-net=mcp.tutu.ru:443,[::1]:7000",
  ]);
});

Deno.test("live mode may reach one host on one port, and no recordings", () => {
  assert.deepEqual(granted({ TUTU_PROXY_MODE: "live", TUTU_FIXTURES_DIR: "/data" }), [
    "--allow-net=mcp.tutu.ru:443",
  ]);
  assert.deepEqual(granted({ TUTU_PROXY_MODE: "live", TUTU_UPSTREAM_URL: "http://[::1]:9000/mcp" }), [
    "--allow-net=[::1]:9000",
  ]);
});
