import type { Environment } from "./parse_settings.ts";
import { VARIABLE_NAMES } from "./variables.ts";

/** Our own variables, read one by one, since the server has no permission for the rest of the environment. */
export function exportedVariables(): Environment {
  return Object.fromEntries(VARIABLE_NAMES.map((name) => [name, Deno.env.get(name)]));
}
