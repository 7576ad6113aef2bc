import { CHECKOUT_SUMMARIES } from "./checkout.ts";
import { DETAIL_SUMMARIES } from "./details.ts";
import { HOTEL_SUMMARIES } from "./hotels.ts";
import { REFERENCE_SUMMARIES } from "./reference.ts";
import type { FieldSummary, ToolSummary } from "./summary.ts";
import { TRANSPORT_SUMMARIES } from "./transport.ts";

export const SUMMARIES: ReadonlyMap<string, ToolSummary> = new Map(Object.entries({
  ...HOTEL_SUMMARIES,
  ...TRANSPORT_SUMMARIES,
  ...DETAIL_SUMMARIES,
  ...CHECKOUT_SUMMARIES,
  ...REFERENCE_SUMMARIES,
}));

export function summaryOf(tool: string, field: string): FieldSummary | undefined {
  const fields = SUMMARIES.get(tool)?.fields;
  return fields && Object.hasOwn(fields, field) ? fields[field] : undefined;
}
