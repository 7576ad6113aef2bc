import { DEFAULT_PROFILE, type Profile } from "../mcp/profile.ts";

const OPT_INS: Profile = { results: "lean", tools: "lazy", checks: "host" };

/** The profile that the options name, or a sentence that says which is wrong. */
export function parseProfile(options: Readonly<Partial<Record<keyof Profile, string>>>): Profile | string {
  let profile = DEFAULT_PROFILE;
  for (const name of Object.keys(OPT_INS) as (keyof Profile)[]) {
    const [optIn, usual] = [OPT_INS[name], DEFAULT_PROFILE[name]];
    const value = options[name]?.toLowerCase() || usual;
    if (value !== optIn && value !== usual) {
      return `${name} must be ${optIn} or ${usual}, not ${JSON.stringify(value.slice(0, 50))}.`;
    }
    profile = { ...profile, [name]: value };
  }
  return profile;
}
