import type { AnswerStep } from "../../server/report/trace_report.ts";
import type { Evidence } from "../../viewer/claims/fragments.ts";
import type { Language } from "../../viewer/texts/use_texts.ts";

export const EXAMPLES_ELEMENT_ID = "claim-examples";

/** One search, and an answer to it in each language. */
export interface ClaimExamples {
  readonly evidence: Evidence;
  readonly turns: Readonly<Record<Language, { readonly request: string; readonly answer: AnswerStep }>>;
}
