import { AttemptFailure, rateLimited } from "../attempt_failure.ts";
import type { CallOptions } from "../port.ts";
import { untilAborted } from "../until_aborted.ts";
import { BOOKING_SHARE, CallQueue, type QueueOptions, READ_SHARE } from "./call_queue.ts";
import { sleep } from "./clock.ts";

const MAX_ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 400;

export interface DispatchOptions extends QueueOptions {
  readonly random: () => number;
  /** Told how long each call stood in line, and whether it then got its turn. */
  readonly onQueued?: (waitedMs: number, served: boolean) => void;
}

type Attempt<T> = (signal: AbortSignal) => Promise<T>;

/** One call on its way, from the queue to its last attempt. */
interface Run {
  readonly controller: AbortController;
  /** When it is too late to start another attempt. */
  readonly lastStart: number;
  sent: boolean;
}

/** The one way out to Tutu: the queue, the pause that Tutu asked for, retries and the time budget. */
export class Dispatcher {
  readonly #options: DispatchOptions;
  readonly #queue: CallQueue;
  readonly #runs = new Set<Run>();
  #pausedUntil = -Infinity;

  constructor(options: DispatchOptions) {
    this.#options = options;
    this.#queue = new CallQueue(options);
  }

  async run<T>(attempt: Attempt<T>, options: CallOptions): Promise<T> {
    const { readOnly, signal, client = "", withinMs = Infinity } = options;
    signal?.throwIfAborted();
    const { clock, timeoutMs, onQueued } = this.#options;
    const controller = new AbortController();
    const arrived = clock.now();
    const deadline = arrived + Math.min(timeoutMs, withinMs);
    const lastStart = deadline - timeoutMs * (readOnly ? READ_SHARE : BOOKING_SHARE);
    const run: Run = { controller, lastStart, sent: false };
    this.#refuseIfPausedPast(run.lastStart);

    const cancel = (): void => controller.abort(signal?.reason);
    const callOff = clock.after(timeoutMs, () => controller.abort(timedOut(timeoutMs)));
    signal?.addEventListener("abort", cancel);
    this.#runs.add(run);
    try {
      const turn = this.#queue.acquire({ client, booking: !readOnly, deadline, signal: controller.signal });
      const tell = (served: boolean): void => onQueued?.(clock.now() - arrived, served);
      turn.then(() => tell(true), () => tell(false));
      const slot = await turn;
      // The slot is kept between attempts, so that a failing server gets fewer requests and not more.
      return await this.#attempts(attempt, readOnly ? MAX_ATTEMPTS : 1, run)
        .finally(() => this.#queue.release(slot, signal?.aborted === true));
    } finally {
      this.#runs.delete(run);
      signal?.removeEventListener("abort", cancel);
      callOff();
    }
  }

  abortAll(): void {
    for (const { controller, sent } of this.#runs) {
      controller.abort(
        new AttemptFailure("The proxy is shutting down.", { retryable: false, mayHaveRun: sent }),
      );
    }
  }

  async #attempts<T>(attempt: Attempt<T>, allowed: number, run: Run): Promise<T> {
    const { clock, random } = this.#options;
    const { signal } = run.controller;
    for (let made = 1;; made++) {
      while (this.#pausedUntil > clock.now()) {
        this.#refuseIfPausedPast(run.lastStart);
        await sleep(clock, this.#pausedUntil - clock.now(), signal);
      }
      signal.throwIfAborted();
      try {
        run.sent = true;
        return await untilAborted(attempt(signal), signal);
      } catch (error) {
        if (!(error instanceof AttemptFailure) || signal.aborted) throw error;
        const { retryable, retryAfterMs = 0 } = error.facts;
        this.#pausedUntil = Math.max(this.#pausedUntil, clock.now() + retryAfterMs);
        const backoffMs = FIRST_BACKOFF_MS * 2 ** (made - 1) * (0.5 + random() / 2);
        const nextStart = clock.now() + Math.max(backoffMs, retryAfterMs);
        if (!retryable || made >= allowed || nextStart > run.lastStart) throw error;
        await sleep(clock, backoffMs, signal);
      }
    }
  }

  #refuseIfPausedPast(lastStart: number): void {
    const waitMs = this.#pausedUntil - this.#options.clock.now();
    if (waitMs <= 0 || this.#pausedUntil <= lastStart) return;
    throw rateLimited("Tutu asked for a pause, so this call was not sent.", waitMs);
  }
}

function timedOut(timeoutMs: number): AttemptFailure {
  return new AttemptFailure(`Tutu did not answer within ${timeoutMs / 1000} s.`, {
    status: "upstream_timeout",
    retryable: false,
    mayHaveRun: true,
    nextStep: "Try once more. If that fails too, tell the traveller that Tutu is slow right now. " +
      "This says nothing about what is on sale.",
  });
}
