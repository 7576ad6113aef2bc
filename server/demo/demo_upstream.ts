import { LRUCache } from "lru-cache";
import { OVERVIEW } from "../../fixtures/playbooks.ts";
import type { JsonObject } from "../json/json_object.ts";
import type { ToolCall } from "../mcp/tool.ts";
import { textResult, type ToolResult } from "../mcp/tool_result.ts";
import type { RelayedMethod, Upstream, UpstreamCatalog } from "../upstream/port.ts";
import { searchAvia } from "./avia/search_avia.ts";
import { searchBus } from "./bus/search_bus.ts";
import { createCheckoutLink } from "./checkout/create_checkout_link.ts";
import { getOfferDetails } from "./details/get_offer_details.ts";
import { searchEtrain } from "./etrain/search_etrain.ts";
import { fetchResource } from "./guides/fetch_resource.ts";
import { PLAYBOOK_TOOLS } from "./guides/playbook_tools.ts";
import { RELAYS } from "./guides/relays.ts";
import { DEMO_SERVER } from "./guides/resources.ts";
import { searchHotels } from "./hotels/search_hotels.ts";
import { getRailSeatmap } from "./rail/get_rail_seatmap.ts";
import { searchRail } from "./rail/search_rail.ts";
import type { DemoTool } from "./tool/define_tool.ts";
import { ToolError } from "./tool/tool_error.ts";
import { searchMultitransport } from "./transport/search_multitransport.ts";
import { DEMO_NOTICE } from "./values/not_in_demo.ts";

const TOOLS: readonly DemoTool[] = [
  searchHotels,
  searchAvia,
  searchRail,
  searchBus,
  searchEtrain,
  searchMultitransport,
  getOfferDetails,
  getRailSeatmap,
  ...PLAYBOOK_TOOLS,
  createCheckoutLink,
  fetchResource,
];

const CATALOG: UpstreamCatalog = {
  server: DEMO_SERVER,
  instructions: `${DEMO_NOTICE}\n\n${OVERVIEW}`,
  tools: TOOLS.map((tool) => tool.definition),
};

export interface DemoOptions {
  /** YYYY-MM-DD. Nothing is on sale for an earlier date. */
  readonly today: () => string;
}

/** Tutu's tools over invented timetables and hotels. The same call on the same day gives the same bytes. */
export function demoUpstream({ today }: DemoOptions): Upstream {
  return {
    catalog: (): Promise<UpstreamCatalog> => Promise.resolve(CATALOG),
    callTool: (call: ToolCall): Promise<ToolResult> => Promise.resolve().then(() => answer(call, today())),
    relay: (method: RelayedMethod, params: JsonObject): Promise<JsonObject> =>
      Promise.resolve().then(() => RELAYS[method](params, today())),
    close: (): Promise<void> => Promise.resolve(),
  };
}

/** Evals and measurements make the same searches in trial after trial. */
const answered = new LRUCache<string, string>({
  maxSize: 2_000_000,
  sizeCalculation: (text, key) => text.length + key.length,
});

function answer(call: ToolCall, today: string): ToolResult {
  const tool = TOOLS.find(({ definition }) => definition.name === call.name);
  if (!tool) return textResult(`Unknown tool: ${call.name}`, true);
  try {
    const key = JSON.stringify([call.name, call.arguments, today]);
    const text = answered.get(key) ?? asText(tool.call(call.arguments, today));
    answered.set(key, text);
    return textResult(text);
  } catch (error) {
    if (error instanceof ToolError) {
      return textResult(`Error executing tool ${call.name}: ${error.message}`, true);
    }
    throw error;
  }
}

function asText(payload: JsonObject | string): string {
  return typeof payload === "string" ? payload : JSON.stringify({ ...payload, _demo: DEMO_NOTICE });
}
