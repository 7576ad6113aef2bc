import assert from "node:assert/strict";
import * as fc from "fast-check";
import { pairedDifference } from "../../server/tooling/evals/stats/paired_difference.ts";
import { passAll } from "../../server/tooling/evals/stats/pass_all.ts";
import { signFlipPValue } from "../../server/tooling/evals/stats/sign_flip_p_value.ts";
import { spreadOf } from "../../server/tooling/evals/stats/spread_of.ts";
import { wilsonInterval } from "../../server/tooling/evals/stats/wilson_interval.ts";

const repeat = (value: number, times: number): number[] => Array(times).fill(value);
const near = (actual: number, expected: number, within = 5e-4) =>
  assert.ok(Math.abs(actual - expected) < within, `${actual} is not ${expected}`);

function seededRandom(seed: number) {
  return () => (seed = seed * 48271 % 2147483647) / 2147483647;
}

Deno.test("Wilson's interval has its textbook values", () => {
  const { value, low, high } = wilsonInterval([...repeat(1, 8), ...repeat(0, 2)])!;
  assert.equal(value, 0.8);
  near(low, 0.4902);
  near(high, 0.9433);
  near(wilsonInterval(repeat(0, 20))!.high, 0.1611);
  assert.equal(wilsonInterval(repeat(1, 20))!.high, 1);
  assert.equal(wilsonInterval([]), null);
});

Deno.test("pass^k is the share of k-subsets in which every trial passed", () => {
  assert.equal(passAll({ passed: 3, graded: 4 }, 1), 0.75);
  near(passAll({ passed: 3, graded: 4 }, 2), 3 / 6);
  near(passAll({ passed: 3, graded: 5 }, 3), 1 / 10);
  assert.equal(passAll({ passed: 1, graded: 5 }, 3), 0);
  assert.equal(passAll({ passed: 5, graded: 5 }, 5), 1);
});

Deno.test("with one trial a scenario the sign-flip test is McNemar's exact test", () => {
  near(signFlipPValue([...repeat(1, 9), -1, ...repeat(0, 20)]), 22 / 1024, 1e-12);
  assert.equal(signFlipPValue(repeat(-1, 5)), 2 / 32);
  assert.equal(signFlipPValue([1, -1]), 1);
  assert.equal(signFlipPValue(repeat(0, 30)), 1);
});

Deno.test("the sign-flip test equals a count over every flip", () => {
  const thirds = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 1, maxLength: 9 });
  const property = fc.property(thirds, (pairs) => {
    const sumUnder = (flips: number) =>
      Math.abs(pairs.reduce((sum, [a, b], index) => sum + (flips >> index & 1 ? b - a : a - b), 0));
    const sums = Array.from({ length: 2 ** pairs.length }, (_, flips) => sumUnder(flips));
    const expected = sums.filter((sum) => sum >= sums[0]!).length / sums.length;
    near(signFlipPValue(pairs.map(([a, b]) => a / 3 - b / 3)), expected, 1e-12);
  });
  fc.assert(property, { seed: 7 });
});

Deno.test("a paired interval holds its value, and is no point even when every scenario agrees", () => {
  const tie = pairedDifference(repeat(0, 30));
  near(tie.high, 1.96 / 32);
  assert.equal(tie.low, -tie.high);
  const differences = fc.array(fc.integer({ min: -5, max: 5 }).map((n) => n / 5), { minLength: 1 });
  const property = fc.property(differences, (values) => {
    const { value, low, high } = pairedDifference(values);
    assert.ok(-1 <= low && low <= value && value <= high && high <= 1 && low < high);
  });
  fc.assert(property, { seed: 7 });
});

Deno.test("the intervals cover the truth in simulated runs whose repeats end alike", () => {
  const random = seededRandom(1);
  const rateOf = (chance: number) => [0, 1, 2].filter(() => random() < chance).length / 3;
  const runs = 2000;
  let [success, difference, falseWins] = [0, 0, 0];
  for (let run = 0; run < runs; run++) {
    // Seven scenarios in ten are easy; the second variant rescues the hard ones half of the time.
    const chances = Array.from({ length: 35 }, () => random() < 0.7 ? 0.95 : 0.1);
    const rates = chances.map(rateOf);
    const { low, high } = wilsonInterval(rates)!;
    if (low <= 0.695 && 0.695 <= high) success++;
    const gain = pairedDifference(
      chances.map((chance, index) => rateOf(Math.max(chance, 0.6)) - rates[index]!),
    );
    if (gain.low <= 0.15 && 0.15 <= gain.high) difference++;
    if (signFlipPValue(chances.map((chance, index) => rateOf(chance) - rates[index]!)) < 0.05) falseWins++;
  }
  assert.ok(success / runs >= 0.94, `success covered in ${success / runs}`);
  assert.ok(difference / runs >= 0.94, `difference covered in ${difference / runs}`);
  assert.ok(falseWins / runs <= 0.05, `equal variants differed in ${falseWins / runs}`);
});

Deno.test("percentiles are values that occurred", () => {
  const values = Array.from({ length: 20 }, (_, index) => 20 - index);
  assert.deepEqual(spreadOf(values), { mean: 10.5, p50: 10, p95: 19 });
  assert.deepEqual(spreadOf([7]), { mean: 7, p50: 7, p95: 7 });
});
