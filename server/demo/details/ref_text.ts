import type { JsonObject } from "../../json/json_object.ts";
import { isIsoDate } from "../../language/calendar.ts";
import { ToolError } from "../tool/tool_error.ts";

/** A key that a `details_ref` cannot do without. */
export function refText(ref: JsonObject, key: string): string {
  const value = ref[key];
  if (typeof value === "number" || (typeof value === "string" && value !== "")) return String(value);
  throw new ToolError(`details_ref has no ${key}; pass the offer's details_ref whole`);
}

export function refDate(ref: JsonObject, today: string): string {
  const date = refText(ref, "departure_at").slice(0, 10);
  if (!isIsoDate(date)) throw new ToolError("details_ref has a departure_at that is not a date");
  if (date < today) throw new ToolError("details_ref has a departure_at in the past; search again");
  return date;
}
