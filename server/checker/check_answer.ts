import { detectLanguage } from "../language/text/detect_language.ts";
import type { GroundingReport } from "../report/grounding_report.ts";
import { tripSummary } from "../traveller/trip_summary.ts";
import type { Turn } from "../traveller/turn.ts";
import { type Clause, sentencesIn } from "./binding/clause.ts";
import type { Court, Finding } from "./claims/claim.ts";
import { JUDGES } from "./claims/kinds.ts";
import { assumedValues } from "./disclosure/assumed_value.ts";
import { isDisclosed } from "./disclosure/is_disclosed.ts";
import { readOpening } from "./disclosure/opening.ts";
import type { Evidence } from "./evidence/evidence.ts";
import { evidenceIndex } from "./evidence/evidence_index.ts";
import { readResult } from "./evidence/read_result.ts";
import type { Sentence } from "./match/mention.ts";
import { readAnswer, readTurn, type Steps } from "./read_answer.ts";
import { restsOn, toClaim } from "./to_claim.ts";
import { toReport } from "./to_report.ts";

export type { Evidence };

export interface AnswerToCheck {
  readonly answer: string;
  /** The traveller's turns, oldest first. */
  readonly turns: readonly Turn[];
  /** The answers sent before this one, oldest first. Their totals may be built on. */
  readonly earlier?: readonly string[];
  /** YYYY-MM-DD. */
  readonly today: string;
  readonly evidence: readonly Evidence[];
  /** The call whose booking result held this link. Of a booking nothing else is kept. */
  readonly bookedLink?: (url: string) => number | undefined;
}

export interface Check {
  readonly report: GroundingReport;
  /** The fields whose assumed values the answer discloses. */
  readonly disclosed: readonly string[];
}

/** Older ones rarely matter, and each costs time. */
const TURNS_READ = 20;
const ANSWERS_READ = 6;

/** Ties every claim in an answer to the offer that it describes. The report lists all claims, in the answer's order. */
export function checkAnswer(input: AnswerToCheck): GroundingReport {
  const steps = checkInSteps(input);
  for (let step = steps.next();; step = steps.next()) if (step.done) return step.value.report;
}

/** The same, pausing after each result, sentence and claim, so that a long check need not hold the thread. */
export function* checkInSteps(input: AnswerToCheck): Steps<Check> {
  const court = yield* convene(input);
  const { clauses, evidence } = court;
  const opening = readOpening(sentencesIn(clauses), evidence);
  const judged: Finding[] = [];
  for (const judge of JUDGES) {
    for (const found of judge(clauses, court)) yield void (found && judged.push(found));
  }
  const findings = onePerSpan(
    assumedValues(clauses, evidence.flatMap(({ assumptions }) => assumptions), opening),
    judged,
  );

  // Dates and cities stand in every result, so they do not show which ones the answer uses.
  const used = new Set(
    findings.filter(({ status, kind }) => status === "confirmed" && kind !== "date" && kind !== "name")
      .flatMap((found) => restsOn(found, evidence)).map(({ slot }) => evidence[slot]!),
  );
  const open = evidence.flatMap((item) =>
    item.assumptions.map((one) => ({
      item,
      field: one.field,
      isTold: isDisclosed(one, item.preamble, opening),
    }))
  );
  const claims = findings.map((found) => toClaim(found, input, evidence));
  const hidden = open.filter(({ item, isTold }) => used.has(item) && !isTold).map(({ item }) => item);
  return {
    report: toReport({ answer: input.answer, clauses, claims, hidden, hasEvidence: evidence.length > 0 }),
    disclosed: [...new Set(open.filter(({ isTold }) => isTold).map(({ field }) => field))],
  };
}

function* convene(
  { answer, turns: said, earlier: sent = [], today, evidence: given }: AnswerToCheck,
): Steps<Court> {
  const evidence: Evidence[] = [];
  for (const item of given) yield void (readResult(item.result).entries.length > 0 && evidence.push(item));
  const index = yield* evidenceIndex(evidence.map(({ result }) => result));
  const turns: Sentence[][] = [];
  for (const { text } of said.slice(-TURNS_READ)) yield void turns.push(readTurn(text, index));
  const earlier: Clause[][] = [];
  for (const text of sent.slice(-ANSWERS_READ)) earlier.push(yield* readAnswer(text, [], index));
  const clauses = yield* readAnswer(answer, turns.at(-1) ?? [], index);
  // A link's address is made of English words in any answer.
  const language = detectLanguage([answer.replaceAll(/https?:\S+/g, "")]);
  return { index, evidence, trip: tripSummary(said), turns, clauses, earlier, today, language };
}

/** An assumed value is only that. Otherwise a flag replaces a confirmation of the same words. */
function onePerSpan(assumed: readonly Finding[], judged: readonly Finding[]): Finding[] {
  const isFlag = ({ status }: Finding): boolean => status === "unavailable";
  const isExcused = (found: Finding): boolean => found.kind !== "date" || found.reason === "not_found";
  const bySpan = new Map<string, Finding>();
  const ranked = [
    ...judged.filter((found) => isFlag(found) && !isExcused(found)),
    ...assumed,
    ...judged.filter(isFlag),
    ...judged,
  ];
  for (const found of ranked) {
    if (!bySpan.has(`${found.start} ${found.end}`)) bySpan.set(`${found.start} ${found.end}`, found);
  }
  return [...bySpan.values()].sort((a, b) => a.start - b.start);
}
