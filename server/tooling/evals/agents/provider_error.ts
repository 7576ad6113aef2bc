export type ProviderErrorKind =
  /** No request can succeed until the user acts: a wrong key, an unknown model, no credit. The run stops. */
  | "fatal"
  /** The conversation outgrew the model's window. That is the variant's doing, so the trial fails. */
  | "context_overflow"
  /** Anything else that outlasted the retries. The trial is counted apart. */
  | "transient";

/** Its message goes into reports, so it never holds the key. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";

  constructor(readonly kind: ProviderErrorKind, message: string) {
    super(message);
  }
}
