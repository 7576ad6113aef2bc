import { matchPhrase, phraseGroups, phraseSet } from "../text/phrase_table.ts";
import { type NumberReading, readCount, readNumber } from "./read_number.ts";
import { textAt, type Token } from "../text/tokenize.ts";

export type Currency = "RUB" | "USD" | "EUR" | "other";

export interface MoneyReading extends NumberReading {
  /** Absent for a bare number, which is money only where the words around it say so. */
  readonly currency?: Currency;
}

const CURRENCIES = phraseGroups<Currency>({
  RUB: "₽, р, руб, рубл*, рубас*, рэ, деревянн*, rub, rur, ruble*, rouble*",
  USD: "$, usd, долл*, бакс*, dollar*, bucks",
  EUR: "€, eur, евро, euro, euros",
  other: "£, ¥, ₸, ₺, gbp, cny, kzt, byn, aed, юан*, тенге, лир, лиры, дирхам*, лари, драм, драмов, yuan",
});

const KOPECKS = phraseSet("коп, копейк~, копеек, kopeck*");

const WRITTEN_FIRST: ReadonlySet<string> = new Set(["₽", "$", "€", "£", "¥", "rub", "usd", "eur"]);

/** A currency sign or word. The point of «р.» and «руб.» is left, since it may end the sentence. */
export function readCurrency(
  tokens: readonly Token[],
  index: number,
): { readonly value: Currency; readonly next: number } | undefined {
  return matchPhrase(CURRENCIES, tokens, index);
}

/** A number with the currency before or after it, if any: «2500р», «7,5 тыс. ₽», "RUB 3,192.96", "$40". */
export function readMoney(tokens: readonly Token[], index: number): MoneyReading | undefined {
  const leading = WRITTEN_FIRST.has(textAt(tokens, index)) ? readCurrency(tokens, index) : undefined;
  const number = readNumber(tokens, leading?.next ?? index);
  if (!number) return undefined;
  if (leading) return { ...number, currency: leading.value };
  const latinRouble = textAt(tokens, number.next) === "p" && textAt(tokens, number.next + 2) !== "m" &&
    number.value >= 100;
  if (latinRouble) return { ...number, currency: "RUB", next: number.next + 1 };
  const trailing = readCurrency(tokens, number.next);
  return trailing
    ? withKopecks(tokens, { ...number, currency: trailing.value, next: trailing.next })
    : number;
}

/** «3231 руб. 58 коп.» */
function withKopecks(tokens: readonly Token[], roubles: MoneyReading): MoneyReading {
  const count = readCount(tokens, roubles.next + (textAt(tokens, roubles.next) === "." ? 1 : 0));
  const unit = count && matchPhrase(KOPECKS, tokens, count.next);
  return unit
    ? { ...roubles, value: roubles.value + count.value / 100, step: 0.01, next: unit.next }
    : roubles;
}
