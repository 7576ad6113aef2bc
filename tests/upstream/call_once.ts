// Run as a process by the e2e tests, to show which permissions the live upstream needs.
import { payloadText } from "../../server/mcp/tool_result.ts";
import { liveUpstream } from "../../server/upstream/live/live_upstream.ts";
import { resilientUpstream } from "../../server/upstream/resilience/resilient_upstream.ts";

const live = liveUpstream({ url: Deno.args[0]!, version: "1" });
const upstream = resilientUpstream(live, { timeoutMs: 600_000, concurrency: 1, cacheTtlMs: 600_000 });
await upstream.catalog();
console.log(payloadText(await upstream.callTool({ name: "search_rail", arguments: {} }, { readOnly: true })));
await upstream.callTool({ name: "book", arguments: {} }, { readOnly: false });
await upstream.close();
