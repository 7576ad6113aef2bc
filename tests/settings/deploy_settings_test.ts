import assert from "node:assert/strict";
import { deploySettings } from "../../server/settings/deploy_settings.ts";

Deno.test("on Deploy the proxy is a public demo with KV, under its organisation's names", () => {
  const { mode, store, allowedHosts, traces, rateLimit } = deploySettings({ DENO_DEPLOY_ORG_SLUG: "acme" });
  assert.deepEqual(
    [mode, store.kind, allowedHosts, traces, rateLimit],
    ["mock", "kv", ["*.acme.deno.net"], false, 600],
  );
});

Deno.test("on Deploy a setting wins, and a custom domain adds to the app's own names", () => {
  const { mode, store, allowedHosts } = deploySettings({
    TUTU_PROXY_MODE: "live",
    TUTU_STORE: "rediss://db.example",
    TUTU_ALLOWED_HOSTS: "tutu.example.com",
  });
  assert.deepEqual([mode, store.kind, allowedHosts], ["live", "redis", ["tutu.example.com", "*.deno.net"]]);
});
