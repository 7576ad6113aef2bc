import { createHash } from "node:crypto";

type Seed = readonly (string | number)[];

/** 32 hex digits that depend only on the seed, like Tutu's hashes in form. */
export function seededHash(...seed: Seed): string {
  return createHash("sha256").update(seed.join("|")).digest("hex").slice(0, 32);
}

export function seededUuid(...seed: Seed): string {
  return seededHash(...seed).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** From 0 up to 1. */
export function seededFraction(...seed: Seed): number {
  return parseInt(seededHash(...seed).slice(0, 8), 16) / 2 ** 32;
}
