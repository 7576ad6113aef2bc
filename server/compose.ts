import type { Today } from "./traveller/turn.ts";
import { type HttpHandler, httpHandler } from "./transport/http_handler.ts";
import type { StdioCommand } from "./transport/pages/client_config.ts";
import { pagesFrom, type PageSource } from "./transport/pages/pages_from.ts";
import { CatalogCache } from "./proxy/catalog_cache.ts";
import { conversationTrace } from "./proxy/conversation_trace.ts";
import { Conversations } from "./proxy/conversations/conversations.ts";
import { digest } from "./proxy/conversations/ids.ts";
import { StoppedCalls } from "./proxy/conversations/stopped_calls.ts";
import { LargeWork } from "./proxy/long_work.ts";
import { maskTrace } from "./proxy/mask_trace.ts";
import type { McpService } from "./proxy/mcp_service.ts";
import type { Log } from "./proxy/log.ts";
import type { Observer, ProxyContext } from "./proxy/proxy_context.ts";
import { proxyService } from "./proxy/proxy_service.ts";
import { readiness } from "./proxy/readiness.ts";
import { countQueueWait } from "./proxy/telemetry.ts";
import { todayAt } from "./proxy/today_at.ts";
import { type Settings, SettingsError, type StoreSetting } from "./settings/settings.ts";
import { sourceOf } from "./settings/source_of.ts";
import { MemoryStore } from "./store/memory_store.ts";
import type { Store } from "./store/port.ts";
import { type OpenStore, resilientStore } from "./store/resilient_store.ts";
import { demoUpstream } from "./demo/demo_upstream.ts";
import type { Upstream } from "./upstream/port.ts";
import { RecordingsError } from "./upstream/replay/recordings_error.ts";
import { replayUpstream } from "./upstream/replay/replay_upstream.ts";
import { resilientUpstream } from "./upstream/resilience/resilient_upstream.ts";
import { NAME, VERSION } from "./version.ts";

/** Parts to use in place of those that the settings name. The caller closes its own. */
export interface Overrides {
  readonly upstream?: Upstream;
  readonly store?: Store;
  readonly pages?: PageSource;
  /** For the manual to show to a reader on this machine. */
  readonly stdio?: StdioCommand;
  readonly now?: () => number;
  readonly log?: Log;
  readonly observe?: Observer;
}

export interface App {
  readonly fetch: HttpHandler;
  readonly service: McpService;
  readonly upstream: Upstream;
  close(): Promise<void>;
}

export interface OpenUpstream {
  readonly upstream: Upstream;
  /** The date that stands for today, when it is not the clock's. */
  readonly today?: string;
}

/** Wires the proxy together. It waits for no network, so the proxy starts while Tutu or the store is down. */
export async function compose(settings: Settings, overrides: Overrides = {}): Promise<App> {
  const { now = Date.now, log = (): void => {}, pages = pagesFrom(), observe } = overrides;
  const { upstream, today: fixedDate } = overrides.upstream
    ? { upstream: overrides.upstream, today: settings.today }
    : await openUpstream(settings, now);
  const store = overrides.store ?? await openStore(settings.store, now, log);
  const shared = !(store instanceof MemoryStore);
  const source = sourceOf(settings);

  const context: ProxyContext = {
    upstream,
    catalog: new CatalogCache({
      upstream,
      backup: shared && source === "live"
        ? { store, key: `catalog:1:${digest(settings.upstreamUrl)}` }
        : undefined,
      ttlMs: settings.catalogTtlMs,
      readOnly: settings.readOnly,
      now,
      log,
    }),
    conversations: new Conversations(store, log, now),
    stoppedCalls: new StoppedCalls(shared ? [new MemoryStore({ now }), store] : [store]),
    largeWork: new LargeWork(),
    source,
    readOnly: settings.readOnly,
    traces: settings.traces,
    budgetMs: settings.upstreamTimeoutMs,
    today: calendar(fixedDate, now),
    now,
    log,
    observe,
  };
  const service = proxyService(context);
  const fetch = httpHandler({
    ...settings,
    service,
    pages,
    stdio: overrides.stdio,
    trace: settings.traces
      ? (handles) => conversationTrace(context, handles).then((report) => report && maskTrace(report))
      : undefined,
    health: { name: NAME, version: VERSION, mode: settings.mode, source },
    readiness: readiness(store, settings.store.kind, context.catalog, now),
    now,
  });

  async function close(): Promise<void> {
    await Promise.all([overrides.upstream || upstream.close(), overrides.store || store.close()]);
  }
  return { fetch, service, upstream, close };
}

/** The upstream that the settings name. Mock mode never loads the code that can reach the network. */
export async function openUpstream(settings: Settings, now: () => number = Date.now): Promise<OpenUpstream> {
  const { today, fixturesDir: dir } = settings;
  if (settings.mode === "live") {
    const { liveUpstream } = await import("./upstream/live/live_upstream.ts");
    const upstream = resilientUpstream(liveUpstream({ url: settings.upstreamUrl, version: VERSION }), {
      timeoutMs: settings.upstreamTimeoutMs,
      concurrency: settings.upstreamConcurrency,
      cacheTtlMs: settings.cacheTtlMs,
      onQueued: countQueueWait,
    });
    return { upstream, today };
  }
  if (dir === undefined) {
    return { upstream: demoUpstream({ today: () => today ?? todayAt(now()).date }), today };
  }
  try {
    const upstream = await replayUpstream({ dir, warn: console.error });
    return { upstream, today: today ?? upstream.recordedOn };
  } catch (cause) {
    if (!(cause instanceof RecordingsError)) throw cause;
    throw new SettingsError(`TUTU_FIXTURES_DIR: ${cause.message}`, { cause });
  }
}

/** The store that the settings name. Only its own code is loaded. */
async function openStore(setting: StoreSetting, now: () => number, log: Log): Promise<Store> {
  const resilient = (open: OpenStore): Store =>
    resilientStore(open, { onChange: (state, cause) => log({ event: `store_${state}`, cause }) });
  switch (setting.kind) {
    case "memory":
      return new MemoryStore({ now });
    case "kv": {
      const { openKvStore } = await import("./store/kv/kv_store.ts");
      return resilient(() => openKvStore(setting.path, now));
    }
    case "redis": {
      const { openRedisStore } = await import("./store/redis/open_redis_store.ts");
      return resilient((lost) => openRedisStore({ url: setting.url, lost }));
    }
  }
}

function calendar(fixedDate: string | undefined, now: () => number): () => Today {
  if (fixedDate === undefined) return () => todayAt(now());
  const today = { date: fixedDate, candidates: [fixedDate] };
  return () => today;
}
