interface Share {
  /** Sizes by key, the least recently used first. */
  readonly sizes: Map<string, number>;
  bytes: number;
}

/** Who holds how much of a store. When it is full, the owner with most gives up what it used longest ago. */
export class FairShares {
  readonly #shares = new Map<string, Share>();
  #total = 0;

  get total(): number {
    return this.#total;
  }

  /** Records a use of `key`, and its size now. */
  use(owner: string, key: string, bytes: number): void {
    this.delete(owner, key);
    const share = this.#shares.get(owner) ?? { sizes: new Map(), bytes: 0 };
    this.#shares.set(owner, share);
    share.sizes.set(key, bytes);
    share.bytes += bytes;
    this.#total += bytes;
  }

  delete(owner: string, key: string): void {
    const share = this.#shares.get(owner);
    const bytes = share?.sizes.get(key);
    if (!share || bytes === undefined) return;
    share.sizes.delete(key);
    share.bytes -= bytes;
    this.#total -= bytes;
    if (share.sizes.size === 0) this.#shares.delete(owner);
  }

  /** Forgets keys until the rest fit in `limit`, and gives them. */
  evict(limit: number): readonly string[] {
    const evicted: string[] = [];
    while (this.#total > limit) {
      const [owner, { sizes }] = this.#shares.entries().reduce((a, b) => b[1].bytes > a[1].bytes ? b : a);
      const [key] = sizes.keys();
      this.delete(owner, key!);
      evicted.push(key!);
    }
    return evicted;
  }
}
