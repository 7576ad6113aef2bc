import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { PagePool } from "../../server/store/page_pool.ts";

Deno.test("pieces of any size read back whole, while others come and go", () => {
  const pool = new PagePool();
  const write = (sizes: number[]) => {
    const pieces = sizes.map((size) => randomBytes(size));
    return { paged: pool.write(pieces), whole: Buffer.concat(pieces) };
  };
  const shapes = [[], [0, 1], [2_048], [2_047, 2, 0, 4_095], [1_500_000, 7]];
  const kept = shapes.flatMap((sizes) => {
    pool.release(write([5_000]).paged);
    return [write(sizes), write(sizes)];
  });
  for (const { paged, whole } of kept) assert.ok(whole.equals(pool.read(paged)));
});

Deno.test("released pages are used before new ones", () => {
  const pool = new PagePool();
  const first = pool.write([new Uint8Array(10_000)]);
  pool.release(first);
  assert.deepEqual(pool.write([new Uint8Array(10_000)]).pages.toSorted(), first.pages.toSorted());
});
