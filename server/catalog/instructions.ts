import type { Era, Profile } from "../mcp/profile.ts";

const SCOPE = "Tutu.ru: trains, flights, buses, hotels.";

const LAZY_ACCESS = "Get Tutu's tools from find_tools before planning; run them with call_tool.";

const TURN = (handleNote: string): string =>
  `On each traveller message:
1. Call assess_request with their exact words and your planned searches; follow next_step. Pass its \`conversation\` to later calls${handleNote}.
2. Search with what they said: invent no date, party or filter. On clarification_required, fix the call as told, or ask and give the reply to assess_request. If they did say the value, resend with _sources:{"<field>":"user"}; if they left it to you, with _assume:{"<field>":"<why>"}.
3. Heed _notes and _empty_result_note. Open the answer with _answer_preamble when given.
4. Run check_groundedness on the draft; mend it, then send.`;

const RULES = `Rules:
- State only what results hold. A null is unknown: say so, never fill it in.
- Quote prices exactly, with what they cover. Cashback is points, not a discount.
- Links are opaque: copy them whole, never build or edit one.
- A page is a window on the matches (meta.has_more). Time of day has no filter: sort and page. Empty means "not on sale with these filters", never "does not run".
- Name the stations or airports, and the places that meta says were searched.
- The long get_*_instructions guides are optional.`;

/** What the model reads in place of Tutu's instructions. `resultsNote` explains a changed form of results. */
export function instructions(era: Era, profile: Profile, resultsNote?: string): string {
  const lazy = profile.tools === "lazy";
  // These schemas are exactly Tutu's, yet a client that opens a session for each call needs the handle.
  const handleNote = era === "legacy" && !lazy ? ", even where unlisted" : "";
  return [lazy ? `${SCOPE} ${LAZY_ACCESS}` : SCOPE, TURN(handleNote), RULES, resultsNote]
    .filter((part) => part)
    .join("\n");
}
