import { isEmpty } from "../json/records.ts";
import type { ToolCall } from "../mcp/tool.ts";
import { hotelQuery } from "./hotel_query.ts";
import type { Query } from "./query.ts";
import { splitQuery } from "./query_arguments.ts";
import { childFaresQuery } from "./seats/child_fares_query.ts";
import { seatQuery } from "./seats/seat_query.ts";
import { transportQuery } from "./transport/transport_query.ts";

/** `undefined` for a call that Tutu answers by itself. Throws a `Failure` that names a bad argument. */
export function readQuery(call: ToolCall): Query | undefined {
  const isPlain = isEmpty(splitQuery(call).ours);
  if (call.name === "get_rail_seatmap") {
    return !isPlain ? seatQuery(call) : call.arguments.task ? childFaresQuery(call) : undefined;
  }
  if (isPlain) return undefined;
  return call.name === "search_hotels" ? hotelQuery(call) : transportQuery(call);
}
