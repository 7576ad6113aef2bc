import { openUpstream } from "../../../compose.ts";
import { type Market, openMarket } from "../scenarios/market.ts";
import type { Connect } from "../trial/connection.ts";
import { moscowDate } from "../../../language/russian_dates.ts";
import type { DataSource } from "../../../report/trace_report.ts";
import type { Settings } from "../../../settings/settings.ts";
import type { Upstream } from "../../../upstream/port.ts";
import { recordingUpstream } from "../../record/recording_upstream.ts";
import { replayUpstream } from "../../../upstream/replay/replay_upstream.ts";
import { connectVariant } from "./connect_variant.ts";
import { liveToday, replayToday } from "./run_date.ts";

/** The demo data answers any date. One is fixed so that runs on different days ask the same questions. */
export const DEMO_TODAY = "2026-09-09";

/** Long enough that a call gets the same live answer in every variant of a run. */
const LIVE_CACHE_MS = 24 * 3_600_000;

/** Neither is the demo data. Both is replay that records what is missing. */
export interface SourceChoice {
  readonly fixtures?: string;
  readonly live: boolean;
}

/** One upstream and one date, shared by all the variants of a run. */
export interface Bench {
  readonly data: DataSource;
  readonly today: string;
  readonly market: Market;
  readonly connect: Connect;
  close(): Promise<void>;
}

/** Takes the upstream's address and limits and the date from `given`. A deployment's other settings do not apply. */
export async function openBench({ fixtures, live }: SourceChoice, given: Settings): Promise<Bench> {
  const source = live ? "live" : fixtures === undefined ? "demo" : "fixtures";
  const settings: Settings = {
    ...given,
    mode: live ? "live" : "mock",
    fixturesDir: fixtures,
    today: given.today ?? (source === "demo" ? DEMO_TODAY : undefined),
    cacheTtlMs: LIVE_CACHE_MS,
    store: { kind: "memory" },
    readOnly: false,
    rateLimit: 0,
    traces: false,
  };
  const upstream = await open(settings);
  try {
    const market = openMarket((call) => upstream.callTool(call, { readOnly: true }));
    const today = settings.today ??
      (live
        ? liveToday(upstream.recordedOn)
        : await replayToday(upstream.recordedOn ?? moscowDate(Date.now()), market));
    // Read once: every trial opens a server, and each would otherwise ask Tutu for it again.
    const catalog = await upstream.catalog();
    const { server } = catalog;
    return {
      data: { source, today, server: { name: server.name, version: server.version } },
      today,
      market,
      connect: connectVariant({ ...upstream, catalog: () => Promise.resolve(catalog) }, {
        ...settings,
        today,
      }),
      close: () => upstream.close(),
    };
  } catch (error) {
    await upstream.close();
    throw error;
  }
}

async function open(settings: Settings): Promise<Upstream & { readonly recordedOn?: string }> {
  const dir = settings.fixturesDir;
  if (dir === undefined) return (await openUpstream(settings)).upstream;
  if (settings.mode === "mock") return await replayUpstream({ dir, warn: console.error });
  return await recordingUpstream({ dir, live: (await openUpstream(settings)).upstream });
}
