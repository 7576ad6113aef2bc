/** A folder or a file of recordings cannot be used. The message is one line, for whoever runs the proxy. */
export class RecordingsError extends Error {
  override readonly name = "RecordingsError";
}

/** Why something failed, on one line. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/[\s\p{Cc}]+/gu, " ");
}
