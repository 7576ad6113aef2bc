import type OpenAI from "openai";
import type { Environment } from "../../../settings/parse_settings.ts";
import { UsageError } from "../../../cli/run_command.ts";

/** The SDK retries timeouts, 408, 409, 429 and 5xx, and obeys `Retry-After`. Seven waits come to about half a minute. */
const RETRIES = 7;

/** The SDK is loaded only here, since it needs the environment and costs start-up time. */
export async function openProvider(env: Environment): Promise<OpenAI> {
  const apiKey = env.OPENAI_API_KEY?.trim();
  if (!apiKey) {
    throw new UsageError(
      "OPENAI_API_KEY is not set. Export it or put it in .env (a local server takes any value). " +
        "`deno task evals-dry` needs no key.",
    );
  }
  if (/[^\x21-\x7e]/.test(apiKey)) {
    throw new UsageError("OPENAI_API_KEY holds a space or a character that no key has. Paste it again.");
  }
  const baseURL = env.OPENAI_BASE_URL?.trim() || null;
  const url = baseURL === null ? undefined : URL.parse(baseURL);
  if (url === null || url && (!/^https?:$/.test(url.protocol) || url.username || url.password)) {
    throw new UsageError("OPENAI_BASE_URL must be an http:// or https:// URL with no password in it.");
  }
  const { default: Client } = await import("openai");
  return new Client({ apiKey, baseURL, maxRetries: RETRIES });
}
