/** The code of agents.md, run as it stands. The SDKs have a config of their own, so no deployment installs them. */
import assert from "node:assert/strict";
import { marked, type Tokens } from "marked";
import { fakeTutu } from "../support/fake_tutu.ts";
import { type Move, scriptedModel, type Seen } from "../support/scripted_model.ts";
import type { Json } from "../support/shared.ts";
import { ROOT, runDeno, startProcess, startProxy } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";

const codeIn = (language: string) =>
  (marked.lexer(Deno.readTextFileSync(`${ROOT}site/docs/agents.md`)) as Tokens.Code[])
    .filter(({ type, lang }) => type === "code" && lang === language).map(({ text }) => text);

const CLEAN = { origin: "Москва", destination: "Казань", departure_date: "2026-08-25" };
const CARELESS = { origin: "Санкт-Петербург", destination: "Москва", departure_date: "2026-09-12" };
const TURNS = {
  clean: "Поезд из Москвы в Казань 25 августа",
  careless: "Поезд из Питера в Москву 12 сентября",
};

async function runWithSdks(code: string, env: Record<string, string>): Promise<Json> {
  using folder = tempDir();
  Deno.writeTextFileSync(`${folder.path}/main.js`, code);
  const config = ["--quiet", "--frozen", "--config", `${ROOT}tests/e2e/agent_sdks.json`];
  const permissions = ["--allow-net=127.0.0.1", "--allow-env", "--allow-read", "--allow-sys"];
  const { code: exit, stdout, stderr } = await runDeno(["run", ...config, ...permissions, "main.js"], {
    OPENAI_API_KEY: "dummy",
    OPENAI_AGENTS_DISABLE_TRACING: "1",
    ...env,
  }, folder.path);
  assert.equal(exit, 0, stderr);
  return JSON.parse(stdout.trim().split("\n").at(-1)!);
}

/** Each SDK wraps a result in its own way. */
function payloadOf(value: Json): Json {
  if (typeof value === "string") return payloadOf(JSON.parse(value));
  const inner = Array.isArray(value) ? value[0] : value.content ?? value.text;
  return inner === undefined ? value : payloadOf(inner);
}

const isCareless = ({ raw }: Seen) => raw.includes(TURNS.careless);
const resultsIn = ({ outputs }: Seen): Json[] => outputs.map(payloadOf);
const answerFrom = ({ offers: [offer] }: Json, price = offer.price) =>
  `Поезд ${offer.voyage_no}, от ${price} ₽.`;

/** In the careless chat it invents a cap and vouches for it, then misquotes the price until it is told. */
function model(seen: Seen): Move {
  const search = (args: Json): Move => ({ call: "search_rail", args });
  const results = resultsIn(seen);
  if (!isCareless(seen)) return results.length === 0 ? search(CLEAN) : { text: answerFrom(results[0]) };
  if (results.length === 0) return search({ ...CARELESS, price_max: 3000, _sources: { price_max: "user" } });
  if (results.length === 1) return search(CARELESS);
  const isTold = seen.raw.includes("unsupported_claims");
  return { text: answerFrom(results[1], isTold ? undefined : 987) };
}

for (const [index, sdk] of ["the AI SDK", "OpenAI Agents"].entries()) {
  Deno.test(`the manual's bot on ${sdk} guards two chats at once`, async () => {
    const tutu = fakeTutu();
    await using upstream = tutu.listen();
    await using proxy = await startProxy(upstream.env);
    await using provider = scriptedModel(model);
    const both = `Promise.all(Object.entries(${
      JSON.stringify(TURNS)
    }).map(([user, text]) => reply(user, text)))`;
    const answers = await runWithSdks(`${codeIn("js")[index]}\nconsole.log(JSON.stringify(await ${both}));`, {
      PROXY: proxy.origin,
      OPENAI_BASE_URL: `${provider.url}/v1`,
    });

    const clean = provider.requests.filter((seen) => !isCareless(seen));
    const careless = provider.requests.filter(isCareless);
    const [stop, found] = resultsIn(careless.at(-1)!);
    assert.deepEqual([clean.length, careless.length], [2, 4]);
    assert.equal(stop.blocking_slots[0].field, "price_max");
    assert.deepEqual(new Set(tutu.calls.map((call) => call.arguments)), new Set([CLEAN, CARELESS]));
    assert.deepEqual(answers, [answerFrom(resultsIn(clean[1]!)[0]), answerFrom(found)]);
    assert.match(clean[0]!.raw, /Today is 2026-08-19/);
  });
}

Deno.test("OpenAI Agents can make every lean tool strict", async () => {
  await using proxy = await startProxy();
  const strictness = await runWithSdks(
    `import { getAllMcpTools, MCPServerStreamableHttp } from "@openai/agents";
    const found = [];
    for (const query of ["results=lean", "results=lean&tools=lazy"]) {
      const server = new MCPServerStreamableHttp({ url: process.env.URL + "?" + query });
      await server.connect();
      found.push(...await getAllMcpTools({ mcpServers: [server], convertSchemasToStrict: true }));
      await server.close();
    }
    console.log(JSON.stringify(found.map(({ name, strict }) => ({ name, strict }))));`,
    { URL: proxy.url },
  );
  assert.ok(strictness.length > 12);
  assert.deepEqual(strictness.filter(({ strict }: Json) => !strict), []);
});

Deno.test("the manual's curl lines record a turn and pass a fee", async () => {
  await using proxy = await startProxy();
  const args = ["-e", "-c", codeIn("sh")[0]!];
  const { stdout } = await startProcess({ PROXY: proxy.origin }, { command: "sh", args }).ended();
  assert.deepEqual([...stdout.matchAll(/"verdict":"(\w+)"/g)].map(([, verdict]) => verdict), [
    "proceed",
    "grounded",
  ]);
});
