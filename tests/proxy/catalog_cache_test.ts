import assert from "node:assert/strict";
import { Failure } from "../../server/mcp/failure.ts";
import { DEFAULT_PROFILE } from "../../server/mcp/profile.ts";
import { CatalogCache, type CatalogCacheOptions } from "../../server/proxy/catalog_cache.ts";
import { MemoryStore } from "../../server/store/memory_store.ts";
import type { Upstream } from "../../server/upstream/port.ts";
import { openProxy } from "../support/open_proxy.ts";

const VIEW = { era: "legacy", profile: DEFAULT_PROFILE } as const;
const TTL_MS = 900_000;

function setUp(options: Partial<CatalogCacheOptions> = {}) {
  const state = { time: 0, fetches: 0, down: false, names: ["first"] };
  const upstream = {
    catalog() {
      state.fetches++;
      if (state.down) {
        return Promise.reject(new Failure("upstream_unavailable", "Down.", { nextStep: "Wait." }));
      }
      const tools = state.names.map((name) => ({
        name,
        inputSchema: { type: "object" },
        annotations: { readOnlyHint: true },
      }));
      return Promise.resolve({ server: { name: "s", version: "1" }, instructions: "", tools });
    },
  } as unknown as Upstream;
  const cache = new CatalogCache({
    upstream,
    ttlMs: TTL_MS,
    readOnly: false,
    now: () => state.time,
    log() {},
    ...options,
  });
  const names = async () => (await cache.listed(VIEW)).tools.slice(0, -2).map(({ name }) => name);
  return { state, upstream, cache, names };
}

Deno.test("the catalog is fetched and built once until it expires", async () => {
  const { state, cache, names } = setUp();
  const [one, two] = await Promise.all([cache.listed(VIEW), cache.listed(VIEW)]);
  assert.equal(one, two);
  state.names = ["first", "second"];
  assert.deepEqual([await names(), state.fetches], [["first"], 1]);
  state.time += TTL_MS;
  assert.deepEqual(await names(), ["first", "second"]);
});

Deno.test("a stale catalog is served through an outage, without a fetch for every listing", async () => {
  const { state, names } = setUp();
  await names();
  Object.assign(state, { down: true, time: TTL_MS });
  assert.deepEqual([await names(), await names(), state.fetches], [["first"], ["first"], 2]);
  Object.assign(state, { down: false, time: TTL_MS + 10_000, names: ["second"] });
  assert.deepEqual(await names(), ["second"]);
});

Deno.test("a call to a tool that upstream has just added refreshes the catalog, but wrong names do not hammer it", async () => {
  const { state, cache } = setUp();
  await cache.find("first");
  Object.assign(state, { time: 10_000, names: ["first", "second"] });
  assert.equal((await cache.find("second"))?.name, "second");
  assert.deepEqual([await cache.find("third"), await cache.find("fourth"), state.fetches], [
    undefined,
    undefined,
    2,
  ]);
});

Deno.test("an instance that starts during an outage serves the catalog that another left in the store", async () => {
  const backup = { store: new MemoryStore({ now: () => 0 }), key: "catalog" };
  await setUp({ backup }).names();
  const { state, names } = setUp({ backup });
  state.down = true;
  assert.deepEqual(await names(), ["first"]);
});

Deno.test("with no catalog at all a client still connects, is told why, and recovers with upstream", async () => {
  const { state, upstream } = setUp();
  state.down = true;
  await using proxy = await openProxy({}, { upstream });
  const mcp = await proxy.connect();
  assert.match(mcp.client.getInstructions(), /assess_request/);
  await assert.rejects(mcp.tools(), /Down\. Wait\./);
  assert.equal((await mcp.call("first")).json.status, "upstream_unavailable");
  state.down = false;
  assert.equal((await mcp.tools()).length, 3);
});
