import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { KvStore } from "../../server/store/kv/kv_store.ts";
import { Seal } from "../../server/store/seal.ts";
import { sealedStore } from "../../server/store/sealed_store.ts";
import { STORE_LIMITS, type StoreLimits } from "../../server/store/store_limits.ts";
import type { Json } from "../support/shared.ts";
import { openTestKv } from "./open_test_kv.ts";
import { assertOpensVersion1 } from "./opens_version_1.ts";
import sample from "./samples/kv_v1.json" with { type: "json" };
import { storeContract } from "./store_contract.ts";
import { typeSecrets } from "./type_secrets.ts";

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
  const now = () => Date.parse("2026-08-19T10:00:00Z");
  const store = sealedStore((format) => new KvStore(kv, { now, format }), now);
  await assertOpensVersion1(store).finally(() => store.close().then(() => kv.close()));
});

/** The same KV, through the seal. */
async function openSealedKv(limits: StoreLimits) {
  const subject = await openTestKv(limits);
  const earlier = new KvStore(subject.kv, { now: () => 0, format: 1 });
  const sealed = (store: KvStore) => sealedStore((format) => format === 2 ? store : earlier, () => 0);
  return { ...subject, store: sealed(subject.store), twin: sealed(subject.twin) };
}

storeContract("sealed kv", openSealedKv, { inOrder: false });

Deno.test("kv: after a whole conversation the store holds no word of it and no secret", async () => {
  await using subject = await openSealedKv(STORE_LIMITS);
  const secrets = await typeSecrets(subject.store);
  const records = await Array.fromAsync(subject.kv.list<Json>({ prefix: [] }));
  const dump = records.map(({ key, value }) => Deno.inspect([key, value]) + Buffer.from(value.start ?? ""))
    .join();
  assert.ok(records.length > 8);
  assert.deepEqual(secrets.filter((secret) => dump.includes(secret)), []);
});

Deno.test("a seal opens with its own secret alone, and not once it is altered", async () => {
  const seal = new Seal("conversation", "secret");
  const [sealed, again] = [await seal.close("Тестов"), await seal.close("Тестов")];
  assert.notEqual(sealed, again);
  assert.equal(await new Seal("conversation", "secret").open(sealed), "Тестов");
  for (const other of [new Seal("conversation", "Secret"), new Seal("body", "secret")]) {
    assert.equal(await other.open(sealed), undefined);
  }
  for (const altered of ["", sealed.slice(0, -4), again.slice(0, 16) + sealed.slice(16)]) {
    assert.equal(await seal.open(altered), undefined);
  }
});
