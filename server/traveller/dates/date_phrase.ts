import type { TokenSpan } from "../../language/text/find_name.ts";

/** A stretch of days, too wide to search without asking. */
export type Period =
  | { readonly of: "weekend" | "week" | "month"; readonly ahead: 0 | 1 | undefined }
  | { readonly of: "named month"; readonly month: number }
  /** `nth` is -1 for the last. */
  | { readonly of: "nth weekend"; readonly nth: number; readonly month?: number }
  | { readonly of: "new year" }
  | { readonly of: "unknown" };

/** What some words say about a day, before it is set against today and the other dates of the request. */
export type DateSense =
  | {
    readonly is: "day";
    readonly day: number;
    readonly month?: number;
    readonly year?: number;
    readonly swappable?: boolean;
  }
  /** `from` "either" is «через неделю»: from today, or from the date before it. */
  | {
    readonly is: "offset";
    readonly days: readonly number[];
    readonly months?: number;
    readonly from: "today" | "previous" | "end" | "either";
    /** «на день позже» moves a date that was given before, where «на следующий день» follows one. */
    readonly moves?: boolean;
  }
  /** «за два дня до 9 мая»: days counted from one that is named only for that. */
  | { readonly is: "anchored"; readonly days: readonly number[]; readonly anchor: DateSense }
  | { readonly is: "weekday"; readonly weekday: number; readonly week?: "this" | "next" | "last" }
  /** `nth` is -1 for the last. With no `weekday` it counts days. */
  | { readonly is: "nth"; readonly nth: number; readonly weekday?: number; readonly month?: number }
  | { readonly is: "period"; readonly period: Period };

export interface DatePhrase extends TokenSpan {
  readonly sense: DateSense;
  /** «срочно», «День Победы»: it allows its day, but is no ground for an objection. */
  readonly weak?: boolean;
}

export interface Window {
  readonly from: string;
  readonly to: string;
}

export type DateRole = "start" | "end";

/** How a date is joined to the one before it. */
export type DateLink = "range" | "or" | "and";
