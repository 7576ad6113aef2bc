import type { Upstream, UpstreamCatalog } from "./port.ts";

/** An upstream that may also give up reading its catalog. Every `Upstream` fits. */
export interface CancellableUpstream extends Upstream {
  catalog(signal?: AbortSignal): Promise<UpstreamCatalog>;
}
