import type { Datum, Kind, Role } from "../evidence/datum.ts";

/** A value or a name as the answer writes it. `first` and `next` are indexes into its sentence's words. */
export interface Mention {
  readonly kind: Kind;
  readonly first: number;
  readonly next: number;
  /** In the units of `Reading.value`. */
  readonly value: number;
  /** The unit of the last digit shown. */
  readonly step?: number;
  /** A link's address, a number's digits, what a count counts, or the keys of a name's words. */
  readonly text?: string;
  /** A train's letter or an airline's code. */
  readonly letters?: string;
  readonly year?: number;
  readonly currency?: string;
  readonly role?: Role;
  /** Its role if it is about a hotel, where «выезд» is the end and not the start. */
  readonly stayRole?: Role;
  /** 0 for the way there and 1 for the way back. */
  readonly leg?: number;
  /** The number or the place that a time or a duration is written with, which tells whose it is on a journey with changes. */
  readonly beside?: readonly Datum[];
  /** For a date, the time that it is written with. */
  readonly time?: number;
  /** Its end of a range such as «4–7 тыс.» or «22:15–05:00». */
  readonly range?: "low" | "high";
  /** Where a name, a number or a link stands in the evidence. Empty when it stands nowhere. */
  readonly data?: readonly Datum[];
  /** A name that only resembles these data, as «на Гончарной» does. It guides binding and is no claim. */
  readonly hint?: boolean;
  /** It may not be a claim at all, so it is reported only when it holds. */
  readonly tentative?: boolean;
  /** Capitalised words that open a line. They are a name only where the lines around open with hotels' or carriers' names. */
  readonly listed?: boolean;
}

/** What a reader found at one place: the mentions, and the index at which reading goes on. */
export interface Found {
  readonly mentions: readonly Mention[];
  readonly next: number;
}

export function found(mention: Mention, next = mention.next): Found {
  return { mentions: [mention], next };
}

/** What the evidence and the rest of the answer add to the reading of a sentence. */
export interface Known {
  isNumber(digits: string, letters: string): boolean;
  /** Without trains, «44А» is a house. */
  readonly hasTrains: boolean;
  /** Whether any result has the value, which settles a figure that may be of two kinds. */
  holds(kind: Kind, value: number): boolean;
  /** A bare decimal is a rating only in an answer that speaks of ratings. */
  readonly speaksOfRatings: boolean;
}
