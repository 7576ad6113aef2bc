import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";

export interface SessionId {
  /** `chat` is the host's own id for one chat. */
  readonly kind: "chat" | "openai" | "mcp" | "stdio";
  readonly id: string;
}

/** A shorter id could be guessed, or chosen by two clients at once. */
export const LEAST_SECRET_LENGTH = 16;

const HANDLE = /^c_[\w-]{20}$/;

function randomText(bytes: number): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(bytes))).toString("base64url");
}

/** 120 bits of SHA-256, as 20 URL-safe characters. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 20);
}

/** The id is the secret of the entry's body. One that lean results repeat in every row has 64 bits, and others 120. */
export function newEntryId(inRefs: boolean): string {
  return randomText(inRefs ? 8 : 15);
}

export function newHandle(): string {
  return `c_${randomText(15)}`;
}

/** Derived, not drawn, so that parallel first calls and several instances agree with no lock. */
export function firstHandleOf({ kind, id }: SessionId): string {
  return `c_${digest(`${kind}\n${id}`)}`;
}

/** Of the log that says which conversations a session used. */
export function usesHandleOf({ kind, id }: SessionId): string {
  return `c_${digest(`uses\n${kind}\n${id}`)}`;
}

/** Logs exist only under handles of this form: two models that invent the same id must not meet in one. */
export function isHandle(text: string): boolean {
  return HANDLE.test(text);
}
