import { at, rootNode } from "../node.ts";
import type { ParsedResult } from "../parse_result.ts";
import { seatChoiceNotes, unresolvedFareNotes, unverifiedSeatNotes } from "./absence_notes.ts";
import { separateTicketNotes, unusedChoiceNotes } from "./checkout_notes.ts";
import { modeNotes, pageNotes, transferNotes, unverifiedNotes } from "./coverage_notes.ts";
import { emptyResultNote } from "./empty_result_note.ts";
import type { NoteOptions, SearchContext, SearchNotes } from "./note_context.ts";
import { abroadNotes, airportNotes, placeNotes } from "./place_notes.ts";
import {
  hashPriceNotes,
  nightlyCapNotes,
  partyNotes,
  trainPriceNotes,
  unknownPriceNotes,
} from "./price_notes.ts";
import { unopenedDayNotes } from "./sales_window.ts";
import { afterMidnightNotes, layoverNotes, roundTripNotes } from "./time_notes.ts";

export type ResultNotes = {
  readonly _empty_result_note?: string;
  readonly _notes?: readonly string[];
};

/** The gravest trap comes first. */
const SEARCH_NOTES: readonly SearchNotes[] = [
  placeNotes,
  abroadNotes,
  airportNotes,
  modeNotes,
  unopenedDayNotes,
  transferNotes,
  unverifiedNotes,
  unverifiedSeatNotes,
  unresolvedFareNotes,
  partyNotes,
  nightlyCapNotes,
  unknownPriceNotes,
  layoverNotes,
  roundTripNotes,
  afterMidnightNotes,
  pageNotes,
  hashPriceNotes,
];

/** One sentence for the agent on each known trap that this result holds, and nothing when it holds none. */
export function resultNotes(result: ParsedResult, options: NoteOptions): ResultNotes {
  const { search } = result;
  const payload = rootNode(result.payload);
  if (!search) {
    return asNotes([
      ...separateTicketNotes(payload),
      ...unusedChoiceNotes(result),
      ...result.offers.flatMap(trainPriceNotes),
      ...seatChoiceNotes(result),
    ]);
  }
  const offers = result.offers.filter((offer) => offer.origin === "search");
  const context: SearchContext = {
    ...options,
    search,
    arguments: result.arguments,
    payload,
    meta: at(payload, "meta"),
    offers,
    trips: offers.filter((offer) => offer.kind === "transport"),
    plans: result.offers.filter((offer) => offer.origin === "plan"),
  };
  const notes = asNotes([...SEARCH_NOTES.flatMap((notesOn) => notesOn(context)), ...seatChoiceNotes(result)]);
  return search.returned === 0 ? { _empty_result_note: emptyResultNote(context), ...notes } : notes;
}

/** What a query says of its own answer comes first, and it knows better why its list is empty. */
export function withQueryNotes(notes: ResultNotes, query: ResultNotes = {}): ResultNotes {
  const { _notes: first = [], ...rest } = query;
  return { ...notes, ...rest, ...asNotes([...first, ...notes._notes ?? []]) };
}

function asNotes(notes: readonly string[]): ResultNotes {
  return notes.length > 0 ? { _notes: notes } : {};
}
