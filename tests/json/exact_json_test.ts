import assert from "node:assert/strict";
import { canonicalJson } from "../../server/json/canonical_json.ts";
import { parseExactJson } from "../../server/json/exact_json.ts";
import { nestsDeeper } from "../../server/json/nests_deeper.ts";

Deno.test("integers above 2^53 are written back digit for digit", () => {
  const text = '{"b":[9007199254740993,-12345678901234567890],"a":1.5,"c":9007199254740991}';
  assert.equal(JSON.stringify(parseExactJson(text)), text);
  assert.equal(
    canonicalJson(parseExactJson(text)),
    '{"a":1.5,"b":[9007199254740993,-12345678901234567890],"c":9007199254740991}',
  );
});

Deno.test("nesting is counted outside strings only", () => {
  assert.equal(nestsDeeper('{"a":[[1]]}', 3), false);
  assert.equal(nestsDeeper('{"a":[[[1]]]}', 3), true);
  assert.equal(nestsDeeper('{"a":"\\"[[[[[[","b":[],"c":[]}', 2), false);
});

Deno.test("a long integer is found wherever it lies", () => {
  for (let shift = 0; shift < 40; shift++) {
    for (const value of ["9007199254740993", "-9007199254740993", "123456789012345678901234567890123456"]) {
      const lead = `"${"7".repeat(shift)}"`;
      assert.equal(JSON.stringify(parseExactJson(`[${lead},\n ${value}]`)), `[${lead},${value}]`);
      assert.equal(JSON.stringify(parseExactJson(" ".repeat(shift) + value)), value);
    }
  }
});
