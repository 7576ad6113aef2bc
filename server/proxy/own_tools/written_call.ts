import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { unwrapJson } from "../../mcp/unwrap_json.ts";

const NAME_KEYS = ["tool", "name", "tool_name", "recipient_name"];
const ARGUMENT_KEYS = ["arguments", "args", "parameters", "params", "input"];
const OURS = ["conversation", "_sources", "_assume", "user_request", "assume"];

/**
 * A call that a model wrote out as data, unchecked. Each model has its own words for the two parts, and some
 * spread the arguments beside the name. Our own arguments count on either level.
 */
export function writtenCall(written: JsonObject): { readonly name: unknown; readonly arguments: unknown } {
  const given = Object.entries(written).filter(([, value]) => value !== null && value !== "");
  const first = (keys: readonly string[]): unknown =>
    keys.map((wanted) => given.find(([key]) => key === wanted)?.[1]).find((value) => value !== undefined);
  const nested = unwrapJson(first(ARGUMENT_KEYS));
  const beside = given.filter(([key]) =>
    nested === undefined ? !NAME_KEYS.includes(key) : OURS.includes(key)
  );
  return {
    name: first(NAME_KEYS),
    arguments: nested === undefined || isJsonObject(nested)
      ? { ...nested, ...Object.fromEntries(beside) }
      : nested,
  };
}
