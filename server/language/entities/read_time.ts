import { matchPhrase, phraseGroups, phraseSet } from "../text/phrase_table.ts";
import { gluedDigits, isGlued, type Reading, textAt, type Token } from "../text/tokenize.ts";

export interface TimeReading extends Reading {
  /** Minutes after midnight. */
  readonly minutes: number;
  /**
   * "hour" is «7 утра» or "6 pm". "dotted" is «23.05», which may as well be a date, and "units" and "hours" are
   * «23 ч 05 мин» and «23 часа», which may as well be durations.
   */
  readonly form: "clock" | "hour" | "dotted" | "units" | "hours";
}

const HALF_OF_DAY = phraseGroups({
  am: "am, a . m, утра, часов|часа|час|ч утра, in the morning",
  pm: "pm, p . m, вечера, часов|часа|час|ч вечера|дня, in the evening|afternoon",
  night: "часов|часа|час|ч ночи",
});
const HOURS = phraseSet("ч, час, часа, часов, h");
const MINUTES = phraseSet("м, мин, минут, минуту, минуты, m, min");

/** «8:47», «15:00:00», "3:00 PM", «7 утра», «23.05», «23 ч 05 мин». */
export function readTime(tokens: readonly Token[], index: number): TimeReading | undefined {
  const token = tokens[index];
  if (token?.kind !== "digits" || token.text.length > 2) return undefined;
  const hour = Number(token.text);
  const minute = readMinute(tokens, index + 1);
  if (hour > 24 || (minute && minute.value > 59)) return undefined;
  const next = minute?.next ?? index + 1;
  const half = hour <= 12 ? matchPhrase(HALF_OF_DAY, tokens, next) : undefined;
  if (!minute && !half) {
    const unit = matchPhrase(HOURS, tokens, next);
    return unit && { minutes: hour % 24 * 60, form: "hours", next: unit.next };
  }
  const afterNoon = half?.value === "pm" || (half?.value === "night" && hour >= 9 && hour < 12);
  const hours = half ? hour % 12 + (afterNoon ? 12 : 0) : hour % 24;
  return {
    minutes: hours * 60 + (minute?.value ?? 0),
    form: !minute ? "hour" : half ? "clock" : minute.form,
    next: half?.next ?? next,
  };
}

/** What follows the hour: «:05», «:05:00», «.05» or «ч 05 мин». */
function readMinute(
  tokens: readonly Token[],
  index: number,
): { value: number; form: TimeReading["form"]; next: number } | undefined {
  if (isGlued(tokens, index, ":") || isGlued(tokens, index, ".")) {
    const digits = gluedDigits(tokens, index + 1);
    const hasSeconds = isGlued(tokens, index + 2, ":") && gluedDigits(tokens, index + 3)?.length === 2;
    const form = textAt(tokens, index) === "." ? "dotted" : "clock";
    return digits?.length === 2
      ? { value: Number(digits), form, next: index + (hasSeconds ? 4 : 2) }
      : undefined;
  }
  const unit = matchPhrase(HOURS, tokens, index);
  if (!unit) return undefined;
  const at = isGlued(tokens, unit.next, ".") ? unit.next + 1 : unit.next;
  if (tokens[at]?.kind !== "digits") return undefined;
  const next = matchPhrase(MINUTES, tokens, at + 1)?.next ?? (isGlued(tokens, at) ? at + 1 : undefined);
  return next === undefined ? undefined : { value: Number(textAt(tokens, at)), form: "units", next };
}
