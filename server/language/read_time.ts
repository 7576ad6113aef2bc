import { matchPhrase, phraseGroups } from "./phrase_table.ts";
import { gluedDigits, isGlued, type Reading, textAt, type Token } from "./tokenize.ts";

export interface TimeReading extends Reading {
  /** Minutes after midnight. */
  readonly minutes: number;
  /** "hour" is «7 утра» or "6 pm". "dotted" is «23.05», which may as well be a date. */
  readonly form: "clock" | "hour" | "dotted";
}

const HALF_OF_DAY = phraseGroups({
  am: "am, a . m, утра, часов|часа|час|ч утра, in the morning",
  pm: "pm, p . m, вечера, часов|часа|час|ч вечера|дня, in the evening|afternoon",
  night: "часов|часа|час|ч ночи",
});

/** «8:47», «15:00:00», "3:00 PM", «7 утра», «23.05». */
export function readTime(tokens: readonly Token[], index: number): TimeReading | undefined {
  const token = tokens[index];
  if (token?.kind !== "digits" || token.text.length > 2) return undefined;
  const hour = Number(token.text);
  const separator = isGlued(tokens, index + 1) ? textAt(tokens, index + 1) : "";
  const minute = separator === ":" || separator === "." ? gluedDigits(tokens, index + 2) : undefined;
  if (hour > 24 || (minute !== undefined && (minute.length !== 2 || Number(minute) > 59))) return undefined;
  let next = minute === undefined ? index + 1 : index + 3;
  if (minute && isGlued(tokens, next, ":") && gluedDigits(tokens, next + 1)?.length === 2) next += 2;
  const half = hour <= 12 ? matchPhrase(HALF_OF_DAY, tokens, next) : undefined;
  if (minute === undefined && !half) return undefined;
  const afterNoon = half?.value === "pm" || (half?.value === "night" && hour >= 9 && hour < 12);
  const hours = half ? hour % 12 + (afterNoon ? 12 : 0) : hour % 24;
  return {
    minutes: hours * 60 + Number(minute ?? 0),
    form: minute === undefined ? "hour" : separator === "." && !half ? "dotted" : "clock",
    next: half?.next ?? next,
  };
}
