import { LEAN_INSTRUCTIONS } from "../lean/lean_tool.ts";
import { type Profile, type Way, wayOf } from "../mcp/profile.ts";

const SCOPE = "Tutu.ru: trains, flights, buses, hotels.";

const LAZY_ACCESS = "Get Tutu's tools from find_tools before you plan; run them with call_tool.";

const INVENT_NOTHING =
  "invent no date, party or filter. On clarification_required, do as its next_step says.";
const HEED_NOTES =
  "Heed _notes and _empty_result_note in results. If one has _answer_preamble, open the answer with it.";
const CHECK = "Run check_groundedness on your draft; mend what it flags, then send.";

/** Each names only what that way's schemas list, since some clients refuse any other argument. */
const TURNS: Readonly<Record<Way, readonly string[]>> = {
  tools: [
    "Call assess_request with their exact words and your planned searches; follow its next_step. " +
    "Pass its `conversation` to each tool that lists it.",
    `Search with what they said: ${INVENT_NOTHING} ` +
    "If they did say the value, or left it to you, repeat the call unchanged.",
    HEED_NOTES,
    CHECK,
  ],
  lean: [
    `Search with their exact words in user_request; ${INVENT_NOTHING} ` +
    "Pass a result's _conversation as `conversation` for the rest of the chat.",
    HEED_NOTES,
    CHECK,
  ],
  host: [`Search with what they said: ${INVENT_NOTHING}`, HEED_NOTES],
};

const RULES = [
  "Rules:",
  "- Give places in the nominative (Казань); Питер works. Tell which places meta says were searched, " +
  "with any namesakes, and name stations and airports.",
  "- State only what results hold. A null is unknown: say so, never fill it in.",
  "- Quote prices exactly, with what they cover. Cashback is points, not a discount.",
  "- Give a link with the offer you recommend. Links are opaque: copy them whole, never build or edit one.",
  '- Empty means "not on sale with these filters", never "does not run".',
  "- A page is a window on the matches (meta.has_more).",
];

const FULL_RULES = [
  "- Time of day has no filter: sort and page.",
  "- The get_*_instructions guides are long; read one only when stuck.",
];

/** What the model reads in place of Tutu's instructions. */
export function instructions(profile: Profile): string {
  return [
    profile.tools === "lazy" ? `${SCOPE} ${LAZY_ACCESS}` : SCOPE,
    "On each traveller message:",
    ...TURNS[wayOf(profile)].map((step, index) => `${index + 1}. ${step}`),
    ...RULES,
    ...profile.results === "lean" ? [LEAN_INSTRUCTIONS] : FULL_RULES,
  ].join("\n");
}
