import assert from "node:assert/strict";
import OpenAI from "openai";
import { openBench } from "../../server/tooling/evals/command/open_bench.ts";
import { chatAgent } from "../../server/tooling/evals/agents/chat_agent.ts";
import { responsesAgent } from "../../server/tooling/evals/agents/responses_agent.ts";
import { measureSurfaces } from "../../server/tooling/evals/run/measure_surfaces.ts";
import { prepareScenarios } from "../../server/tooling/evals/scenarios/prepare_scenarios.ts";
import { SCENARIOS } from "../../server/tooling/evals/scenarios/scenarios.ts";
import { MOST_REQUESTS } from "../../server/tooling/evals/trial/converse.ts";
import { playTrial } from "../../server/tooling/evals/trial/play_trial.ts";
import { checkAnswer } from "../../server/checker/check_answer.ts";
import { countTokens } from "../../server/lean/count_tokens.ts";
import { parseSettings } from "../../server/settings/parse_settings.ts";
import {
  apiError,
  KEY,
  type Move,
  oneTrickModel,
  openAiStandIn,
  SEARCH,
  type Seen,
  TOKENS_PER_TOOL,
} from "../evals/openai_stand_in.ts";

const AGENTS = { responses: responsesAgent, chat: chatAgent };
type Api = keyof typeof AGENTS;
const RETRIES = 2;

const choice = (more: object) => ({
  choices: [{ message: { role: "assistant", content: "Самый деш" }, ...more }],
});
const output = [{
  type: "message",
  role: "assistant",
  content: [{ type: "output_text", text: "Самый деш" }],
}];
const FAULTS_IN_200: Record<Api, [body: object, message: RegExp][]> = {
  chat: [
    [choice({ finish_reason: "length" }), /cut the reply short .finish_reason: length/],
    [choice({ finish_reason: "content_filter" }), /content_filter/],
    [choice({ finish_reason: "error" }), /finish_reason: error/],
    [choice({ error: { code: 502, message: "The model is down." } }), /^The model is down/],
    [{ ...choice({ finish_reason: "stop" }), error: "Overloaded." }, /^Overloaded/],
  ],
  responses: [
    [
      { output, status: "incomplete", incomplete_details: { reason: "max_output_tokens" } },
      /max_output_tokens/,
    ],
    [{ output: [], status: "incomplete" }, /status: incomplete/],
    [{ output, status: "failed" }, /status: failed/],
    [{ output, error: { message: "The model is down." } }, /^The model is down/],
  ],
};

async function play(
  api: Api,
  model: (seen: Seen) => Move,
  { scenario = "rail_nicknames", usage = true, window = 0 } = {},
) {
  await using standIn = openAiStandIn(model, { usage, window });
  const client = new OpenAI({ apiKey: KEY, baseURL: standIn.url, maxRetries: RETRIES });
  const agent = AGENTS[api]({ client, model: "stand-in", effort: "low" });
  const bench = await openBench({ live: false }, parseSettings({}));
  const [prepared] = await prepareScenarios(
    SCENARIOS.filter(({ id }) => id === scenario),
    bench.market,
    bench.today,
  );
  const spec = { scenario, variant: "baseline", number: 1, task: prepared!.task!, agent } as const;
  const { trace, results } = await playTrial(spec, { ...bench, checker: checkAnswer, now: () => 0 });
  const requests = [...standIn.requests];
  const surface = () => measureSurfaces(["baseline"], bench, agent);
  const calls = trace.steps.filter((step) => step.type === "call");
  return { ...trace, results, calls, requests, surfaces: model === oneTrickModel ? await surface() : [] };
}

for (const api of ["responses", "chat"] as const) {
  Deno.test(`${api}: a search and an answer pass, with the provider's token counts`, async () => {
    const { trial, requests, surfaces } = await play(api, oneTrickModel);
    const { tools, system, body } = requests[0]!;
    const input = 50 + TOKENS_PER_TOOL * tools.length;
    assert.equal(trial.outcome, "passed");
    assert.deepEqual(trial.tokens, { input: 2 * input, output: 14, cached: 20, estimated: false });
    assert.deepEqual(surfaces[0]!.tokens, { count: TOKENS_PER_TOOL * tools.length, estimated: false });
    assert.match(system, /Today is Wednesday, 2026-09-09\./);
    assert.equal(body.reasoning?.effort ?? body.reasoning_effort, "low");
  });

  Deno.test(`${api}: with no usage in the replies, tokens are estimated and marked so`, async () => {
    const { trial, surfaces } = await play(api, oneTrickModel, { usage: false });
    assert.equal(surfaces[0]!.tokens.estimated, true);
    assert.equal(trial.tokens.estimated, true);
    assert.ok(trial.tokens.input > 2 * surfaces[0]!.tokens.count, "both requests carry the catalog");
  });

  Deno.test(`${api}: parallel calls, good and bad, each get their own output in order`, async () => {
    const { trial, calls, requests } = await play(
      api,
      (seen) =>
        seen.outputs.length > 0 ? oneTrickModel(seen) : {
          calls: [
            ["search_rail", '{"origin": "Моск'],
            ["search_rail", "[]"],
            ["no_such_tool", "{}"],
            ["get_rail_instructions", ""],
            ["search_rail", SEARCH[1].replace("Москва", "Анадырь")],
            SEARCH,
          ],
        },
    );
    const outcomes = ["malformed", "malformed", "tool_error", "ok", "fixture_miss", "ok"];
    assert.deepEqual(calls.map(({ outcome }) => outcome), outcomes);
    assert.equal(calls[0]!.raw_arguments, '{"origin": "Моск');
    assert.match(requests[1]!.outputs[0]!, /not a JSON object/);
    assert.equal(trial.outcome, "passed");
  });

  Deno.test(`${api}: reasoning and the first answer go back with the traveller's second turn`, async () => {
    const { trial, requests } = await play(
      api,
      (seen) => seen.turns.length === 1 ? { text: "На какую дату?" } : oneTrickModel(seen),
      { scenario: "rail_date_dialogue" },
    );
    assert.equal(trial.outcome, "passed");
    assert.match(
      JSON.stringify(requests.at(-1)!.body),
      /(sealed|thought)-1.*На какую дату.*(sealed|thought)-2/,
    );
  });

  Deno.test(`${api}: a 429, a 500 and an empty 200 are retried, and repeat no input`, async () => {
    const failures = [
      apiError(429, "Slow down."),
      apiError(500, "Oops."),
      Response.json({ error: { message: "?" } }),
    ];
    const { trial, requests } = await play(api, (seen) => failures.shift() ?? oneTrickModel(seen));
    assert.equal(trial.outcome, "passed");
    assert.deepEqual(requests.map(({ turns }) => turns.length), [1, 1, 1, 1, 1]);
  });

  Deno.test(`${api}: an error that outlasts the retries is counted apart, without the key`, async () => {
    const { trial, requests } = await play(api, () => apiError(429, `Rate limit for ${KEY} reached.`));
    assert.deepEqual([trial.outcome, trial.checks], ["provider_error", []]);
    assert.equal(trial.error, "429 Rate limit for [key] reached.");
    assert.equal(requests.length, RETRIES + 1);
  });

  Deno.test(`${api}: a key that the provider echoes does not reach the trace`, async () => {
    const played = await play(
      api,
      ({ outputs }) =>
        outputs.length ? { text: `Ключ ${KEY}` } : { calls: [["search_rail", `{"origin":"${KEY}"}`]] },
    );
    assert.ok(!JSON.stringify([played.steps, played.results]).includes(KEY));
  });

  Deno.test(`${api}: the request limit, an empty answer and an overflown window are failures`, async () => {
    const endless = await play(api, () => ({ calls: [["get_bus_instructions", "{}"]] }));
    assert.equal(endless.requests.length, MOST_REQUESTS);
    const silent = await play(api, () => ({ text: " " }));
    const overflown = await play(api, () => apiError(400, "Too long.", { code: "context_length_exceeded" }));
    for (const { trial } of [endless, silent, overflown]) {
      assert.deepEqual([trial.outcome, trial.checks.map(({ id }) => id)], ["failed", ["answered"]]);
    }
  });

  Deno.test(`${api}: a fault inside a 200 reply is the provider's, whatever text came with it`, async () => {
    for (const [body, message] of FAULTS_IN_200[api]) {
      const { trial, steps } = await play(api, () => Response.json(body));
      assert.deepEqual([trial.outcome, trial.checks, steps.length], ["provider_error", [], 1]);
      assert.match(trial.error!, message);
    }
    const broke = () => Response.json({ error: { code: 402, message: "No credit." } });
    await assert.rejects(play(api, broke), { kind: "fatal" });
  });

  Deno.test(`${api}: a window that cuts the catalog or only the results shows in the usage`, async () => {
    const whole = await play(api, oneTrickModel, { window: Infinity });
    assert.equal(whole.trial.truncated_context, undefined);
    const firstRequest = countTokens(JSON.stringify(whole.requests[0]!.body));
    for (const window of [firstRequest / 4, firstRequest + 100].map(Math.round)) {
      assert.equal(
        (await play(api, oneTrickModel, { window })).trial.truncated_context,
        true,
        String(window),
      );
    }
  });

  Deno.test(`${api}: running out of credit stops the run`, async () => {
    const broke = () => apiError(429, "No quota.", { code: "insufficient_quota" });
    await assert.rejects(play(api, broke), { name: "ProviderError", kind: "fatal" });
  });
}

Deno.test("responses: nothing is stored, schemas are not strict, and `include` is dropped once refused", async () => {
  const { trial, requests } = await play(
    "responses",
    (seen) => seen.body.include ? apiError(400, "Not supported.", { param: "include" }) : oneTrickModel(seen),
  );
  assert.equal(trial.outcome, "passed");
  assert.deepEqual(requests.map(({ body }) => body.include), [
    ["reasoning.encrypted_content"],
    undefined,
    undefined,
  ]);
  assert.deepEqual([requests[0]!.body.store, requests[0]!.body.tools[0].strict], [false, false]);
});
