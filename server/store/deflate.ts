import { Buffer } from "node:buffer";
import { deflateRawSync, inflateRawSync } from "node:zlib";

/** Tutu's JSON shrinks about tenfold. The bytes are a copy, since zlib's own are a view of a larger buffer. */
export function deflate(text: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(deflateRawSync(Buffer.from(text), { level: 1 }));
}

export function inflate(bytes: Uint8Array): string {
  return inflateRawSync(bytes).toString();
}
