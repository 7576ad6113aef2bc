import assert from "node:assert/strict";
import { deno25 } from "../support/deno_2_5.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";
import { LAUNCHER, ROOT, startProxy, waitFor } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";

const unix = { ignore: Deno.build.os === "windows" };

/** An OTLP collector that keeps every export. */
function collector() {
  const exports: Json[] = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    exports.push(await request.json());
    return Response.json({});
  });
  const all = (signal: string, items: string): Json[] =>
    exports.flatMap((one) => one[`resource${signal}`] ?? []).flatMap((one) => one[`scope${signal}`]).flatMap((
      one,
    ) => one[items]);
  /** A metric's latest counts, by the values of their attributes. */
  function counts(name: string) {
    const metric = all("Metrics", "metrics").findLast((metric) => metric.name === name);
    return Object.fromEntries(((metric?.sum ?? metric?.histogram)?.dataPoints ?? []).map((point: Json) => [
      point.attributes.map(({ value }: Json) => Object.values(value)[0]).sort().join(" "),
      Number(point.count ?? point.asDouble ?? point.asInt),
    ]));
  }
  const spans = () => all("Spans", "spans").map(({ name }) => name);
  return {
    url: `http://127.0.0.1:${server.addr.port}`,
    exports,
    counts,
    spans,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}

for (const [version, deno] of [["2.5", deno25], ["today", Deno.execPath]] as const) {
  Deno.test(`on Deno of ${version}, a turn is exported with no word of it and no handle`, unix, async () => {
    await using otlp = collector();
    await using tutu = fakeTutu().listen();
    using folder = tempDir();
    const lines = [
      "OTEL_DENO=true",
      `OTEL_EXPORTER_OTLP_ENDPOINT=${otlp.url}`,
      "OTEL_EXPORTER_OTLP_PROTOCOL=http/json",
      "OTEL_METRIC_EXPORT_INTERVAL=200",
      "OTEL_BSP_SCHEDULE_DELAY=200",
    ];
    await Deno.writeTextFile(`${folder.path}/.env`, lines.join("\n"));
    await using proxy = await startProxy(tutu.env, {
      command: await deno(),
      args: ["run", "--config", `${ROOT}deno.json`, ...LAUNCHER.slice(1)],
      cwd: folder.path,
    });
    await using mcp = await proxy.connect();

    const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
    await mcp.call("search_rail", { ...TRAIN_SEARCH, price_max: 9000 });
    const answer_text = trainAnswer((await mcp.call("search_rail", TRAIN_SEARCH)).json);
    const { trace_url } = (await mcp.call("check_groundedness", { answer_text })).json;
    await mcp.call("check_groundedness", { answer_text });
    await mcp.call("search_rail", { ...TRAIN_SEARCH, page: 2 });
    await mcp.call("Казань", {});
    await waitFor(
      "the last call",
      () =>
        otlp.counts("tutu.call.duration")["invalid_arguments tool_error unknown"] &&
        otlp.spans().includes("tools/call unknown"),
    );

    assert.deepEqual(otlp.counts("tutu.gate.decisions"), { "search_rail stop": 1, "pass search_rail": 2 });
    assert.deepEqual(otlp.counts("tutu.check.verdicts"), { grounded: 2 });
    assert.deepEqual([otlp.counts("tutu.searches"), otlp.counts("tutu.searches.checked")], [{ "": 2 }, {
      "": 1,
    }]);
    assert.equal(otlp.counts("tutu.call.duration")["ok search_rail"], 2);
    assert.ok(otlp.counts("tutu.queue.wait").true >= 2);
    assert.ok(otlp.spans().includes("tools/call search_rail"));
    assert.equal(trace_url, undefined, "Deno would export a trace's URL");
    const exported = JSON.stringify(otlp.exports);
    assert.deepEqual(["Казан", "уходит", conversation].filter((text) => exported.includes(text)), []);
  });
}
