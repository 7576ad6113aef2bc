import { untilAborted } from "./until_aborted.ts";

interface Flight<T> {
  outcome: Promise<T> | undefined;
  readonly controller: AbortController;
  callers: number;
}

/** Runs one piece of work for all who ask for the same key, and aborts it when the last of them leaves. */
export class SharedFlights<T> {
  readonly #flights = new Map<string, Flight<T>>();

  async join(key: string, work: (signal: AbortSignal) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    let flight = this.#flights.get(key);
    if (!flight) {
      const controller = new AbortController();
      flight = { outcome: work(controller.signal), controller, callers: 0 };
      this.#flights.set(key, flight);
    }
    flight.callers++;
    try {
      return await untilAborted(flight.outcome!, signal);
    } finally {
      const abandoned = --flight.callers === 0;
      // A map's outgrown tables keep their entries until a full collection, and with them every result.
      if (abandoned) flight.outcome = undefined;
      const landed = !signal?.aborted;
      if ((landed || abandoned) && this.#flights.get(key) === flight) {
        this.#flights.delete(key);
        if (!landed) flight.controller.abort(signal?.reason);
      }
    }
  }

  abortAll(reason: unknown): void {
    for (const flight of this.#flights.values()) flight.controller.abort(reason);
  }
}
