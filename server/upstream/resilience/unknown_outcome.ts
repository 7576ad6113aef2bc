import { Failure } from "../../mcp/failure.ts";
import { AttemptFailure } from "../attempt_failure.ts";

const DO_NOT_REPEAT = "Do not repeat this call blindly: it may have placed an order or held seats, " +
  "and a repeat would do so again. Tell the traveller, ask them to check their e-mail and their orders on " +
  "tutu.ru, and repeat it only when they confirm that nothing was booked.";

/** How a call that writes reports `error`: never with advice to try again, if Tutu may have acted on it. */
export function withUnknownOutcome(error: unknown): unknown {
  if (!(error instanceof AttemptFailure) || !error.facts.mayHaveRun) return error;
  return new Failure(error.status, `${error.message} The outcome of this call is unknown.`, {
    nextStep: DO_NOT_REPEAT,
    details: { outcome: "unknown" },
    cause: error,
  });
}
