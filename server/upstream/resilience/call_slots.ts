import { rateLimited } from "../attempt_failure.ts";

const BUSY_WAIT_MS = 5_000;

/** A fixed number of calls at once, and a bounded line for the rest, served in order. */
export class CallSlots {
  #free: number;
  readonly #maxQueued: number;
  readonly #queue = new Set<() => void>();

  constructor(concurrency: number, maxQueued: number) {
    this.#free = concurrency;
    this.#maxQueued = maxQueued;
  }

  /** Whoever gets a slot must `release` it. One who aborts leaves the line and gets none. */
  acquire(signal: AbortSignal): Promise<void> {
    if (this.#free > 0) {
      this.#free--;
      return Promise.resolve();
    }
    if (this.#queue.size >= this.#maxQueued) {
      return Promise.reject(rateLimited("Too many calls are already waiting for Tutu.", BUSY_WAIT_MS));
    }
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#queue.delete(admit);
        reject(signal.reason);
      };
      const admit = (): void => {
        signal.removeEventListener("abort", leave);
        resolve();
      };
      signal.addEventListener("abort", leave);
      this.#queue.add(admit);
    });
  }

  release(): void {
    const [admit] = this.#queue;
    if (!admit) return void this.#free++;
    this.#queue.delete(admit);
    admit();
  }
}
