import type { Store } from "../store/port.ts";
import type { CatalogCache } from "./catalog_cache.ts";

export interface Readiness {
  readonly status: "ready" | "not_ready";
  readonly store: {
    readonly kind: string;
    readonly status: "ok" | "down";
    /** Another process has written to this store, so it is not one instance's memory. */
    readonly shared?: boolean;
  };
  readonly catalog: { readonly status: "ok" | "stale" | "unavailable"; readonly tools?: number };
}

/** Anyone may ask, so the store and Tutu are asked no more often than this. */
const FRESH_MS = 2_000;
const CATALOG_PATIENCE_MS = 5_000;
const WITNESS_KEY = "instances:1";
const WITNESS_TTL_MS = 7 * 24 * 60 * 60 * 1000;

/** What `/readyz` says: whether the store takes a write, and whether there are tools to list. */
export function readiness(
  store: Store,
  kind: string,
  catalog: CatalogCache,
  now: () => number,
): () => Promise<Readiness> {
  const instance = crypto.randomUUID();
  let last: { readonly report: Promise<Readiness>; freshUntil: number } | undefined;

  async function storeState(): Promise<Readiness["store"]> {
    const other = (await store.getValue(WITNESS_KEY))?.split(" ").find((id) => id !== instance);
    await store.setValue(WITNESS_KEY, other ? `${instance} ${other}` : instance, WITNESS_TTL_MS);
    return { kind, status: "ok", shared: other !== undefined };
  }

  async function catalogState(): Promise<Readiness["catalog"]> {
    await new Promise((done) => {
      const timer = setTimeout(done, CATALOG_PATIENCE_MS);
      catalog.warm().finally(() => done(clearTimeout(timer)));
    });
    const tools = catalog.known?.tools.length;
    return tools === undefined
      ? { status: "unavailable" }
      : { status: catalog.isStale ? "stale" : "ok", tools };
  }

  async function examine(): Promise<Readiness> {
    const down = { kind, status: "down" } as const;
    const [store, catalog] = await Promise.all([storeState().catch(() => down), catalogState()]);
    const ready = store.status === "ok" && catalog.status !== "unavailable";
    return { status: ready ? "ready" : "not_ready", store, catalog };
  }

  return () => {
    if (last && now() < last.freshUntil) return last.report;
    const own: NonNullable<typeof last> = last = {
      report: examine().finally(() => own.freshUntil = now() + FRESH_MS),
      freshUntil: Infinity,
    };
    return own.report;
  };
}
