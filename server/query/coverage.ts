import type { JsonObject } from "../json/json_object.ts";
import { counted, listed } from "../tutu/notes/phrases.ts";
import type { ResultNotes } from "../tutu/notes/result_notes.ts";

/** How much a query looked at. */
export interface Coverage {
  readonly complete: boolean;
  /** The rows that were read, and those of them that pass. */
  readonly scanned: number;
  readonly matched: number;
  /** The rows that were left out only because Tutu does not state what a filter asks about. */
  readonly unknown: number;
  /** The rows that pass, and come last because they lack what the list is sorted by. */
  readonly unranked?: number;
}

export function coverageField({ unknown, unranked, ...counts }: Coverage): JsonObject {
  return { ...counts, ...unknown > 0 && { unknown }, ...unranked ? { unranked } : {} };
}

/** `filters` are the names of the arguments that left rows out, and `own` the notes on what was not read. */
export function coverageNotes(
  { complete, scanned, matched, unknown, unranked = 0 }: Coverage,
  noun: string,
  filters: readonly string[],
  own: readonly string[],
): ResultNotes {
  const notes = [
    ...own,
    unknown > 0 &&
    `Left out as unknown, not as unfit: ${counted(unknown, noun)} for which Tutu does not state what ` +
      `${filters.join(" or ")} asks about.`,
    unranked > 0 && `Put last for lack of the value sorted by: ${counted(unranked, noun)}.`,
  ].filter((note) => note !== false);
  const isEmptied = matched === 0 && scanned > 0;
  const advice = complete && unknown === 0
    ? "say so and offer to relax that"
    : "say that none was found among them, not that there is none";
  return {
    ...isEmptied &&
      { _empty_result_note: `Of ${counted(scanned, noun)} read, none fits ${listed(filters)}: ${advice}.` },
    ...notes.length > 0 && { _notes: notes },
  };
}
