import assert from "node:assert/strict";
import { connect, createServer, type Socket } from "node:net";
import { converse } from "../support/converse.ts";
import { FAKE_TODAY, fakeTutu } from "../support/fake_tutu.ts";
import { serverOf } from "../support/process_table.ts";
import { TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";
import { freePort, LAUNCHER, startProcess, startProxy, waitFor } from "../support/start_process.ts";
import { startRedis } from "../support/start_redis.ts";
import { tempDir } from "../support/temp_dir.ts";
import type { TestClient } from "../support/test_client.ts";

const unix = { ignore: Deno.build.os === "windows" };
const start = (env: Record<string, string>) =>
  startProxy({ TUTU_TODAY: FAKE_TODAY, ...env }, { args: LAUNCHER });

const STORES = {
  kv() {
    const folder = tempDir();
    return { ...folder, env: { TUTU_STORE: "kv", TUTU_KV_PATH: `${folder.path}/conversations.db` } };
  },
  async redis() {
    const redis = await startRedis();
    return { ...redis, env: { TUTU_STORE: redis.url } };
  },
};

/** Kills the server itself, which is the launcher's child, with no chance to clean up. */
async function killServer({ pid, exit }: Awaited<ReturnType<typeof start>>) {
  Deno.kill((await serverOf(pid))!.pid, "SIGKILL");
  await exit;
}

const recovers = (mcp: TestClient) =>
  waitFor("the store", async () => (await converse(mcp)).verdict === "grounded");

for (const [name, open] of Object.entries(STORES)) {
  Deno.test(`${name}: a conversation alternates between two processes and outlives one`, unix, async () => {
    await using store = await open();
    const [first, second] = await Promise.all([start(store.env), start(store.env)]);
    await using _stopFirst = first;
    await using _stopSecond = second;
    await using a = await first.connect("?results=lean");
    await using b = await second.connect();

    const { conversation } = (await a.call("assess_request", { user_request: TRAIN_REQUEST })).json;
    const otherDay = { ...TRAIN_SEARCH, departure_date: "2026-08-27", conversation };
    assert.equal((await b.call("search_rail", otherDay)).json.status, "clarification_required");
    assert.ok(
      (await a.call("search_rail", otherDay)).json._answer_preamble,
      "the repeat is known on the other",
    );

    const next =
      (await b.call("assess_request", { user_request: TRAIN_REQUEST, new_conversation: true })).json;
    const named = { conversation: next.conversation };
    const [row] = (await a.call("search_rail", { ...TRAIN_SEARCH, ...named })).json.offers;
    await killServer(first);

    const original = (await b.call("fetch_resource", { uri: `proxy://refs/${row.ref}` })).json.content;
    const answer = trainAnswer({ offers: [typeof original === "string" ? JSON.parse(original) : original] });
    const verdictOn = async (text: string) =>
      (await b.call("check_groundedness", { answer_text: text, ...named })).json.verdict;
    assert.equal(await verdictOn(answer), "grounded");
    assert.equal(await verdictOn(answer.replace(/от [\d.]+/, "от 77")), "unsupported_claims");
  });

  Deno.test(`${name}: parallel calls through two processes all land in one log`, async () => {
    await using store = await open();
    await using first = await start(store.env);
    await using second = await start(store.env);
    await using a = await first.connect();
    await using b = await second.connect();
    const { conversation } = (await a.call("assess_request", { user_request: TRAIN_REQUEST })).json;
    const search = (mcp: TestClient) => mcp.call("search_rail", { ...TRAIN_SEARCH, conversation });
    const results = await Promise.all(Array.from({ length: 40 }, (_, index) => search(index % 2 ? a : b)));

    // Supplied results are numbered after the conversation's own calls.
    const { claims } = (await b.call("check_groundedness", {
      answer_text: "Билет стоит 77 ₽.",
      tool_result_json: ['{"price": {"amount": 77, "currency": "RUB"}}'],
      conversation,
    })).json;
    assert.equal(claims[0].sources[0].call, results.length + 1);
    assert.doesNotMatch(first.output.stdout + second.output.stdout, /store_/);
  });

  Deno.test(`${name}: an instance that starts while Tutu is down lists the catalog that another saw`, async () => {
    await using store = await open();
    const tutu = fakeTutu().listen();
    await using first = await start({ ...store.env, ...tutu.env });
    await using a = await first.connect();
    const tools = await a.tools();
    await converse(a);
    await tutu.close();
    await using second = await start({ ...store.env, ...tutu.env, TUTU_UPSTREAM_TIMEOUT_S: "1" });
    await using b = await second.connect();
    assert.deepEqual(await b.tools(), tools);
  });
}

Deno.test("the proxy starts while Redis is down, and follows it up, down and up again", async () => {
  const port = freePort();
  await using proxy = await start({ TUTU_STORE: `redis://127.0.0.1:${port}` });
  await using mcp = await proxy.connect();
  for (let round = 0; round < 2; round++) {
    assert.equal((await converse(mcp)).evidence_unavailable, true);
    await using _redis = await startRedis(port);
    await recovers(mcp);
  }
  assert.match(proxy.output.stdout, /"store_down","cause":".*ECONNREFUSED[^]*"store_up"/);
  assert.equal(proxy.output.stderr, "");
});

Deno.test(
  "searches go on while Redis hangs, and its conversations are there when it wakes",
  unix,
  async () => {
    await using redis = await startRedis();
    await using proxy = await start({ TUTU_STORE: redis.url });
    await using mcp = await proxy.connect();
    const search = (await mcp.call("search_rail", TRAIN_SEARCH)).json;
    Deno.kill(redis.pid, "SIGSTOP");
    assert.equal((await converse(mcp)).evidence_unavailable, true);
    Deno.kill(redis.pid, "SIGCONT");
    await recovers(mcp);
    const check = { answer_text: trainAnswer(search), conversation: search._conversation };
    assert.equal((await mcp.call("check_groundedness", check)).json.verdict, "grounded");

    Deno.kill(redis.pid, "SIGSTOP");
    await converse(mcp);
    assert.equal(await proxy.stop(), 0, "a hanging store does not hold up a shutdown");
  },
);

Deno.test("a Redis that is out of memory is named in the log, and the checker says why it cannot", async () => {
  await using redis = await startRedis();
  await using proxy = await start({ TUTU_STORE: redis.url });
  await using mcp = await proxy.connect();
  await redis.command("CONFIG", "SET", "maxmemory", "1");
  assert.equal((await converse(mcp)).evidence_unavailable, true);
  assert.equal((await (await fetch(`${proxy.origin}/readyz`)).json()).store.status, "down");
  await redis.command("CONFIG", "SET", "maxmemory", "0");
  await recovers(mcp);
  await waitFor("the log", () => /"store_down","cause":"OOM[^]*"store_up"/.test(proxy.output.stdout));
  assert.match(proxy.output.stdout, /"store_unavailable".*OOM/);
});

Deno.test("after a failover that leaves the socket open, the proxy finds the new primary", async () => {
  await using old = await startRedis();
  await using next = await startRedis();
  // It plays the name that a failover moves: open sockets stay where they were.
  let primary = old.port;
  const sockets: Socket[] = [];
  const name = createServer((near) => {
    const far = connect(primary, "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  const port = freePort();
  name.listen(port, "127.0.0.1");
  using _closed = { [Symbol.dispose]: () => (name.close(), sockets.forEach((socket) => socket.destroy())) };
  await using proxy = await start({ TUTU_STORE: `redis://127.0.0.1:${port}` });
  await using mcp = await proxy.connect();
  await recovers(mcp);

  await old.command("REPLICAOF", "127.0.0.1", String(next.port));
  assert.equal((await converse(mcp)).evidence_unavailable, true);
  primary = next.port;
  await recovers(mcp);
  await waitFor(
    "the log",
    () => /"store_down","cause":"[^"]*READONLY[^]*"store_up"/.test(proxy.output.stdout),
  );
});

Deno.test(
  "a KV disk that fills up is named in the log, and the checker says why it cannot",
  unix,
  async () => {
    await using store = await STORES.kv();
    // A limit on the size of files stands in for the disk. The first start, without it, fills Deno's caches.
    await (await start(store.env)).stop();
    const limited = ["-c", `trap "" XFSZ; ulimit -f 1000; exec "$0" "$@"`, Deno.execPath(), ...LAUNCHER];
    await using proxy = await startProxy({ TUTU_TODAY: FAKE_TODAY, ...store.env }, {
      command: "sh",
      args: limited,
    });
    await waitFor("the disk to fill", async () => {
      await using mcp = await proxy.connect();
      const { verdict, evidence_unavailable } = await converse(mcp);
      assert.ok(verdict === "grounded" || evidence_unavailable);
      return evidence_unavailable;
    });
    assert.match(proxy.output.stdout, /"store_down","cause":"[^"]*disk/);
  },
);

Deno.test("on Deploy with no database attached, /readyz says so and the log names the cause", async () => {
  const env = { DENO_DEPLOY: "true", DENO_KV_DB_MODE: "memory", TUTU_STORE: "" };
  await using proxy = await startProxy(env, { args: ["run", "-A", "server/deploy.ts"] });
  const reply = await fetch(`${proxy.origin}/readyz`);
  assert.deepEqual([reply.status, (await reply.json()).store], [503, { kind: "kv", status: "down" }]);
  await waitFor("the log", () => /"store_down".*no KV database is attached/.test(proxy.output.stdout));
});

Deno.test("a Redis password is used, and a wrong one is named in the log but never shown", async () => {
  await using redis = await startRedis(freePort(), ["--requirepass", "p@ss word"]);
  const withPassword = (password: string) =>
    start({ TUTU_STORE: `redis://:${password}@127.0.0.1:${redis.port}/2` });
  await using right = await withPassword("p%40ss%20word");
  await using mcp = await right.connect();
  assert.equal((await converse(mcp)).verdict, "grounded");
  await using wrong = await withPassword("mistaken");
  await waitFor("the log line", () => /"store_down".*WRONGPASS/.test(wrong.output.stdout));
  assert.doesNotMatch(wrong.output.stdout + wrong.output.stderr, /mistaken/);
});

Deno.test("a KV file that is no database is named in the log, and searches work", async () => {
  await using store = await STORES.kv();
  await Deno.writeTextFile(store.env.TUTU_KV_PATH, "Notes of somebody's own. ".repeat(50));
  await using proxy = await start(store.env);
  await using mcp = await proxy.connect();
  assert.equal((await converse(mcp)).evidence_unavailable, true);
  assert.match(proxy.output.stdout, /"store_down".*not a database/);
  assert.match(await Deno.readTextFile(store.env.TUTU_KV_PATH), /^Notes/);
});

Deno.test("a KV path with no folder stops the start with one line", async () => {
  using folder = tempDir();
  const env = { TUTU_STORE: "kv", TUTU_KV_PATH: `${folder.path}/missing/kv.db`, TUTU_PROXY_PORT: "0" };
  await using proxy = startProcess(env, { args: LAUNCHER });
  assert.equal(await proxy.exit, 2);
  assert.match(proxy.output.stderr, /^TUTU_KV_PATH must be a file in a folder that exists.*\n$/);
});
