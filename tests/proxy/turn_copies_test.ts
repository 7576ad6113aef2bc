import assert from "node:assert/strict";
import { turnsOf } from "../../server/proxy/conversations/conversation.ts";
import type { Entry } from "../../server/proxy/conversations/entries.ts";
import { TurnCopies } from "../../server/proxy/conversations/turn_copies.ts";
import { readTrip, readTripInSteps } from "../../server/traveller/read_trip.ts";

const today = { date: "2026-08-19", candidates: ["2026-08-19"] };

const longTurn = (id: number): Entry => ({
  version: 1,
  id: String(id),
  bytes: 0,
  type: "turn",
  turn: { text: String(id).padEnd(20_000), today, asked: [] },
  questions: [],
  planned: [],
});

Deno.test("only the latest 100,000 characters of the traveller's are read", () => {
  const read = turnsOf([1, 2, 3, 4, 5, 6, 7].map(longTurn));
  assert.deepEqual(read.map(({ text }) => text.trim()), ["3", "4", "5", "6", "7"]);
});

Deno.test("the gate meets the same turn again while it is in use, and never the store's own", () => {
  const copies = new TurnCopies();
  const first = longTurn(0);
  const stored = copies.forStore(first);
  const read = (entry: Entry) => turnsOf(copies.forGate([entry]))[0];
  assert.equal(read(stored), turnsOf([first])[0]);

  for (let id = 1; id <= 60; id++) read(longTurn(id));
  assert.notEqual(read(stored), turnsOf([first])[0]);
  assert.notEqual(read(stored), turnsOf([stored])[0]);
  assert.deepEqual(read(stored), turnsOf([first])[0]);
});

Deno.test("a turn costs one reading, also once the oldest turns are no longer passed", () => {
  const turns = Array.from(
    { length: 30 },
    (_, at) => ({ text: `бюджет до ${at + 1}000 рублей`, today, asked: [] }),
  );
  const readingsOf = (from: number, to: number) => [...readTripInSteps(turns.slice(from, to))].length;
  assert.deepEqual([readingsOf(0, 20), readingsOf(0, 21), readingsOf(1, 22), readingsOf(2, 23)], [
    20,
    1,
    1,
    1,
  ]);
  assert.equal(readingsOf(0, 21), 0, "a parallel call that is behind");
  for (const count of [23, 5, 30]) {
    assert.deepEqual(readTrip(turns.slice(0, count)), readTrip(structuredClone(turns.slice(0, count))));
  }
});
