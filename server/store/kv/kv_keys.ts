import type { Format } from "../sealed_store.ts";

/** The layout in Deno KV. A head alone says what a conversation holds; the rest is found through it. */
export class KvKeys {
  readonly #prefix: Deno.KvKey;
  readonly heads: Deno.KvKey;
  /** The bytes appended since the last sweep. */
  readonly written: Deno.KvKey;

  constructor(readonly format: Format) {
    this.#prefix = ["tutu-mcp-proxy", format];
    this.heads = [...this.#prefix, "head"];
    this.written = [...this.#prefix, "written"];
  }

  /** A `Head`. */
  head(conversation: string): Deno.KvKey {
    return [...this.heads, conversation];
  }

  /** A `Packed` entry in JSON. */
  entry(log: string, position: number): Deno.KvKey {
    return [...this.#prefix, "entry", log, position];
  }

  /** A `Packed` body, with its `conversation`. */
  body(id: string): Deno.KvKey {
    return [...this.#prefix, "body", id];
  }

  /** A `Packed` value, with its `expiresAt`. */
  value(key: string): Deno.KvKey {
    return [...this.#prefix, "value", key];
  }

  /** Bytes of a `Packed` text that did not fit its own record. */
  chunk(name: string, index: number): Deno.KvKey {
    return [...this.#prefix, "chunk", name, index];
  }
}
