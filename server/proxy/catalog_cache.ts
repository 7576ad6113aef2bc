import { buildCatalog, type View } from "../catalog/build_catalog.ts";
import { parseExactJson } from "../json/exact_json.ts";
import { type Catalog, isReadOnly, type Tool } from "../mcp/tool.ts";
import type { Store } from "../store/port.ts";
import type { Upstream, UpstreamCatalog } from "../upstream/port.ts";
import type { Log } from "./log.ts";

export interface CatalogCacheOptions {
  readonly upstream: Upstream;
  /** Holds the last catalog under `key`, for an instance that starts during an outage. */
  readonly backup?: { readonly store: Store; readonly key: string };
  readonly ttlMs: number;
  /** Hide tools that are not read-only. */
  readonly readOnly: boolean;
  readonly now: () => number;
  readonly log: Log;
}

/** How long a listing waits for a refresh before it makes do with the stale catalog. */
const PATIENCE_MS = 2_000;
/** The least time between two fetches that an outage or an unknown tool name can cause. */
const RETRY_MS = 10_000;
const BACKUP_TTL_MS = 7 * 24 * 60 * 60 * 1000;
const NO_CATALOG: Catalog = { instructions: "", tools: [] };

/** Upstream's catalog, kept through outages, and the compact forms of it, each built once. */
export class CatalogCache {
  readonly #options: CatalogCacheOptions;
  readonly #views = new WeakMap<Catalog, Map<string, Catalog>>();
  #catalog: UpstreamCatalog | undefined;
  #fetching: Promise<UpstreamCatalog> | undefined;
  #triedAt = -Infinity;
  #freshUntil = -Infinity;
  #failed = false;

  constructor(options: CatalogCacheOptions) {
    this.#options = options;
  }

  /** What is at hand now, without asking upstream. */
  get known(): UpstreamCatalog | undefined {
    return this.#catalog;
  }

  /** The last fetch failed, so what is at hand is older. */
  get isStale(): boolean {
    return this.#failed;
  }

  /** Fetches the catalog if that is due, and never rejects. */
  async warm(): Promise<void> {
    if (this.#options.now() >= this.#freshUntil) await this.#refresh().catch(() => {});
  }

  /** Upstream's catalog. A stale one is returned at once and refreshed behind the call. */
  async original(): Promise<UpstreamCatalog> {
    if (!this.#catalog) return await this.#refresh();
    if (this.#options.now() >= this.#freshUntil) void this.#refresh();
    return this.#catalog;
  }

  /** Upstream's own definition. Another instance may have listed a tool that this one has yet to see. */
  async find(name: string): Promise<Tool | undefined> {
    const named = ({ tools }: Catalog): Tool | undefined => tools.find((tool) => tool.name === name);
    const tool = named(await this.original());
    if (tool || this.#options.now() < this.#triedAt + RETRY_MS) return tool;
    return named(await this.#refreshedSoon());
  }

  async listed(view: View): Promise<Catalog> {
    const fresh = this.#options.now() < this.#freshUntil ? this.#catalog : undefined;
    return this.#viewOf(fresh ?? await this.#refreshedSoon(), view);
  }

  /** Never waits for upstream, so that a client can connect while it is down. */
  instructions(view: View): string {
    return this.#viewOf(this.#catalog ?? NO_CATALOG, view).instructions;
  }

  #viewOf(catalog: Catalog, { era, profile }: View): Catalog {
    const views = this.#views.get(catalog) ?? new Map<string, Catalog>();
    const key = `${era} ${profile.results} ${profile.tools} ${profile.checks}`;
    const built = views.get(key);
    if (built) return built;
    const tools = this.#options.readOnly ? catalog.tools.filter(isReadOnly) : catalog.tools;
    const view = buildCatalog({ instructions: catalog.instructions, tools }, { era, profile });
    this.#views.set(catalog, views.set(key, view));
    return view;
  }

  async #refreshedSoon(): Promise<UpstreamCatalog> {
    const stale = this.#catalog;
    if (!stale) return await this.#refresh();
    const { promise: impatient, resolve } = Promise.withResolvers<UpstreamCatalog>();
    const timer = setTimeout(() => resolve(stale), PATIENCE_MS);
    try {
      return await Promise.race([this.#refresh(), impatient]);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Rejects only when there is no catalog at all. */
  #refresh(): Promise<UpstreamCatalog> {
    return this.#fetching ??= this.#fetch().finally(() => this.#fetching = undefined);
  }

  async #fetch(): Promise<UpstreamCatalog> {
    const { upstream, backup, ttlMs, now, log } = this.#options;
    this.#triedAt = now();
    try {
      this.#catalog = await upstream.catalog();
      this.#freshUntil = now() + ttlMs;
      this.#failed = false;
      // The backup is a convenience: a store that is down is reported by the calls that need it.
      void backup?.store.setValue(backup.key, JSON.stringify(this.#catalog), BACKUP_TTL_MS).catch(() => {});
      return this.#catalog;
    } catch (error) {
      this.#failed = true;
      this.#catalog ??= await this.#restore();
      this.#freshUntil = now() + Math.min(ttlMs, RETRY_MS);
      log({ event: "catalog_unavailable", serving_stale: this.#catalog !== undefined });
      if (!this.#catalog) throw error;
      return this.#catalog;
    }
  }

  async #restore(): Promise<UpstreamCatalog | undefined> {
    const { backup } = this.#options;
    const text = await backup?.store.getValue(backup.key).catch(() => undefined);
    return text === undefined ? undefined : parseExactJson(text) as UpstreamCatalog;
  }
}
