import pLimit from "p-limit";
import { Failure } from "../mcp/failure.ts";
import { OneAtATime } from "./conversations/one_at_a_time.ts";

const SLICE_MS = 15;
/** The index of 8 MiB of evidence takes about 100 MB while it is in use. */
const LARGE_AT_ONCE = 2;
const MOST_WAITING = 16;
const RETRY_AFTER_S = 5;

let lastTurn: Promise<void> = Promise.resolve();

/** Lets other requests be served. Those who give way go on one in each turn of the event loop, however many they are. */
export function giveWay(): Promise<void> {
  return lastTurn = lastTurn.then(() => new Promise((resolve) => setTimeout(resolve)));
}

/** Runs a generator to its end, giving way whenever it has held the thread for a slice. */
export async function inSlices<Value>(steps: Iterator<unknown, Value>, signal?: AbortSignal): Promise<Value> {
  for (let sliceEnds = performance.now() + SLICE_MS;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnds) continue;
    await giveWay();
    signal?.throwIfAborted();
    sliceEnds = performance.now() + SLICE_MS;
  }
}

/** Work that needs much memory: one piece at a time for each client, and two in all. */
export class LargeWork {
  readonly #ofClient = new OneAtATime();
  readonly #ofAll = pLimit(LARGE_AT_ONCE);

  run<Value>(client: string, work: () => Promise<Value>): Promise<Value> {
    if (this.#ofClient.count(client) <= MOST_WAITING) {
      return this.#ofClient.run(client, () => this.#ofAll(work));
    }
    return Promise.reject(
      new Failure("rate_limited", "Too many large checks of this client's are already waiting.", {
        nextStep: `Wait ${RETRY_AFTER_S} s, then repeat the call.`,
        details: { retry_after_s: RETRY_AFTER_S },
      }),
    );
  }
}
