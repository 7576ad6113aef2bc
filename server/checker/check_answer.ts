import type { Claim, ClaimStatus, GroundingReport, GroundingVerdict } from "../report/grounding_report.ts";
import { bindAnswer } from "./binding/bind_answer.ts";
import { requestFocus } from "./binding/request_focus.ts";
import { isDisclosed } from "./disclosure/is_disclosed.ts";
import { type Opening, readOpening } from "./disclosure/opening.ts";
import { dateValue } from "./evidence/datum.ts";
import type { Evidence } from "./evidence/evidence.ts";
import { type EvidenceIndex, evidenceIndex } from "./evidence/evidence_index.ts";
import { readResult } from "./evidence/read_result.ts";
import type { Finding } from "./judge/finding.ts";
import type { Court } from "./judge/court.ts";
import { judgeMentions } from "./judge/judge_mentions.ts";
import { languageOf, type ReadBlock, readBlocks } from "./mentions/read_blocks.ts";
import type { Sentence } from "./mentions/read_sentence.ts";
import { judgeAvailability } from "./statements/availability.ts";
import { judgeCities } from "./statements/other_city.ts";
import { judgeRoute } from "./statements/route.ts";
import { judgeSuperlatives } from "./statements/superlatives.ts";
import { judgeWeekdays } from "./statements/weekdays.ts";
import { restsOn, toClaim } from "./to_claim.ts";
import { partiesIn, readTraveller } from "./traveller.ts";
import { judgeLinkFares } from "./statements/link_fares.ts";

export type { Evidence };

export interface AnswerToCheck {
  readonly answer: string;
  /** The traveller's turns, oldest first. */
  readonly turns: readonly string[];
  /** YYYY-MM-DD. */
  readonly today: string;
  readonly evidence: readonly Evidence[];
  /** The call whose booking result held this link. Of a booking nothing else is kept. */
  readonly bookedLink?: (url: string) => number | undefined;
}

/** Ties every claim in an answer to the offer that it describes. The report lists all claims, in the answer's order. */
export function checkAnswer({ answer, turns, today, bookedLink, ...input }: AnswerToCheck): GroundingReport {
  const evidence = input.evidence.filter(({ result }) => readResult(result).entries.length > 0);
  const index = evidenceIndex(evidence.map(({ result }) => result));
  const blocks = readBlocks(answer, turns, index);
  const sentences = blocks.flatMap((block) => block.sentences);
  const opening = readOpening(sentences, evidence);
  const court = courtFor(sentences, { answer, turns, today, evidence }, index, opening);
  const findings = judge(blocks, court);
  // Dates and cities stand in every result, so they do not show which ones the answer uses.
  const used = findings.filter(({ status, kind }) =>
    status === "confirmed" && kind !== "date" && kind !== "name"
  )
    .flatMap((finding) => restsOn(finding, evidence));
  const claims = withOverrides(findings, judgeCities(sentences, used, court))
    .map((finding) => toClaim(finding, answer, evidence))
    .map((claim) => settled(claim, evidence.length > 0, bookedLink));
  const hidden = [...new Set(used.map(({ slot }) => slot))].map((slot) => evidence[slot]!).filter((item) =>
    item.assumptions.length > 0 && !isDisclosed(item, opening)
  );
  return report(claims, hidden, evidence.length > 0);
}

function courtFor(
  sentences: readonly Sentence[],
  input: AnswerToCheck,
  index: EvidenceIndex,
  opening: Opening,
): Court {
  const traveller = readTraveller(input.turns, index);
  const searched = index.results.map(({ search }) => search?.party ?? 1);
  const spoken = [...traveller.turns.flat(), ...sentences].flatMap(({ words }) => partiesIn(words));
  return {
    index,
    traveller,
    parties: [...new Set([...searched, ...spoken])].filter((size) => size > 1),
    asked: requestFocus(traveller, index),
    language: languageOf(input.answer),
    today: dateValue(input.today),
    assumptions: input.evidence.flatMap((item) => item.assumptions),
    opening,
  };
}

function judge(blocks: readonly ReadBlock[], court: Court): Finding[] {
  const bindings = bindAnswer(blocks, court.asked, court);
  return [
    ...withOverrides(judgeMentions(bindings, court), judgeLinkFares(bindings, court)),
    ...judgeSuperlatives(bindings, court),
    ...bindings.flatMap(judgeRoute),
    ...blocks.flatMap(({ sentences }) =>
      sentences.flatMap((
        sentence,
      ) => [...judgeAvailability(sentence, court.index), ...judgeWeekdays(sentence, court)])
    ),
  ];
}

function withOverrides(findings: readonly Finding[], overrides: readonly Finding[]): Finding[] {
  const covered = new Set(
    overrides.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
  );
  return [...findings.filter(({ start }) => !covered.has(start)), ...overrides].sort((a, b) =>
    a.start - b.start
  );
}

function settled(claim: Claim, hasEvidence: boolean, bookedLink: AnswerToCheck["bookedLink"]): Claim {
  if (claim.status !== "unavailable") return claim;
  const { kind, text, start, end } = claim;
  const call = kind === "link" ? bookedLink?.(text) : undefined;
  if (call !== undefined) {
    return { kind, text, start, end, status: "confirmed", match: "exact", sources: [{ call, pointer: "" }] };
  }
  return hasEvidence ? claim : { ...claim, reason: "no_evidence" };
}

function report(
  claims: readonly Claim[],
  hidden: readonly Evidence[],
  hasEvidence: boolean,
): GroundingReport {
  const counts: Record<ClaimStatus, number> = { confirmed: 0, assumed: 0, user_stated: 0, unavailable: 0 };
  for (const { status } of claims) counts[status]++;
  const checkable = counts.confirmed + counts.assumed + counts.unavailable;
  const verdict: GroundingVerdict = checkable === 0
    ? "no_claims"
    : !hasEvidence && counts.confirmed === 0
    ? "no_evidence"
    : counts.unavailable > 0
    ? "unsupported_claims"
    : hidden.length > 0
    ? "undisclosed_assumption"
    : "grounded";
  const preambles = [...new Set(hidden.flatMap(({ preamble }) => preamble ?? []))];
  return {
    verdict,
    groundedness_rate: checkable === 0 ? null : Math.round(counts.confirmed / checkable * 1000) / 1000,
    counts,
    claims,
    ...preambles.length > 0 && { missing_preambles: preambles },
  };
}
