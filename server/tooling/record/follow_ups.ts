import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { recordsIn } from "../../json/records.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import { payloadText } from "../../mcp/tool_result.ts";
import { parseResult } from "../../tutu/parse_result.ts";
import type { Recording } from "../../upstream/replay/recording.ts";
import type { PlannedCall } from "./planned_call.ts";

/** What an agent asks next about the first `count` offers of a search: details, the seat map and a checkout link. */
export function followUps({ file, call, result }: Recording, count: number): PlannedCall[] {
  if (!call.name.startsWith("search_") || result.isError) return [];
  const search = file.replace(/^.*\/|\.json$/gi, "");
  const domain = call.name.slice("search_".length);
  return offersIn(call, payloadText(result) ?? "").slice(0, count).flatMap((offer, position) =>
    callsAbout(offer).map((next) => ({ ...next, scenario: `${domain}_${search}_offer_${position + 1}` }))
  );
}

function callsAbout({ details_ref, checkout_ref, hotel_id }: JsonObject): PlannedCall[] {
  const calls: PlannedCall[] = [];
  if (isJsonObject(details_ref)) {
    const product_type = details_ref.transport === "railway" ? "rail" : details_ref.transport;
    calls.push({ name: "get_offer_details", arguments: { product_type, details_ref } });
    if (product_type === "rail") calls.push({ name: "get_rail_seatmap", arguments: { details_ref } });
  }
  if (!isJsonObject(checkout_ref)) return calls;
  if (checkout_ref.transport === "hotels") {
    const { check_in, check_out, adults, children_ages } = checkout_ref;
    const stay = { check_in, check_out, adults, ...children_ages === undefined ? {} : { children_ages } };
    const offer_id = hotel_id ?? checkout_ref.hotel_geo_id;
    calls.push({ name: "get_offer_details", arguments: { product_type: "hotels", offer_id, ...stay } });
  }
  return [...calls, { name: "create_checkout_link", arguments: checkout_ref }];
}

function offersIn(call: ToolCall, text: string): JsonObject[] {
  const { payload, search } = parseResult({ tool: call.name, arguments: call.arguments, text });
  return recordsIn(search && payload?.[search.listKey]);
}
