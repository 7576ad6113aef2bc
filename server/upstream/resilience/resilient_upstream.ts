import { canonicalJson } from "../../json/canonical_json.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { Failure } from "../../mcp/failure.ts";
import type { ToolResult } from "../../mcp/tool_result.ts";
import { AttemptFailure } from "../attempt_failure.ts";
import type { Upstream, UpstreamCatalog } from "../port.ts";
import { isServerFault } from "../server_fault.ts";
import { SharedFlights } from "../shared_flights.ts";
import { type Clock, systemClock } from "./clock.ts";
import { Dispatcher } from "./dispatcher.ts";
import { ResultCache } from "./result_cache.ts";

const QUEUED_PER_SLOT = 16;
const SHORTEST_QUEUE = 64;
const CACHE_BYTES = 32 * 1024 * 1024;

export interface ResilienceOptions {
  /** The whole budget of one call: queue, pauses and retries included. */
  readonly timeoutMs: number;
  readonly concurrency: number;
  /** 0 turns the cache off. Identical calls in flight are merged all the same. */
  readonly cacheTtlMs: number;
  readonly maxQueued?: number;
  readonly cacheBytes?: number;
  readonly clock?: Clock;
  readonly random?: () => number;
}

/** Shields Tutu from bursts and clients from outages. Callers may share one result object, so none may change it. */
export function resilientUpstream(inner: Upstream, options: ResilienceOptions): Upstream {
  const { timeoutMs, concurrency, cacheTtlMs, cacheBytes = CACHE_BYTES } = options;
  const { clock = systemClock, random = Math.random } = options;
  if (!(timeoutMs > 0)) throw new RangeError(`timeoutMs must be above 0, not ${timeoutMs}`);
  if (!(concurrency >= 1)) throw new RangeError(`concurrency must be 1 or more, not ${concurrency}`);
  const maxQueued = options.maxQueued ?? Math.max(SHORTEST_QUEUE, QUEUED_PER_SLOT * concurrency);

  const dispatcher = new Dispatcher({ timeoutMs, concurrency, maxQueued, clock, random });
  const cache = cacheTtlMs > 0 ? new ResultCache(cacheTtlMs, cacheBytes, clock) : undefined;
  const reads = new SharedFlights<JsonObject>();
  const catalogReads = new SharedFlights<UpstreamCatalog>();

  async function read<T extends JsonObject>(
    key: string,
    attempt: (signal: AbortSignal) => Promise<T>,
    worthKeeping: (result: T) => boolean,
    signal?: AbortSignal,
  ): Promise<T> {
    const fetchAndKeep = async (shared: AbortSignal): Promise<T> => {
      const result = await dispatcher.run(attempt, true, shared);
      if (cache && worthKeeping(result)) cache.set(key, result);
      return result;
    };
    // A key starts with its method, so what is found under it has that method's type.
    return (cache?.get(key) ?? await reads.join(key, fetchAndKeep, signal)) as T;
  }

  return {
    catalog: (): Promise<UpstreamCatalog> =>
      catalogReads.join("", (shared) => dispatcher.run((signal) => inner.catalog(signal), true, shared)),
    callTool(call, { readOnly, signal }): Promise<ToolResult> {
      const attempt = (signal: AbortSignal): Promise<ToolResult> =>
        inner.callTool(call, { readOnly, signal });
      if (readOnly) {
        return read(`tools/call ${call.name} ${canonicalJson(call.arguments)}`, attempt, isSuccess, signal);
      }
      return dispatcher.run(attempt, false, signal).catch((error) =>
        Promise.reject(withUnknownOutcome(error))
      );
    },
    relay(method, params, signal): Promise<JsonObject> {
      const attempt = (signal: AbortSignal): Promise<JsonObject> => inner.relay(method, params, signal);
      return read(`${method} ${canonicalJson(params)}`, attempt, () => true, signal);
    },
    close(): Promise<void> {
      dispatcher.abortAll();
      return inner.close();
    },
  };
}

function isSuccess(result: ToolResult): boolean {
  return !result.isError && !isServerFault(result);
}

const DO_NOT_REPEAT = "Do not repeat this call blindly: it may have placed an order or held seats, " +
  "and a repeat would do so again. Tell the traveller, ask them to check their e-mail and their orders on " +
  "tutu.ru, and repeat it only when they confirm that nothing was booked.";

/** How a call that writes reports `error`: never with advice to try again, if Tutu may have acted on it. */
function withUnknownOutcome(error: unknown): unknown {
  if (!(error instanceof AttemptFailure) || !error.facts.mayHaveRun) return error;
  return new Failure(error.status, `${error.message} The outcome of this call is unknown.`, {
    nextStep: DO_NOT_REPEAT,
    details: { outcome: "unknown" },
    cause: error,
  });
}
