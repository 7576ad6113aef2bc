import { grammar, rule } from "../text/grammar.ts";
import type { Reader } from "../text/pattern.ts";
import { anyOf, oneOf, reading, token } from "../text/readers.ts";
import { type Reading, textAt } from "../text/tokenize.ts";
import { PLAIN_NUMBER } from "./read_number.ts";

interface Duration {
  readonly minutes: number;
  /** The smallest unit shown, in minutes: 60 for «8 часов», 30 for «8,5 часа», 1 for «3ч 09м». */
  readonly step: number;
  /** The largest unit shown, in minutes. */
  readonly unit: number;
}

export type DurationReading = Duration & Reading;

const HOUR = 60;
const MINUTES = token("digits", /^[0-5]\d$/);
/** Each key is the unit in minutes. */
const UNIT = oneOf({
  1440: "д, дн, день, дня, дней, сут, сутки, суток, d, day, days",
  60: "ч, час~, часик~, часов*, h, hr, hrs, hour, hours",
  1: "мин, минут*, min, mins, minute, minutes",
});
const IN_WORDS = oneOf({
  15: "четверть|четверти часа, a quarter of an hour, quarter of an hour",
  30: "полчаса, получаса, half an hour",
  90: "an hour and a half",
  60: "час, an hour",
});
const SHORT_UNIT = anyOf("ч, час, д, дн, сут, h, hr, hrs, d");
/** Reads nothing, and only where the text or its brackets end. */
const END: Reader<true> = (tokens, first) =>
  ["", ".", ")"].includes(textAt(tokens, first)) ? { value: true, first, next: first } : undefined;

/** The «:30» of «10:30». */
const MORE_DIGITS: Reader<string> = (tokens, first) =>
  tokens[first + 1]?.gap === 0 ? token("digits")(tokens, first + 1) : undefined;

const PART = grammar<Duration>([
  rule({
    name: "a number of units",
    pattern: ["<number> <unit>", "<number> +- +<unit>"],
    parts: { number: PLAIN_NUMBER, unit: UNIT },
    yields: ({ number: { value }, unit: name }) => {
      const unit = Number(name);
      return { minutes: Math.round(value * unit), step: Number.isInteger(value) ? unit : unit / 2, unit };
    },
    examples: { "8,5 часа": { minutes: 510, step: 30 }, "a 4-hour ride": { minutes: 240 } },
  }),
  rule({
    name: "a span with no number",
    pattern: "<span>",
    parts: { span: IN_WORDS },
    yields: ({ span }) => ({ minutes: Number(span), step: Number(span) === HOUR ? HOUR : 30, unit: HOUR }),
    examples: { "полчаса": { minutes: 30 } },
  }),
]);

function joined(first: Duration, second: Duration): Duration | undefined {
  return second.unit < first.unit
    ? { minutes: first.minutes + second.minutes, step: second.step, unit: first.unit }
    : undefined;
}

function withMinutes(hours: Duration, minutes: number): Duration | undefined {
  return hours.unit === HOUR ? joined(hours, { minutes, step: 1, unit: 1 }) : undefined;
}

const ONE_OR_TWO = grammar<Duration>([
  ...PART.rules,
  rule({
    name: "a larger and a smaller unit",
    pattern: ["<first> и|and? <second>", "<first> +. <second>"],
    parts: { first: PART, second: PART },
    yields: ({ first, second }, { tokens, at }) =>
      textAt(tokens, at.first.next) === "." && !SHORT_UNIT(tokens, at.first.next - 1)
        ? undefined
        : joined(first, second),
    examples: {
      "7 ч 11 мин": { minutes: 431 },
      "5 hours and 38 minutes": { minutes: 338 },
      "5 час. 30 мин.": { minutes: 330 },
    },
  }),
  rule({
    name: "minutes after a comma",
    pattern: "<hours> , <minutes> <end>",
    parts: { hours: PART, minutes: PART, end: END },
    yields: ({ hours, minutes }) =>
      minutes.unit === 1 && minutes.minutes < HOUR ? withMinutes(hours, minutes.minutes) : undefined,
    examples: { "12 hours, 45 minutes.": { minutes: 765 }, "2 часа, 40 минут до центра": undefined },
  }),
  rule({
    // Alone, «м» is metres.
    name: "minutes by their first letter",
    pattern: "<hours> +.? <number> м|m",
    parts: { hours: PART, number: PLAIN_NUMBER },
    yields: ({ hours, number }) => withMinutes(hours, number.value),
    examples: { "3ч 09м": { minutes: 189 } },
  }),
  rule({
    name: "minutes with no unit",
    pattern: ["<hours> +<minutes>", "<hours> <minutes> !_|₽ !<digits> !<goesOn>"],
    parts: {
      hours: PART,
      minutes: MINUTES,
      digits: token("digits"),
      goesOn: MORE_DIGITS,
    },
    yields: ({ hours, minutes }) => withMinutes(hours, Number(minutes)),
    examples: {
      "3 ч 40": { minutes: 220 },
      "9h30": { minutes: 570 },
      "за 3 ч 40 поездов": undefined,
      "2 ч 10:30": undefined,
    },
  }),
]);

export const readDuration = reading(grammar<Duration>([
  ...ONE_OR_TWO.rules,
  rule({
    name: "days, hours and minutes",
    pattern: "<days> +.? и|and? <rest>",
    parts: { days: PART, rest: ONE_OR_TWO },
    yields: ({ days, rest }) => rest.step < HOUR && rest.unit === HOUR ? joined(days, rest) : undefined,
    examples: { "1 день 2 часа 15 минут": { minutes: 1575 } },
  }),
]));
