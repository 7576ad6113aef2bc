/** What is on screen, as the URL's fragment keeps it. */
export interface Selection {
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
}

export function parseSelection(fragment: string): Selection {
  const params = new URLSearchParams(fragment.replace(/^#/, ""));
  const claim = /^(.*)\.(\d+)\.(\d+)$/s.exec(params.get("claim") ?? "");
  return {
    scenario: params.get("scenario") ?? undefined,
    variant: params.get("variant") ?? undefined,
    trial: Number(params.get("trial")) || undefined,
    claim: claim ? { trace: claim[1]!, step: Number(claim[2]), index: Number(claim[3]) } : undefined,
    failures: params.has("failures"),
    differences: params.has("differences"),
    search: params.get("search") ?? "",
  };
}

export function formatSelection(
  { scenario, variant, trial, claim, failures, differences, search }: Selection,
): string {
  const fields = {
    scenario,
    variant,
    trial,
    claim: claim && `${claim.trace}.${claim.step}.${claim.index}`,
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
