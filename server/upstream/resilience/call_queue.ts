import { AttemptFailure, rateLimited } from "../attempt_failure.ts";
import type { Clock } from "./clock.ts";

/** The share of the budget that a call must have left to be sent. A booking cut short has an unknown outcome. */
export const READ_SHARE = 0.1;
export const BOOKING_SHARE = 2 / 3;
/** However slow Tutu has been, a read with this share left is worth sending. */
const AMPLE_SHARE = 0.5;
/** The weight of the latest call in the running estimate. */
const SMOOTHING = 1 / 8;
const UNKNOWN_WAIT_MS = 5_000;

export interface QueueOptions {
  readonly timeoutMs: number;
  readonly concurrency: number;
  readonly maxQueued: number;
  readonly clock: Clock;
}

export interface Ticket {
  readonly client: string;
  readonly booking: boolean;
  /** When its time is up. */
  readonly deadline: number;
  readonly signal: AbortSignal;
}

interface Waiter extends Ticket {
  /** The line is in the order of rounds, and a client has one call in each. */
  readonly round: number;
  readonly settle: (outcome: Slot | NoTurn) => void;
}

export interface Slot {
  readonly ticket: Ticket;
  readonly since: number;
}

/** The queue's refusal. */
export class NoTurn extends AttemptFailure {
  constructor(waitMs: number) {
    const message = "Other calls keep Tutu too busy for this one to end in time, so it was not sent.";
    super(message, rateLimited(message, waitMs).facts);
  }
}

/**
 * A fixed number of calls at once, and a line in which clients take turns. It learns how long calls take, and
 * refuses a call as soon as it is clear that its turn would come too late.
 */
export class CallQueue {
  readonly #options: QueueOptions;
  /** Oldest first. */
  readonly #slots = new Set<Slot>();
  #line: Waiter[] = [];
  #round = 0;
  #typical: { readonly ms: number; readonly spread: number } | undefined;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  /** Whoever gets a slot must `release` it. One who aborts leaves the line and gets none. */
  acquire(ticket: Ticket): Promise<Slot> {
    const { clock } = this.#options;
    const { signal } = ticket;
    return new Promise((resolve, reject) => {
      const leave = (reason: unknown): void => {
        this.#line = this.#line.filter((other) => other !== waiter);
        stopWaiting();
        reject(reason);
      };
      const abort = (): void => leave(signal.reason);
      const callOff = clock.after(this.#lastStart(ticket) - clock.now(), () => leave(this.#refusal(0)));
      const stopWaiting = (): void => {
        callOff();
        signal.removeEventListener("abort", abort);
      };
      const waiter: Waiter = {
        ...ticket,
        round: this.#roundOf(ticket),
        settle: (outcome) => {
          stopWaiting();
          if (outcome instanceof Error) reject(outcome);
          else resolve(outcome);
        },
      };
      signal.addEventListener("abort", abort);
      this.#line.splice(this.#line.findLastIndex(({ round }) => round <= waiter.round) + 1, 0, waiter);
      this.#advance();
    });
  }

  /** A call that its caller cancelled says nothing about Tutu's pace. */
  release(slot: Slot, cancelled: boolean): void {
    this.#slots.delete(slot);
    if (!cancelled) this.#learn(this.#options.clock.now() - slot.since);
    this.#advance();
  }

  /** A booking goes first, one for each client at a time: otherwise a flood of them would stop every search. */
  #roundOf({ client, booking }: Ticket): number {
    const own = this.#line.filter((waiter) => waiter.client === client);
    const running = [...this.#slots].map(({ ticket }) => ticket).filter((ticket) => ticket.client === client);
    if (booking && ![...own, ...running].some((ticket) => ticket.booking)) return -1;
    const ahead = booking ? own.filter((waiter) => waiter.booking) : own;
    return Math.max(this.#round, ahead.at(-1)?.round ?? 0) + 1;
  }

  /** Refuses those who can no longer make it, and gives the free slots to the first of the rest. */
  #advance(): void {
    const { clock, concurrency, maxQueued } = this.#options;
    const [now, typicalMs] = [clock.now(), this.#typical?.ms ?? 0];
    const free = concurrency - this.#slots.size;
    const freeAt = [
      ...Array<number>(free).fill(now),
      ...[...this.#slots].map(({ since }) => Math.max(now, since + typicalMs)),
    ];
    const staying: Waiter[] = [];
    for (const waiter of this.#line) {
      const place = staying.length;
      const start = freeAt[place % concurrency]! + Math.floor(place / concurrency) * typicalMs;
      const lateMs = start - this.#lastStart(waiter);
      if (lateMs > 0 || place >= free + maxQueued) {
        waiter.settle(this.#refusal(Math.min(lateMs, start - now)));
      } else staying.push(waiter);
    }
    this.#line = staying.slice(free);
    for (const waiter of staying.slice(0, free)) {
      const slot = { ticket: waiter, since: now };
      this.#slots.add(slot);
      this.#round = Math.max(this.#round, waiter.round);
      waiter.settle(slot);
    }
  }

  #lastStart({ deadline, booking }: Ticket): number {
    const { timeoutMs } = this.#options;
    if (booking) return deadline - timeoutMs * BOOKING_SHARE;
    const slowMs = this.#typical ? this.#typical.ms + 4 * this.#typical.spread : 0;
    return deadline - Math.max(timeoutMs * READ_SHARE, Math.min(slowMs, timeoutMs * AMPLE_SHARE));
  }

  /** As TCP estimates a round trip. */
  #learn(tookMs: number): void {
    const { ms, spread } = this.#typical ?? { ms: tookMs, spread: tookMs / 2 };
    this.#typical = {
      ms: ms + SMOOTHING * (tookMs - ms),
      spread: spread + SMOOTHING * (Math.abs(tookMs - ms) - spread),
    };
  }

  #refusal(lateMs: number): NoTurn {
    return new NoTurn(Math.max(1_000, lateMs, this.#typical?.ms ?? UNKNOWN_WAIT_MS));
  }
}
