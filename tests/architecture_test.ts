import assert from "node:assert/strict";
import { posix } from "node:path";
import { memo } from "./support/memo.ts";

const ROOT = new URL("../", import.meta.url);

/** A part may import those after it. Entry points, the files at the top of server/, stand above them all. */
const IMPURE = [
  "plugin",
  "tooling",
  "cli",
  "compose.ts",
  "settings",
  "transport",
  "proxy",
  "upstream",
  "demo",
  "store",
];
const PURE = [
  "catalog",
  "query",
  "lean",
  "gate",
  "checker",
  "traveller",
  "tutu",
  "language",
  "report",
  "mcp",
  "json",
];
const LAYERS = [...IMPURE, "version.ts", ...PURE];

const SIDE_EFFECTS =
  /\bDeno\.|\bfetch\(|\bDate\.now\b|new Date\(\)|\bperformance\.|\bMath\.random\b|\bcrypto\.(getRandomValues|randomUUID)|\bsetTimeout\b|\bconsole\./;

const sourceFiles = memo((folder: string) => [...filesIn(folder)]);

function* filesIn(folder: string): Generator<{ path: string; text: string }> {
  for (const { name, isDirectory } of Deno.readDirSync(new URL(folder, ROOT))) {
    const path = `${folder}/${name}`;
    if (isDirectory) yield* filesIn(path);
    else if (/\.tsx?$/.test(name)) yield { path, text: Deno.readTextFileSync(new URL(path, ROOT)) };
  }
}

const importsOf = ({ path, text }: { path: string; text: string }) =>
  [...text.matchAll(/(?:\bfrom |^import |\bimport\()"([^"]+)"/gm)]
    .map(([, target]) => target!.startsWith(".") ? posix.join(posix.dirname(path), target!) : target!);

const partOf = (path: string) => path.split("/")[1]!;

function offences(folder: string, offends: (path: string, target: string) => boolean) {
  return sourceFiles(folder).flatMap((file) =>
    importsOf(file).filter((target) => offends(file.path, target)).map((target) =>
      `${file.path} -> ${target}`
    )
  );
}

Deno.test("every folder of the server has its place among the layers", () => {
  const folders = [...Deno.readDirSync(new URL("server", ROOT))].filter((entry) => entry.isDirectory);
  assert.deepEqual(folders.map(({ name }) => name).filter((name) => !LAYERS.includes(name)), []);
});

Deno.test("imports point down the layers", () => {
  const pointsUp = (path: string, target: string) =>
    target.startsWith("server/") && !(partOf(path) === "demo" && target === "server/upstream/port.ts") &&
    LAYERS.indexOf(partOf(target)) < LAYERS.indexOf(partOf(path));
  assert.deepEqual(offences("server", pointsUp), []);
});

Deno.test("the proxy knows upstreams and stores only by their ports", () => {
  const isAdapter = (_: string, target: string) =>
    /^server\/(upstream|store)\/(?!port\.ts|store_limits\.ts)/.test(target);
  assert.deepEqual(offences("server/proxy", isAdapter), []);
});

Deno.test("pure folders touch no runtime, network, clock, randomness or SDK", () => {
  for (
    const folder of PURE.map((name) => `server/${name}`)
  ) {
    const isImpure = (_: string, target: string) =>
      /^(@modelcontextprotocol|node:(?!crypto|buffer)|openai|redis)/.test(target);
    assert.deepEqual(offences(folder, isImpure), []);
    assert.deepEqual(
      sourceFiles(folder).filter(({ text }) => SIDE_EFFECTS.test(text)).map(({ path }) => path),
      [],
    );
  }
});

Deno.test("the pages take nothing from the server but the report format", () => {
  const reachesIn = (_: string, target: string) => /^server\/(?!report\/|json\/)/.test(target);
  assert.deepEqual([...offences("viewer", reachesIn), ...offences("site", reachesIn)], []);
});

Deno.test("no file imports itself, by however long a way", () => {
  const files = ["server", "viewer", "site", "fixtures"].flatMap((folder) => sourceFiles(folder));
  const imports = new Map(files.map((file) => [file.path, importsOf(file)]));
  const cleared = new Set<string>();
  function visit(path: string, way: readonly string[]) {
    assert.ok(!way.includes(path), [...way.slice(way.indexOf(path)), path].join(" -> "));
    if (cleared.has(path)) return;
    for (const target of imports.get(path) ?? []) visit(target, [...way, path]);
    cleared.add(path);
  }
  visit("server/main.ts", []);
  assert.ok(cleared.has("server/gate/decide.ts"));
  for (const path of imports.keys()) visit(path, []);
});
