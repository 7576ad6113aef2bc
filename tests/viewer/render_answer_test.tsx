import assert from "node:assert/strict";
import * as fc from "fast-check";
import { renderToString } from "preact-render-to-string";
import type { Claim } from "../../server/report/grounding_report.ts";
import { renderAnswer } from "../../viewer/claims/render_answer.tsx";
import { claimsIn, type ClaimSpec } from "./sample_report.ts";

const html = (text: string, claims: readonly Claim[]) => renderToString(<>{renderAnswer(text, claims)}</>);

/** The HTML with each mark as ⟦text⟧, and no icons or attributes but `href`. */
function drawn(text: string, ...specs: (string | ClaimSpec)[]) {
  return html(text, claimsIn(text, specs.map((spec) => typeof spec === "string" ? { text: spec } : spec)))
    .replace(/<svg.*?<\/svg>/g, "")
    .replace(/<span class="claim[^>]*>(.*?)<\/span>/gs, "⟦$1⟧")
    .replace(/ (target|rel|class|tabindex)="[^"]*"/g, "");
}

Deno.test("a sentence that was not examined is grey, and keeps its list, heading, table or emphasis", () => {
  const grey = (text: string, sentence: string) => {
    const start = text.indexOf(sentence);
    return renderToString(
      <>{renderAnswer(text, [], [{ text: sentence, start, end: start + sentence.length }])}</>,
    )
      .replace(/<span class="unexamined[^>]*>(.*?)<\/span>/gs, "‹$1›");
  };
  assert.equal(grey("Да. Там **тихо**.", "Там **тихо**."), "<p>Да. ‹Там ›<strong>‹тихо›</strong>‹.›</p>");
  assert.equal(grey("- Там тихо\n- Да", "- Там тихо"), "<ul><li>‹Там тихо›</li><li>Да</li></ul>");
  assert.equal(grey("1. Там тихо", "1. Там тихо"), '<ol start="1"><li>‹Там тихо›</li></ol>');
  assert.equal(grey("## Там тихо", "## Там тихо"), "<h5>‹Там тихо›</h5>");
  assert.match(
    grey("| а | б |\n|-|-|\n| в | г |\n| д | е |", "| в | г |"),
    /<td>‹в›<.td><td>‹г›<.td>.*<td>д</,
  );
});

const MARKED: [name: string, answer: string, claims: string[], expected: string][] = [
  ["prose", "Цена 100 ₽.", ["100 ₽"], "<p>Цена ⟦100 ₽⟧.</p>"],
  ["bold", "Цена **100 ₽**.", ["100 ₽"], "<p>Цена <strong>⟦100 ₽⟧</strong>.</p>"],
  [
    "a span that takes in the bold marks",
    "**100 ₽**, да",
    ["**100 ₽**"],
    "<p><strong>⟦100 ₽⟧</strong>, да</p>",
  ],
  ["a span that bold cuts in two", "**100** ₽", ["100** ₽"], "<p><strong>⟦100⟧</strong>⟦ ₽⟧</p>"],
  ["a list", "- 08:10\n- 09:20", ["09:20"], "<ul><li>08:10</li><li>⟦09:20⟧</li></ul>"],
  ["code", "`020У`", ["020У"], "<p><code>⟦020У⟧</code></p>"],
  ["text after an emoji and CRLF", "🚆 а\r\nб 5 ₽", ["5 ₽"], "<p>🚆 а<br/>б ⟦5 ₽⟧</p>"],
  ["an entity", "1&nbsp;500 ₽", ["1&nbsp;500 ₽"], "<p>⟦1\u00a0500 ₽⟧</p>"],
  [
    "a link's target",
    "[Купить](https://a.test/x)",
    ["https://a.test/x"],
    '<p>⟦Купить⟧<a href="https://a.test/x"></a></p>',
  ],
  [
    "a reference link",
    "[Купить][1]\n\n[1]: https://a.test/x",
    ["https://a.test/x"],
    '<p>⟦Купить⟧<a href="https://a.test/x"></a></p>',
  ],
  [
    "a bare link",
    "См. https://a.test/x_y.",
    ["https://a.test/x_y"],
    '<p>См. ⟦https://a.test/x_y⟧<a href="https://a.test/x_y"></a>.</p>',
  ],
  [
    "an autolink",
    "<https://a.test/x>",
    ["https://a.test/x"],
    '<p>⟦https://a.test/x⟧<a href="https://a.test/x"></a></p>',
  ],
  [
    "both a link's label and its target",
    "[за 5 ₽](https://a.test/x)",
    ["5 ₽", "https://a.test/x"],
    '<p>за ⟦5 ₽⟧ ⟦a.test⟧<a href="https://a.test/x"></a></p>',
  ],
  [
    "a claim inside another",
    "самый дешёвый за 5 ₽ поезд",
    ["дешёвый за 5 ₽ поезд", "5 ₽"],
    "<p>самый ⟦дешёвый за ⟧⟦5 ₽⟧⟦ поезд⟧</p>",
  ],
];

for (const [name, text, claims, expected] of MARKED) {
  Deno.test(`a claim is marked in ${name}`, () => assert.equal(drawn(text, ...claims), expected));
}

Deno.test("a claim is marked in its table cell", () => {
  assert.match(drawn("| a | b |\n|---|---|\n|020У|5 ₽|", "020У", "5 ₽"), /<td>⟦020У⟧<\/td><td>⟦5 ₽⟧<\/td>/);
});

Deno.test("only the occurrence at the offsets is marked", () => {
  assert.equal(drawn("5 ₽ и 5 ₽", { text: "5 ₽", start: 6, end: 9 }), "<p>5 ₽ и ⟦5 ₽⟧</p>");
});

Deno.test("of two claims on one span the fault shows", () => {
  const page = html("5 ₽", claimsIn("5 ₽", [{ text: "5 ₽" }, { text: "5 ₽", status: "unavailable" }]));
  assert.deepEqual(page.match(/data-status="\w+"/g), ['data-status="unavailable"']);
});

Deno.test("raw HTML stays text", () => {
  assert.equal(drawn("a <b onclick=x>b</b>"), "<p>a &lt;b onclick=x>b&lt;/b></p>");
  assert.equal(drawn("<script>x</script>"), "<p>&lt;script>x&lt;/script></p>");
});

Deno.test("only a web address becomes a link, marked or not", () => {
  for (
    const target of [
      "javascript:alert(1)",
      "JaVaScRiPt:x",
      "data:text/html,x",
      "file:///etc",
      "//a.test",
      "/mcp",
    ]
  ) {
    assert.equal(drawn(`[a](${target})`), `<p>[a](${target})</p>`);
    assert.equal(drawn(`[a](${target})`, target), `<p>[a](⟦${target}⟧)</p>`);
  }
});

Deno.test("an image is a link and loads nothing", () => {
  assert.equal(drawn("![вид](https://a.test/a.png)"), '<p><a href="https://a.test/a.png">вид</a></p>');
  assert.equal(
    drawn("![](https://a.test/a.png)"),
    '<p><a href="https://a.test/a.png">https://a.test/a.png</a></p>',
  );
});

Deno.test("a table row's extra cell cannot leave a mark open over the rest", () => {
  assert.match(drawn("| a |\n|---|\n| 1 | 2 |\n\nконец", "1 | 2"), /<p>конец<\/p>/);
});

Deno.test("an answer cannot forge a mark", () => {
  const forgeries = "\ue010\ue000а &#xe010;&#xe000;б &#57360;&#57344;в &amp;#xe010;&amp;#xe000;г";
  assert.deepEqual(drawn(`${forgeries} 5 ₽`, "5 ₽").match(/⟦.*⟧/g), ["⟦5 ₽⟧"]);
});

Deno.test("nesting too deep for the lexer still shows the answer", () => {
  assert.match(drawn(`${">".repeat(5000)} 5 ₽`, "5 ₽"), /⟦5 ₽⟧/);
});

Deno.test("no text and no offsets throw, leak a marker or make an active element", () => {
  const piece = fc.constantFrom(
    ..."*_`|[]()<>!#-\\& \n".split(""),
    "**",
    "5 ₽",
    "https://a.test/",
    "](",
    "|---|\n",
    "<img src=x>",
    "javascript:x",
  );
  const spans = fc.array(fc.tuple(fc.nat(60), fc.nat(20)), { maxLength: 5 });
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), spans, (pieces, spans) => {
      const text = pieces.join("");
      const claims = claimsIn(
        text,
        spans.map(([start, length]) => ({ text: "", start, end: start + length })),
      )
        .filter(({ end }) => end <= text.length);
      assert.doesNotMatch(html(text, claims), /[\ue000-\ue011]|%EE%80|<img|href="(?!https?:)/);
    }),
    { seed: 8, numRuns: 1500 },
  );
});
