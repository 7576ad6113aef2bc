import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { outlineOf } from "../../server/json/outline.ts";
import { cutQuotedObject, scanQuotedObject } from "../../server/json/scan_quoted_object.ts";
import type { Json } from "../support/shared.ts";

const OUTLINE = outlineOf({ a: outlineOf({ a: true, bb: outlineOf({ c: true }) }) }, { keepsOthers: true });

/** What `OUTLINE` means, said with parsed values. A key that needs an escape is always kept. */
function outlined(
  value: Json,
  levels: Json[] = [{ a: "deeper" }, { a: "whole", bb: "deeper" }, { c: "whole" }],
): Json {
  const [level, ...deeper] = levels;
  const item = (one: Json): Json =>
    typeof one !== "object" || one === null || Array.isArray(one) ? one : Object.fromEntries(
      Object.entries(one).flatMap(([key, inner]) => {
        if (Object.hasOwn(level, key)) {
          return [[key, level[key] === "deeper" ? outlined(inner, deeper) : inner]];
        }
        return levels.length === 3 || JSON.stringify(key) !== `"${key}"` ? [[key, inner]] : [];
      }),
    );
  return Array.isArray(value) ? value.map(item) : item(value);
}

const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 6 }),
  fc.string({ unit: fc.constantFrom(...'"\\/\n\0{}[],: яu0№🚆', "\ud83d"), maxLength: 6 }),
);
const anyKey = fc.oneof({ arbitrary: fc.constantFrom("a", "bb", "c", "b", "cc", ""), weight: 6 }, anyText);
const { anyObject }: Json = fc.letrec<Json>((tie) => ({
  anyValue: fc.oneof(
    { maxDepth: 6, depthSize: "xlarge" },
    fc.oneof(
      anyText,
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.constantFrom(0, -1, true, false, null),
    ),
    fc.array(tie("anyValue"), { maxLength: 3 }),
    { arbitrary: tie("anyObject"), weight: 2 },
  ),
  anyObject: fc.dictionary(anyKey, tie("anyValue"), { maxKeys: 5 }),
}));

/** As Python writes it by default. */
function spaced(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(spaced).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${
    Object.entries(value).map(([key, one]) => `${JSON.stringify(key)}: ${spaced(one)}`).join(", ")
  }}`;
}

const quote = (json: string) => Buffer.from(JSON.stringify(json));

/** Whether the scan accepts the bytes. If it does, `JSON.parse` must agree with all that it says. */
function acceptsRightly(bytes: Uint8Array, plainKeys = true) {
  const scan = scanQuotedObject(bytes, OUTLINE);
  if (!scan) return false;
  const text = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  const [whole, cut] = [JSON.parse(text), JSON.parse(cutQuotedObject(bytes, scan.cuts))];
  assert.deepEqual([scan.length, scan.byteLength], [text.length, Buffer.byteLength(text)]);
  assert.deepEqual(plainKeys ? cut : outlined(cut), outlined(whole));
  return true;
}

Deno.test("any object is accepted, measured and outlined as JSON.parse would, minified or spaced", () => {
  fc.assert(
    fc.property(
      anyObject,
      fc.constantFrom(JSON.stringify, spaced),
      (object, write: Json) => acceptsRightly(quote(write(object))),
    ),
    { numRuns: 1_000 },
  );
});

Deno.test("escapes of the outer string's own choosing change nothing", () => {
  const escaped = (json: string) =>
    JSON.stringify(json).replace(
      /[/я№<&]/g,
      (char) => char === "/" ? "\\/" : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  fc.assert(
    fc.property(
      anyObject,
      (object: Json) => acceptsRightly(Buffer.from(escaped(JSON.stringify(object))), false),
    ),
  );
  const wanted = quote(String.raw`{"a":{"\u0061":1,"x":2}}`);
  assert.equal(
    cutQuotedObject(wanted, scanQuotedObject(wanted, OUTLINE)!.cuts),
    String.raw`{"a":{"\u0061":1}}`,
  );
});

Deno.test("no change of one byte makes it accept what JSON.parse refuses", () => {
  const json = String
    .raw`{"a":[{"x":-1.5e+3, "a":"я\"\\\n\u0430🚆","bb":{"y":[],"c":null}},0],"z":[true,{"k":false},{}]}`;
  const original = [...Buffer.from(JSON.stringify(json).replace("я", String.raw`я\u044f\/`))];
  const others = [...Buffer.from('"\\/{}[],: \n\0-+.01eEuatn'), 0x80, 0xd0, 0xff];
  const changed = original.flatMap((_, at) => [
    original.slice(0, at),
    original.toSpliced(at, 1),
    ...others.flatMap((byte) => [original.with(at, byte), original.toSpliced(at, 0, byte)]),
  ]);
  assert.ok(acceptsRightly(Uint8Array.from(original)));
  const accepted = changed.filter((bytes) => acceptsRightly(Uint8Array.from(bytes), false));
  assert.ok(accepted.length > 100 && accepted.length < changed.length / 4, `${accepted.length} accepted`);
});

Deno.test("what is no object, or is spelled in a rare way, is declined", () => {
  const deep = `{"z":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  for (const json of ["", "[]", "1", "words", ' {"a":1}', '{\n"a":1}', '{"a":NaN}', '{"a":1}{}', deep]) {
    assert.equal(scanQuotedObject(quote(json), OUTLINE), undefined, json.slice(0, 20));
  }
  for (const unit of ["0022", "005c", "000a", "d83d", "0061", "00g0"]) {
    assert.equal(
      scanQuotedObject(Buffer.from(String.raw`"{\"a\":\"${"\\u" + unit}\"}"`), OUTLINE),
      undefined,
      unit,
    );
  }
});

Deno.test("an object larger than the reused buffer is outlined whole", () => {
  const rows = Array.from({ length: 5_000 }, (_, index) => ({ a: `строка ${index}`, x: index }));
  assert.ok(acceptsRightly(quote(JSON.stringify({ a: rows }))));
});
