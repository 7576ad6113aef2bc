import { readMoney } from "../../../language/entities/read_money.ts";
import { PLAIN_NUMBER } from "../../../language/entities/read_number.ts";
import { grammar, rule } from "../../../language/text/grammar.ts";
import { anyOf, entity } from "../../../language/text/readers.ts";
import { isTitled, NO_WORD, wordAt } from "../../match/cues.ts";
import type { QualifiedValue, Span, Value, ValueKind } from "../../match/mention.ts";
import { roughly } from "../../match/qualifiers.ts";
import { rangeOf } from "../../match/range_of.ts";

const MONEY = entity(readMoney);
const PRICE_TITLE = anyOf(
  "цен~, стоимост*, ₽, руб*, rub, итог*, всего, сумм~, билет~, проезд, доплат*, разниц~, за ночь|сутки|всех|двоих|место, " +
    "купе, плацкарт*, св, люкс, сидяч*, эконом*, бизнес*, price*, cost*, total, fare*, per night|person",
);
const THOUSANDS = anyOf("тыс, тыщ*, тысяч~, thousand*");
const PRICE_BEFORE = anyOf(
  "от, за, по, против, стоит, стоят, выйдет, обойдется в, итого, =, ≈, for, from, costs, cost, vs",
);
const AFTER_A_PRICE = anyOf(
  "за, в, на, с, у, и, или, до, без, против, а, но, for, per, a, and, or, to, with, vs",
);
const SIGN = anyOf("×, +, =");
const SMALLEST_BARE = 100;

function price(
  { first, next }: Span,
  { value, step, currency }: Pick<Value, "value" | "step" | "currency">,
  doubt?: Value["doubt"],
): Value[] {
  return [{ kind: "price", first, next, value, step, currency, doubt }];
}

/** A number that no unit follows, other than the words of a price. */
const BARE = grammar([rule({
  name: "bare sum",
  pattern: ["<number> <end>", "<number> !<end> !%"],
  parts: { number: PLAIN_NUMBER, end: NO_WORD },
  yields: ({ number }, { tokens, first, next }) =>
    tokens[first]!.kind === "digits" && number.value >= SMALLEST_BARE &&
      (NO_WORD(tokens, next) ?? AFTER_A_PRICE(tokens, next))
      ? number
      : undefined,
  examples: { "4 480 за место": { value: 4480 }, "412 отзывов": undefined },
})]);

const AMOUNT = grammar([
  rule({
    name: "money",
    pattern: "<money>",
    parts: { money: MONEY },
    yields: ({ money }, match) => money.currency && price(match, money),
    examples: { "от 1 301,88 ₽": [{ value: 1301.88 }], "RUB 2,141": [{ value: 2141 }] },
  }),
  rule({
    name: "thousands",
    pattern: ["<number> <scale>", "<number> +к|k"],
    parts: { number: PLAIN_NUMBER, scale: THOUSANDS },
    // «2К» is a railway class.
    yields: (_, match) =>
      wordAt(match.tokens, match.next - 1).capital && match.next - match.first === 2 &&
        Number(match.tokens[match.first]!.text) <= 3
        ? undefined
        : price(match, readMoney(match.tokens, match.first)!),
    examples: {
      "7,5 тыс.": [{ value: 7500, step: 100 }],
      "до 9к": [{ value: 9000 }],
      "дом 61 к. 5": undefined,
    },
  }),
  rule({
    name: "thousands first",
    pattern: "тысяч|тысячи|тыщ <number>",
    parts: { number: PLAIN_NUMBER },
    yields: ({ number }, match) =>
      number.value < 100 ? price(match, { value: number.value * 1000, step: number.step * 1000 }) : undefined,
    examples: { "тысяч девять": [{ value: 9000, step: 1000 }] },
  }),
  rule({
    name: "thousands under a title",
    pattern: "<number> <end>",
    parts: { number: PLAIN_NUMBER, end: NO_WORD },
    yields: ({ number: { value, step } }, match) =>
      isTitled(THOUSANDS, match.tokens, match.first)
        ? price(match, { value: value * 1000, step: step * 1000 })
        : undefined,
    examples: { "Цена, тыс.: 3,3": [{ value: 3300 }] },
  }),
  rule({
    name: "sum with no currency",
    pattern: "<sum>",
    parts: { sum: BARE },
    yields: ({ sum }, match) => {
      const { tokens, first, next } = match;
      const isCued = isTitled(PRICE_TITLE, tokens, first) ||
        (sum.value >= 1000 && PRICE_BEFORE(tokens, first - 1)) ||
        (SIGN(tokens, first - 1) && SIGN(tokens, next));
      const isGrouped = next - first > 1 && tokens[next]?.text !== "-";
      return price(match, sum, isCued || isGrouped ? "likely" : "possible");
    },
    examples: {
      "Цена: 4480": [{ doubt: "likely" }],
      "(11 148.23)": [{ value: 11148.23 }],
      "дом 112": [{ doubt: "possible" }],
    },
  }),
]);

export const PRICE: ValueKind = {
  read: grammar([
    ...AMOUNT.rules,
    rangeOf(AMOUNT, {
      "4–7 тыс. ₽": [{ value: 4000 }, { value: 7000 }],
      "от 900 до 1 200 ₽": [{ value: 900 }, { value: 1200 }],
    }),
  ]),
  tolerance: priceTolerance,
};

export function isRough({ approximate, step = 1, ranged, value }: QualifiedValue): boolean {
  return approximate === true || step > 1 || (ranged === true && value % 100 === 0);
}

/** A bare price is good to the rouble, cut off or rounded. */
export function priceTolerance(price: QualifiedValue): number {
  if (isRough(price)) return Math.max(roughly(price), price.approximate ? price.value / 200 : 0);
  return (price.step ?? 1) < 0.05 ? 0.011 : (price.step ?? 1) - 1e-6;
}
