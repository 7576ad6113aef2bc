import type { TokenCount, TokenUsage } from "../../server/report/variant_summary.ts";

export interface Formats {
  readonly number: (value: number) => string;
  /** A rate from 0 to 1. */
  readonly percent: (rate: number) => string;
  readonly duration: (ms: number) => string;
  readonly tokenCount: (tokens: TokenCount | TokenUsage) => string;
  readonly dateTime: (iso: string) => string;
  /** A count with its noun, given in the forms for one, a few and many; English needs the first two. */
  readonly counted: (count: number, one: string, few: string, many?: string) => string;
}

export function formats(locale: string, units: { readonly ms: string; readonly s: string }): Formats {
  const { format: number } = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  const plurals = new Intl.PluralRules(locale);
  return {
    number,
    // Whole percents would turn one fault in a thousand into none.
    percent: (rate) => `${number(rate > 0.01 && rate < 0.99 ? Math.round(rate * 100) : rate * 100)}%`,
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
    counted(count: number, one: string, few: string, many: string = few): string {
      const form = plurals.select(count);
      return `${number(count)} ${form === "one" ? one : form === "many" ? many : few}`;
    },
  };
}
