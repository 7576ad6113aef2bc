/** Runs the work given under one key in the order of its arrival, within this process. */
export class OneAtATime {
  readonly #lines = new Map<string, { last: Promise<unknown>; count: number }>();

  /** How many are running or waiting. */
  count(key: string): number {
    return this.#lines.get(key)?.count ?? 0;
  }

  async run<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const line = this.#lines.get(key) ?? { last: Promise.resolve(), count: 0 };
    this.#lines.set(key, line);
    const own = line.last = line.last.then(work, work);
    line.count++;
    try {
      return await own;
    } finally {
      if (--line.count === 0) this.#lines.delete(key);
    }
  }
}
