import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { ToolError } from "../tool/tool_error.ts";

/** Flights and commuter trains have no details beyond their search row, so, as Tutu does, this rearranges the row. */
export function offerDigest(transport: "avia" | "etrain", offer: JsonObject): JsonObject {
  const { legs, variants, price, carriers, departure_at, arrival_at, duration_min } = offer;
  const [outbound] = Array.isArray(legs) ? legs : [];
  if (offer.transport !== transport || !isJsonObject(outbound)) {
    throw new ToolError(`details_ref has to be a whole offer from search_${transport}`);
  }
  const [segment] = Array.isArray(outbound.segments) ? outbound.segments : [];
  const vehicle_type = isJsonObject(segment) ? segment.vehicle_meta : undefined;
  const { from, to } = outbound;
  return {
    transport,
    source: { read_only: true },
    summary: { from, to, departure_at, arrival_at, duration_min, carriers, price_from: price, vehicle_type },
    ticket: { format: "eticket" },
    legs,
    variants,
    warnings: [],
  };
}
