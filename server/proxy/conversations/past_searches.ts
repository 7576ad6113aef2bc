import type { PastSearch } from "../../gate/gate_context.ts";
import type { Entry } from "./entries.ts";
import { sentAnswers } from "./sent_answers.ts";

/** Every decision goes through them, so this bounds its time. */
const MOST_SEARCHES = 40;

/** The latest searches that passed the gate, each with what a later answer disclosed of its assumptions. */
export function pastSearches(entries: readonly Entry[]): PastSearch[] {
  const searches: PastSearch[] = [];
  let turnsAgo = 0;
  const { hasDisclosed } = sentAnswers(entries);
  for (let at = entries.length - 1; at >= 0 && searches.length < MOST_SEARCHES; at--) {
    const entry = entries[at]!;
    if (entry.type === "turn") turnsAgo++;
    if (entry.type !== "call" || entry.gate?.outcome !== "pass" || !entry.tool.startsWith("search_")) {
      continue;
    }
    const { assumptions, vouched } = entry.gate;
    const disclosed = assumptions.filter(hasDisclosed).map(({ field }) => field);
    searches.push({
      call: { name: entry.tool, arguments: entry.arguments },
      turnsAgo,
      assumptions,
      vouched,
      disclosed,
    });
  }
  return searches.reverse();
}
