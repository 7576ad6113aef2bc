import assert from "node:assert/strict";
import { permissionFlags } from "../../server/cli/permissions.ts";
import { parseSettings } from "../../server/settings/parse_settings.ts";

const granted = (env: Record<string, string>) =>
  permissionFlags(parseSettings(env)).filter((flag) => /^--allow-(?!env=)/.test(flag));

Deno.test("the demo needs no permission but its own variables", () => {
  assert.deepEqual(granted({}), []);
});

Deno.test("a replay may read its folder and nothing else", () => {
  assert.deepEqual(granted({ TUTU_FIXTURES_DIR: "/data/a,b" }), ["--allow-read=/data/a,,b"]);
});

Deno.test("live mode may reach one host on one port, and no recordings", () => {
  assert.deepEqual(granted({ TUTU_PROXY_MODE: "live", TUTU_FIXTURES_DIR: "/data" }), [
    "--allow-net=mcp.tutu.ru:443",
  ]);
  assert.deepEqual(granted({ TUTU_PROXY_MODE: "live", TUTU_UPSTREAM_URL: "http://[::1]:9000/mcp" }), [
    "--allow-net=[::1]:9000",
  ]);
});
