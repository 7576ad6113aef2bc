import { gunzipSync } from "node:zlib";
import { type Json, readShared } from "../support/shared.ts";

/**
 * A file of chats has one JSON object a line: `{chat, today}` opens a chat, and its steps follow. `{user}` is the
 * traveller's message, `{call, result}` a good call and `{answer}` a correct answer. `{bad_call, fields, why}` and
 * `{bad_answer, fault: {text, why}}` are planted faults, each tried on a copy of the chat so far.
 */
export interface Chat {
  chat: string;
  today: string;
  steps: Json[];
}

const FOLDER = new URL("../../fixtures/chats/", import.meta.url);

export const ownSets = () =>
  [...Deno.readDirSync(FOLDER)].map(({ name }) => name).sort()
    .map((name) => new URL(name, FOLDER));

export function readChats(file: string | URL): Chat[] {
  const bytes = Deno.readFileSync(file);
  const text = new TextDecoder().decode(String(file).endsWith(".gz") ? gunzipSync(bytes) : bytes);
  const chats: Chat[] = [];
  for (const line of text.trim().split("\n").map((line) => JSON.parse(line))) {
    if (line.chat) chats.push({ ...line, steps: [] });
    else chats.at(-1)!.steps.push(line.recorded ? readShared(`recordings/${line.recorded}.json`) : line);
  }
  return chats;
}
