import type { Language } from "../../language/text/detect_language.ts";
import type { Request } from "../../traveller/request.ts";
import type { Finding } from "../finding.ts";
import type { Today } from "../gate_context.ts";
import type { SearchCall } from "../search_call.ts";

/** All that a check may look at. */
export interface Inquiry {
  readonly search: SearchCall;
  readonly request: Request;
  readonly language: Language;
  readonly today: Today;
  /** The other searches of the same plan. */
  readonly siblings: readonly SearchCall[];
  /** Lifts an objection to a value that an earlier result holds or that the traveller has agreed to. */
  readonly withOtherSources: (finding: Finding) => Finding;
}
