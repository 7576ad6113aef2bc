import type { TokenSpan } from "../find_name.ts";
import { phraseGroups } from "../phrase_table.ts";
import type { Utterance } from "./utterance.ts";

/** Words with which speech turns from one thing to the next. A noun `names` the search, and may follow its adjectives. */
const TURNS = phraseGroups<"opens" | "names">({
  opens:
    "так что, поэтому, потому что, короче, в общем, так вот, мне|нам нуж*|надо, найди*|посмотри*|подбери*|покажи*, " +
    "полечу|поеду|лечу|еду, anyway, i|we need, find me|us",
  names: "поезд|самолет|автобус|электричка|рейс|билет|билеты|гостиница|отель|жилье из|в|во|до|на, " +
    "train|flight|bus|hotel from|in|to",
});
/** A longer clause has lost its punctuation, and may hold both a story and the request. */
export const LONGEST_CLAUSE = 14;
const ADJECTIVES = 2;

/** The clauses of a message. Dictated text has no marks, so there a clause also ends where the talk turns. */
export function storyClauses(utterance: Utterance): TokenSpan[] {
  return utterance.clauses().flatMap(({ first, next }) => {
    const turns = next - first > LONGEST_CLAUSE ? utterance.find(TURNS, first, next) : [];
    const starts = [first];
    for (const turn of turns) {
      const start = turn.first - (turn.value === "names" ? ADJECTIVES : 0);
      if (start > starts.at(-1)! + ADJECTIVES) starts.push(start);
    }
    return starts.map((start, index) => ({ first: start, next: starts[index + 1] ?? next }));
  });
}
