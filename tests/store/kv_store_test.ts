import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { KvStore } from "../../server/store/kv/kv_store.ts";
import { STORE_LIMITS } from "../../server/store/store_limits.ts";
import { openTestKv } from "./open_test_kv.ts";
import { assertOpensVersion1 } from "./opens_version_1.ts";
import sample from "./samples/kv_v1.json" with { type: "json" };
import { storeContract } from "./store_contract.ts";

storeContract("kv", openTestKv);

const kindsOfKeys = async (kv: Deno.Kv) =>
  (await Array.fromAsync(kv.list({ prefix: [] }))).map(({ key }) => key[2]).filter((kind) =>
    kind !== "written"
  );
const twoChunks = () => randomBytes(70_000).toString("base64");

Deno.test("kv: what is dropped leaves no key behind", async () => {
  await using subject = await openTestKv({ ...STORE_LIMITS, entries: 1, totalBytes: 150_000 });
  for (const [conversation, id] of [["a", "1"], ["a", "2"], ["b", "3"]] as const) {
    const body = twoChunks();
    await subject.store.append(conversation, { id, bytes: body.length }, body);
    await subject.pass(1);
    assert.deepEqual(await kindsOfKeys(subject.kv), ["body", "chunk", "entry", "head"]);
  }
});

Deno.test("kv: with no further call, every key expires within three idle times", async () => {
  await using subject = await openTestKv(STORE_LIMITS);
  const body = twoChunks();
  await subject.store.append("log", { id: "a", bytes: body.length }, body);
  await subject.store.setValue("key", body, STORE_LIMITS.idleMs);
  await subject.pass(3 * STORE_LIMITS.idleMs);
  assert.deepEqual(await kindsOfKeys(subject.kv), []);
});

Deno.test("kv: a conversation stored in version 1 opens", async () => {
  const kv = await Deno.openKv(":memory:");
  for (const { key, value } of sample) {
    await kv.set(
      key,
      value.start ? { ...value, start: new Uint8Array(Buffer.from(value.start, "base64")) } : value,
    );
  }
  const store = new KvStore(kv, { now: () => Date.parse("2026-08-19T10:00:00Z") });
  await assertOpensVersion1(store).finally(() => store.close());
});
