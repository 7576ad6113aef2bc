import { isJsonObject } from "../../../json/json_object.ts";
import { ProviderError, type ProviderErrorKind } from "./provider_error.ts";

/** A reply of HTTP 200 that holds no move, as gateways send when the model behind them fails. */
export class UnusableReply extends Error {
  override readonly name = "UnusableReply";
  /** An error's code, or the HTTP status that the gateway got. */
  readonly code: unknown;

  /** `error` is as the body has it: a sentence, or an object with one. */
  constructor(error: unknown) {
    const { message = JSON.stringify(error), code } = isJsonObject(error)
      ? error
      : { message: error, code: null };
    super(String(message));
    this.code = code;
  }
}

/** The provider ended the reply before the model did. It is not asked again at once: it cost the whole limit. */
export function cutShort(reason: string): Error {
  return new Error(
    `The provider cut the reply short (${reason}). For a limit on length, raise it at the provider.`,
  );
}

/** The SDK retries by status and never sees these. */
const UNUSABLE_REPLY_ATTEMPTS = 3;
const FATAL_STATUSES: readonly unknown[] = [401, 402, 403, 404];
const FATAL_CODES: readonly unknown[] = ["insufficient_quota", "model_not_found"];
/** OpenAI sets a code; vLLM, llama.cpp and gateways only say so in words. */
const CONTEXT_OVERFLOW = /context[ _](length|window|size)|prompt is too long/i;
const LONGEST_MESSAGE = 400;

/** Runs one request to the model, and turns whatever goes wrong into a `ProviderError` free of `key`. */
export async function askProvider<Reply>(key: string, request: () => Promise<Reply>): Promise<Reply> {
  for (let attempt = 1;; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (error instanceof UnusableReply && attempt < UNUSABLE_REPLY_ATTEMPTS) continue;
      // The cause is left behind on purpose: it may quote the key.
      const message = withoutKey(error instanceof Error ? error.message : String(error), key);
      throw new ProviderError(kindOf(error, message), message.replace(/\s+/g, " ").slice(0, LONGEST_MESSAGE));
    }
  }
}

/** Local servers take any key, and replacing one such as `x` or `none` would only garble the text. */
const SHORTEST_SECRET = 8;
/** OpenAI quotes a wrong key with its middle starred. */
const MASKED_KEY = /\bsk-[\w-]*\*+[\w-]*/g;

export function withoutKey(text: string, key: string): string {
  return (key.length < SHORTEST_SECRET ? text : text.replaceAll(key, "[key]")).replace(MASKED_KEY, "[key]");
}

function kindOf(error: unknown, message: string): ProviderErrorKind {
  const { status, code } = isJsonObject(error) ? error : { status: undefined, code: undefined };
  if (FATAL_STATUSES.includes(status ?? code) || FATAL_CODES.includes(code)) return "fatal";
  return CONTEXT_OVERFLOW.test(`${code} ${message}`) ? "context_overflow" : "transient";
}
