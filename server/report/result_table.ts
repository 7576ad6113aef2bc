/** Builds a report's `results`, in which each distinct text stands once. */
export class ResultTable {
  readonly #indexes = new Map<string, number>();

  /** The index that a call refers to `text` by. */
  add(text: string): number {
    const index = this.#indexes.get(text) ?? this.#indexes.size;
    this.#indexes.set(text, index);
    return index;
  }

  get texts(): readonly string[] {
    return [...this.#indexes.keys()];
  }
}
