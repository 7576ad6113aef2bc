import { readDate } from "../../language/entities/read_date.ts";
import { readDuration } from "../../language/entities/read_duration.ts";
import { DISTANCE, WEIGHT } from "../../language/entities/read_measure.ts";
import { readMoney } from "../../language/entities/read_money.ts";
import { readTime } from "../../language/entities/read_time.ts";
import { grammar, rule } from "../../language/text/grammar.ts";
import { entity, findAll } from "../../language/text/readers.ts";
import { tokenize } from "../../language/text/tokenize.ts";
import type { Reading } from "./datum.ts";

export type ProseValue = Pick<Reading, "kind" | "value" | "role">;

const VALUE = grammar<ProseValue>([
  rule({
    name: "time in a result",
    pattern: "<time>",
    parts: { time: entity(readTime) },
    yields: ({ time }) => time.form === "clock" ? { kind: "time", value: time.minutes } : undefined,
    examples: { "заезд с 14:00": { value: 840 } },
  }),
  rule({
    name: "date in a result",
    pattern: "<date>",
    parts: { date: entity(readDate) },
    yields: ({ date }) =>
      date.form === "short" ? undefined : { kind: "date", value: date.month * 100 + date.day },
    examples: { "отмена до 7 сент": { value: 907 } },
  }),
  rule({
    name: "duration in a result",
    pattern: "<duration>",
    parts: { duration: entity(readDuration) },
    yields: ({ duration }) => ({ kind: "duration", value: duration.minutes }),
    examples: { "за 24 часа": { value: 1440 } },
  }),
  rule({
    name: "distance in a result",
    pattern: "<distance>",
    parts: { distance: DISTANCE },
    yields: ({ distance }) => ({ kind: "distance", value: distance.value, role: distance.from }),
    examples: { "1.2 км от центра": { value: 1200, role: "centre" } },
  }),
  rule({
    name: "weight in a result",
    pattern: "<weight>",
    parts: { weight: WEIGHT },
    yields: ({ weight }) => ({ kind: "baggage", value: weight.value }),
    examples: { "до 5 кг": { value: 5 } },
  }),
  rule({
    name: "number in a result",
    pattern: "<number>",
    parts: { number: entity(readMoney) },
    yields: ({ number }, { tokens, next }) => ({
      kind: number.currency ? "price" : "plain",
      value: number.value,
      role: tokens[next]?.text === "%" ? "percent" : undefined,
    }),
    examples: { "450.00 RUB в сутки": { kind: "price", value: 450 }, "2 полки": { kind: "plain" } },
  }),
]);

/** The values inside a result's own sentences. */
export function proseValues(text: string): ProseValue[] {
  return findAll(VALUE, tokenize(text)).map(({ value }) => value);
}
