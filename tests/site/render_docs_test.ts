import assert from "node:assert/strict";
import { claimExamples } from "../../server/tooling/pages/claim_examples.ts";
import { readMaterials } from "../../server/tooling/pages/read_materials.ts";
import { renderDocs } from "../../site/layout/render_docs.tsx";
import { counterpartOf } from "../../site/manual/contents.ts";
import { parseManual } from "../../site/manual/manual.ts";
import type { Materials } from "../../site/manual/materials.ts";
import { matchesIn, searchIndex } from "../../site/search/search_index.ts";

const asFiles = (pages: Record<string, string>) =>
  Object.fromEntries(Object.entries(pages).map(([name, text]) => [`${name}.md`, text]));

function render(files: Record<string, string>, more: Partial<Materials> = {}) {
  const nothing = { picture: () => undefined, examples: undefined, descriptions: undefined };
  return renderDocs({ manual: parseManual(asFiles(files)), version: "1", ...nothing, ...more });
}

const FIGURES = `# Figures

## Catalog

Measured so.

| Profile | Note | Bytes | Tokens |
|---|---|--:|--:|
| Tutu | a | 9,000 | 2,000 |
| \`lean\` | b | 900 | ~500 |

## Empty

## Later

| a | b |
|---|---|
| x | 1 |
`;

const chartOf = (body: string) =>
  [...body.matchAll(/<rect width="([\d.]+%)"|chart-change">([^<]+)/g)].map(([, a, b]) => a ?? b);

Deno.test("the manual has no broken link, picture or widget", async () => {
  assert.deepEqual(renderDocs(await readMaterials()).problems, []);
});

Deno.test("pages stand in the manual's order, unlisted ones at the end of their language", () => {
  const manual = parseManual(
    asFiles({ "ru/a": "# А", "ru/index": "# Р", zebra: "# Z", gate: "# G", apple: "no title", index: "# I" }),
  );
  assert.deepEqual(manual.map(({ title }) => title), ["I", "G", "apple", "Z", "Р", "А"]);
});

Deno.test("links written for a forge lead to the same place in the one document", () => {
  const { body, problems } = render({
    index:
      "# I\n\n[a](gate.md) [b](gate.md#ways-past-_assume) [c](gate.md#быстрый-старт-1) [d](gate.md#the-gate) [e](../../LICENSE)",
    gate: "# The gate\n\n## Ways past: `_assume`\n\n## Быстрый старт\n\n## Быстрый старт",
  });
  assert.deepEqual(problems, []);
  assert.ok(
    body.includes(
      '<a href="#gate">a</a> <a href="#gate/ways-past-_assume">b</a> <a href="#gate/быстрый-старт-1">c</a> <a href="#gate">d</a> e',
    ),
  );
  assert.ok(body.includes('<h2 id="gate/быстрый-старт-1">'));
});

Deno.test("each broken link, picture and widget is reported with its page", () => {
  const gate =
    "# G\n\n[a](none.md) [b](#none) ![c](c.png)\n\n<!-- widget: pie -->\n\n<!-- widget: token-chart figures.md#empty -->";
  assert.deepEqual(render({ gate, figures: FIGURES }).problems, [
    "gate.md: the link none.md leads nowhere",
    "gate.md: the link #none leads nowhere",
    "gate.md: the picture c.png is missing",
    "gate.md: <!-- widget: pie --> names no widget",
    "gate.md: token-chart finds no table with a column of numbers at figures.md#empty",
  ]);
});

Deno.test("the chart takes its numbers from a table", () => {
  const chart = (comment: string) => chartOf(render({ gate: `# G\n\n${comment}`, figures: FIGURES }).body);
  assert.deepEqual(chart("<!-- widget: token-chart figures.md#catalog -->"), ["100.0%", "10.0%", "−90%"]);
  assert.deepEqual(chart('<!-- widget: token-chart figures.md#catalog column="Tokens" -->'), [
    "100.0%",
    "25.0%",
    "−75%",
  ]);
  assert.deepEqual(chart("<!-- widget: token-chart -->\n\n| a | b |\n|-|-|\n| x | 4 |\n| y | 5 |"), [
    "80.0%",
    "100.0%",
    "+25%",
  ]);
});

Deno.test("a description before and after needs recordings, and stays text", () => {
  const files = { gate: "# G\n\n<!-- widget: description search_rail -->" };
  assert.doesNotMatch(render(files).body, /search_rail/);
  const pair = { before: { text: "<b>long</b>", tokens: 1200 }, after: { text: "short", tokens: 9 } };
  assert.match(
    render(files, { descriptions: new Map([["search_rail", pair]]) }).body,
    /1,200.*&lt;b>long.*short/,
  );
});

Deno.test("colouring a snippet changes none of its text and keeps the address whole", () => {
  const snippets = {
    jsonc: '{ "url": "http://127.0.0.1:8800/mcp", "n": 1 } // note',
    sh: "A_B=1 curl http://127.0.0.1:8800/#x # note",
  };
  for (const [language, code] of Object.entries(snippets)) {
    const [, html] = /<code>(.*?)<\/code>/.exec(
      render({ gate: `# G\n\n\`\`\`${language}\n${code}\n\`\`\`` }).body,
    )!;
    assert.equal(html!.replace(/<[^>]+>/g, "").replaceAll("&quot;", '"'), code);
    assert.match(html!, /http:\/\/127\.0\.0\.1:8800.*<span class="json-comment">(\/\/|#) note</);
  }
});

Deno.test("in both languages the live example has a derived sum and exactly its one planted fault", async () => {
  for (const { answer } of Object.values((await claimExamples()).turns)) {
    const { claims } = answer.grounding;
    const faults = claims.filter(({ status }) => status === "unavailable");
    assert.deepEqual(faults.map(({ kind, reason }) => [kind, reason]), [["price", "other_offer"]]);
    assert.ok(claims.some(({ match }) => match === "derived"));
  }
});

Deno.test("links between the languages are relative to their file", () => {
  const { body, problems } = render({
    gate: "# G\n\n[a](ru/index.md#зачем) [b](ru/tools.md)",
    "ru/index":
      "# Р\n\n## Зачем\n\n[c](tools.md) [d](../gate.md) [e](#зачем) [f](gate.md) [g](../../../README.md)",
    "ru/tools": "# И",
  });
  assert.ok(body.includes('<a href="#ru/зачем">a</a> <a href="#ru/tools">b</a>'));
  assert.ok(body.includes('<a href="#ru/tools">c</a> <a href="#gate">d</a> <a href="#ru/зачем">e</a> f g'));
  assert.deepEqual(problems, ["ru/index.md: the link gate.md leads nowhere"]);
});

Deno.test("the language switch leads from every page to one of the other language", async () => {
  const { manual } = await readMaterials();
  const languages = new Map(manual.map(({ name, language }) => [name, language]));
  assert.deepEqual(
    manual.map(({ name }) => [name, languages.get(counterpartOf(name))]),
    manual.map(({ name, language }) => [name, language === "en" ? "ru" : "en"]),
  );
});

Deno.test("search finds any form of a word, a part of a name and a typo, in the reader's language first", () => {
  const texts = [
    "Set TUTU_PROXY_PORT",
    "A report of retries",
    "Самый дешёвый поезд",
    "Порт: TUTU_PROXY_PORT",
  ];
  const find = searchIndex(
    texts.map((text, index) => ({
      text,
      anchor: text,
      language: index < 2 ? "en" : "ru",
      place: "",
      topic: "",
    })),
  );
  const marked = (query: string, language: string) =>
    find(query, language).map(({ passage: { text }, terms }) =>
      `${texts.indexOf(text)} ${matchesIn(text, terms).map((range) => text.slice(...range))}`
    );
  assert.deepEqual(marked("port", "en"), ["0 PORT"]);
  assert.deepEqual(marked("port", "ru"), ["3 PORT"]);
  assert.deepEqual(marked("retry", "ru"), ["1 retries"]);
  assert.deepEqual(marked("reprt", "en"), ["1 report"]);
  for (const query of ["дешевый", "ДЕШЁВЫЕ", "деш"]) assert.deepEqual(marked(query, "ru"), ["2 дешёвый"]);
  assert.deepEqual(marked("дешевые поезда", "ru"), ["2 дешёвый,поезд"]);
  for (const query of ["самолёт", "(*", ""]) assert.deepEqual(marked(query, "ru"), []);
});
