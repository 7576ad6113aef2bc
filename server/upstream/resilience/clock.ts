export interface Clock {
  /** Milliseconds that never go back. */
  now(): number;
  /** Runs `callback` once after `ms`, and returns the way to call that off. */
  after(ms: number, callback: () => void): () => void;
}

/** A longer delay overflows, and the timer fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: (): number => performance.now(),
  after(ms, callback): () => void {
    const timer = setTimeout(callback, Math.min(Math.max(0, ms), LONGEST_DELAY_MS));
    return (): void => clearTimeout(timer);
  },
};

export function sleep(clock: Clock, ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      callOff();
      reject(signal?.reason);
    };
    const callOff = clock.after(ms, () => {
      signal?.removeEventListener("abort", abort);
      resolve();
    });
    signal?.addEventListener("abort", abort);
  });
}
