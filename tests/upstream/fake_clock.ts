import { setImmediate } from "node:timers/promises";
import type { Clock } from "../../server/upstream/resilience/clock.ts";

/** Lets every promise that is ready run. */
export const settle = () => setImmediate();

export class FakeClock implements Clock {
  #now = 0;
  readonly timers = new Set<{ at: number; callback: () => void }>();

  now() {
    return this.#now;
  }

  after(ms: number, callback: () => void) {
    const timer = { at: this.#now + ms, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  async advance(ms: number) {
    const end = this.#now + ms;
    for (;;) {
      await settle();
      const [due] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!due) break;
      this.timers.delete(due);
      this.#now = due.at;
      due.callback();
    }
    this.#now = end;
  }
}
