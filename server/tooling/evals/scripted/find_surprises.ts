import { isJsonObject, tryParseJson } from "../../../json/json_object.ts";
import { gateFirings } from "../stats/summarize_variant.ts";
import type { TrialRecord } from "../trial/play_trial.ts";
import type { Plan } from "./plan.ts";

/** Each way in which a played plan was judged otherwise than it expects, whether more kindly or more harshly. */
export function findSurprises(plan: Plan, { trace, results }: TrialRecord): string[] {
  const { steps, trial } = trace;
  const proxied = trial.variant !== "baseline";
  const expected = proxied ? plan.expected : { ...plan.expected, gateFires: false, ...plan.inBaseline };
  const grounding = steps.findLast((step) => step.type === "answer")?.grounding;
  const invented = grounding?.claims.filter(({ status }) => status === "unavailable").map(({ kind }) => kind);
  const calls = steps.filter((step) => step.type === "call");
  const checked = tryParseJson(
    results[calls.findLast(({ tool }) => tool === "check_groundedness")?.result ?? -1] ?? "",
  );
  // A host's check shows only where it sent the draft back.
  const isChecked = trial.variant === "host"
    ? !["grounded", "no_claims"].includes(expected.verdict)
    : proxied;
  const broken = calls.filter(({ outcome }) => outcome !== "ok" && outcome !== "stopped");
  return [
    differs(
      "failed checks",
      expected.failed,
      trial.checks.filter(({ passed }) => !passed).map(({ id }) => id),
    ),
    differs("verdict", expected.verdict, grounding?.verdict),
    expected.invented && differs("invented claims", expected.invented, [...new Set(invented)]),
    differs("gate fires", expected.gateFires ?? false, gateFirings(trace, results) > 0),
    isChecked &&
    differs("check_groundedness", expected.verdict, isJsonObject(checked) ? checked.verdict : undefined),
    differs("failed calls", [], broken.map(({ tool }) => tool)),
  ].filter((surprise) => typeof surprise === "string");
}

function differs(what: string, expected: unknown, actual: unknown): string | undefined {
  const [wanted, got] = [expected, actual].map((value) => JSON.stringify(value) ?? "none");
  return wanted === got ? undefined : `${what}: expected ${wanted}, got ${got}`;
}
