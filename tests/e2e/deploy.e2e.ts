import assert from "node:assert/strict";
import { request } from "node:http";
import config from "../../deno.json" with { type: "json" };
import { converse } from "../support/converse.ts";
import { copyProject } from "../support/copy_project.ts";
import { deno25 } from "../support/deno_2_5.ts";
import { FAKE_TODAY, fakeTutu } from "../support/fake_tutu.ts";
import { TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";
import { LAUNCHER, startProcess, startProxy, waitFor } from "../support/start_process.ts";
import { startRedis } from "../support/start_redis.ts";

const unix = { ignore: Deno.build.os === "windows" };

/** `fetch` may not set Host. */
function statusUnder(host: string, origin: string) {
  return new Promise((resolve, reject) => {
    request(
      origin,
      { headers: { host }, agent: false },
      (reply) => reply.resume().on("end", () => resolve(reply.statusCode)),
    )
      .on("error", reject).end();
  });
}

/** A stand-in for Tutu that holds its answer back until `release`. */
function slowTutu() {
  const [arrived, release] = [Promise.withResolvers<void>(), Promise.withResolvers<undefined>()];
  const answer = () => (arrived.resolve(), release.promise);
  return {
    ...fakeTutu({ answer }).listen(),
    arrived: arrived.promise,
    release: () => release.resolve(undefined),
  };
}

const stoppedServing = (origin: string) =>
  waitFor("the shutdown", async () => {
    const health = await fetch(`${origin}/healthz`).catch(() => undefined);
    await health?.body?.cancel();
    return !health?.ok;
  });

Deno.test("Deploy's settings in deno.json build and boot a new clone on Deno 2.5", unix, async (t) => {
  const command = await deno25();
  await using clone = await copyProject();
  for (const line of [config.deploy.install, config.deploy.build]) {
    await using step = startProcess({}, { command, args: line.split(" ").slice(1), cwd: clone.path });
    assert.equal(await step.exit, 0, step.output.stderr);
  }
  const boot = (env: Record<string, string> = {}) =>
    startProxy({
      DENO_DEPLOY: "true",
      DENO_DEPLOY_ORG_SLUG: "acme",
      TUTU_STORE: "",
      TUTU_KV_PATH: `${clone.path}/deploy.db`,
      TUTU_TODAY: FAKE_TODAY,
      ...env,
    }, { command, args: ["run", "--allow-all", config.deploy.runtime.entrypoint], cwd: clone.path });

  await t.step("it serves the manual under its own names alone, and no trace", async () => {
    await using app = await boot({ TUTU_ALLOWED_HOSTS: "tutu.example.com" });
    const hosts = [
      "tutu.acme.deno.net",
      "tutu--next.acme.deno.net",
      "tutu.example.com",
      "tutu.other.deno.net",
    ];
    assert.deepEqual(await Promise.all(hosts.map((host) => statusUnder(host, app.origin))), [
      200,
      200,
      200,
      403,
    ]);
    await using mcp = await app.connect();
    const { verdict, trace_url } = await converse(mcp);
    assert.deepEqual([verdict, trace_url], ["grounded", undefined]);
  });

  await t.step("a conversation outlives its instance, and mock mode calls nobody", async () => {
    const tutu = fakeTutu();
    await using listening = tutu.listen();
    await using first = await boot({ TUTU_UPSTREAM_URL: listening.url });
    await using a = await first.connect();
    const search = (await a.call("search_rail", TRAIN_SEARCH)).json;
    await first.stop("SIGKILL");
    await using second = await boot({ TUTU_UPSTREAM_URL: listening.url });
    await using b = await second.connect();
    const check = { answer_text: trainAnswer(search), conversation: search._conversation };
    assert.equal((await b.call("check_groundedness", check)).json.verdict, "grounded");
    assert.ok(search._demo);
    assert.deepEqual(tutu.requests, []);
  });

  await t.step("live mode finishes a search after SIGINT", async () => {
    await using tutu = slowTutu();
    await using app = await boot(tutu.env);
    await using mcp = await app.connect();
    const reply = mcp.call("search_rail", TRAIN_SEARCH);
    await tutu.arrived;
    const exit = app.stop("SIGINT");
    await stoppedServing(app.origin);
    tutu.release();
    assert.ok((await reply).json._conversation);
    assert.equal(await exit, 0);
  });
});

for (const [version, deno] of [["2.5", deno25], ["today", Deno.execPath]] as const) {
  Deno.test(`on Deno of ${version}, serve uses Redis and finishes a search after SIGTERM`, unix, async () => {
    await using redis = await startRedis();
    await using tutu = slowTutu();
    await using proxy = await startProxy({ ...tutu.env, TUTU_STORE: redis.url }, {
      command: await deno(),
      args: LAUNCHER,
    });
    await using mcp = await proxy.connect();
    const reply = mcp.call("search_rail", TRAIN_SEARCH);
    await tutu.arrived;
    const exit = proxy.stop();
    await stoppedServing(proxy.origin);
    tutu.release();
    assert.ok((await reply).json._conversation, "the result was stored");
    assert.equal(await exit, 0);
  });
}
