import { isRecord, mapFields } from "../json/records.ts";
import type { Excerpt } from "../report/grounding_report.ts";
import type { AnswerStep, CallStep, ConversationReport, TraceStep } from "../report/trace_report.ts";
import { maskIdentifiers } from "./own_tools/mask_identifiers.ts";

/** Anywhere, even after a JSON escape such as `\n`. */
const HANDLE = /(?:(?<![\w-])|(?<=\\[nrt]))c_[\w-]{20}(?![\w-])/g;
/** The arguments of a booking, which an agent may send to any tool. `passengers` is also a search's count. */
const PERSON =
  /^(customer|contacts?|passengers?|guests?)$|(first|middle|last)_?name|birth|document|passport|phone|mail/i;
const TUTUS_ID = /(^|_)(id|hash|ref)$/;
const HIDDEN = "•••";

/** A trace as it may be saved and passed around: with no handle, no document or phone number, and no passenger. */
export function maskTrace(report: ConversationReport): ConversationReport {
  const calls = report.traces.flatMap(({ steps }) => steps).filter((step) => step.type === "call");
  const textsOf = (steps: readonly CallStep[]): ReadonlySet<number | undefined> =>
    new Set(steps.flatMap(({ result, delivered }) => [result, delivered]));
  // An error quotes the arguments. Tutu's offers hold no one's details, and claims point into them.
  const quoting = textsOf(calls.filter((call) => call.outcome !== "ok" && namesPerson(call.arguments)));
  const typed = textsOf(calls.filter(({ outcome, external }) => outcome !== "ok" || external));
  return {
    ...report,
    traces: report.traces.map((trace) => ({ ...trace, steps: trace.steps.map(maskStep) })),
    results: report.results.map((text, index) =>
      quoting.has(index) ? HIDDEN : typed.has(index) ? maskResult(text) : withoutHandles(text)
    ),
  };
}

function maskStep(step: TraceStep): TraceStep {
  return masked(step.type === "answer" ? withMaskedExcerpts(step) : step) as TraceStep;
}

/** A claim may be a part of a number, which alone looks like nothing. So it is cut anew from the masked answer. */
function withMaskedExcerpts({ grounding, ...step }: AnswerStep): AnswerStep {
  const text = maskText(step.text);
  const cut = <Part extends Excerpt>(part: Part): Part => ({
    ...part,
    text: text.slice(part.start, part.end),
  });
  const [claims, unchecked_sentences] = [grounding.claims.map(cut), grounding.unchecked_sentences?.map(cut)];
  return { ...step, text, grounding: { ...grounding, claims, unchecked_sentences } };
}

/** JSON stays JSON: only its strings are masked. */
function maskResult(text: string): string {
  return /^\s*[[{]/.test(text) ? text.replace(/"(?:[^"\\]+|\\.)*"?/g, maskText) : maskText(text);
}

function masked(value: unknown, key = ""): unknown {
  if (isPerson(value, key)) return HIDDEN;
  if (typeof value === "string") return TUTUS_ID.test(key) ? withoutHandles(value) : maskText(value);
  if (Array.isArray(value)) return value.map((item) => masked(item, key));
  return isRecord(value) ? mapFields(value, masked) : value;
}

function isPerson(value: unknown, key: string): boolean {
  return PERSON.test(key) && value !== null &&
    !/^\d{1,2}$/.test(typeof value === "object" ? "" : String(value));
}

function namesPerson(value: unknown): boolean {
  return typeof value === "object" && value !== null &&
    Object.entries(value).some(([key, item]) => isPerson(item, key) || namesPerson(item));
}

function maskText(text: string): string {
  return maskIdentifiers(withoutHandles(text));
}

function withoutHandles(text: string): string {
  return text.replace(HANDLE, (handle) => "•".repeat(handle.length));
}
