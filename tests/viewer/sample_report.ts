import type { Claim, GroundingVerdict } from "../../server/report/grounding_report.ts";
import type {
  AnswerStep,
  CallStep,
  EvalReport,
  Trace,
  TraceStep,
  Trial,
} from "../../server/report/trace_report.ts";
import savedRun from "../../fixtures/traces/evals_v1.json" with { type: "json" };

export type ClaimSpec = Partial<Claim> & { readonly text: string };

export const HOSTILE =
  `</script><script>document.title="owned"</script><img src=x onerror="document.title='owned'"><!-- $& $'`;

const offer = (number: string, amount: number, time: string) => ({
  price: { amount, currency: "RUB" },
  departure_at: `2026-10-20T${time}:00+03:00`,
  legs: [{ segments: [{ voyage_no: number }] }],
});

export const RAIL_RESULT = JSON.stringify({
  offers: [offer("020У", 2400, "00:20"), offer("054Ч", 3100, "23:40")],
});

export const priceOf = (row: number) => ({ call: 1, pointer: `/offers/${row}/price/amount` });

/** Each claim is placed at the first occurrence of its text. */
export function claimsIn(text: string, specs: readonly ClaimSpec[]): Claim[] {
  return specs.map((spec) => {
    const start = text.indexOf(spec.text);
    if (start < 0) throw new Error(`The answer lacks ${spec.text}`);
    return { kind: "price", status: "confirmed", sources: [], start, end: start + spec.text.length, ...spec };
  });
}

export function answer(text: string, verdict: GroundingVerdict, ...specs: ClaimSpec[]): AnswerStep {
  const claims = claimsIn(text, specs);
  const counts = { confirmed: 0, assumed: 0, user_stated: 0, unavailable: 0 };
  for (const { status } of claims) counts[status]++;
  const checked = claims.length - counts.user_stated;
  const groundedness_rate = checked > 0 ? counts.confirmed / checked : null;
  return { type: "answer", text, grounding: { verdict, groundedness_rate, counts, claims } };
}

export function search(more: Partial<CallStep> = {}): CallStep {
  const tokens = { count: 120, estimated: true };
  return {
    type: "call",
    number: 1,
    tool: "search_rail",
    arguments: { origin: "Москва" },
    outcome: "ok",
    result: 0,
    tokens,
    ...more,
  };
}

export function trial(
  scenario: string,
  variant: string,
  outcome: Trial["outcome"],
  steps: TraceStep[],
  number = 1,
): Trace {
  return {
    id: `${scenario}.${variant}.${number}`,
    steps: [{ type: "turn", text: `Запрос ${scenario}` }, ...steps],
    trial: {
      scenario,
      variant,
      number,
      outcome,
      checks: [{
        id: "price",
        label: { en: "Names the price", ru: "Называет цену" },
        passed: outcome === "passed",
      }],
      needless_question: false,
      tokens: { input: 900, output: 100, cached: 0, estimated: false },
      duration_ms: 1500,
    },
  };
}

/** A run of `baseline` and `proxy`, with a scenario for each id that the traces name. */
export function runOf(traces: readonly Trace[], results: readonly string[] = [RAIL_RESULT]): EvalReport {
  const ids = [...new Set(traces.map(({ trial }) => trial!.scenario))];
  return {
    ...savedRun as EvalReport,
    run: { agent: "some-model", measurement: true, trials: 1, pending: 0 },
    scenarios: ids.map((id) => ({
      id,
      domain: "rail",
      title: { en: `Case ${id}`, ru: `Случай ${id}` },
      request: `Запрос ${id}`,
      control: false,
    })),
    traces,
    results,
  };
}

export const RIGHT = answer("Поезд стоит **2 400 ₽**.", "grounded", {
  text: "2 400 ₽",
  match: "exact",
  sources: [priceOf(0)],
});

export const WRONG = answer(
  "| Поезд | Цена |\n|---|--:|\n| 020У | 3 100 ₽ |\n\nРазница 700 ₽, бельё 150 ₽.",
  "unsupported_claims",
  {
    text: "020У",
    kind: "number",
    match: "exact",
    sources: [{ call: 1, pointer: "/offers/0/legs/0/segments/0/voyage_no" }],
  },
  {
    text: "3 100 ₽",
    status: "unavailable",
    reason: "other_offer",
    expected: "2 400 ₽",
    sources: [priceOf(1)],
    expected_sources: [priceOf(0)],
  },
  { text: "700 ₽", match: "derived", sources: [priceOf(1), priceOf(0)] },
  { text: "150 ₽", status: "unavailable", reason: "not_found" },
);

const ASSUMED = answer(
  "Считаю, что едем 20 октября. Билет стоит 2 400 ₽.",
  "grounded",
  { text: "20 октября", kind: "date", status: "assumed" },
  { text: "2 400 ₽", match: "exact", sources: [priceOf(0)] },
);

const HOSTILE_ANSWER = answer(
  `Цена 2 400 ₽ [тут](javascript:document.title='owned') ![](https://example.invalid/a.png) [ок](https://example.invalid/)\n\n${HOSTILE}`,
  "grounded",
  { text: "2 400 ₽", match: "exact", sources: [{ call: 1, pointer: "/name" }] },
);

const STOPPED = search({
  outcome: "stopped",
  result: undefined,
  gate: {
    outcome: "stop",
    conflicts: [],
    blocking_slots: [{
      tool: "search_rail",
      field: "price_max",
      value: 3000,
      why: "Nobody named it.",
      do: "Drop it.",
      resolution: "drop_filter",
    }],
  },
});

export const SAMPLE_RUN = runOf([
  trial("mixup", "baseline", "failed", [search(), WRONG]),
  trial("mixup", "proxy", "passed", [search(), RIGHT]),
  trial("assumed", "baseline", "passed", [search(), RIGHT]),
  trial("assumed", "proxy", "passed", [search(), ASSUMED]),
  trial("vague", "baseline", "failed", [search(), answer("Поезда есть, выбирайте.", "no_claims")]),
  trial("vague", "proxy", "failed", [STOPPED, answer("Поезда есть, выбирайте.", "no_claims")]),
  trial("hostile", "baseline", "passed", [search(), RIGHT]),
  trial("hostile", "proxy", "passed", [
    { type: "turn", text: HOSTILE },
    search({ arguments: { [HOSTILE]: HOSTILE }, result: 1 }),
    HOSTILE_ANSWER,
  ]),
], [RAIL_RESULT, JSON.stringify({ name: HOSTILE })]);
