import assert from "node:assert/strict";
import { Failure } from "../../server/mcp/failure.ts";
import { payloadText } from "../../server/mcp/tool_result.ts";
import type { Json } from "../support/shared.ts";

/** What a client would read of the `Failure` that `call` must end in. */
export async function failureOf(call: Promise<unknown>): Promise<Json> {
  const error = await call.then(() => assert.fail("the call succeeded"), (error) => error);
  assert.ok(error instanceof Failure, `not a Failure: ${error}`);
  return JSON.parse(payloadText(error.toResult("tool"))!);
}
