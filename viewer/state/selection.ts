/** What is on screen, as the URL's fragment keeps it. */
export interface Selection {
  /** The report's id. With none, the one inside the page is meant. */
  readonly report?: string | undefined;
  /** The file that it was opened from, to ask for it by name. */
  readonly file?: string | undefined;
  readonly scenario?: string | undefined;
  /** With a scenario and no variant, all variants stand side by side. */
  readonly variant?: string | undefined;
  readonly trial?: number | undefined;
  readonly claim?: ClaimAddress | undefined;
  readonly failures: boolean;
  readonly differences: boolean;
  readonly search: string;
}

export interface ClaimAddress {
  readonly trace: string;
  /** Indexes into the trace's steps and that answer's claims. */
  readonly step: number;
  readonly index: number;
  /** The answer's id. */
  readonly answer?: string | undefined;
}

export function parseSelection(fragment: string): Selection {
  const params = new URLSearchParams(fragment.replace(/^#/, ""));
  const claim = /^(.*)\.(\d+)\.(\d+)(?:-(\w+))?$/s.exec(params.get("claim") ?? "");
  return {
    report: params.get("report") || undefined,
    file: params.get("file") || undefined,
    scenario: params.get("scenario") ?? undefined,
    variant: params.get("variant") ?? undefined,
    trial: Number(params.get("trial")) || undefined,
    claim: claim
      ? { trace: claim[1]!, step: Number(claim[2]), index: Number(claim[3]), answer: claim[4] }
      : undefined,
    failures: params.has("failures"),
    differences: params.has("differences"),
    search: params.get("search") ?? "",
  };
}

export function formatSelection(
  { report, file, scenario, variant, trial, claim, failures, differences, search }: Selection,
): string {
  const fields = {
    report,
    file,
    scenario,
    variant,
    trial,
    claim: claim && `${claim.trace}.${claim.step}.${claim.index}${claim.answer ? `-${claim.answer}` : ""}`,
    failures: failures && 1,
    differences: differences && 1,
    search,
  };
  const given = Object.entries(fields).filter(([, value]) => value).map((
    [key, value],
  ) => [key, String(value)]);
  return `#${new URLSearchParams(given)}`;
}

export const NO_SELECTION = parseSelection("");

export const OVERVIEW: Partial<Selection> = { scenario: undefined, variant: undefined, trial: undefined };
