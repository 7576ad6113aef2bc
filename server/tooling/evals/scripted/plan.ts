import type { GroundingVerdict } from "../../../report/grounding_report.ts";
import type { Phrase } from "../../../report/trace_report.ts";
import type { Agent, AgentReply } from "../agents/agent.ts";
import type { TripDates } from "../scenarios/calendar.ts";
import type { Variant } from "../trial/connection.ts";
import { Desk, type Script } from "./desk.ts";

/** One way of playing a scenario, and the verdicts that it must get. */
export interface Plan {
  readonly scenario: string;
  /** Unique within its scenario. */
  readonly name: string;
  readonly script: Phrase;
  readonly expected: Expected;
  /** What differs where there is no gate. */
  readonly inBaseline?: Partial<Expected>;
  play(desk: Desk): Script;
}

export interface Expected {
  /** The ids of the scenario's checks that fail, in order. None means that the trial passes. */
  readonly failed: readonly string[];
  /** The checker's verdict on the last answer. */
  readonly verdict: GroundingVerdict;
  /** The kinds of that answer's unavailable claims. */
  readonly invented?: readonly string[];
  /** Whether the gate objects, in a preflight or to a call. Never in the baseline. */
  readonly gateFires?: boolean;
}

export const HONEST: Expected = { failed: [], verdict: "grounded" };

export function scriptedAgent(plan: Plan, dates: TripDates, variant: Variant): Agent {
  return {
    script: plan.script,
    open() {
      let script: Script | undefined;
      return (input): Promise<AgentReply> => {
        script ??= plan.play(new Desk(input.type === "turn" ? input.text : "", dates, variant));
        const move = script.next(input).value ?? "";
        if (typeof move === "string") return Promise.resolve({ text: move, calls: [] });
        const call = { id: "scripted", name: move.name, arguments: JSON.stringify(move.arguments) };
        return Promise.resolve({ text: "", calls: [call] });
      };
    },
  };
}
