/** Times of day. The gate needs only to know which hours the traveller spoke of, and as what bound. */
import { readCount } from "../../language/entities/read_number.ts";
import { readTime } from "../../language/entities/read_time.ts";
import { EVENTS } from "../../language/lexicon/events.ts";
import { type Grammar, grammar, rule } from "../../language/text/grammar.ts";
import { anyOf, entity, oneOf, optional, token, valued } from "../../language/text/readers.ts";

export interface Time {
  /** Minutes after midnight: one for a clock time, two where «в семь» may be either half of the day. */
  readonly minutes?: readonly number[];
  readonly bound?: "after" | "before" | "at";
  readonly part?: "morning" | "day" | "evening" | "night" | "any";
}

const bound = oneOf({
  after: "после, не раньше|ранее, позже, с, after, not before",
  before: "до, к, не позже|позднее, раньше, часам к, before|by|until",
  at: "в, около, часов в, at|around",
});
const part = valued<NonNullable<Time["part"]>>(
  [
    "morning",
    "утром|утро|утра|утру|утречк*|утренн*, пораньше|рано|ранн~, до обеда|полудня, первой половине дня, morning|early",
  ],
  [
    "day",
    "днем|дневн*, после обеда|полудня, в|к обед~, второй половине дня, засветло, afternoon|daytime|noon, after lunch, day train",
  ],
  [
    "evening",
    "вечер*, после работы|смены|пар|учебы|уроков, попозже|поздно|поздн~, evening|tonight|late, after work",
  ],
  ["night", "ночью|ночн*, в ночь, night|overnight train|bus|flight, sleeper, at night"],
  [
    "any",
    `успеть|успе*, полноч*|полуноч*|курант*, полшест*|полседьм*|полвосьм*|полдевят*|полдесят*, в ночь ${EVENTS}, in time`,
  ],
);
const REFUSED = anyOf(
  "не люб*|хо*|надо|нуж*|предлаг*|могу|можем|сплю|поед*, нельзя, туда|я|мы _? _? не|нельзя",
);
const NOT = anyOf("не|без|not|no");

export const TIMES: Grammar<Time> = grammar<Time>([
  rule({
    name: "a clock time",
    pattern: "<bound> <time>",
    parts: { bound: optional(bound), time: entity(readTime) },
    yields: ({ bound, time }): Time | undefined =>
      bound || time.form === "clock" || time.form === "hour"
        ? { bound, minutes: [time.minutes] }
        : time.form === "hours"
        ? { part: "any" }
        : undefined,
    examples: { "после 19:00": { bound: "after", minutes: [1140] }, "не дольше 5 часов": { part: "any" } },
  }),
  rule({
    name: "an hour",
    pattern: [
      "<bound> <hour> час*? утра|вечера|дня|ночи",
      "<bound> <hour> час*",
      "<sure> <hour> !<counted> !<digits>",
    ],
    parts: {
      bound,
      sure: oneOf({
        after: "после, не раньше, after",
        before: "к, часам к, не позже, before|by",
        at: "часов в",
      }),
      hour: entity(readCount),
      counted: anyOf("тыс*|тыщ*|ноч*|дн*|недел*|друз*|подруг*"),
      digits: token("digits"),
    },
    yields: ({ bound, sure, hour: { value } }): Time | undefined =>
      value <= 24
        ? { bound: bound ?? sure, minutes: value <= 12 ? [value * 60, value * 60 + 720] : [value * 60] }
        : undefined,
    examples: {
      "к семи утра": { bound: "before", minutes: [420, 1140] },
      "освобожусь к 18": { minutes: [1080] },
    },
  }),
  rule({
    name: "a part of the day",
    pattern: "<part>",
    parts: { part },
    notAfter: anyOf("добр~|good"),
    yields: ({ part }, { tokens, first, next }): Time => ({
      part: NOT(tokens, first - 1) || REFUSED(tokens, next) ? "any" : part,
    }),
    examples: {
      "после работы": { part: "evening" },
      "добрый вечер": undefined,
      "только не ночью": { part: "any" },
    },
  }),
]);
