import type { TokenCount, TokenUsage } from "../../server/report/variant_summary.ts";

export interface Formats {
  readonly number: (value: number) => string;
  /** A rate from 0 to 1. */
  readonly percent: (rate: number) => string;
  readonly duration: (ms: number) => string;
  readonly tokenCount: (tokens: TokenCount | TokenUsage) => string;
  readonly dateTime: (iso: string) => string;
  /** The time of day, to the second. */
  readonly clock: (iso: string) => string;
  /** A count with its noun, given in the forms for one, a few and many; English needs the first two. */
  readonly counted: (count: number, one: string, few: string, many?: string) => string;
}

export function formats(locale: string, units: { readonly ms: string; readonly s: string }): Formats {
  const { format: number } = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  const plurals = new Intl.PluralRules(locale);
  return {
    number,
    percent: (rate) => `${number(shownPercent(rate * 100))}%`,
    duration: (ms) =>
      ms < 1000 ? `${Math.round(ms)}\u00a0${units.ms}` : `${number(ms / 1000)}\u00a0${units.s}`,
    tokenCount: (tokens) =>
      (tokens.estimated ? "~" : "") +
      number(Math.round("count" in tokens ? tokens.count : tokens.input + tokens.output)),
    dateTime(iso: string): string {
      const date = new Date(iso);
      return isNaN(date.getTime())
        ? iso
        : date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    },
    clock: (iso) => new Date(iso).toLocaleTimeString(locale),
    counted(count: number, one: string, few: string, many: string = few): string {
      const form = plurals.select(count);
      return `${number(count)} ${form === "one" ? one : form === "many" ? many : few}`;
    },
  };
}

/** Rounding must not turn one fault in a thousand into none. */
function shownPercent(percent: number): number {
  if (percent > 0 && percent < 1) return Math.max(percent, 0.1);
  return percent > 99 && percent < 100 ? Math.min(percent, 99.9) : Math.round(percent);
}
