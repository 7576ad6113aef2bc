import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { SessionId } from "../caller.ts";

/** A shorter id could be guessed, or chosen by two clients at once. */
export const LEAST_SECRET_LENGTH = 16;

const HANDLE = /^c_[\w-]{20}$/;

const handleOf = (session: string): string => `c_${digest(session)}`;
/** Every call of a session asks for the same one. */
const firstHandles = new LRUCache<string, string>({ max: 2_000, memoMethod: handleOf });
const LONGEST_KEPT = 200;

function randomText(bytes: number): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(bytes))).toString("base64url");
}

/** 120 bits of SHA-256, as 20 URL-safe characters. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 20);
}

/** 64 random bits in 11 characters: lean results repeat an entry's id in every row. */
export function newEntryId(): string {
  return randomText(8);
}

export function newHandle(): string {
  return `c_${randomText(15)}`;
}

/** Derived, not drawn, so that parallel first calls and several instances agree with no lock. */
export function firstHandleOf({ kind, id }: SessionId): string {
  const session = `${kind}\n${id}`;
  return session.length > LONGEST_KEPT ? handleOf(session) : firstHandles.memo(session);
}

/** Logs exist only under handles of this form: two models that invent the same id must not meet in one. */
export function isHandle(text: string): boolean {
  return HANDLE.test(text);
}
