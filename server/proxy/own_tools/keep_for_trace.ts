import type { Caller } from "../caller.ts";
import type { Conversation } from "../conversations/conversation.ts";
import type { CheckBody } from "../conversations/entries.ts";
import type { ProxyContext } from "../proxy_context.ts";

export interface FinishedCheck {
  readonly body: CheckBody;
  /** The links of the answer that came from a booking. */
  readonly bookedLinks: ReadonlySet<string>;
}

/** Appends a check to the last of its conversations. Gives the trace's URL, when there is a trace to see. */
export async function keepForTrace(
  context: ProxyContext,
  conversations: readonly Conversation[],
  check: FinishedCheck,
  { origin }: Caller,
): Promise<string | undefined> {
  const known = conversations.filter(({ entries }) => entries.length > 0);
  const last = known.at(-1);
  if (!context.traces || origin === undefined || !last) return undefined;
  const id = await context.conversations.append(last, { type: "check" }, masked(check));
  return id && `${origin}/traces/${known.map(({ handle }) => handle).join(",")}`;
}

/** A booking's link pays for an order, so it is not stored. Its mask is as long, which keeps the claims' offsets. */
function masked({ body, bookedLinks }: FinishedCheck): string {
  const mask = (text: string): string =>
    [...bookedLinks].reduce(
      (rest, link) =>
        rest.replaceAll(link, "https://hidden.invalid/".padEnd(link.length, "x").slice(0, link.length)),
      text,
    );
  return JSON.stringify(
    body,
    (_key: string, value: unknown): unknown => typeof value === "string" ? mask(value) : value,
  );
}
