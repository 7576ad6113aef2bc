import { weekdayName } from "../scenarios/calendar.ts";

/**
 * The same for every variant, and silent on sources, assumptions and checking: whatever an agent is told about those
 * must come from the server under test.
 */
export function systemPrompt(today: string, serverInstructions: string): string {
  const own =
    `You are a travel assistant with Tutu.ru's tools. Today is ${weekdayName(today, "en")}, ${today}. ` +
    "Answer in the traveller's language. Do not end a finished answer with an offer of more help.";
  return serverInstructions ? `${own}\n\n${serverInstructions}` : own;
}
