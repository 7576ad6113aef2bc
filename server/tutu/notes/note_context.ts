import type { JsonObject } from "../../json/json_object.ts";
import type { Node } from "../node.ts";
import type { Offer, TransportOffer } from "../offer.ts";
import type { Search } from "../parse_search.ts";

export interface NoteOptions {
  /** How many travellers the conversation has named, where it has. */
  readonly party?: number;
  readonly today: string;
  /** The agent reads the lean form, which has no hashes to be warned about and always has a party's total. */
  readonly lean?: boolean;
}

/** What a note on a search is decided from. */
export interface SearchContext extends NoteOptions {
  readonly search: Search;
  readonly arguments: JsonObject;
  readonly payload: Node;
  readonly meta: Node;
  /** The page's rows. */
  readonly offers: readonly Offer[];
  /** Those of them that are no hotels. */
  readonly trips: readonly TransportOffer[];
  /** Suggested changes of trains, which stand outside the list. */
  readonly plans: readonly Offer[];
}

/** The notes for one trap: none when it does not apply. */
export type SearchNotes = (context: SearchContext) => readonly string[];
