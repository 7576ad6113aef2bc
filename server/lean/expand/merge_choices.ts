import type { JsonObject } from "../../json/json_object.ts";
import { omit, sameJson } from "../../json/records.ts";
import { invalidArguments } from "../../mcp/failure.ts";

/** The ref already says what kind of offer it is, under whichever of these names the tool uses. */
const PRODUCT_FIELDS = ["product_type", "transport"];

/** Tutu's own values with the agent's choices. A clash is refused: either winner would be a silent surprise. */
export function mergeChoices(original: JsonObject, given: JsonObject): JsonObject {
  const choices = omit(given, ...PRODUCT_FIELDS);
  const clashes = Object.keys(original)
    .filter((key) => Object.hasOwn(choices, key) && !agree(original[key], choices[key]));
  if (clashes.length > 0) {
    throw invalidArguments(
      `The ref already sets ${clashes.join(", ")}, and to something else.`,
      "Leave that out. For other dates or travellers, search again.",
    );
  }
  return { ...original, ...omit(choices, ...Object.keys(original)) };
}

/** Tutu itself gives a number as a string in one place and as a number in another. */
function agree(original: unknown, given: unknown): boolean {
  return typeof original === "object" || typeof given === "object"
    ? sameJson(original, given)
    : String(original) === String(given);
}
