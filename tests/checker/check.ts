import assert from "node:assert/strict";
import { checkAnswer } from "../../server/checker/check_answer.ts";
import type { Claim, GroundingReport } from "../../server/report/grounding_report.ts";
import type { ParsedResult } from "../../server/tutu/parse_result.ts";
import { memo } from "../support/memo.ts";

export const TODAY = "2026-09-01";

export const turnsOf = (...texts: string[]) =>
  texts.map((text) => ({ text, today: { date: TODAY, candidates: [TODAY] }, asked: [] }));

/** A turn is read once, and most answers share their request. */
const turnOf = memo(turnsOf);

export function check(answer: string, results: readonly ParsedResult[], request = ""): GroundingReport {
  const evidence = results.map((result, slot) => ({ call: slot + 1, result, assumptions: [] }));
  return checkAnswer({ answer, turns: turnOf(request), today: TODAY, evidence });
}

export const flagged = ({ claims }: GroundingReport): Claim[] =>
  claims.filter(({ status }) => status === "unavailable");

export function claim(report: GroundingReport, text: string): Claim {
  const found = report.claims.find((other) => other.text === text);
  assert.ok(found, `no claim «${text}» among ${report.claims.map((other) => other.text).join(" | ")}`);
  return found;
}

const CHOICE = /\{(.*?)¦(.*?)\}/g;

/**
 * `{right¦wrong}` marks a place to go wrong. With every right value nothing is flagged; with any one wrong value,
 * that value is.
 */
export function assertCatches(template: string, results: readonly ParsedResult[], request = "") {
  const right = template.replace(CHOICE, "$1");
  assert.deepEqual(
    flagged(check(right, results, request)).map(({ text }) => text),
    [],
    `false alarm in: ${right}`,
  );
  for (const { 0: choice, 2: wrong, index } of template.matchAll(CHOICE)) {
    const before = template.slice(0, index).replace(CHOICE, "$1");
    const answer = before + wrong + template.slice(index + choice.length).replace(CHOICE, "$1");
    const isHit = ({ start, end }: Claim) => start < before.length + wrong!.length && end > before.length;
    assert.ok(flagged(check(answer, results, request)).some(isHit), `missed «${wrong}» in: ${answer}`);
  }
}

/** One test for each named answer. */
export function testAnswers(
  results: readonly ParsedResult[],
  answers: Record<string, string | [request: string, answer: string]>,
) {
  for (const [name, entry] of Object.entries(answers)) {
    const [request, answer] = typeof entry === "string" ? ["", entry] : entry;
    Deno.test(name, () => assertCatches(answer, results, request));
  }
}
