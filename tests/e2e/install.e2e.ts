import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { OWN_PLATFORM } from "../../server/tooling/package/deno_binary.ts";
import { VERSION } from "../../server/version.ts";
import { converse } from "../support/converse.ts";
import { copyProject } from "../support/copy_project.ts";
import { deno25 } from "../support/deno_2_5.ts";
import { FAKE_TODAY, fakeTutu } from "../support/fake_tutu.ts";
import { processTable, serverOf } from "../support/process_table.ts";
import { TRAIN_SEARCH } from "../support/proxy_on_fake.ts";
import { ROOT, startProcess, startProxy } from "../support/start_process.ts";
import { startRedis } from "../support/start_redis.ts";
import { startStdio } from "../support/start_stdio.ts";
import { tempDir } from "../support/temp_dir.ts";

const unix = { ignore: Deno.build.os === "windows" };
const today = { TUTU_TODAY: FAKE_TODAY };

async function run(command: string, args: string[], cwd: string, env = {}) {
  await using process = startProcess(env, { command, args, cwd });
  return { code: await process.exit, ...process.output };
}

/** A folder to use as the PATH of a machine that has Node.js alone. */
async function pathWithoutDeno(folder: string) {
  await Deno.mkdir(folder);
  for (const name of ["node", "npm", "npx", "sh"]) {
    await Deno.symlink(
      (await run("sh", ["-c", `command -v ${name}`], folder)).stdout.trim(),
      `${folder}/${name}`,
    );
  }
  return folder;
}

async function assertIsOurCommand(command: string, cwd: string, env = {}) {
  assert.equal((await run(command, ["--version"], cwd, env)).stdout, `tutu-mcp-proxy ${VERSION}\n`);
  assert.match((await run(command, ["--help"], cwd, env)).stdout, /Usage:[^]*stdio/);
  const wrong = await run(command, ["start"], cwd, env);
  assert.deepEqual([wrong.code, /^There is no command "start".*\n$/.test(wrong.stderr)], [2, true]);

  await using proxy = await startProxy({ ...today, ...env }, { command, args: [], cwd });
  await using http = await proxy.connect();
  const { verdict, trace_url } = await converse(http);
  assert.equal(verdict, "grounded");
  assert.match(await (await fetch(proxy.origin)).text(), /Quick start/);
  assert.match(await (await fetch(trace_url)).text(), /Trace viewer/);

  await using stdio = await startStdio(command, ["stdio"], cwd, { ...today, ...env });
  assert.deepEqual([(await converse(stdio)).verdict, stdio.problems], ["grounded", []]);
}

for (const [version, deno] of [["2.5", deno25], ["today", Deno.execPath]] as const) {
  Deno.test(`on Deno of ${version}, the stdio task works from any folder`, async () => {
    using folder = tempDir();
    const args = ["task", "--config", `${ROOT}deno.json`, "stdio", "--results=lean"];
    await using mcp = await startStdio(await deno(), args, folder.path, today);
    const search = (await mcp.call("search_rail", TRAIN_SEARCH)).json;
    assert.ok(search._demo && search.offers[0].ref);
    assert.deepEqual(mcp.problems, []);
  });
}

Deno.test(
  "deno task install gives a command that works from another folder and leaves it clean",
  unix,
  async () => {
    await using clone = await copyProject();
    using home = tempDir();
    using folder = tempDir();
    const installed = await run(Deno.execPath(), ["task", "install"], clone.path, {
      DENO_INSTALL_ROOT: home.path,
    });
    assert.equal(installed.code, 0, installed.stderr);
    await assertIsOurCommand(`${home.path}/bin/tutu-mcp-proxy`, folder.path);
    assert.deepEqual([...Deno.readDirSync(folder.path)], []);
  },
);

Deno.test("the package works with the clone gone and no package cached", unix, async (t) => {
  using home = tempDir();
  using folder = tempDir();
  const [moved, cwd] = [`${home.path}/моя package, 1`, folder.path];
  {
    await using clone = await copyProject();
    const built = await run(Deno.execPath(), [
      "task",
      "package",
      "--out",
      home.path,
      "--namespace",
      "com.example",
    ], clone.path);
    assert.equal(built.code, 0, built.stderr);
    await Deno.rename(`${home.path}/tutu-mcp-proxy`, moved);
  }
  const command = `${moved}/tutu-mcp-proxy.js`;
  const registry = fakeTutu();
  await using listening = registry.listen();
  // Any package that the bundle lacked would be asked of this stand-in.
  const bare = {
    ...today,
    DENO_DIR: `${home.path}/cache`,
    NPM_CONFIG_REGISTRY: listening.url,
    DENO_NO_UPDATE_CHECK: "1",
  };

  await t.step("as a command", () => assertIsOurCommand(command, cwd, bare));

  await t.step("with the launcher's permissions and no more", async () => {
    await using proxy = await startProxy(bare, { command, args: ["serve"], cwd });
    const server = (await serverOf(proxy.pid))!.words.join(" ");
    assert.deepEqual(server.match(/ (-A|--allow-\w+=?)/g), [" --allow-env=", " --allow-read="]);
  });

  await t.step("with each store, KV in Deno's own folder", async () => {
    await using redis = await startRedis();
    for (const TUTU_STORE of ["kv", redis.url]) {
      await using mcp = await startStdio(command, ["stdio"], cwd, { ...bare, TUTU_STORE });
      assert.equal((await converse(mcp)).verdict, "grounded");
    }
  });

  await t.step("live, with a lean page so large that the tokenizer has to cut it", async () => {
    const offers = Array.from(
      { length: 150 },
      () => ({ remark: Array.from({ length: 8 }, () => crypto.randomUUID()) }),
    );
    await using tutu = fakeTutu({ answer: () => JSON.stringify({ offers }) }).listen();
    await using mcp = await startStdio(command, ["stdio", "--results=lean"], cwd, { ...bare, ...tutu.env });
    const { json, text } = await mcp.call("search_rail", TRAIN_SEARCH);
    assert.ok(json._more && text.length < 45_000, "cut by its tokens, long before its characters");
  });

  await t.step("on Deno 2.5", async () => {
    const args = ["run", "--no-config", "--allow-read", "--allow-env", "--allow-run", command, "stdio"];
    await using mcp = await startStdio(await deno25(), args, cwd, bare);
    assert.equal((await converse(mcp)).verdict, "grounded");
  });

  await t.step("as the plugin of Claude Code and Codex", async () => {
    for (const client of ["claude", "codex"]) {
      const read = (path: string) => JSON.parse(Deno.readTextFileSync(`${moved}/${path}`));
      const plugin = read(`.${client}-plugin/plugin.json`);
      assert.ok(read(plugin.hooks).hooks.Stop);
      const server = read(plugin.mcpServers).mcpServers.tutu;
      const args = server.args.map((word: string) => word.replace("${CLAUDE_PLUGIN_ROOT}", moved));
      await using mcp = await startStdio(server.command, args, server.cwd ? moved : cwd, bare);
      assert.ok((await mcp.call("search_rail", TRAIN_SEARCH)).json._demo);
    }
  });

  const PATH = await pathWithoutDeno(`${home.path}/bin`);
  const npx = ["-y", `file:${home.path}/tutu-mcp-proxy-${VERSION}.tgz`];
  const onlyNode = { ...today, PATH, DENO_DIR: bare.DENO_DIR, npm_config_cache: `${home.path}/npm` };

  await t.step("through npx, with no Deno on the PATH", async () => {
    assert.equal((await run(`${PATH}/sh`, ["-c", "command -v deno"], cwd, onlyNode)).stdout, "");
    await using proxy = await startProxy(onlyNode, { command: `${PATH}/npx`, args: npx, cwd });
    await using http = await proxy.connect();
    assert.equal((await converse(http)).verdict, "grounded");
    assert.match(await (await fetch(proxy.origin)).text(), /Quick start/);
    const server = (await processTable()).map(({ words }) => words.join(" "))
      .find((line) => line.startsWith(`${home.path}/npm/`) && line.includes(" serve "))!;
    assert.deepEqual(server.match(/ (-A|--allow-\w+=?)/g), [" --allow-env=", " --allow-read="]);
    assert.equal((await run(`${PATH}/npx`, [...npx, "start"], cwd, onlyNode)).code, 2);
  });

  await t.step("through npx, as server.json and the config command start it", async () => {
    const { name, packages: [entry] } = JSON.parse(await Deno.readTextFile(`${home.path}/server.json`));
    const packed = await run("tar", ["-xOf", npx[1]!.slice("file:".length), "package/package.json"], cwd);
    const manifest = JSON.parse(packed.stdout);
    assert.deepEqual([manifest.mcpName, manifest.name, manifest.version], [
      name,
      entry.identifier,
      entry.version,
    ]);
    assert.equal(name, "com.example/tutu-mcp-proxy");
    const args = entry.packageArguments.flatMap(({ name, value }: Record<string, string>) =>
      name ? [name, value] : value
    );
    const printed = await run(`${PATH}/npx`, [...npx, "config", "cursor"], cwd, onlyNode);
    const servers = [
      { command: `${PATH}/npx`, args: [...npx, ...args] },
      JSON.parse(printed.stdout).mcpServers.tutu,
    ];
    for (const server of servers) {
      await using mcp = await startStdio(server.command, server.args, cwd, onlyNode);
      const search = (await mcp.call("search_rail", TRAIN_SEARCH)).json;
      assert.deepEqual([Boolean(search._demo && search.offers[0].ref), mcp.problems], [true, []]);
    }
  });

  await t.step("as a bundle that mcpb validates, unpacks and starts", async () => {
    const unpacked = `${home.path}/Claude Extensions`;
    const bundle = `${home.path}/tutu-mcp-proxy-${VERSION}-${OWN_PLATFORM}.mcpb`;
    for (const args of [["unpack", bundle, unpacked], ["validate", `${unpacked}/manifest.json`]]) {
      const { code, stdout, stderr } = await run("npx", ["-y", "@anthropic-ai/mcpb@2.1", ...args], cwd);
      assert.equal(code, 0, stdout + stderr);
    }
    const manifest = await Deno.readTextFile(`${unpacked}/manifest.json`);
    const { server: { mcp_config } } = JSON.parse(
      manifest.replaceAll("${__dirname}", unpacked)
        .replace("${user_config.mode}", JSON.parse(manifest).user_config.mode.default),
    );
    await using mcp = await startStdio(mcp_config.command, mcp_config.args, cwd, {
      ...bare,
      ...mcp_config.env,
      PATH: "",
    });
    assert.ok((await mcp.call("search_rail", TRAIN_SEARCH)).json._demo);
    assert.ok(existsSync(`${unpacked}/LICENSE`));
  });

  assert.deepEqual([registry.requests, [...Deno.readDirSync(cwd)]], [[], []]);
  const licenses = await Deno.readTextFile(`${moved}/THIRD_PARTY_LICENSES.txt`);
  for (const name of ["lru-cache", "minisearch", "preact", "redis", "zod"]) {
    assert.match(licenses, new RegExp(`^${name} \\d`, "m"));
  }
});
