import assert from "node:assert/strict";

/** Unlike `every`, it fails for an empty list, and shows the rows that are wrong. */
export function assertEvery<T>(rows: readonly T[], holds: (row: T) => unknown) {
  assert.ok(rows.length > 0, "there is nothing to assert of");
  assert.deepEqual(rows.filter((row) => !holds(row)), []);
}
