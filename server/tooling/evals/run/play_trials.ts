import { playTrial, type TrialRecord, type TrialSetting, type TrialSpec } from "../trial/play_trial.ts";

export interface PoolOptions extends TrialSetting {
  readonly concurrency: number;
  /** Called as each trial ends. */
  readonly finished: (record: TrialRecord) => void;
}

/**
 * Plays trials in order, several at once. After an error no new trial starts, those under way finish, since they
 * are paid for, and then the error is thrown. Those cut short by `signal` are not reported.
 */
export async function playTrials(specs: readonly TrialSpec[], options: PoolOptions): Promise<void> {
  const waiting = [...specs];
  const errors: unknown[] = [];

  async function work(): Promise<void> {
    for (let spec; errors.length === 0 && !options.signal?.aborted && (spec = waiting.shift());) {
      try {
        const record = await playTrial(spec, options);
        if (!options.signal?.aborted) options.finished(record);
      } catch (error) {
        errors.push(error);
      }
    }
  }

  await Promise.all(Array.from({ length: options.concurrency }, work));
  if (errors.length > 0) throw errors[0];
}
