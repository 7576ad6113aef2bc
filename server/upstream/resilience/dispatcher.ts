import { AttemptFailure, rateLimited } from "../attempt_failure.ts";
import { untilAborted } from "../until_aborted.ts";
import { CallSlots } from "./call_slots.ts";
import { type Clock, sleep } from "./clock.ts";

const MAX_ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 400;
/** A wait is worth making only if this share of the budget is left for the attempt after it. */
const ATTEMPT_SHARE = 0.1;

export interface DispatchOptions {
  readonly timeoutMs: number;
  readonly concurrency: number;
  readonly maxQueued: number;
  readonly clock: Clock;
  readonly random: () => number;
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
  readonly #slots: CallSlots;
  readonly #runs = new Set<Run>();
  #pausedUntil = -Infinity;

  constructor(options: DispatchOptions) {
    this.#options = options;
    this.#slots = new CallSlots(options.concurrency, options.maxQueued);
  }

  async run<T>(attempt: Attempt<T>, mayRetry: boolean, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const { clock, timeoutMs } = this.#options;
    const controller = new AbortController();
    const run: Run = { controller, lastStart: clock.now() + timeoutMs * (1 - ATTEMPT_SHARE), sent: false };
    this.#refuseIfPausedPast(run.lastStart);

    const cancel = (): void => controller.abort(signal?.reason);
    const callOff = clock.after(timeoutMs, () => controller.abort(timedOut(timeoutMs, run.sent)));
    signal?.addEventListener("abort", cancel);
    this.#runs.add(run);
    try {
      await this.#slots.acquire(controller.signal);
      // The slot is kept between attempts, so that a failing server gets fewer requests and not more.
      return await this.#attempts(attempt, mayRetry ? MAX_ATTEMPTS : 1, run).finally(() =>
        this.#slots.release()
      );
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
    const { clock, random, timeoutMs } = this.#options;
    const { signal } = run.controller;
    for (let made = 1;; made++) {
      while (this.#pausedUntil > clock.now()) {
        this.#refuseIfPausedPast(run.lastStart);
        await sleep(clock, this.#pausedUntil - clock.now(), signal);
      }
      signal.throwIfAborted();
      // A call that the queue has left no time would only load Tutu, and a booking would end as unknown.
      if (!run.sent && clock.now() > run.lastStart) throw timedOut(timeoutMs, false);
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
    if (this.#pausedUntil <= lastStart) return;
    const waitMs = this.#pausedUntil - this.#options.clock.now();
    throw rateLimited("Tutu asked for a pause, so this call was not sent.", waitMs);
  }
}

function timedOut(timeoutMs: number, sent: boolean): AttemptFailure {
  const limit = `${timeoutMs / 1000} s`;
  const message = sent
    ? `Tutu did not answer within ${limit}.`
    : `Other calls kept Tutu busy for most of the ${limit} allowed, so this one was not sent.`;
  return new AttemptFailure(message, {
    status: "upstream_timeout",
    retryable: false,
    mayHaveRun: sent,
    nextStep: "Try once more. If that fails too, tell the traveller that Tutu is slow right now. " +
      "This says nothing about what is on sale.",
  });
}
