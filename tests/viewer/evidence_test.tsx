import assert from "node:assert/strict";
import * as fc from "fast-check";
import { renderToString } from "preact-render-to-string";
import { fragmentsOf } from "../../viewer/claims/fragments.ts";
import { linkDifference } from "../../viewer/claims/link_difference.ts";
import { rowTitle } from "../../viewer/claims/row_title.ts";
import { standingOf } from "../../viewer/claims/standing.ts";
import { JsonTree } from "../../viewer/json/json_tree.tsx";
import { parsePayload } from "../../viewer/json/parse_payload.ts";
import { preview } from "../../viewer/json/preview.ts";
import { answer, priceOf, RAIL_RESULT, RIGHT, search } from "./sample_report.ts";

const evidence = (result = RAIL_RESULT) => ({ trace: { id: "t", steps: [search()] }, results: [result] });
const found = (pointer: string, result: string) =>
  fragmentsOf([{ call: 1, pointer }], evidence(result))[0]!.found;

Deno.test("values cited from one offer share a fragment, and another offer has its own", () => {
  const fragments = fragmentsOf(
    [priceOf(1), priceOf(0), { call: 1, pointer: "/offers/1/departure_at" }],
    evidence(),
  );
  assert.deepEqual(fragments.map(({ found }) => [found?.base, found?.marks, rowTitle(found?.value)]), [
    [["offers", "1"], [["price", "amount"], ["departure_at"]], "054Ч · 23:40"],
    [["offers", "0"], [["price", "amount"]], "020У · 00:20"],
  ]);
});

Deno.test("a pointer's escapes are read, and one that goes into a string marks the string", () => {
  assert.deepEqual(found("/a~1b/~0", '{"a/b":{"~":1}}')?.marks, [["a/b", "~"]]);
  assert.deepEqual(found("/content/x/0", '{"content":"{\\"x\\":[1]}"}')?.marks, [["content"]]);
  assert.deepEqual(found("", "plain text"), { base: [], value: "plain text", marks: [[]] });
  assert.deepEqual(found("/kg", '{"kg":null}')?.marks, [["kg"]]);
});

Deno.test("a pointer or a call that leads nowhere marks nothing", () => {
  for (const pointer of ["/offers/9", "/offers/length", "/constructor"]) {
    assert.equal(found(pointer, RAIL_RESULT), undefined);
  }
  assert.deepEqual(fragmentsOf([{ call: 7, pointer: "/a" }], evidence()), [{
    number: 7,
    call: undefined,
    pointers: ["/a"],
    found: undefined,
  }]);
});

Deno.test("a mark deep in a long list is drawn without the rest of the list", () => {
  const value = Array.from({ length: 20_000 }, (_, index) => index * 3);
  const page = renderToString(<JsonTree value={value} marks={[["15000"]]} excerpt />);
  assert.match(page, /<mark><span class="json-literal">45000</);
  assert.equal(page.match(/json-literal/g)?.length, 3);
  assert.deepEqual(page.match(/\d+ more/g), ["19997 more"]);
  const whole = renderToString(<JsonTree value={value} marks={[["15000"]]} />);
  assert.deepEqual(whole.match(/\d+ more/g), ["14949 more", "4998 more"]);
});

Deno.test("an integer above 2^53 is shown as Tutu sent it", () => {
  assert.match(
    renderToString(<JsonTree value={parsePayload('{"id":9007199254740993}')} />),
    />9007199254740993</,
  );
});

Deno.test("a preview is short however long or deep its value", () => {
  assert.equal(preview({ a: [1, "b"], c: null }), '{a: [1, "b"], c: null}');
  assert.ok(preview(Array(100_000).fill({ key: "x".repeat(500) })).length < 250);
  assert.ok(preview(JSON.parse("[".repeat(3000) + "]".repeat(3000))).length < 50);
});

Deno.test("only a proven answer stands as grounded", () => {
  assert.equal(standingOf(RIGHT.grounding), "grounded");
  const assumed = answer("1 2", "grounded", { text: "1" }, { text: "2", status: "assumed" });
  assert.equal(standingOf(assumed.grounding), "rests_on_assumption");
  assert.equal(
    standingOf(answer("1", "grounded", { text: "1", status: "user_stated" }).grounding),
    "no_claims",
  );
});

Deno.test("two links are cut into stretches that show each difference and lose nothing", () => {
  const differences = (written: string, real: string) =>
    linkDifference(written, real).filter(([a, b]) => a !== b);
  const real = "https://t.example/buy?train=020&date=2026-10-20&class=2&sign=abcdef";
  assert.deepEqual(differences(real.replace("020", "054").replace("cde", "cxe"), real), [["54", "20"], [
    "x",
    "d",
  ]]);
  assert.deepEqual(differences(real.replace("&class=2", ""), real), [["", "class=2&"]]);
  const link = fc.array(fc.constantFrom("/aaa", "?b=1", "&b=1", "&cc=2", "a", "1")).map((parts) =>
    parts.join("")
  );
  fc.assert(
    fc.property(link, link, (written, real) => {
      const stretches = linkDifference(written, real);
      assert.deepEqual([0, 1].map((side) => stretches.map((pair) => pair[side]).join("")), [written, real]);
    }),
    { seed: 1 },
  );
});
