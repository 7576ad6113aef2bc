import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { marked, type Tokens } from "marked";
import { guardTools } from "../../server/catalog/own_tools.ts";
import { parseSettings } from "../../server/settings/parse_settings.ts";
import { VARIABLE_NAMES } from "../../server/settings/variables.ts";
import { openProxy } from "../support/open_proxy.ts";
import type { Json } from "../support/shared.ts";

const ROOT = new URL("../../", import.meta.url);
const read = (path: string) => Deno.readTextFileSync(new URL(path, ROOT));
const blocks = (page: string, type: string) =>
  marked.lexer(read(`site/docs/${page}`)).filter((token) => token.type === type);

function settingsTable() {
  const [table] = blocks("settings.md", "table") as Tokens.Table[];
  const firstCode = (cell?: Tokens.TableCell) => cell?.text.match(/`([^`]+)`/)?.[1];
  return table!.rows.map(([name, fallback]) => ({ name: firstCode(name)!, fallback: firstCode(fallback) }));
}

/** `shown` is a part of `actual`: some of its fields, the start of its lists, and a text up to an ellipsis. */
function assertShows(shown: Json, actual: Json, path: string) {
  if (typeof shown === "string" && shown.endsWith("…")) {
    return assert.ok(actual?.startsWith(shown.slice(0, -1)), path);
  }
  if (typeof shown === "string") return assert.equal(actual?.replace(/\s/g, " "), shown, path);
  if (typeof shown !== "object" || Object.keys(shown).length === 0) {
    return assert.deepEqual(actual, shown, path);
  }
  for (const [key, value] of Object.entries(shown)) assertShows(value, actual?.[key], `${path}/${key}`);
}

Deno.test("the settings table and .env.example name every variable, and the table no other", () => {
  assert.deepEqual(settingsTable().map(({ name }) => name).toSorted(), VARIABLE_NAMES.toSorted());
  assert.deepEqual(VARIABLE_NAMES.filter((name) => !read(".env.example").includes(name)), []);
});

Deno.test("each default in the settings table is the code's", () => {
  for (const { name, fallback } of settingsTable()) {
    // Where two defaults are given, the first is that of a proxy that is not local.
    const base = name === "TUTU_PROXY_HOST" ? {} : { TUTU_PROXY_HOST: "0.0.0.0" };
    assert.deepEqual(parseSettings({ ...base, [name]: fallback }), parseSettings(base), name);
  }
});

Deno.test("the calls of the example turn give the replies that it shows", async () => {
  const examples = (blocks("turn.md", "code") as Tokens.Code[]).map(({ text }) => JSON.parse(text));
  assert.ok(examples.length >= 6);
  await using proxy = await openProxy();
  const mcp = await proxy.connect({ query: "?results=lean" });
  for (let index = 0; index < examples.length; index += 2) {
    const { name, arguments: args } = examples[index];
    assertShows(examples[index + 1], (await mcp.call(name, args)).json, name);
  }
});

Deno.test("the example query gives the answer that it shows", async () => {
  const [call, shown] = (blocks("queries.md", "code") as Tokens.Code[]).map(({ text }) => JSON.parse(text));
  await using proxy = await openProxy();
  const mcp = await proxy.connect({ query: "?results=lean" });
  assertShows(shown, (await mcp.call(call.name, call.arguments)).json, call.name);
});

Deno.test("the example turn lists each argument of our two tools", () => {
  for (const { name, inputSchema } of guardTools("tools") as Json[]) {
    const names = Object.keys(inputSchema.properties).map((key) =>
      inputSchema.required.includes(key) ? key : `${key}?`
    );
    assert.ok(read("site/docs/turn.md").includes(`({${names.join(", ")}})`), name);
  }
});

Deno.test("every task that the manual names exists", () => {
  const pages = readdirSync(new URL("site/docs", ROOT), { recursive: true, encoding: "utf8" }).filter((
    name,
  ) => name.endsWith(".md")).map((name) => `site/docs/${name}`);
  const named = ["README.md", ...pages].flatMap((
    page,
  ) => [...read(page).matchAll(/deno task ([a-z][\w:-]*)/g)]);
  const { tasks } = JSON.parse(read("deno.json"));
  assert.deepEqual(named.map(([, task]) => task!).filter((task) => !(task in tasks)), []);
});
