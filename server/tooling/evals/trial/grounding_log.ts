import type { Today, Turn } from "../../../traveller/turn.ts";
import { openAssumptions } from "../../../gate/open_assumptions.ts";
import type { checkAnswer, Evidence } from "../../../checker/check_answer.ts";
import type { Assumption, GateDecision, GatePass } from "../../../report/gate_verdict.ts";
import type { GroundingReport } from "../../../report/grounding_report.ts";
import { parseResult } from "../../../tutu/parse_result.ts";
import type { Exchange } from "../checks/expectation.ts";

export type Checker = typeof checkAnswer;

/**
 * Checks answers in the same way for every variant: against Tutu's original results and the traveller's real words,
 * whatever the agent passed on of them and whether or not it had its answer checked.
 */
export class GroundingLog {
  readonly #today: Today;
  readonly #checker: Checker;
  readonly #turns: Turn[] = [];
  readonly #results: (Pick<Evidence, "call" | "result" | "query"> & { readonly pass?: GatePass })[] = [];
  /** What was assumed since the traveller last spoke: a bare «да» or «2» is about that. */
  #assumed: Assumption[] = [];
  readonly #sent: string[] = [];
  #draft: string | undefined;

  constructor(today: string, checker: Checker) {
    this.#today = { date: today, candidates: [today] };
    this.#checker = checker;
  }

  addTurn(text: string): void {
    const assumed = this.#assumed;
    this.#turns.push({ text, today: this.#today, asked: assumed.map(({ field }) => field), assumed });
    this.#assumed = [];
    if (this.#draft !== undefined) this.#sent.push(this.#draft);
    this.#draft = undefined;
  }

  addResult(
    call: number,
    exchange: Exchange,
    gate: GateDecision | undefined,
    query?: Evidence["query"],
  ): void {
    const pass = gate?.outcome === "pass" ? gate : undefined;
    this.#results.push({ call, result: parseResult(exchange), pass, query });
    // A page rests on what its query assumed, which is noted once.
    if (query && query.call !== call) return;
    this.#assumed.push(...pass?.assumptions ?? []);
  }

  check(answer: string): GroundingReport {
    this.#draft = answer;
    const context = { today: this.#today, turns: [...this.#turns], results: [] };
    const evidence = this.#results.map(({ call, result, pass, query }): Evidence => {
      const made = { name: result.tool, arguments: query?.arguments ?? result.arguments };
      const assumptions = openAssumptions(made, pass?.assumptions ?? [], context);
      return {
        call,
        result,
        query,
        assumptions,
        preamble: assumptions.length > 0 ? pass?.preamble : undefined,
      };
    });
    return this.#checker({
      answer,
      turns: this.#turns,
      earlier: this.#sent,
      today: this.#today.date,
      evidence,
    });
  }
}
