import assert from "node:assert/strict";
import { fakeTutu } from "../support/fake_tutu.ts";
import { openProxy } from "../support/open_proxy.ts";
import { proxyOnFake, rpc, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";

const FERRY = {
  name: "search_ferry",
  description: "Finds ferries.",
  inputSchema: {
    type: "object",
    properties: {
      title: { type: "string" },
      id: { type: "integer" },
      page: { type: "integer", default: 1 },
      decks: { anyOf: [{ type: "array" }, { type: "null" }] },
      port: { $ref: "#/$defs/Port" },
    },
    $defs: { Port: { type: "object" } },
  },
  annotations: { readOnlyHint: true, futureHint: 1 },
  future_field: { kept: true },
};

Deno.test("a tool is listed with the fields that no SDK knows", async () => {
  await using proxy = await proxyOnFake(fakeTutu({ tools: [FERRY] }));
  const { result } = await (await proxy.post(rpc("tools/list"))).json();
  assert.deepEqual(result.tools[0], FERRY);
});

Deno.test("a result keeps its other parts and fields, and Tutu's bytes stay as they came", async () => {
  const members = ' "price" : 1.50, "id": 9007199254740993, "name": "\\u0041" }\n';
  const image = { type: "image", data: "AAAA", mimeType: "image/png", future: 1 };
  const answer = {
    content: [image, { type: "text", text: `{${members}`, annotations: { priority: 1 } }],
    structuredContent: { price: 1.5 },
    _meta: { trace: "x" },
    future: [1],
  };
  await using proxy = await proxyOnFake(fakeTutu({ tools: [FERRY], answer: () => answer }));
  const { result } = await (await proxy.post(rpc("tools/call", { name: FERRY.name }))).json();
  const { _guards, _conversation } = result.structuredContent;
  assert.deepEqual(result, {
    ...answer,
    content: [image, {
      ...answer.content[1],
      text: `{"_guards":"${_guards}","_conversation":"${_conversation}",${members}`,
    }],
    structuredContent: { _guards, _conversation, price: 1.5 },
  });
});

Deno.test("notes go into an empty object, and beside a payload that is no object", async () => {
  const tutu = fakeTutu({ tools: [FERRY], answer: () => "{ }" });
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect();
  assert.deepEqual(Object.keys((await mcp.call(FERRY.name)).json), ["_guards", "_conversation"]);
  tutu.answer = () => "{not json}";
  const { content } = (await mcp.call(FERRY.name)).result;
  assert.deepEqual([content[0].text, Object.keys(JSON.parse(content[1].text))], ["{not json}", [
    "_guards",
    "_conversation",
  ]]);
});

Deno.test("an integer above 2^53 reaches Tutu digit for digit", async () => {
  const tutu = fakeTutu({ tools: [FERRY], answer: () => "{}" });
  await using proxy = await proxyOnFake(tutu);
  const body = JSON.stringify(rpc("tools/call", { name: FERRY.name, arguments: { id: 0 } }));
  await (await proxy.post(body.replace('"id":0', '"id":9007199254740993'))).text();
  assert.match(tutu.requests.at(-1)!.body, /"id":9007199254740993/);
});

Deno.test("objects sent as strings and nulls that cannot be null are mended; nothing else is", async () => {
  const tutu = fakeTutu({ tools: [FERRY], answer: () => "{}" });
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect();
  await mcp.call(FERRY.name, {
    title: "[1]",
    id: "42",
    page: null,
    decks: '["A"]',
    port: '{"id":1}',
    other: null,
  });
  await mcp.call(FERRY.name, { decks: null, port: "{broken" });
  assert.deepEqual(tutu.calls.map((call) => call.arguments), [
    { title: "[1]", id: "42", decks: ["A"], port: { id: 1 }, other: null },
    { decks: null, port: "{broken" },
  ]);
});

Deno.test("Tutu's rejection comes as it was, followed by its text for the field at fault", async () => {
  await using proxy = await openProxy();
  const { result } = await (await proxy.connect()).call("search_rail", { ...TRAIN_SEARCH, page_size: 99 });
  const call = { name: "search_rail", arguments: { ...TRAIN_SEARCH, page_size: 99 } };
  const direct = await proxy.app.upstream.callTool(call, { readOnly: true });
  assert.deepEqual([result.isError, result.content[0]], [true, direct.content[0]]);
  assert.match(result.content[1].text, /page_size/);
});

Deno.test("resources and prompts pass through on both eras, and so does upstream's refusal", async () => {
  await using proxy = await proxyOnFake(fakeTutu());
  for (const era of ["legacy", "modern"]) {
    const { client } = await proxy.connect({ era });
    const { resources } = await client.listResources();
    assert.equal((await client.readResource({ uri: resources[0].uri })).contents[0].uri, resources[0].uri);
    assert.equal((await client.listPrompts()).prompts[0].name, "plan_trip");
    await assert.rejects(client.readResource({ uri: "tutu://nothing" }), /tutu:\/\/nothing/);
  }
});

Deno.test("the cut prose is a resource, by tool or by protocol, and a wrong URI lists the right ones", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const { tools } = await proxy.app.upstream.catalog();
  const uri = "proxy://tools/search_rail";
  const { content } = (await mcp.call("fetch_resource", { uri })).json;
  assert.ok(content.includes(tools.find(({ name }) => name === "search_rail")!.description));
  assert.equal((await mcp.client.readResource({ uri })).contents[0].text, content);
  const { json, isError } = await mcp.call("fetch_resource", { uri: "proxy://tools/rail" });
  assert.deepEqual([isError, json.status], [true, "invalid_arguments"]);
  assert.match(json.next_step, /search_rail/);
});

Deno.test("an unknown tool is refused with the names that there are", async () => {
  await using proxy = await openProxy();
  const { json, isError } = await (await proxy.connect()).call("search_train");
  assert.deepEqual([isError, json.status, json.tool], [true, "invalid_arguments", "search_train"]);
  assert.match(json.next_step, /search_rail/);
});

Deno.test("a bug's message, with its paths, reaches neither the client nor the log", async () => {
  await using demo = await openProxy();
  const callTool = () => Promise.reject(new TypeError("/srv/secret: Анна"));
  await using proxy = await openProxy({}, { upstream: { ...demo.app.upstream, callTool } });
  await assert.rejects(
    (await proxy.connect()).call("search_rail", TRAIN_SEARCH),
    /its log has the details\.$/,
  );
  assert.equal(proxy.logged.find(({ event }) => event === "internal_error").error, "TypeError");
  assert.doesNotMatch(JSON.stringify(proxy.logged), /Анна/);
});
