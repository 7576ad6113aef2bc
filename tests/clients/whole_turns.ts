/** Real clients through a whole turn. `run.ts` installs them and starts this with loopback as the only network. */
import assert from "node:assert/strict";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { fakeTutu } from "../support/fake_tutu.ts";
import { TRAIN_REQUEST, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";
import { type Move, scriptedModel, type Seen } from "../support/scripted_model.ts";
import type { Json } from "../support/shared.ts";
import { startProxy } from "../support/start_process.ts";

const WORK = Deno.env.get("CLIENTS_DIR")!;
const PLUGIN = `${WORK}/plugin`;
const NODE = new TextDecoder().decode(new Deno.Command("which", { args: ["node"] }).outputSync().stdout)
  .trim();
const OUR_REASON = "Tutu MCP Proxy checked this answer";
const WRONG_DAY = { ...TRAIN_SEARCH, departure_date: "2026-08-27" };
const WRONG_PRICE = 987;

assert.deepEqual(
  [...new Set(Deno.networkInterfaces().map(({ name }) => name))],
  ["lo"],
  "These clients run only confined: use `deno task test:clients`.",
);

/** A new empty home, in which a client sees neither this machine's environment nor its home. */
function confined(env: Record<string, string>) {
  const home = Deno.makeTempDirSync({ dir: WORK, prefix: "home-" });
  const PATH = `${WORK}/node_modules/.bin:${dirname(NODE)}:/usr/bin:/bin`;
  const own = Object.entries({ HOME: home, PATH, DENO_DIR: `${WORK}/deno`, NO_COLOR: "1", ...env });
  return {
    write(path: string, text: string) {
      Deno.mkdirSync(dirname(`${home}/${path}`), { recursive: true });
      Deno.writeTextFileSync(`${home}/${path}`, text);
    },
    async run(...command: string[]) {
      const hideHome = ["-m", "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"', homedir()];
      const { success, stdout, stderr } = await new Deno.Command("unshare", {
        args: [...hideHome, "env", "-i", ...own.map((pair) => pair.join("=")), ...command],
        cwd: home,
        stdin: "null",
        signal: AbortSignal.timeout(180_000),
      }).output();
      const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
      assert.ok(success, `${command.slice(0, 3).join(" ")}: ${out}\n${err}`);
      return out!;
    },
    [Symbol.dispose]: () => Deno.removeSync(home, { recursive: true }),
  };
}

/** A client may wrap a result in lines of its own. */
const payloadOf = (output: string): Json =>
  JSON.parse(output.slice(output.indexOf("{"), output.lastIndexOf("}") + 1));

function answerFrom(output: string, price?: number) {
  const [offer] = payloadOf(output).offers;
  const number = offer.voyage_no ?? offer.legs[0].segments[0].voyage_no;
  return `Поезд ${number}, билет от ${price ?? offer.price.amount ?? offer.price} ₽.`;
}

/** Searches a day that nobody named, and misquotes the price until it is told. */
function careless({ raw, outputs }: Seen): Move {
  if (outputs.length < 2) {
    return { call: "search_rail", args: outputs.length === 0 ? WRONG_DAY : TRAIN_SEARCH };
  }
  return { text: answerFrom(outputs[1]!, raw.includes(OUR_REASON) ? undefined : WRONG_PRICE) };
}

type Ask = (modelUrl: string, env: Record<string, string>, prompt: string) => Promise<string>;

const askClaudeCode: Ask = async (modelUrl, env, prompt) => {
  using cli = confined({ ...env, ANTHROPIC_BASE_URL: modelUrl, ANTHROPIC_API_KEY: "dummy" });
  await cli.run("claude", "plugin", "install", "tutu", "--marketplace", PLUGIN);
  return await cli.run("claude", "-p", prompt, "--allowedTools", "mcp__plugin_tutu_tutu");
};

const askCodex: Ask = async (modelUrl, env, prompt) => {
  using cli = confined({ ...env, SCRIPTED_KEY: "dummy" });
  // With no person to take time typing, the first request would leave before the proxy has started.
  cli.write(
    ".codex/config.toml",
    `mcp_optional_startup_grace_ms = 30000\nmodel = "scripted"\nmodel_provider = "scripted"\n[model_providers.scripted]\nname = "scripted"\n` +
      `base_url = "${modelUrl}/v1"\nenv_key = "SCRIPTED_KEY"\nwire_api = "responses"\n`,
  );
  await cli.run("codex", "plugin", "marketplace", "add", PLUGIN);
  await cli.run("codex", "plugin", "add", "tutu@tutu-mcp-proxy");
  // A person approves a plugin's hooks once, in /hooks; this is Codex's flag for a run with nobody there.
  return await cli.run("codex", "exec", "--skip-git-repo-check", "--dangerously-bypass-hook-trust", prompt);
};

for (const [client, ask] of [["Claude Code", askClaudeCode], ["Codex", askCodex]] as const) {
  Deno.test(`${client}: the plugin stops an invented date and blocks a wrong price`, async () => {
    const tutu = fakeTutu();
    await using upstream = tutu.listen();
    await using model = scriptedModel(careless);
    const shown = await ask(model.url, upstream.env, TRAIN_REQUEST);
    assert.deepEqual(model.faults, []);
    const { outputs, raw } = model.requests.at(-1)!;
    assert.equal(payloadOf(outputs[0]!).blocking_slots?.[0].field, "departure_date", outputs[0]);
    assert.deepEqual(tutu.calls.map((call) => call.arguments), [TRAIN_SEARCH]);
    assert.ok(raw.includes(OUR_REASON) && shown.includes(answerFrom(outputs[1]!)), shown);
    assert.equal(model.requests.filter(({ raw }) => raw.includes(OUR_REASON)).length, 1);
  });

  Deno.test(`${client}: a prompt about something else reaches nobody and is not blocked`, async () => {
    const tutu = fakeTutu();
    await using upstream = tutu.listen();
    const text = "Сборка падает в 10:30, сервер стоит 4 500 ₽.";
    await using model = scriptedModel(() => ({ text }));
    assert.ok((await ask(model.url, upstream.env, "Почему падает сборка?")).includes(text));
    assert.equal(model.requests.length, 1);
    assert.doesNotMatch(tutu.requests.map(({ body }) => body).join(), /сборка/i);
  });

  Deno.test(`${client}: a proxy that cannot start blocks nothing`, async () => {
    await using model = scriptedModel(() => ({ text: "Готово." }));
    assert.match(await ask(model.url, { TUTU_UPSTREAM_URL: "no address" }, TRAIN_REQUEST), /Готово/);
  });
}

/** Does as each profile's instructions say, with no argument that the schemas do not list. */
const OBEDIENT: Record<string, (outputs: readonly string[]) => Move | undefined> = {
  "": (outputs) =>
    [
      () => ({ call: "assess_request", args: { user_request: TRAIN_REQUEST, new_conversation: true } }),
      () => ({ call: "search_rail", args: WRONG_DAY }),
      () => ({ call: "search_rail", args: TRAIN_SEARCH }),
      () => ({ call: "check_groundedness", args: { answer_text: answerFrom(outputs[2]!) } }),
    ][outputs.length]?.(),
  "?results=lean": (outputs) => {
    const conversation = outputs[0] && payloadOf(outputs[0])._conversation;
    return [
      () => ({ call: "search_rail", args: { ...WRONG_DAY, user_request: TRAIN_REQUEST } }),
      () => ({ call: "search_rail", args: { ...TRAIN_SEARCH, conversation } }),
      () => ({ call: "check_groundedness", args: { answer_text: answerFrom(outputs[1]!), conversation } }),
    ][outputs.length]?.();
  },
};

for (const [query, next] of Object.entries(OBEDIENT)) {
  Deno.test(`Gemini CLI: a model that obeys /mcp${query} gets through a guarded turn`, async () => {
    await using proxy = await startProxy({ TUTU_TODAY: "2026-08-19" });
    await using model = scriptedModel(({ outputs }) =>
      next(outputs) ?? { text: answerFrom(outputs.at(-2)!) }
    );
    using cli = confined({
      GEMINI_API_KEY: "dummy",
      GOOGLE_GEMINI_BASE_URL: model.url,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    });
    cli.write(
      ".gemini/settings.json",
      JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        mcpServers: { tutu: { httpUrl: proxy.url + query, trust: true } },
      }),
    );
    const shown = await cli.run("gemini", "--model", "gemini-2.5-flash", "--prompt", TRAIN_REQUEST);
    assert.deepEqual(model.faults, []);
    const { outputs } = model.requests.at(-1)!;
    assert.equal(payloadOf(outputs.at(-3)!).blocking_slots[0].field, "departure_date");
    assert.equal(payloadOf(outputs.at(-1)!).verdict, "grounded");
    assert.ok(shown.includes(answerFrom(outputs.at(-2)!)), shown);
  });
}
