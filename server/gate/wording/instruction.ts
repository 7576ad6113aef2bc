import type { Objection } from "../finding.ts";

/** What the agent should do about an objection, with the way past it where there is one. */
export function instruction({ kind, field, expected, final }: Objection): string {
  const vouch = `If the traveller did say it, add _sources: {"${field}": "user"}.`;
  if (kind === "drop_filter") return `Leave ${field} out; there is no need to ask. ${vouch}`;
  if (kind === "use_value") return `Set ${field} to ${JSON.stringify(expected)}.${final ? "" : ` ${vouch}`}`;
  const ask = "Put the question in `ask` to the traveller and pass the reply to assess_request.";
  return final ? ask : `${ask} If you cannot ask, add _assume: {"${field}": "<reason>"}.`;
}
