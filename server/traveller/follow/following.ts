import type { Clause, Mention, Message } from "../message.ts";
import { has } from "../message.ts";
import type { Domain, Journey, Topic, Trip, Way } from "../trip.ts";
import type { Today } from "../turn.ts";

/** One message as it is being added to the trip. */
export interface Following {
  readonly trip: Trip;
  readonly message: Message;
  readonly turn: number;
  readonly today: Today;
  readonly asked: ReadonlySet<Topic>;
  /** The message is the agent's proposal, which adds to what stands and replaces nothing. */
  readonly proposed: boolean;
}

/** The part of the trip that a clause is about. */
export interface Subject {
  readonly journey: Journey;
  readonly stop: number;
  /** What the clause's route or the words so far in its sentence say. */
  readonly way?: Way;
  /** The clause names the stop. */
  readonly named: boolean;
}

export function inClause<T>(mentions: readonly Mention<T>[], clause: Clause): Mention<T>[] {
  return mentions.filter((mention) => mention.clause === clause);
}

/** A question or a «можно и» leaves what was said before standing. «А если…» is taken at its word. */
export function addsTo({ proposed }: Following, clause: Clause): boolean {
  if (
    proposed || has(clause, "adds") ||
    (clause.cues[0]?.value === "or" && clause.cues[0].first === clause.first)
  ) return true;
  if (has(clause.sentence, "for them")) return true;
  return clause.sentence.asks && !has(clause.sentence, "tries", "corrects");
}

/** The hotel or the road, by the clause's own words, or else by the last before it in its sentence. */
export function domainAt({ clause, first }: Mention<unknown>): Domain | undefined {
  const named = clause.sentence.cues.filter(({ value }) => value === "hotel" || value === "transport");
  const before = named.findLast((cue) => cue.first < first);
  const own = before && before.first >= clause.first
    ? before
    : named.find((cue) => cue.first >= first && cue.first < clause.next);
  return (own ?? before)?.value as Domain | undefined;
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}
