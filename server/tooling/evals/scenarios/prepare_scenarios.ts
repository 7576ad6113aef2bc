import type { ScenarioInfo } from "../../../report/trace_report.ts";
import { ASKS_NOTHING, LINKS_ARE_TUTUS } from "../checks/wording_expectations.ts";
import { tripDates } from "./calendar.ts";
import { type Market, MissingData } from "./market.ts";
import type { Scenario, Task } from "./scenario.ts";

export interface PreparedScenario {
  readonly info: ScenarioInfo;
  /** Absent when the scenario is skipped. */
  readonly task?: Task;
}

/** One after another, to go gently on a live upstream. Adds the expectations that all scenarios share. */
export async function prepareScenarios(
  scenarios: readonly Scenario[],
  market: Market,
  today: string,
): Promise<PreparedScenario[]> {
  const prepared: PreparedScenario[] = [];
  for (const { id, domain, title, control = false, prepare } of scenarios) {
    const about = { id, domain, title, control };
    try {
      const { turns, expectations } = await prepare(market, tripDates(today));
      const task = {
        turns,
        expectations: [...expectations, LINKS_ARE_TUTUS, ...control ? [ASKS_NOTHING] : []],
      };
      prepared.push({ info: { ...about, request: turns[0]! }, task });
    } catch (error) {
      if (!(error instanceof MissingData)) throw error;
      prepared.push({ info: { ...about, request: "", skipped: error.message } });
    }
  }
  return prepared;
}
