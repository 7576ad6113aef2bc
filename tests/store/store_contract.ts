import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { parseExactJson } from "../../server/json/exact_json.ts";
import type { Store } from "../../server/store/port.ts";
import { keptBodies, STORE_LIMITS, type StoreLimits } from "../../server/store/store_limits.ts";

export interface StoreUnderTest extends AsyncDisposable {
  readonly store: Store;
  /** The same data as another instance sees it. */
  readonly twin: Store;
  /** Lets the store's upkeep end and this much time go by. */
  pass(ms: number): Promise<void>;
}

const MINUTE = 60_000;
const { idleMs } = STORE_LIMITS;

const add = (store: Store, conversation: string, id: string, body?: string) =>
  store.append(conversation, { id, bytes: Buffer.byteLength(body ?? "") }, body);
const idsOf = async (store: Store, conversation: string) =>
  (await store.read(conversation)).map(({ id }) => id);
/** Text that no compression makes small, with characters of several bytes across any chunk's edge. */
const noise = (bytes: number) => randomBytes(bytes).toString("base64").replaceAll("A", "я🚆");

/** What every store must do. One that seals keeps no order among appends that are in flight together. */
export function storeContract(
  name: string,
  open: (limits: StoreLimits) => Promise<StoreUnderTest>,
  { inOrder = true } = {},
) {
  function test(
    title: string,
    limits: Partial<StoreLimits>,
    run: (subject: StoreUnderTest) => Promise<void>,
  ) {
    Deno.test(`${name}: ${title}`, async () => {
      await using subject = await open({ ...STORE_LIMITS, ...limits });
      await run(subject);
    });
  }

  test("what was never stored reads as nothing", {}, async ({ store }) => {
    await add(store, "other", "kept", "text");
    await add(store, "other", "bare");
    assert.deepEqual([await store.read("none"), await store.getValue("other")], [[], undefined]);
    for (const id of ["none", "bare", "", "kept more", "x".repeat(5_000)]) {
      assert.equal(await store.readBody(id), undefined);
    }
  });

  test("text comes back exactly, to any instance", {}, async ({ store, twin }) => {
    const texts = ["", '\uFEFF{"a": 1}\r\n', "Москва → Казань 🚆\0\n ", "9007199254740993"];
    for (const [index, text] of texts.entries()) {
      await add(store, "log", `id${index}`, text);
      await store.setValue(`key${index}`, text, MINUTE);
      assert.deepEqual([await twin.readBody(`id${index}`), await twin.getValue(`key${index}`)], [text, text]);
    }
  });

  test("an entry keeps every field, an integer above 2^53 and half an emoji", {}, async ({ store, twin }) => {
    const json = String.raw`{"id":"a","bytes":0,"n":[9007199254740993,0.1,null],"e":{},"text":"я \ud83d\n"}`;
    await store.append("log", parseExactJson(json) as { id: string; bytes: number });
    assert.equal(JSON.stringify(await twin.read("log")), `[${json}]`);
  });

  test("entries, bodies and values may be large", {}, async ({ store, twin }) => {
    const entry = { id: "long", bytes: 0, text: noise(900_000) };
    const [body, value] = [noise(1_500_000), noise(900_000)];
    await store.append("log", entry);
    await add(store, "log", "body", body);
    await store.setValue("key", value, MINUTE);
    assert.ok(JSON.stringify((await twin.read("log"))[0]) === JSON.stringify(entry));
    assert.ok(await twin.readBody("body") === body);
    assert.ok(await twin.getValue("key") === value);
    await twin.setValue("key", "short", MINUTE);
    assert.equal(await store.getValue("key"), "short");
  });

  test("parallel appends all arrive, each instance's in its order", {}, async ({ store, twin }) => {
    const ids = (prefix: string) => Array.from({ length: 25 }, (_, index) => `${prefix}${index}`);
    await Promise.all([
      ...ids("a").map((id, index) => add(store, "log", id, noise(index % 8 === 0 ? 100_000 : 10))),
      ...ids("b").map((id) => add(twin, "log", id)),
    ]);
    const log = await idsOf(store, "log");
    assert.deepEqual(await idsOf(twin, "log"), log);
    assert.equal(new Set(log).size, 50);
    for (const prefix of inOrder ? "ab" : "") {
      assert.deepEqual(log.filter((id) => id.startsWith(prefix)), ids(prefix));
    }
  });

  test("any use keeps a whole conversation alive, for days", {}, async ({ store, twin, pass }) => {
    const entry = { id: "long", bytes: 0, text: noise(70_000) };
    const body = noise(70_000);
    await store.append("log", entry);
    await add(store, "log", "first", body);
    await add(store, "log", "second", "text");
    const uses = [
      () => twin.read("log"),
      () => store.readBody("second"),
      (round: number) => add(twin, "log", `more${round}`),
    ];
    for (let round = 0; round < 24; round++) {
      await pass(idleMs - MINUTE);
      await uses[Math.floor(round / 8)]!(round);
    }
    const log = await store.read("log");
    assert.deepEqual([log.length, log[0]], [11, entry]);
    assert.ok(await store.readBody("first") === body);
  });

  test("an idle conversation is gone with its bodies, and may start anew", {}, async ({ store, pass }) => {
    await add(store, "log", "old", "text");
    await add(store, "busy", "other", "text");
    await pass(idleMs / 2);
    await store.read("busy");
    await pass(idleMs / 2 + 2 * MINUTE);
    assert.deepEqual([await store.readBody("old"), await store.read("log")], [undefined, []]);
    await add(store, "log", "new");
    assert.deepEqual([await idsOf(store, "log"), await store.readBody("old")], [["new"], undefined]);
    assert.equal(await store.readBody("other"), "text");
  });

  test("a value lasts its own time, read or not", {}, async ({ store, pass }) => {
    await store.setValue("short", "1", 2 * MINUTE);
    await store.setValue("long", "2", 10 * idleMs);
    await pass(MINUTE);
    assert.equal(await store.getValue("short"), "1");
    await pass(MINUTE + 1);
    assert.equal(await store.getValue("short"), undefined);
    await pass(9 * idleMs);
    assert.equal(await store.getValue("long"), "2");
  });

  test("bodies go oldest first, and one too large pushes out none", { bodyBytes: 10 }, async ({ store }) => {
    const sizes = { a: 4, b: 4, huge: 11, c: 6 };
    for (const [id, bytes] of Object.entries(sizes)) await add(store, "log", id, "x".repeat(bytes));
    const bodies = await Promise.all(Object.keys(sizes).map((id) => store.readBody(id)));
    assert.deepEqual(bodies, [undefined, "xxxx", undefined, "xxxxxx"]);
    assert.deepEqual(await idsOf(store, "log"), Object.keys(sizes));
    assert.deepEqual([...keptBodies(await store.read("log"), 10)], ["c", "b"]);
  });

  test("entries go oldest first, each with its own body", { entries: 2 }, async ({ store }) => {
    await add(store, "log", "a", "A");
    await add(store, "log", "b");
    await add(store, "log", "c", "C");
    await add(store, "log", "d");
    assert.deepEqual(await idsOf(store, "log"), ["c", "d"]);
    assert.deepEqual([await store.readBody("a"), await store.readBody("c")], [undefined, "C"]);
  });

  test("over the total, the least recently used goes first", { totalBytes: 25_000 }, async (subject) => {
    const { store, twin, pass } = subject;
    const fill = (by: Store, id: string) => () => add(by, id, id, "x".repeat(10_000));
    for (const step of [fill(store, "a"), fill(twin, "b"), () => store.read("a"), fill(twin, "c")]) {
      await step();
      await pass(2 * MINUTE);
    }
    assert.deepEqual([await store.read("b"), await store.readBody("b")], [[], undefined]);
    assert.deepEqual([await idsOf(store, "a"), await idsOf(store, "c")], [["a"], ["c"]]);
  });

  test(
    "the owner who holds most loses first, however old the others' are",
    { totalBytes: 45_000 },
    async (subject) => {
      const { store, twin, pass } = subject;
      const fill = async (by: Store, owner: string, id: string) => {
        await by.append(id, { id, bytes: 10_000 }, "x".repeat(10_000), owner);
        await pass(2 * MINUTE);
      };
      await fill(store, "modest", "early");
      for (let index = 0; index < 8; index++) await fill(twin, "greedy", `flood${index}`);
      await fill(store, "newcomer", "late");
      const ids = ["early", "flood5", "flood6", "flood7", "late"];
      assert.deepEqual((await Promise.all(ids.map((id) => idsOf(store, id)))).flat(), ids.toSpliced(1, 1));
    },
  );

  const tight = { totalBytes: 25_000, bodyBytes: 10_000, entries: 3 };
  test("what was dropped or has expired no longer counts", tight, async ({ store, pass }) => {
    const body = "x".repeat(10_000);
    await add(store, "busy", "early", body);
    await pass(idleMs / 2);
    await add(store, "quiet", "kept", body);
    await pass(idleMs / 2 + 2 * MINUTE);
    for (let index = 0; index < 30; index++) await add(store, "busy", `id${index}`, body);
    await pass(MINUTE);
    assert.deepEqual([await store.readBody("kept"), await store.readBody("id29")], [body, body]);
  });
}
