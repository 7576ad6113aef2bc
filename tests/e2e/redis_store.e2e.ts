import assert from "node:assert/strict";
import { connectRedis, openRedisStore } from "../../server/store/redis/open_redis_store.ts";
import { KEY_PREFIX } from "../../server/store/redis/redis_scripts.ts";
import { STORE_LIMITS, type StoreLimits } from "../../server/store/store_limits.ts";
import { assertOpensVersion1 } from "../store/opens_version_1.ts";
import sample from "../store/samples/redis_v1.json" with { type: "json" };
import { storeContract } from "../store/store_contract.ts";
import { typeSecrets } from "../store/type_secrets.ts";
import { startRedis } from "../support/start_redis.ts";

/** Time goes by when every key's expiry is brought nearer. */
const AGE_KEYS = `for _, key in ipairs(redis.call('KEYS', '*')) do
  local left = redis.call('PTTL', key)
  if left >= 0 then redis.call('PEXPIRE', key, left - ARGV[1]) end
end`;

async function redisUnderTest(limits: StoreLimits) {
  const redis = await startRedis();
  const open = async () => (await connectRedis({ url: redis.url, limits }))(2);
  const [store, twin] = [await open(), await open()];
  return {
    redis,
    store,
    twin,
    pass: async (ms: number) => void await redis.command("EVAL", AGE_KEYS, "0", String(ms)),
    [Symbol.asyncDispose]: async () => void await Promise.all([store.close(), twin.close(), redis.stop()]),
  };
}

storeContract("redis", redisUnderTest);

Deno.test("redis: every key has our prefix and expires with no further call", async () => {
  await using subject = await redisUnderTest(STORE_LIMITS);
  await subject.store.append("log", { id: "a", bytes: 1 }, "x", "me");
  await subject.store.setValue("key", "x", 1_000);
  const keys = await subject.redis.command<string[]>("KEYS", "*");
  assert.deepEqual(
    keys.sort(),
    ["body:a", "held:log", "log:log", "owners", "sizes", "used", "used:me", "value:key"].map((key) =>
      `${KEY_PREFIX}:2:${key}`
    ),
  );
  await subject.pass(STORE_LIMITS.idleMs);
  assert.deepEqual(await subject.redis.command("KEYS", "*"), []);
});

Deno.test("redis: flushed scripts and evicted bookkeeping do no harm", async () => {
  await using subject = await redisUnderTest({ ...STORE_LIMITS, totalBytes: 25_000 });
  const fill = (id: string) => subject.store.append(id, { id, bytes: 10_000 }, "x".repeat(10_000));
  await Promise.all([fill("a"), fill("b")]);
  await subject.redis.command("SCRIPT", "FLUSH");
  await subject.redis.command("DEL", `${KEY_PREFIX}:2:used`);
  await fill("c");
  await fill("d");
  assert.deepEqual([(await subject.store.read("c")).length, (await subject.store.read("d")).length], [1, 1]);
});

Deno.test("redis: a full server refuses an append and still reads", async () => {
  await using subject = await redisUnderTest(STORE_LIMITS);
  await subject.store.append("log", { id: "a", bytes: 1 }, "x");
  await subject.redis.command("CONFIG", "SET", "maxmemory", "1");
  await assert.rejects(subject.store.append("log", { id: "b", bytes: 0 }), /OOM/);
  assert.deepEqual([await subject.store.read("log"), await subject.store.readBody("a")], [[{
    id: "a",
    bytes: 1,
  }], "x"]);
});

Deno.test("redis: a conversation stored in version 1 opens", async () => {
  await using subject = await redisUnderTest(STORE_LIMITS);
  for (const words of sample) await subject.redis.command(...words);
  const store = await openRedisStore({ url: subject.redis.url });
  await assertOpensVersion1(store).finally(() => store.close());
});

Deno.test("redis: no word and no secret of a conversation ever reaches the server", async () => {
  await using redis = await startRedis();
  using monitor = await Deno.connect({ hostname: "127.0.0.1", port: redis.port });
  await monitor.write(new TextEncoder().encode("MONITOR\r\n"));
  const store = await openRedisStore({ url: redis.url });
  const secrets = await typeSecrets(store).finally(() => store.close());
  await redis.command("ECHO", "the end");
  let seen = "";
  for await (const chunk of monitor.readable.values({ preventCancel: true })) {
    if ((seen += new TextDecoder().decode(chunk)).includes("the end")) break;
  }
  assert.match(seen, /RPUSH/);
  // MONITOR writes the bytes of Cyrillic as escapes.
  assert.deepEqual([...secrets, "\\xd0"].filter((secret) => seen.includes(secret)), []);
});
