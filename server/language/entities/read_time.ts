import { grammar, rule } from "../text/grammar.ts";
import { anyOf, oneOf, reading, token } from "../text/readers.ts";
import type { Reading } from "../text/tokenize.ts";

interface Time {
  /** Minutes after midnight. */
  readonly minutes: number;
  /**
   * "hour" is «7 утра» or "6 pm". "dotted" is «23.05», which may as well be a date, and "units" and "hours" are
   * «23 ч 05 мин» and «23 часа», which may as well be durations.
   */
  readonly form: "clock" | "hour" | "dotted" | "units" | "hours";
}

export type TimeReading = Time & Reading;

const HOUR = token("digits", /^(?:[01]?\d|2[0-4])$/);
const MINUTE = token("digits", /^[0-5]\d$/);
const HOURS = anyOf("ч, час, часа, часов, h");
const HALF_OF_DAY = oneOf({
  am: "am, a . m, утра, часов|часа|час|ч утра, in the morning",
  pm: "pm, p . m, вечера, часов|часа|час|ч вечера|дня, in the evening|afternoon",
  night: "часов|часа|час|ч ночи",
});

function time(hour: string | number, minute: string | number, form: Time["form"]): Time {
  return { minutes: Number(hour) % 24 * 60 + Number(minute), form };
}

function inHalf(
  hour: number,
  minute: number,
  half: "am" | "pm" | "night",
  form: Time["form"],
): Time | undefined {
  const isAfterNoon = half === "pm" || (half === "night" && hour >= 9 && hour < 12);
  return hour > 12 ? undefined : time(hour % 12 + (isAfterNoon ? 12 : 0), minute, form);
}

const WITH_MINUTES = grammar([
  rule({
    name: "hours and minutes with a colon",
    pattern: ["<hour> +: +<minute>", "<hour> +: +<minute> +: +<second>"],
    parts: { hour: HOUR, minute: MINUTE, second: MINUTE },
    yields: ({ hour, minute }) => time(hour, minute, "clock"),
    examples: { "8:47": { minutes: 527 }, "15:00:00": { minutes: 900 }, "25:00": undefined },
  }),
  rule({
    name: "hours and minutes with a point",
    pattern: "<hour> +. +<minute>",
    parts: { hour: HOUR, minute: MINUTE },
    yields: ({ hour, minute }) => time(hour, minute, "dotted"),
    examples: { "23.05": { minutes: 1385, form: "dotted" } },
  }),
  rule({
    name: "hours and minutes with their units",
    pattern: ["<hour> <hours> +.? <minute> м|мин|минут|минуту|минуты|m|min", "<hour> <hours> +.? +<minute>"],
    parts: { hour: HOUR, hours: HOURS, minute: token("digits", /^[0-5]?\d$/) },
    yields: ({ hour, minute }) => time(hour, minute, "units"),
    examples: { "23 ч 05 мин": { minutes: 1385 }, "9h30": { minutes: 570 } },
  }),
]);

export const readTime = reading(grammar([
  ...WITH_MINUTES.rules,
  rule({
    name: "time in a half of the day",
    pattern: "<time> <half>",
    parts: { time: WITH_MINUTES, half: HALF_OF_DAY },
    yields: ({ time: { minutes }, half }) => inHalf(Math.floor(minutes / 60), minutes % 60, half, "clock"),
    examples: { "3:00 PM": { minutes: 900 }, "7 часов 20 минут вечера": { minutes: 1160 } },
  }),
  rule({
    name: "hour in a half of the day",
    pattern: "<hour> <half>",
    parts: { hour: HOUR, half: HALF_OF_DAY },
    yields: ({ hour, half }) => inHalf(Number(hour), 0, half, "hour"),
    examples: { "7 утра": { minutes: 420 }, "11 часов ночи": { minutes: 1380 } },
  }),
  rule({
    name: "whole hours",
    pattern: "<hour> <hours>",
    parts: { hour: HOUR, hours: HOURS },
    yields: ({ hour }) => time(hour, 0, "hours"),
    examples: { "23 часа": { minutes: 1380, form: "hours" } },
  }),
]));
