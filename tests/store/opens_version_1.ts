import assert from "node:assert/strict";
import { EMPTY_REPORT_SLOT } from "../../server/report/embedded_report.ts";
import { readReport } from "../../server/report/read_report.ts";
import type { Store } from "../../server/store/port.ts";
import { openProxy } from "../support/open_proxy.ts";
import { rpc, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";

const page = { html: EMPTY_REPORT_SLOT, policy: "" };
const pages = () => Promise.resolve({ version: 1 as const, sources: "", viewer: page, docs: page });

/**
 * The files in samples/ are one conversation as release 0.1 stored it: a turn, a stopped call, a search and a
 * check, bound to a session. They are never edited, and every later release must pass this.
 */
export async function assertOpensVersion1(store: Store) {
  await using proxy = await openProxy({}, { store, pages });
  async function call(name: string, args: object) {
    const session = { "mcp-session-id": "stored-session-of-version-1" };
    const reply = await proxy.post(rpc("tools/call", { name, arguments: args }), session);
    return JSON.parse((await reply.json()).result.content[0].text);
  }

  const check = await call("check_groundedness", {
    answer_text: "Поезд 112М уходит в 17:38, билет от 1684,20 ₽.",
  });
  assert.equal(check.verdict, "grounded");
  const otherDay = await call("search_rail", { ...TRAIN_SEARCH, departure_date: "2026-08-27" });
  assert.equal(otherDay.blocking_slots[0].expected, "2026-08-25");

  assert.match(
    JSON.stringify(await call("fetch_resource", { uri: "proxy://refs/ixDdx8fFZss.1" })),
    /2cd45b59b5a0/,
  );

  const entries = await store.read(check.trace_url.split("/").at(-1));
  const types = entries.slice(0, 6).map((entry) => "type" in entry && entry.type);
  assert.deepEqual(types, ["turn", "call", "call", "check", "check", "call"]);
  assert.equal(JSON.parse((await store.readBody(entries[3]!.id))!).report.verdict, "grounded");

  const trace = readReport(await (await proxy.app.fetch(new Request(check.trace_url))).text());
  assert.ok(trace.ok);
  assert.deepEqual(
    trace.report.traces[0]!.steps.slice(0, 4).map((step) => step.type === "call" ? step.outcome : step.type),
    ["turn", "stopped", "ok", "answer"],
  );
}
