import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseGroups } from "../../language/text/phrase_table.ts";
import type { Utterance } from "../utterance.ts";
import { type Cue, CUES, NOT_AT } from "./aside_words.ts";

export interface Clause extends TokenSpan {
  readonly cues: ReadonlySet<Cue>;
  /** It praises or ends on a wish, whose object is then in the clause before: «…, очень хочу». */
  readonly pointsBack: boolean;
}

/** Words with which speech turns from one thing to the next. A noun `names` the search, and may follow its adjectives. */
const TURNS = phraseGroups<"opens" | "names">({
  opens:
    "так что, поэтому, потому что, короче, в общем, так вот, мне|нам нуж*|надо, найди*|посмотри*|подбери*|покажи*, " +
    "полечу|поеду|лечу|еду, anyway, i|we need, find me|us",
  names: "поезд|самолет|автобус|электричка|рейс|билет|билеты|гостиница|отель|жилье из|в|во|до|на, " +
    "train|flight|bus|hotel from|in|to",
});
/** A longer clause has lost its punctuation, and may hold both a story and the request. */
const LONGEST_CLAUSE = 14;
const ADJECTIVES = 2;

export function readClauses(utterance: Utterance): Clause[] {
  return splitClauses(utterance).map((span) => readClause(utterance, span));
}

/** Dictated text has no marks, so there a clause also ends where the talk turns. */
function splitClauses(utterance: Utterance): TokenSpan[] {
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

function readClause(utterance: Utterance, { first, next }: TokenSpan): Clause {
  const found = utterance.find(CUES, first, next).filter((cue) =>
    cue.value !== "home" || !utterance.before(NOT_AT, cue.first)
  );
  const cues = new Set(found.map(({ value }) => value));
  const last = found.at(-1);
  return {
    first,
    next,
    cues,
    pointsBack: (cues.has("praise") || (last?.value === "wish" && last.next === next)) &&
      utterance.sameSentence(first - 1, first),
  };
}
