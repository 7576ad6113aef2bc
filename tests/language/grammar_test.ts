import assert from "node:assert/strict";
import { grammar, GRAMMARS, rule } from "../../server/language/text/grammar.ts";
import { anyOf, findAll, listOf, optional, token } from "../../server/language/text/readers.ts";
import { tokenize } from "../../server/language/text/tokenize.ts";

async function importAll(folder: URL) {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    await (isDirectory ? importAll(new URL(`${name}/`, folder)) : import(new URL(name, folder).href));
  }
}
for (const folder of ["language", "traveller", "gate", "checker"]) {
  await importAll(new URL(`../../server/${folder}/`, import.meta.url));
}
const grammars = [...GRAMMARS];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The fields of `value` that the example names. */
function shown(value: unknown, example: unknown): unknown {
  if (Array.isArray(value) && Array.isArray(example)) return value.map((one, at) => shown(one, example[at]));
  if (!isRecord(value) || !isRecord(example)) return value;
  return Object.fromEntries(Object.keys(example).map((key) => [key, shown(value[key], example[key])]));
}

Deno.test("every rule reads its examples, and has one that it matches", () => {
  const [read, wanted] = [{}, {}] as Record<string, unknown>[];
  for (const reader of grammars) {
    for (const { name, examples } of reader.rules) {
      assert.ok(Object.values(examples).some((value) => value !== undefined), `${name} has no example`);
      for (const [text, example] of Object.entries(examples)) {
        const found = findAll(reader, tokenize(text)).find((match) =>
          (match as { rule?: string }).rule === name
        );
        const value = shown(found?.value, example);
        if (JSON.stringify(value) === JSON.stringify(example)) continue;
        read![`${name}: ${text}`] = value;
        wanted![`${name}: ${text}`] = example;
      }
    }
  }
  assert.deepEqual(read, wanted);
});

const digits = token("digits");
function finds(pattern: string, text: string, more = {}) {
  const reader = grammar([
    rule({ name: "test", pattern, parts: { n: digits }, yields: (parts) => parts, examples: {}, ...more }),
  ]);
  const tokens = tokenize(text);
  return findAll(reader, tokens).map(({ first, next }) =>
    text.slice(tokens[first]!.start, tokens[next - 1]!.end)
  );
}

Deno.test("a step may have to touch the one before it, or to be absent", () => {
  assert.deepEqual(finds("<n> +к", "3к или 5 к утру"), ["3к"]);
  assert.deepEqual(finds("до <n> !утра", "до 9 утра, до 500"), ["до 500"]);
  assert.deepEqual(finds("<n> + <n>", "2+1"), ["2+1"]);
});

Deno.test("a gap is a few words and no punctuation", () => {
  assert.deepEqual(finds("без ... багажа", "без сдаваемого багажа; без еды, но багажа много"), [
    "без сдаваемого багажа",
  ]);
  assert.deepEqual(finds("без ... багажа", "без а б в г д багажа"), []);
});

Deno.test("a rule can be barred by what stands before it, or decline a match", () => {
  assert.deepEqual(finds("до <n>", "не до 5, а до 7", { notAfter: anyOf("не") }), ["до 7"]);
  assert.deepEqual(
    finds("до <n>", "до 5, до 7", { yields: ({ n }: { n: string }) => n === "5" || undefined }),
    ["до 5"],
  );
});

Deno.test("a part may be left out or repeated", () => {
  const parts = { ages: listOf(digits, anyOf("и")), unit: optional(anyOf("лет")) };
  assert.deepEqual(finds("детям <ages> <unit>", "детям 5 и 9 лет, детям 3 и кот", { parts }), [
    "детям 5 и 9 лет",
    "детям 3",
  ]);
});

Deno.test("the longest match wins and names its rule", () => {
  const named = (name: string, pattern: string) => rule({ name, pattern, yields: () => name, examples: {} });
  const reader = grammar([named("short", "туда"), named("long", "туда и обратно"), named("late", "туда")]);
  assert.equal(reader(tokenize("туда и обратно"), 0)?.rule, "long");
  assert.equal(reader(tokenize("туда"), 0)?.rule, "short");
});

Deno.test("a rule is found whichever of its steps opens it", () => {
  const parts = { n: digits, about: optional(anyOf("около")), any: optional(token("word")) };
  assert.deepEqual(finds("!не <about> от? <n> ч", "около 1 ч, от 2 ч, 3 ч, 4", { parts }), [
    "около 1 ч",
    "от 2 ч",
    "3 ч",
  ]);
  assert.deepEqual(finds("<any> <n>", "ещё 1, 2", { parts }), ["ещё 1", "2"]);
  assert.deepEqual(finds("в* <n>", "в 1, во 2, вот 3, да 4"), ["в 1", "во 2", "вот 3"]);
  assert.deepEqual(finds("€|über <n> шт? !ч", "€ 1, über 2, ¬ 3"), ["€ 1", "über 2"]);
});

Deno.test("a pattern that names a missing part is refused", () => {
  assert.throws(() => finds("до <sum>", ""), /no part named sum/);
});
