const PAGE_BYTES = 2 * 1024;
const PAGES_IN_SLAB = 512;

/** Bytes that lie in a pool. */
export interface Paged {
  readonly pages: readonly number[];
  readonly length: number;
}

/** The room that they take. */
export function roomOf({ pages }: Paged): number {
  return pages.length * PAGE_BYTES;
}

/**
 * Memory that is used again the moment it is released. A buffer for each text would be freed only by a full
 * collection, and leave holes, so a full store would take several times its limit.
 */
export class PagePool {
  readonly #slabs: Uint8Array[] = [];
  readonly #free: number[] = [];

  /** Copies the pieces in, one after another. */
  write(pieces: readonly Uint8Array[]): Paged {
    const pages: number[] = [];
    let length = 0;
    for (const piece of pieces) {
      for (let done = 0; done < piece.length;) {
        const used = length % PAGE_BYTES;
        if (used === 0) pages.push(this.#take());
        const page = pages.at(-1)!;
        const part = piece.subarray(done, done + PAGE_BYTES - used);
        this.#slabOf(page).set(part, startOf(page) + used);
        done += part.length;
        length += part.length;
      }
    }
    return { pages, length };
  }

  read({ pages, length }: Paged): Uint8Array {
    const whole = new Uint8Array(pages.length * PAGE_BYTES);
    for (const [index, page] of pages.entries()) {
      whole.set(this.#slabOf(page).subarray(startOf(page), startOf(page) + PAGE_BYTES), index * PAGE_BYTES);
    }
    return whole.subarray(0, length);
  }

  release({ pages }: Paged): void {
    for (const page of pages) this.#free.push(page);
  }

  #take(): number {
    if (this.#free.length === 0) {
      const end = this.#slabs.push(new Uint8Array(PAGES_IN_SLAB * PAGE_BYTES)) * PAGES_IN_SLAB;
      for (let page = end - 1; page >= end - PAGES_IN_SLAB; page--) this.#free.push(page);
    }
    return this.#free.pop()!;
  }

  #slabOf(page: number): Uint8Array {
    return this.#slabs[Math.floor(page / PAGES_IN_SLAB)]!;
  }
}

function startOf(page: number): number {
  return page % PAGES_IN_SLAB * PAGE_BYTES;
}
