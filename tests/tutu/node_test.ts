import assert from "node:assert/strict";
import { at, entries, links, rootNode } from "../../server/tutu/node.ts";

Deno.test("a key that is data is escaped in its pointer", () => {
  const fares = at(rootNode({ fares: { "2С/2Ж": 1, "~a/url": "https://a.example" } }), "fares");
  assert.deepEqual(entries(fares, /^2/), [["2С/2Ж", { value: 1, pointer: "/fares/2С~12Ж" }]]);
  assert.deepEqual(links(fares), [{ value: "https://a.example", pointer: "/fares/~0a~1url" }]);
});
