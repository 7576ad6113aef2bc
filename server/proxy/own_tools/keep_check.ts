import type { Caller } from "../caller.ts";
import type { Conversation } from "../conversations/conversation.ts";
import type { CheckBody, CheckRecord } from "../conversations/entries.ts";
import { linksIn } from "../links_in.ts";
import type { ProxyContext } from "../proxy_context.ts";
import { maskIdentifiers } from "./mask_identifiers.ts";

export interface FinishedCheck {
  readonly body: CheckBody;
  readonly disclosed: readonly string[];
  /** The links of the answer that came from a booking. */
  readonly bookedLinks: ReadonlySet<string>;
  readonly isBooked: (link: string) => boolean;
}

/** An answer discloses in its opening and proposes at its end, so this much of each is kept in the log itself. */
const KEPT_OF_EACH_END = 3_000;

/** Appends a check to the last of its conversations. Gives the trace's URL, when there is a trace to see. */
export async function keepCheck(
  context: ProxyContext,
  conversations: readonly Conversation[],
  check: FinishedCheck,
  { origin }: Caller,
): Promise<string | undefined> {
  const known = conversations.filter(({ entries }) => entries.length > 0);
  const last = known.at(-1);
  if (!last) return undefined;
  const { answer, json } = masked(check);
  const record: CheckRecord = {
    type: "check",
    answer: bothEnds(answer),
    verdict: check.body.report.verdict,
    disclosed: check.disclosed,
  };
  // The others are only told that they were checked, so that no search of theirs counts as checked twice.
  await Promise.all(
    known.slice(0, -1).map((other) => context.conversations.append(other, { type: "check" })),
  );
  const isTraced = context.traces && origin !== undefined;
  const id = await context.conversations.append(last, record, isTraced ? json() : undefined);
  return id && isTraced ? `${origin}/traces/${known.map(({ handle }) => handle).join(",")}` : undefined;
}

function bothEnds(answer: string): string {
  if (answer.length <= 2 * KEPT_OF_EACH_END) return answer;
  return `${answer.slice(0, KEPT_OF_EACH_END)}\n\n${answer.slice(-KEPT_OF_EACH_END)}`;
}

/**
 * Nothing of a booking is stored: neither its link, which pays for an order, nor its result when the agent hands
 * that back. A mask is as long as its link, which keeps the claims' offsets.
 */
function masked({ body, bookedLinks, isBooked }: FinishedCheck): { answer: string; json: () => string } {
  const bookings = body.external.filter((text) => text.includes('"pay_url"') || linksIn(text).some(isBooked));
  const hidden = [...new Set([...bookedLinks, ...bookings.flatMap(linksIn)])].sort((a, b) =>
    b.length - a.length
  );
  const mask = (text: string): string =>
    hidden.reduce(
      (rest, link) =>
        rest.replaceAll(link, "https://hidden.invalid/".padEnd(link.length, "x").slice(0, link.length)),
      text,
    );
  const external = body.external.map((text) => bookings.includes(text) ? "{}" : text);
  const answer = maskIdentifiers(mask(body.answer));
  const json = (): string =>
    JSON.stringify(
      { ...body, answer, external },
      (_key: string, value: unknown): unknown => typeof value === "string" ? mask(value) : value,
    );
  return { answer, json };
}
