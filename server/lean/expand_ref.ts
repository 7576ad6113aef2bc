import type { JsonObject } from "../json/json_object.ts";
import { invalidArguments } from "../mcp/failure.ts";
import type { Tool, ToolCall } from "../mcp/tool.ts";
import { bookingArguments } from "./expand/booking_arguments.ts";
import { type Choice, choiceOf } from "./expand/choice_of.ts";
import { mergeChoices } from "./expand/merge_choices.ts";
import { checkoutArguments, detailsArguments, seatMapArguments } from "./expand/offer_arguments.ts";
import { omit, withoutNulls } from "../json/records.ts";
import { type LoadResult, refArgument } from "./refs.ts";
import { resolveRef } from "./resolve_ref.ts";

type Expander = (choice: Choice, given: JsonObject) => JsonObject;

const EXPANDERS: ReadonlyMap<string, Expander> = new Map<string, Expander>([
  ["get_offer_details", (choice, given) => mergeChoices(detailsArguments(choice), given)],
  ["get_rail_seatmap", (choice, given) => mergeChoices(seatMapArguments(choice), given)],
  ["create_checkout_link", (choice, given) => mergeChoices(checkoutArguments(choice), given)],
  ["register_checkout_passengers", bookingArguments],
]);

export function takesRef(toolName: string): boolean {
  return EXPANDERS.has(toolName);
}

/**
 * The call that Tutu should get: the original values in place of the ref, and none of the nulls that strict
 * clients send for what they leave out. Throws a `Failure` when the ref cannot serve this tool.
 */
export async function expandRef(call: ToolCall, tool: Tool, load: LoadResult): Promise<ToolCall> {
  const expand = EXPANDERS.get(tool.name);
  const field = refArgument(call);
  if (!expand || !(field || "ref" in call.arguments)) return call;
  const given = withoutNulls(omit(call.arguments, "ref", field ?? "ref"));
  if (!field) return { ...call, arguments: given };
  const ref = call.arguments[field];
  if (typeof ref !== "string") {
    throw invalidArguments("ref must be a string.", "Copy one ref from a result exactly.");
  }
  return { ...call, arguments: expand(await choiceOf(await resolveRef(ref, load), load), given) };
}
