/**
 * What `deno test` runs when it is given no path: every unit test file, in one isolate. Deno starts an isolate for
 * each file that it finds itself, and loading the server anew in each takes longer than the tests do.
 */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

const TESTS = new URL("./", import.meta.url);

const files = readdirSync(TESTS, { recursive: true, encoding: "utf8" })
  .filter((path) => /[._]test\.[jt]sx?$/.test(path)).sort();
assert.ok(files.some((path) => /[\\/]/.test(path)), "No test file was found in the folders of tests/.");

for (const path of files) await import(new URL(path, TESTS).href);
