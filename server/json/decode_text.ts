import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

/** A file's text: UTF-8, or what its byte-order mark says. Throws on a code page, whose names would be garbled. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
}
