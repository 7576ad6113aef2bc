import { Failure } from "../../mcp/failure.ts";
import { RpcError } from "../../mcp/rpc_error.ts";
import type { Upstream } from "../../upstream/port.ts";
import { reasonOf } from "../../upstream/replay/recordings_error.ts";
import type { Recorder } from "./recorder.ts";
import { catalogStep, type Plan, type Step, UnfitResult } from "./recording_steps.ts";

/** After this many unanswered calls in a row the server is down, and more calls would only load it. */
const OUTAGE_STREAK = 3;

export interface Progress {
  readonly position: number;
  /** Grows as searches lead to further calls. */
  readonly total: number;
  readonly label: string;
  readonly outcome: "saved" | "kept" | "failed";
  readonly remark?: string;
}

export interface RecordOptions extends Plan {
  readonly live: Upstream;
  readonly recorder: Recorder;
  /** Leave alone what is recorded already. */
  readonly onlyMissing: boolean;
  /** Awaited between two requests. */
  readonly pause: () => Promise<void>;
  readonly onProgress: (progress: Progress) => void;
}

export interface RecordSummary extends Readonly<Record<Progress["outcome"], number>> {
  /** Why the run ended early. */
  readonly stopped?: string;
}

/** Records a plan one request at a time. Rejects with a `RecordingsError` when the folder cannot be written. */
export async function recordPlan(options: RecordOptions): Promise<RecordSummary> {
  const { onlyMissing, pause, onProgress } = options;
  const pending: Step[] = [catalogStep(options)];
  const planned = new Set<string>();
  const counts = { saved: 0, kept: 0, failed: 0 };
  let requests = 0;
  let unanswered = 0;

  function finish(step: Step, outcome: Progress["outcome"], remark?: string): void {
    counts[outcome]++;
    // To the front, since the refs that a search gives expire.
    if (outcome !== "failed") pending.unshift(...step.next().filter(isNew));
    const position = counts.saved + counts.kept + counts.failed;
    onProgress({ position, total: position + pending.length, label: step.label, outcome, remark });
  }
  function isNew({ key }: Step): boolean {
    return !planned.has(key) && Boolean(planned.add(key));
  }

  for (let step = pending.shift(); step; step = pending.shift()) {
    if (step.refusal) finish(step, "failed", step.refusal);
    else if (onlyMissing && step.isRecorded()) finish(step, "kept");
    else {
      if (requests++ > 0) await pause();
      const { remark, error } = await attempt(step);
      finish(step, error ? "failed" : "saved", remark);
      unanswered = error instanceof Failure ? unanswered + 1 : 0;
      const stopped = error && reasonToStop(step, error, unanswered);
      if (stopped) return { ...counts, stopped };
    }
  }
  return counts;
}

async function attempt(step: Step): Promise<{ remark?: string; error?: Error }> {
  try {
    return { remark: await step.record() ?? undefined };
  } catch (error) {
    if (!(error instanceof Failure || error instanceof RpcError || error instanceof UnfitResult)) throw error;
    return { remark: reasonOf(error), error };
  }
}

function reasonToStop(step: Step, error: Error, unanswered: number): string | undefined {
  if (error instanceof Failure && error.status === "rate_limited") {
    return `the server asked for a pause of ${error.details.retry_after_s} s`;
  }
  if (step.essential) return `the ${step.label} could not be read`;
  return unanswered >= OUTAGE_STREAK ? `${OUTAGE_STREAK} calls in a row got no answer` : undefined;
}
