/** Neighbouring children of a node, from `start` up to but not including `end`. */
export interface Run {
  readonly start: number;
  readonly end: number;
  readonly shown: boolean;
}

/** Splits `count` children into shown and folded runs. A fold of one line would save nothing, so it is shown. */
export function visibleRuns(count: number, isShown: (index: number) => boolean): Run[] {
  const runs: Run[] = [];
  for (let start = 0, end = 1; end <= count; end++) {
    if (end < count && isShown(end) === isShown(start)) continue;
    runs.push({ start, end, shown: isShown(start) || end - start === 1 });
    start = end;
  }
  return runs;
}
