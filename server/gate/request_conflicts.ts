import type { Conflict } from "../report/gate_verdict.ts";
import type { GateContext } from "./gate_context.ts";

export function requestConflicts(_context: GateContext): Conflict[] {
  return [];
}
