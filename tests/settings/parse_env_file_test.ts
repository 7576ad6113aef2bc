import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parseEnvFile } from "../../server/settings/parse_env_file.ts";

const SAVED = '\uFEFFTUTU_PROXY_MODE="Live"\r\n# a comment\r\nexport TUTU_PROXY_PORT = 9000 # why\r\n' +
  'TUTU_FIXTURES_DIR="C:\\recordings\\new"\r\n';
const MEANT = { TUTU_PROXY_MODE: "Live", TUTU_PROXY_PORT: "9000", TUTU_FIXTURES_DIR: "C:\\recordings\\new" };

Deno.test("a file saved on Windows reads the same in UTF-8 and in both UTF-16s", () => {
  assert.deepEqual(parseEnvFile(Buffer.from(SAVED)), MEANT);
  assert.deepEqual(parseEnvFile(Buffer.from(SAVED, "utf16le")), MEANT);
  assert.deepEqual(parseEnvFile(Buffer.from(SAVED, "utf16le").swap16()), MEANT);
});

Deno.test("a comment may be in a code page, and UTF-16 with no byte-order mark is refused", () => {
  assert.deepEqual(parseEnvFile(Buffer.from("# \xef\xee\xf0\xf2\nPORT=1", "latin1")), { PORT: "1" });
  assert.throws(() => parseEnvFile(Buffer.from(SAVED.slice(1), "utf16le")), /save it as UTF-8/);
});

Deno.test("a line that names a setting but would be skipped is an error with its number", () => {
  for (const line of ["TUTU_PROXY_MODE live", "set TUTU_PROXY_MODE=live", "tutu_proxy_mode=live"]) {
    assert.throws(
      () => parseEnvFile(Buffer.from(`A=1\n${line}\n`)),
      /line 2: write it as TUTU_PROXY_MODE=value/,
    );
  }
});

Deno.test("an empty file sets nothing, and neither does the example until it is edited", () => {
  assert.deepEqual(parseEnvFile(new Uint8Array()), {});
  assert.deepEqual(parseEnvFile(Deno.readFileSync(new URL("../../.env.example", import.meta.url))), {});
});
