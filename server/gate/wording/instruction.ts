import type { Way } from "../../mcp/profile.ts";
import type { Objection } from "../finding.ts";

const UNLISTED = "Only if your client allows arguments that a schema does not list, you may add";

/** What gets past a stop in each kind of client. A client may refuse the arguments that a schema does not list, so they come last. */
const IF_SAID: Readonly<Record<Way, (field: string) => string>> = {
  tools: (field) =>
    "If the traveller did say it, pass their words to assess_request, or repeat this call unchanged. " +
    `${UNLISTED} _sources: {"${field}": "user"}.`,
  lean: () =>
    "If the traveller did say it, pass their words as user_request; if it is your own choice, say why in `assume`.",
  host: () => "If the traveller did say it, repeat this call unchanged.",
};

export const ASK: Readonly<Record<Way, string>> = {
  tools: "and pass the reply to assess_request",
  lean: "and pass the reply as user_request",
  host: "and wait for the reply",
};

const CANNOT_ASK: Readonly<Record<Way, (field: string) => string>> = {
  tools: (field) =>
    `If you cannot ask, repeat this call unchanged. ${UNLISTED} _assume: {"${field}": "<reason>"}.`,
  lean: () => "If you cannot ask, say why you chose it in `assume`.",
  host: () => "If you cannot ask, repeat this call unchanged.",
};

/** What the agent should do about an objection, with the way past it where there is one. */
export function instruction({ kind, field, expected, final }: Objection, way: Way): string {
  const fix = kind === "drop_filter"
    ? `Leave ${field} out.`
    : kind === "use_value"
    ? `Set ${field} to ${JSON.stringify(expected)}.`
    : `Put the question in \`ask\` to the traveller ${ASK[way]}.`;
  return final ? fix : `${fix} ${(kind === "ask_user" ? CANNOT_ASK : IF_SAID)[way](field)}`;
}
