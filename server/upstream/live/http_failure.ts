import { AttemptFailure, rateLimited } from "../attempt_failure.ts";

const UNSTATED_PAUSE_MS = 5_000;
/** One wrong header must not silence the proxy for days. */
const LONGEST_PAUSE_MS = 3_600_000;

const CHECK_THE_URL = "Repeating the call will not help. Tell the traveller that search is unavailable; " +
  "whoever runs the proxy should check TUTU_UPSTREAM_URL.";
const REFUSED = "Do not repeat the call now. Tell the traveller that search is unavailable: " +
  "Tutu may have blocked the proxy's address, or may not serve its region.";

/** Names a reply by its status alone: an error page's body is never shown to a client. */
export function httpFailure({ status, headers }: Response, hadSession: boolean): AttemptFailure {
  const retryAfterMs = readRetryAfter(headers);
  if (status === 429) {
    return rateLimited("Tutu is limiting requests (HTTP 429).", retryAfterMs ?? UNSTATED_PAUSE_MS);
  }
  if (status >= 500 || status === 408) {
    const facts = { retryable: status !== 501, mayHaveRun: true, retryAfterMs };
    return new AttemptFailure(`Tutu is unavailable (HTTP ${status}).`, facts);
  }
  if (hadSession && endsSession(status)) {
    const facts = { retryable: true, mayHaveRun: false, nextStep: "Nothing was done. Repeat the call." };
    return new AttemptFailure(`Tutu has forgotten the proxy's session (HTTP ${status}).`, facts);
  }
  if (status < 400) {
    // After a POST, 301 to 303 may mean "done, now look there".
    const facts = { retryable: false, mayHaveRun: status < 307, nextStep: CHECK_THE_URL };
    return new AttemptFailure(`Tutu sent a redirect that the proxy does not follow (HTTP ${status}).`, facts);
  }
  const nextStep = [401, 403, 451].includes(status) ? REFUSED : CHECK_THE_URL;
  const facts = { retryable: false, mayHaveRun: false, nextStep };
  return new AttemptFailure(`Tutu refused the request (HTTP ${status}).`, facts);
}

/** The protocol says 404 for a forgotten session. Many servers say 400, as they do for a retired version. */
export function endsSession(status: number): boolean {
  return status === 404 || status === 400;
}

/** Seconds or a date. A date is measured against the server's own clock where the reply gives it. */
function readRetryAfter(headers: Headers): number | undefined {
  const value = headers.get("retry-after")?.trim();
  if (!value) return undefined;
  const seconds = Number(value);
  const waitMs = Number.isNaN(seconds)
    ? Date.parse(value) - (Date.parse(headers.get("date") ?? "") || Date.now())
    : seconds * 1000;
  return Number.isNaN(waitMs) ? undefined : Math.min(Math.max(waitMs, 0), LONGEST_PAUSE_MS);
}
