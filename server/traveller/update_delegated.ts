import type { Message, Topic } from "./read_message.ts";

/** A reply that answers in words which we cannot read: «сам прикинь». */
function isOpaque({ signals, dates, stays, party, prices, features, places }: Message): boolean {
  const understood = dates.standing.length + stays.length + prices.length + features.length +
    places.known.length;
  return understood === 0 && !party?.children && !party?.adults.length && !party?.totals.length &&
    !signals.has("declines");
}

/** The questions that stay left to the agent after one more message. */
export function updateDelegated(
  earlier: ReadonlySet<Topic>,
  message: Message,
  asked: ReadonlySet<Topic>,
): ReadonlySet<Topic> {
  const topics = new Set(
    message.signals.has("agrees") || isOpaque(message) ? [...earlier, ...asked] : earlier,
  );
  const namesDay = message.dates.standing.some(({ dates, weak }) => dates.length > 0 && !weak);
  const answered: Record<Topic, boolean> = {
    start_date: namesDay && message.utterance.tokens.length > 2,
    end_date: namesDay || message.stays.length > 0,
    guests: message.party !== undefined || message.looseNumbers.length > 0,
    ages: message.party?.children !== undefined,
    place: message.places.known.length > 0,
    event_end: false,
  };
  return new Set([...topics].filter((topic) => !answered[topic]));
}
