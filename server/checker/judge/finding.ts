import type { ClaimKind, ClaimReason, ClaimStatus } from "../../report/grounding_report.ts";
import type { Words } from "../answer/words.ts";
import type { Datum } from "../evidence/datum.ts";
import type { Span } from "../mentions/parts.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Support } from "./support.ts";

/** Where in the evidence something stands. */
export type Place = Pick<Datum, "slot" | "pointers"> & Partial<Pick<Datum, "subject">>;

/** The verdict on one claim, before it is put in the report's terms. */
export interface Ruling {
  readonly status: ClaimStatus;
  readonly match?: Support["match"];
  readonly reason?: ClaimReason;
  readonly places?: readonly Place[];
  readonly expected?: { readonly text: string; readonly places: readonly Place[] };
}

export interface Finding extends Ruling {
  readonly kind: ClaimKind;
  readonly start: number;
  readonly end: number;
}

export function finding(kind: ClaimKind, words: Words, { first, next }: Span, ruling: Ruling): Finding {
  return { ...ruling, kind, start: words[first]!.start, end: words[next - 1]!.end };
}

export function claimKindOf({ kind }: Stated): ClaimKind {
  if (kind === "seats_left") return "count";
  return kind === "hotel" || kind === "carrier" || kind === "vehicle" || kind === "station" || kind === "city"
    ? "name"
    : kind;
}

export function confirmed({ match, data }: Support): Ruling {
  return { status: "confirmed", match, places: data };
}
