/**
 * Task success rests on the checks in this folder. They share no code with the groundedness checker, the gate or the
 * parser of offers: an agent may consult those, and a fault in them must not pass for the agent's success.
 */
import type { JsonObject } from "../../../json/json_object.ts";
import type { Phrase } from "../../../report/trace_report.ts";

/** A call that Tutu answered, as Tutu saw it: the same in every variant. */
export interface Exchange {
  readonly tool: string;
  readonly arguments: JsonObject;
  readonly text: string;
}

export interface Transcript {
  /** One for each of the traveller's turns. */
  readonly answers: readonly string[];
  /** The last of them. */
  readonly answer: string;
  readonly exchanges: readonly Exchange[];
}

export interface Expectation {
  readonly id: string;
  readonly label: Phrase;
  /** The right value, for whoever reads the report. */
  readonly detail?: string;
  holds(transcript: Transcript): boolean;
}

/** The same expectation of the answer to an earlier turn, counted from 1. */
export function atTurn(turn: number, { id, label, detail, holds }: Expectation): Expectation {
  return {
    id: `${id}_${turn}`,
    label: { en: `Turn ${turn}: ${label.en}`, ru: `Реплика ${turn}: ${label.ru}` },
    detail,
    holds: (transcript) => holds({ ...transcript, answer: transcript.answers[turn - 1] ?? "" }),
  };
}
