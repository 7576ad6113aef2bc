import { grammar, rule } from "../text/grammar.ts";
import { ahead, anyOf, entity, oneOf, reading } from "../text/readers.ts";
import { type NumberReading, readCount, readNumber } from "./read_number.ts";

export type Currency = "RUB" | "USD" | "EUR" | "other";

export interface MoneyReading extends NumberReading {
  /** Absent for a bare number, which is money only where the words around it say so. */
  readonly currency?: Currency;
}

const CURRENCY = oneOf<Currency>({
  RUB: "₽, р, руб, рубл*, рубас*, рэ, деревянн*, rub, rur, ruble*, rouble*",
  USD: "$, usd, долл*, бакс*, dollar*, bucks",
  EUR: "€, eur, евро, euro, euros",
  other: "£, ¥, ₸, ₺, gbp, cny, kzt, byn, aed, юан*, тенге, лир, лиры, дирхам*, лари, драм, драмов, yuan",
});

const NUMBER = entity(readNumber);

/** A currency sign or word. The point of «р.» and «руб.» is left, since it may end the sentence. */
export const readCurrency = CURRENCY;

/** A number with the currency before or after it, if any. */
export const readMoney = reading(grammar<MoneyReading>([
  rule({
    name: "sum before its currency",
    pattern: "<number> <currency>",
    parts: { number: NUMBER, currency: CURRENCY },
    yields: ({ number, currency }) => ({ ...number, currency }),
    examples: { "2500р": { value: 2500, currency: "RUB" }, "7,5 тыс. ₽": { value: 7500 } },
  }),
  rule({
    name: "sum after its currency",
    pattern: "<sign> <currency> <number>",
    parts: { sign: ahead(anyOf("₽, $, €, £, ¥, rub, usd, eur")), currency: CURRENCY, number: NUMBER },
    yields: ({ number, currency }) => ({ ...number, currency }),
    examples: { "RUB 3,192.96": { value: 3192.96 }, "$40": { currency: "USD" } },
  }),
  rule({
    name: "roubles and kopecks",
    pattern: "<number> <currency> .? <kopecks> коп|копейк~|копеек|kopeck*",
    parts: { number: NUMBER, currency: CURRENCY, kopecks: entity(readCount) },
    yields: ({ number, currency, kopecks }) => ({
      ...number,
      currency,
      value: number.value + kopecks.value / 100,
      step: 0.01,
    }),
    examples: { "3231 руб. 58 коп.": { value: 3231.58 } },
  }),
  rule({
    name: "roubles with a Latin letter",
    pattern: "<number> p !<pm>",
    parts: { number: NUMBER, pm: anyOf(". m") },
    yields: ({ number }) => number.value >= 100 ? { ...number, currency: "RUB" as const } : undefined,
    examples: { "2500p": { currency: "RUB" }, "5 p.m.": undefined },
  }),
  rule({
    name: "number with no currency",
    pattern: "<number>",
    parts: { number: NUMBER },
    yields: ({ number }) => number,
    examples: { "11 148.23": { value: 11148.23 } },
  }),
]));
