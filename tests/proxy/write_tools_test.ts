import assert from "node:assert/strict";
import { MemoryStore } from "../../server/store/memory_store.ts";
import type { StoredEntry } from "../../server/store/port.ts";
import { BOOKING_TOOL, fakeTutu } from "../support/fake_tutu.ts";
import { proxyOnFake } from "../support/proxy_on_fake.ts";

const BOOKING = { customer: { passport: "4509 123456" } };
const PAY_URL = "https://pay.invalid/once?order=7&sum=1";

const bookingTutu = () =>
  fakeTutu({ tools: [BOOKING_TOOL], answer: () => JSON.stringify({ pay_url: PAY_URL }) });

class WatchedStore extends MemoryStore {
  written = "";
  override append(conversation: string, entry: StoredEntry, body?: string) {
    this.written += JSON.stringify(entry) + body;
    return super.append(conversation, entry, body);
  }
}

Deno.test("a booking leaves nothing behind but enough to confirm its link", async () => {
  const store = new WatchedStore({ now: Date.now });
  const tutu = bookingTutu();
  await using proxy = await proxyOnFake(tutu, {}, { store });
  const mcp = await proxy.connect();
  const planned_calls = [{
    tool: BOOKING_TOOL.name,
    arguments: { ...BOOKING, _sources: { customer: "user" } },
  }];
  await mcp.call("assess_request", { user_request: "Оформляй", planned_calls });
  assert.deepEqual((await mcp.call(BOOKING_TOOL.name, BOOKING)).json, { pay_url: PAY_URL });
  assert.deepEqual(tutu.calls[0]!.arguments, BOOKING);
  assert.doesNotMatch(store.written, /4509|pay\.invalid/);
  assert.deepEqual(proxy.logged.map(({ tool }) => tool), ["assess_request"]);

  const verdict = async (url: string) =>
    (await mcp.call("check_groundedness", { answer_text: `[Оплатить](${url})` })).json.verdict;
  assert.equal(await verdict(PAY_URL), "grounded");
  assert.notEqual(await verdict(PAY_URL.replace("7", "8")), "grounded");
  assert.doesNotMatch(
    store.written,
    /once\?order=7/,
    "nor does a checked answer bring the link into the store",
  );
});

Deno.test("nor does the traveller's message, the answer or a result handed back store a booking", async () => {
  const store = new WatchedStore({ now: Date.now });
  await using proxy = await proxyOnFake(bookingTutu(), {}, { store });
  const mcp = await proxy.connect();
  await mcp.call("assess_request", { user_request: "Оформляй: 4509 123456, ivan@mail.invalid" });
  const { text } = await mcp.call(BOOKING_TOOL.name, BOOKING);
  const { json } = await mcp.call("check_groundedness", {
    answer_text: "Оформлено на паспорт 4509 123456.",
    tool_result_json: [text.replaceAll("/", "\\/").replace("pay_url", "link")],
  });
  assert.ok(json.trace_url);
  assert.match(store.written, /Оформляй.*Оформлено/s);
  assert.doesNotMatch(store.written, /123456|ivan@|pay\.invalid/);
});

Deno.test("a booking made outside any conversation gives the handle that confirms its link", async () => {
  await using proxy = await proxyOnFake(bookingTutu());
  const mcp = await proxy.connect({ era: "modern" });
  const { _conversation: conversation, pay_url } = (await mcp.call(BOOKING_TOOL.name, BOOKING)).json;
  const { json } = await mcp.call("check_groundedness", {
    answer_text: `[Оплатить](${pay_url})`,
    conversation,
  });
  assert.equal(json.verdict, "grounded");
});

Deno.test("TUTU_READ_ONLY hides a booking tool and refuses a call to it", async () => {
  const tutu = bookingTutu();
  await using proxy = await proxyOnFake(tutu, { TUTU_READ_ONLY: "true" });
  const mcp = await proxy.connect();
  assert.deepEqual((await mcp.tools()).map(({ name }) => name), ["assess_request", "check_groundedness"]);
  assert.equal((await mcp.call(BOOKING_TOOL.name, BOOKING)).json.status, "invalid_arguments");
  assert.deepEqual(tutu.calls, []);
  await assert.rejects(mcp.client.readResource({ uri: `proxy://tools/${BOOKING_TOOL.name}` }), /no resource/);
});

Deno.test("call_tool refuses a booking, which the lazy catalog lists directly", async () => {
  const tutu = bookingTutu();
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect({ query: "?tools=lazy" });
  const { json, isError } = await mcp.call("call_tool", { name: BOOKING_TOOL.name, arguments: BOOKING });
  assert.deepEqual([isError, tutu.calls], [true, []]);
  assert.match(json.next_step, /directly/);
  assert.ok((await mcp.tools()).some(({ name }) => name === BOOKING_TOOL.name));
});
