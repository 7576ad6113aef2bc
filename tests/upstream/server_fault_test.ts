import assert from "node:assert/strict";
import { jsonResult, textResult } from "../../server/mcp/tool_result.ts";
import { isServerFault } from "../../server/upstream/server_fault.ts";
import { hasShared, recordings } from "../support/shared.ts";

const failed = (text: string) => textResult(`Error executing tool search_rail: ${text}`, true);

Deno.test("an outage, or an error of no known kind, is the server's", () => {
  const texts = [
    "",
    "ReadTimeout",
    "could not resolve origin: suggest returned 502",
    "the gateway requires a retry: HTTP 429",
    "All connection attempts failed",
    "2 validation errors for SeatsResponse\nprice\n  Field required",
    "'NoneType' object has no attribute 'get'",
    "unknown error",
  ];
  for (const text of texts) assert.equal(isServerFault(failed(text)), true, text);
});

Deno.test("a rejection of the arguments is the caller's", () => {
  const texts = [
    "1 validation error for search_railArguments\norigin\n  bad [input_value='timeout']",
    "could not resolve origin='Нигде'",
    "price_max must be above 500",
  ];
  for (const text of texts) assert.equal(isServerFault(failed(text)), false, text);
});

Deno.test("a mode that was down spoils a success, and a mode with no route does not", () => {
  const without = (reason: string) => jsonResult({ meta: { unavailable: [{ mode: "bus", reason }] } });
  assert.equal(isServerFault(without("timeout")), true);
  assert.equal(isServerFault(without("no_route")), false);
});

Deno.test("no real recording counts as a fault", { ignore: !hasShared }, () => {
  for (const { name, result } of [...recordings(), ...recordings("field")]) {
    assert.equal(isServerFault(textResult(result.text, result.is_error)), false, name);
  }
});
