import type { Overrides } from "../../server/compose.ts";
import { liveUpstream } from "../../server/upstream/live/live_upstream.ts";
import { resilientUpstream } from "../../server/upstream/resilience/resilient_upstream.ts";
import { FAKE_TUTU_URL, type FakeTutu } from "./fake_tutu.ts";
import { openProxy } from "./open_proxy.ts";
import type { Json } from "./shared.ts";

/** The proxy in live mode, in this process, with the stand-in where Tutu would be. */
export async function proxyOnFake(
  tutu: FakeTutu,
  env: Record<string, string> = {},
  overrides: Overrides = {},
) {
  const live = liveUpstream({ url: FAKE_TUTU_URL, version: "test", fetch: tutu.fetch });
  const upstream = resilientUpstream(live, { timeoutMs: 20_000, concurrency: 4, cacheTtlMs: 0 });
  const proxy = await openProxy({ TUTU_PROXY_MODE: "live", TUTU_UPSTREAM_URL: FAKE_TUTU_URL, ...env }, {
    upstream,
    ...overrides,
  });
  return {
    ...proxy,
    async [Symbol.asyncDispose]() {
      await proxy[Symbol.asyncDispose]();
      await upstream.close();
    },
  };
}

export const TRAIN_REQUEST = "Поезд из Москвы в Казань 25 августа";
export const TRAIN_SEARCH = { origin: "Москва", destination: "Казань", departure_date: "2026-08-25" };

/** A true answer about a rail search's first offer. */
export function trainAnswer({ offers: [offer] }: Json) {
  const number = offer.legs[0].segments[0].voyage_no;
  return `Поезд ${number} уходит в ${offer.departure_at.slice(11, 16)}, билет от ${offer.price.amount} ₽.`;
}

export const rpc = (method: string, params: Json = {}, id = 1) => ({ jsonrpc: "2.0", id, method, params });
