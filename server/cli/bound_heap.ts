import { Session } from "node:inspector";
import { setInterval } from "node:timers";

const CEILING_BYTES = 220 * 1024 * 1024;
/** Where more than that is alive, collecting again at once would free nothing. */
const GROWTH = 1.3;
const POLL_MS = 100;

/**
 * Left alone, V8 lets the heap reach four times what is alive. The launcher has a flag against that. With no
 * launcher flags cannot be set, so the collector is called through this process's own inspector, which opens no port.
 */
export function boundHeap(): void {
  let limit = CEILING_BYTES;
  setInterval(() => {
    if (Deno.memoryUsage().heapUsed < limit) return;
    limit = Infinity;
    // Where a platform has no inspector, the limit stays lifted and V8 decides.
    collectGarbage().then(
      () => limit = Math.max(CEILING_BYTES, GROWTH * Deno.memoryUsage().heapUsed),
      () => {},
    );
  }, POLL_MS).unref();
}

async function collectGarbage(): Promise<void> {
  const session = new Session();
  session.connect();
  await new Promise((done) => session.post("HeapProfiler.collectGarbage", done));
  // Not from inside the inspector's own callback.
  setTimeout(() => session.disconnect());
}
