import { matchPhrase, phraseSet, phraseTable } from "../text/phrase_table.ts";
import { readPlainNumber } from "./read_number.ts";
import { isGlued, type Reading, textAt, type Token } from "../text/tokenize.ts";

export interface DurationReading extends Reading {
  readonly minutes: number;
  /** The smallest unit shown, in minutes: 60 for «8 часов», 30 for «8,5 часа», 1 for «3ч 09м». */
  readonly step: number;
  /** The largest unit shown, in minutes. */
  readonly unit: number;
}

const DAY = 1440;
const HOUR = 60;
const UNITS = phraseTable([
  [DAY, "д, дн, день, дня, дней, сут, сутки, суток, d, day, days"],
  [HOUR, "ч, час~, часик~, часов*, h, hr, hrs, hour, hours"],
  [1, "мин, минут*, min, mins, minute, minutes"],
]);
/** Metres too, so they are minutes only after hours. */
const BARE_MINUTES = phraseSet("м, m");
const WITHOUT_NUMBER = phraseTable([
  [15, "четверть|четверти часа, a quarter of an hour, quarter of an hour"],
  [30, "полчаса, получаса, half an hour"],
  [90, "an hour and a half"],
  [HOUR, "час, an hour"],
]);

/** «7 ч 11 мин», «3ч 09м», «8,5 часа», «1 день 2 часа», "5 hours and 38 minutes", «полчаса». */
export function readDuration(tokens: readonly Token[], index: number): DurationReading | undefined {
  let total = readPart(tokens, index, Infinity) ?? readWordOnly(tokens, index);
  for (let smallest = total?.unit ?? 0; total && smallest > 1;) {
    const linked = ["и", "and"].includes(textAt(tokens, total.next)) ||
      (isGlued(tokens, total.next, ".") && textAt(tokens, total.next - 1).length <= 3);
    const part = readPart(tokens, total.next + (linked ? 1 : 0), smallest) ??
      (smallest === HOUR
        ? readUnnamedMinutes(tokens, total.next) ?? readAfterComma(tokens, total.next)
        : undefined);
    if (!part) break;
    total = { ...part, minutes: total.minutes + part.minutes, unit: total.unit };
    smallest = part.unit;
  }
  return total;
}

function readPart(tokens: readonly Token[], index: number, below: number): DurationReading | undefined {
  const number = readPlainNumber(tokens, index);
  if (!number) return undefined;
  const at = isGlued(tokens, number.next, "-") && isGlued(tokens, number.next + 1)
    ? number.next + 1
    : number.next;
  const bare = below === HOUR ? matchPhrase(BARE_MINUTES, tokens, at) : undefined;
  const unit = bare ? { value: 1, next: bare.next } : matchPhrase(UNITS, tokens, at);
  if (!unit || unit.value >= below) return undefined;
  const step = Number.isInteger(number.value) ? unit.value : unit.value / 2;
  return { minutes: Math.round(number.value * unit.value), step, unit: unit.value, next: unit.next };
}

function readWordOnly(tokens: readonly Token[], index: number): DurationReading | undefined {
  const word = matchPhrase(WITHOUT_NUMBER, tokens, index);
  return word && { minutes: word.value, step: word.value === HOUR ? HOUR : 30, unit: HOUR, next: word.next };
}

/** The minutes of "12 hours, 45 minutes", where no word after them makes them a span of their own. */
function readAfterComma(tokens: readonly Token[], index: number): DurationReading | undefined {
  const part = textAt(tokens, index) === "," ? readPart(tokens, index + 1, HOUR) : undefined;
  return part && part.minutes < HOUR && ["", ".", ")"].includes(textAt(tokens, part.next)) ? part : undefined;
}

/** The «40» of «3 ч 40» and "3h40", where nothing else can claim it. */
function readUnnamedMinutes(tokens: readonly Token[], index: number): DurationReading | undefined {
  const token = tokens[index];
  if (token?.kind !== "digits" || token.text.length !== 2 || Number(token.text) > 59) return undefined;
  const after = tokens[index + 1];
  const runsOn = after && token.gap > 0 && (after.kind !== "mark" || after.text === "₽" ||
    (isGlued(tokens, index + 2) && tokens[index + 2]?.kind === "digits"));
  return runsOn ? undefined : { minutes: Number(token.text), step: 1, unit: 1, next: index + 1 };
}
