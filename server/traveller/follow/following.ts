import { type Clause, cueAt, has, type Mention, type Message } from "../message.ts";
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

/** One clause of it, with the part of the trip that it is about. */
export interface Subject extends Following {
  readonly clause: Clause;
  readonly journey: Journey;
  /** Its stop's index. */
  readonly index: number;
  /** What the clause's route or the words so far in its sentence say. */
  readonly way?: Way;
  /** The clause names the stop. */
  readonly named: boolean;
}

/** A question or a «можно и» leaves what was said before standing. «А если…» is taken at its word. */
export function addsTo({ proposed, clause }: Subject): boolean {
  const opensWithOr = clause.cues.some(({ value, first }) => value === "or" && first === clause.first);
  return proposed || opensWithOr || has(clause, "adds") || has(clause.sentence, "for them") ||
    (clause.sentence.asks && !has(clause.sentence, "tries", "corrects"));
}

export const domainAt = (mention: Mention<unknown>): Domain | undefined =>
  cueAt(mention, "hotel", "transport");
