import type { Trace } from "../../../report/trace_report.ts";

const BAR_CELLS = 20;

export interface Progress {
  advance(trace: Trace): void;
  end(): void;
}

/** On a terminal, one line that is redrawn; in a log, a line for each trial. Both go to stderr. */
export function progressBar(total: number, doneBefore: number): Progress {
  const redraws = Deno.stderr.isTerminal();
  const write = (text: string): number => Deno.stderr.writeSync(new TextEncoder().encode(text));
  const startedAt = performance.now();
  let done = doneBefore;
  if (redraws) write(progressLine(done, total));
  return {
    advance({ id, trial }: Trace): void {
      done++;
      const leftMs = (performance.now() - startedAt) / (done - doneBefore) * (total - done);
      const line = progressLine(done, total, leftMs);
      write(redraws ? `\r${line}\x1b[K` : `${line}  ${id} ${trial?.outcome}\n`);
    },
    end(): void {
      if (redraws) write("\r\x1b[K");
    },
  };
}

export function progressLine(done: number, total: number, leftMs?: number): string {
  const filled = Math.floor(BAR_CELLS * done / total);
  const bar = `[${"#".repeat(filled)}${"-".repeat(BAR_CELLS - filled)}] ${done}/${total}`;
  if (!leftMs) return bar;
  const left = leftMs < 90_000 ? `${Math.ceil(leftMs / 1000)} s` : `${Math.round(leftMs / 60_000)} min`;
  return `${bar}, about ${left} left`;
}
