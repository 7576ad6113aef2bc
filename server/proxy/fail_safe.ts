import { errorFields } from "./error_fields.ts";
import type { Log } from "./log.ts";

/**
 * What the proxy adds to a call must never cost the call: a bug in reading a traveller's words would otherwise
 * fail every later search of that conversation. The bug is logged, and the result is `undefined`.
 */
export async function failSafe<Value>(
  log: Log,
  work: () => Value | Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    log({ event: "internal_error", ...errorFields(error) });
    return undefined;
  }
}
