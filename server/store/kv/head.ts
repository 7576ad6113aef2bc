import type { StoreLimits } from "../store_limits.ts";

export interface HeldBody {
  readonly id: string;
  readonly bytes: number;
  readonly position: number;
}

/** What a conversation holds. Every change is a compare-and-set of this one record. */
export interface Head {
  /** Random, so that a conversation that starts anew shares no key with its earlier self. */
  readonly log: string;
  readonly owner: string;
  /** The entries are those from `first` up to `next`. */
  readonly first: number;
  readonly next: number;
  readonly held: readonly HeldBody[];
  readonly entryBytes: number;
  readonly usedAt: number;
  /** No record of the conversation was last written before this. */
  readonly writtenAt: number;
}

/**
 * KV cannot prolong a key without writing it again. So a record outlives the idle time, the head tells when a
 * conversation has expired, and one that stays in use is written again, seldom.
 */
export function leaseMs({ idleMs }: StoreLimits): number {
  return 3 * idleMs;
}

export function needsRenewal({ writtenAt }: Head, now: number, limits: StoreLimits): boolean {
  return now - writtenAt > leaseMs(limits) / 2;
}

/** A read writes `usedAt` only when it is this old: a minute in two hours. */
export function touchEveryMs({ idleMs }: StoreLimits): number {
  return idleMs / 120;
}

export function isAlive(head: Head | null, now: number, limits: StoreLimits): head is Head {
  return head !== null && now - head.usedAt < limits.idleMs + touchEveryMs(limits);
}

export function newHead(now: number, owner: string): Head {
  return {
    log: crypto.randomUUID(),
    owner,
    first: 0,
    next: 0,
    held: [],
    entryBytes: 0,
    usedAt: now,
    writtenAt: now,
  };
}

export function bytesOf({ held, entryBytes }: Head): number {
  return held.reduce((sum, { bytes }) => sum + bytes, entryBytes);
}

/** The newest bodies that fit the limit and whose entries are still there. */
export function bodiesToKeep(held: readonly HeldBody[], first: number, limit: number): readonly HeldBody[] {
  let room = limit;
  const lastDropped = held.findLastIndex(({ bytes, position }) => (room -= bytes) < 0 || position < first);
  return held.slice(lastDropped + 1);
}
