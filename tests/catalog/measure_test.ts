import assert from "node:assert/strict";
import reviewed from "../../server/catalog/summaries/reviewed_hashes.json" with { type: "json" };
import { toolTable } from "../../server/tooling/measure/catalog_tables.ts";
import { measureOptions } from "../../server/tooling/measure/measure_options.ts";
import { measureReport, taskCosts } from "../../server/tooling/measure/measure_report.ts";
import { measuredData } from "../../server/tooling/measure/measured_data.ts";
import { type Cost, Reader } from "../../server/tooling/measure/reader.ts";
import { plainHandler } from "../../server/transport/plain_handler.ts";
import { textSize } from "../../server/tooling/measure/size.ts";
import { proseHashes, summaryDrift } from "../../server/tooling/measure/summary_drift.ts";
import { taskTable } from "../../server/tooling/measure/task_table.ts";
import { openUpstream } from "../../server/compose.ts";
import type { Catalog } from "../../server/mcp/tool.ts";
import { jsonResult, textResult } from "../../server/mcp/tool_result.ts";
import type { Upstream } from "../../server/upstream/port.ts";
import { hasShared, sharedPath } from "../support/shared.ts";
import { readOnlyTool, recordedCatalog, SAMPLE, text } from "./sample_catalog.ts";

const served = (catalog: Catalog) => ({ ...catalog, server: { name: "tutu", version: "1" } });
const settingsOf = (args: string[], env: Record<string, string> = {}) => measureOptions(args, env)!.settings;
const demoSettings = () => settingsOf([], { TUTU_TODAY: "2027-03-01" });

Deno.test("a size counts UTF-8 bytes, and a tokenizer's own marker as plain text", () => {
  assert.equal(textSize("купе").bytes, 8);
  assert.ok(textSize("<|endoftext|>").tokens > 1);
});

Deno.test("each request pays again for the catalog, the results and what the model wrote", async () => {
  const { upstream } = await openUpstream(demoSettings());
  await using reader = await Reader.open(plainHandler(upstream));
  const call = { name: "get_rail_instructions", arguments: {} };
  const [catalog, written] = [reader.tokens, textSize(JSON.stringify(call)).tokens];
  await reader.read(call);
  reader.write("Да");
  assert.ok(reader.tokens > catalog);
  assert.deepEqual(reader.cost, {
    requests: 2,
    input: catalog + reader.tokens + written,
    output: written + 1,
  });
});

Deno.test("the table has each tool, marks token counts as offline and says what is kept whole", () => {
  const table = toolTable(SAMPLE);
  assert.match(table, /^search_bus +\d+ +\d+ +~\d+ +~\d+ +\+\d+%$/m);
  assert.match(table, /^assess_request +- +\d+ +- +~\d+$/m);
  assert.match(table, /^register_checkout_passengers \(writes, kept whole\)/m);
  assert.match(table, /\ntotal +[\d,]+ +[\d,]+ +~[\d,]+ +~[\d,]+ /);
});

Deno.test("drift names reworded texts, new tools and fields, and what has gone, but not rewrapping", () => {
  const catalog = (...tools: Catalog["tools"]) => served({ instructions: "", tools });
  const before = catalog(
    readOnlyTool("search_rail", "All trains.", { origin: text("A city."), page: text("A page.") }),
    readOnlyTool("search_bus", "Buses."),
  );
  const after = catalog(
    readOnlyTool("search_rail", "All\n  trains.", { origin: text("A station."), pets: text("Pets.") }),
    readOnlyTool("search_bus", "Coaches."),
    readOnlyTool("search_ferry", "Ferries.", { port: text("A port.") }),
  );
  assert.deepEqual(summaryDrift(after, proseHashes(before)), {
    changed: ["search_rail.origin", "search_bus"],
    unsummarised: ["search_rail.pets", "search_ferry"],
    gone: ["search_rail.page"],
  });
});

Deno.test("the stored hashes are those of the recorded catalog", { ignore: !hasShared }, () => {
  assert.deepEqual(proseHashes(served(recordedCatalog())).hashes, reviewed.hashes);
});

Deno.test("a source flag overrides the settings, and two of them are refused", () => {
  const fixtures = settingsOf(["--fixtures", "here"], { TUTU_PROXY_MODE: "live", TUTU_STORE: "kv" });
  assert.deepEqual([fixtures.mode, fixtures.fixturesDir, fixtures.store.kind], ["mock", "here", "memory"]);
  assert.equal(settingsOf(["--live"], { TUTU_FIXTURES_DIR: "here" }).mode, "live");
  assert.throws(() => settingsOf(["--live", "--fixtures", "here"]), /not both/);
  assert.throws(() => settingsOf(["--fixtures="]), /needs a folder/);
});

Deno.test("on the demo data every task is measured, and the figures are said not to be Tutu's", async () => {
  const settings = demoSettings();
  const report = (await Array.fromAsync(measureReport(settings, await openUpstream(settings)))).join("\n");
  assert.match(report, /not Tutu's/);
  assert.doesNotMatch(report, /Not measured|upstream text has changed/);
  assert.equal(report.match(/^ {2}lean\+host +\d+ +~[\d,]+ +~[\d,]+ +[-+]?\d+%$/gm)?.length, 5);
});

Deno.test("a task whose call fails is named with the reason and left out of the total", async () => {
  const settings = demoSettings();
  const { upstream: demo, today } = await openUpstream(settings);
  const upstream: Upstream = {
    ...demo,
    callTool: (call, options) =>
      call.name === "search_avia"
        ? demo.callTool(call, options)
        : Promise.resolve(textResult("Closed.", true)),
  };
  const failed = await taskCosts(settings, { upstream, today });
  assert.deepEqual(failed.map((cost) => "problem" in cost && cost.problem), [
    "search_rail: Closed.",
    "search_hotels: Closed.",
    false,
    "search_multitransport: Closed.",
  ]);
  const cost = (input: number) => ({ requests: 2, input, output: 10 });
  const one = { task: "one", direct: cost(1_000), profiles: [500, 400, 300, 1_200, 100].map(cost) };
  const table = taskTable([failed[0]!, one, one]);
  assert.match(table, /^total: direct +4 +~2,000 +~20\s+default +4 +~1,000 +~20 +-50%$/m);
  assert.match(table, /^Not measured, cheapest train with a link: search_rail: Closed\.$/m);
});

Deno.test(
  "on the recordings the three ways add two, one and no requests, and lean cuts the tokens",
  { ignore: !hasShared },
  async () => {
    const settings = settingsOf(["--fixtures", sharedPath("recordings/0.38")]);
    const costs = await taskCosts(settings, await openUpstream(settings));
    assert.equal(costs.length, 4);
    for (const cost of costs) {
      assert.ok("direct" in cost, JSON.stringify(cost));
      const [plain, , lean, , host] = cost.profiles as [Cost, Cost, Cost, Cost, Cost];
      const added = [plain, lean, host].map(({ requests }) => requests - cost.direct.requests);
      assert.deepEqual(added, [2, 1, 0], cost.task);
      assert.ok(cost.direct.input > lean.input && lean.input > host.input, cost.task);
      assert.ok(lean.output > host.output * 1.5, "the model writes a checked answer twice");
    }
  },
);

Deno.test("rows that the lean profile holds back are fetched and counted", async () => {
  const settings = demoSettings();
  const { upstream: demo, today } = await openUpstream(settings);
  const offers = [1, 2, 3, 4, 5].map((amount) => ({
    transport: "avia",
    price: { amount, currency: "RUB" },
    remark: `rule ${amount} `.repeat(2_400),
  }));
  const upstream: Upstream = {
    ...demo,
    callTool: ({ name }) => Promise.resolve(jsonResult({ offers, meta: {} }, !name.includes("avia"))),
  };
  const flight = (await taskCosts(settings, { upstream, today }))[2]!;
  assert.ok("profiles" in flight, JSON.stringify(flight));
  const { tokens } = textSize(JSON.stringify(offers));
  assert.ok(
    tokens > 30_000 && flight.profiles.every(({ input }) => input > tokens) &&
      flight.profiles[4]!.requests > 4,
    JSON.stringify(flight),
  );
});

Deno.test(
  "recordings with no catalog are said not to give Tutu's figures",
  { ignore: !hasShared },
  async () => {
    const caveat = async (set: string) =>
      (await measuredData(settingsOf(["--fixtures", sharedPath(`recordings/${set}`)]), "2026-08-19")).caveat;
    assert.match((await caveat("field"))!, /not Tutu's/);
    assert.equal(await caveat("0.38"), undefined);
  },
);
