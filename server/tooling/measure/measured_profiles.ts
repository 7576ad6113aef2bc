import { DEFAULT_PROFILE, type Profile } from "../../mcp/profile.ts";

export interface MeasuredProfile {
  readonly label: string;
  readonly profile: Profile;
}

export const MEASURED_PROFILES: readonly MeasuredProfile[] = [
  { label: "default", profile: DEFAULT_PROFILE },
  { label: "lazy", profile: { ...DEFAULT_PROFILE, results: "full", tools: "lazy" } },
  { label: "lean", profile: { ...DEFAULT_PROFILE, results: "lean", tools: "all" } },
  { label: "lean+lazy", profile: { ...DEFAULT_PROFILE, results: "lean", tools: "lazy" } },
  { label: "lean+host", profile: { ...DEFAULT_PROFILE, results: "lean", checks: "host" } },
];
