import assert from "node:assert/strict";
import { EMPTY_REPORT_SLOT } from "../../server/report/embedded_report.ts";
import { readReport } from "../../server/report/read_report.ts";
import { openProxy } from "../support/open_proxy.ts";
import { TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";

const page = { html: EMPTY_REPORT_SLOT, policy: "" };
const pages = () => Promise.resolve({ version: 1 as const, sources: "", viewer: page, docs: page });

async function traceAt({ app }: Json, url: string) {
  const text = (await (await app.fetch(new Request(url))).text()).replace(/^<[^>]*>|<\/script>$/g, "");
  const read = readReport(text);
  assert.ok(read.ok, JSON.stringify(read).slice(0, 300));
  return { text, results: read.report.results, steps: read.report.traces[0]!.steps as Json[] };
}

const valueAt = (text: string, pointer: string) =>
  pointer.split("/").slice(1).reduce((value, key) => value[key], JSON.parse(text));

Deno.test("a trace holds the turns, the calls and the checks, and its pointers lead to the values", async () => {
  await using proxy = await openProxy({}, { pages });
  const mcp = await proxy.connect({ query: "?results=lean" });
  const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
  await mcp.call("search_rail", { ...TRAIN_SEARCH, price_max: 1 });
  await mcp.call("search_rail", TRAIN_SEARCH);
  const found = (await (await proxy.connect()).call("search_rail", TRAIN_SEARCH)).json;
  const { trace_url } = (await mcp.call("check_groundedness", { answer_text: trainAnswer(found) })).json;
  assert.equal(trace_url, `http://127.0.0.1/traces/${conversation}`);

  const { text, steps, results } = await traceAt(proxy, trace_url);
  assert.deepEqual(steps.map((step) => step.outcome ?? step.type), ["turn", "stopped", "ok", "answer"]);
  const [source] = steps[3].grounding.claims.find(({ kind }: Json) => kind === "price").sources;
  assert.equal(source.call, steps[2].number);
  assert.equal(valueAt(results[steps[2].result]!, source.pointer), found.offers[0].price.amount);
  assert.ok(!text.includes(conversation), "a saved trace gives away no handle");
});

Deno.test("a result that the agent supplied keeps its own number when later calls follow", async () => {
  await using proxy = await openProxy({}, { pages });
  const { text, json } = await (await proxy.connect()).call("search_rail", TRAIN_SEARCH);
  const mcp = await proxy.connect();
  await mcp.call("assess_request", { user_request: TRAIN_REQUEST });
  const checked = await mcp.call("check_groundedness", {
    answer_text: trainAnswer(json),
    tool_result_json: [text],
  });
  await mcp.call("get_rail_instructions");
  const { steps } = await traceAt(proxy, checked.json.trace_url);
  assert.deepEqual([steps[1].external, steps[1].number, steps[3].number], [true, 2, 1]);
  assert.equal(steps[2].grounding.claims[0].sources[0].call, 2);
});

Deno.test("an unknown handle is a 404, and with traces off so is a known one", async () => {
  await using open = await openProxy({}, { pages });
  assert.equal(
    (await open.app.fetch(new Request(`http://127.0.0.1/traces/c_${"a".repeat(20)}`))).status,
    404,
  );

  await using closed = await openProxy({ TUTU_TRACES: "false" }, { pages });
  const mcp = await closed.connect();
  const { json } = await mcp.call("search_rail", TRAIN_SEARCH);
  assert.equal(
    (await mcp.call("check_groundedness", { answer_text: trainAnswer(json) })).json.trace_url,
    undefined,
  );
  assert.equal(
    (await closed.app.fetch(new Request(`http://127.0.0.1/traces/${json._conversation}`))).status,
    404,
  );
});
