/** Version 1 of the layout in Deno KV. A head alone says what a conversation holds; the rest is found through it. */
const PREFIX = ["tutu-mcp-proxy", 1] as const;

export const KV_KEYS = {
  heads: [...PREFIX, "head"],
  /** A `Head`. */
  head: (conversation: string): Deno.KvKey => [...PREFIX, "head", conversation],
  /** A `Packed` entry in JSON. */
  entry: (log: string, position: number): Deno.KvKey => [...PREFIX, "entry", log, position],
  /** A `Packed` body, with its `conversation`. */
  body: (id: string): Deno.KvKey => [...PREFIX, "body", id],
  /** A `Packed` value, with its `expiresAt`. */
  value: (key: string): Deno.KvKey => [...PREFIX, "value", key],
  /** Bytes of a `Packed` text that did not fit its own record. */
  chunk: (name: string, index: number): Deno.KvKey => [...PREFIX, "chunk", name, index],
  /** The bytes appended since the last sweep. */
  written: [...PREFIX, "written"],
} as const;
