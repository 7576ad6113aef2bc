import type { Message, Topic } from "../read_message.ts";
import { type Party, updateParty } from "./party.ts";

/** The parties after one more message, which may be a bare «2» or «я» in reply to our question. */
export function updateParties(
  earlier: readonly Party[],
  message: Message,
  asked: ReadonlySet<Topic>,
): readonly Party[] {
  const { looseNumbers, scopes, relation } = message;
  const isCounted = message.party !== undefined &&
    message.party.adults.length + message.party.totals.length > 0;
  const answers = asked.has("guests") && !isCounted && looseNumbers.length === 1;
  const none = {
    adults: [],
    totals: [],
    plausible: [],
    companions: 0,
    split: false,
    shrinks: false,
    grows: false,
  };
  const isJustMe = asked.has("guests") && !message.party &&
    ["я", "me"].includes(message.utterance.tokens.at(-1)?.text ?? "");
  const words = answers || isJustMe
    ? { ...none, ...message.party, totals: isJustMe ? [1] : looseNumbers }
    : message.party;
  if (!words) return earlier;
  const domain = scopes.domains.size === 1 ? scopes.last : undefined;
  const others = earlier.filter((party) =>
    domain !== undefined && party.domain !== domain && relation !== "corrects"
  );
  return [...others.slice(-2), updateParty(earlier.at(-1), words, relation, domain)];
}
