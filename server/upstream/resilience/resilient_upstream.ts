import { canonicalJson } from "../../json/canonical_json.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { Failure } from "../../mcp/failure.ts";
import type { ToolResult } from "../../mcp/tool_result.ts";
import { AttemptFailure } from "../attempt_failure.ts";
import type { CallOptions, Upstream, UpstreamCatalog } from "../port.ts";
import { isServerFault } from "../server_fault.ts";
import { SharedFlights } from "../shared_flights.ts";
import { NoTurn } from "./call_queue.ts";
import { type Clock, systemClock } from "./clock.ts";
import { Dispatcher, type DispatchOptions } from "./dispatcher.ts";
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
  readonly onQueued?: DispatchOptions["onQueued"];
}

/** Shields Tutu from bursts and clients from outages. Callers may share one result object, so none may change it. */
export function resilientUpstream(inner: Upstream, options: ResilienceOptions): Upstream {
  const { timeoutMs, concurrency, cacheTtlMs, cacheBytes = CACHE_BYTES } = options;
  const { clock = systemClock, random = Math.random, onQueued } = options;
  if (!(timeoutMs > 0)) throw new RangeError(`timeoutMs must be above 0, not ${timeoutMs}`);
  if (!(concurrency >= 1)) throw new RangeError(`concurrency must be 1 or more, not ${concurrency}`);
  const maxQueued = options.maxQueued ?? Math.max(SHORTEST_QUEUE, QUEUED_PER_SLOT * concurrency);

  const dispatcher = new Dispatcher({ timeoutMs, concurrency, maxQueued, clock, random, onQueued });
  const cache = cacheTtlMs > 0 ? new ResultCache(cacheTtlMs, cacheBytes, clock) : undefined;
  const reads = new SharedFlights<JsonObject>();
  const catalogReads = new SharedFlights<UpstreamCatalog>();

  async function read<T extends JsonObject>(
    key: string,
    attempt: (signal: AbortSignal) => Promise<T>,
    worthKeeping: (result: T) => boolean,
    { signal, client, withinMs = timeoutMs }: Omit<CallOptions, "readOnly">,
  ): Promise<T> {
    const arrived = clock.now();
    let ownFlight = false;
    const fetchAndKeep = async (shared: AbortSignal): Promise<T> => {
      ownFlight = true;
      const left = withinMs - (clock.now() - arrived);
      const result = await dispatcher.run(attempt, {
        readOnly: true,
        signal: shared,
        client,
        withinMs: left,
      });
      if (cache && worthKeeping(result)) cache.set(key, result);
      return result;
    };
    for (;;) {
      try {
        // A key starts with its method, so what is found under it has that method's type.
        return (cache?.get(key) ?? await reads.join(key, fetchAndKeep, signal)) as T;
      } catch (error) {
        // One who had joined another client's call does not share in that client's refusal.
        if (ownFlight || !(error instanceof NoTurn)) throw error;
      }
    }
  }

  return {
    catalog: (): Promise<UpstreamCatalog> =>
      catalogReads.join(
        "",
        (shared) =>
          dispatcher.run((signal) => inner.catalog(signal), {
            readOnly: true,
            signal: shared,
            client: "catalog",
          }),
      ),
    callTool(call, options): Promise<ToolResult> {
      const { readOnly } = options;
      const attempt = (signal: AbortSignal): Promise<ToolResult> =>
        inner.callTool(call, { readOnly, signal });
      return readOnly
        ? read(`tools/call ${call.name} ${canonicalJson(call.arguments)}`, attempt, isSuccess, options)
        : dispatcher.run(attempt, options).catch((error) => Promise.reject(withUnknownOutcome(error)));
    },
    relay(method, params, signal, client): Promise<JsonObject> {
      const attempt = (signal: AbortSignal): Promise<JsonObject> => inner.relay(method, params, signal);
      return read(`${method} ${canonicalJson(params)}`, attempt, () => true, { signal, client });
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
