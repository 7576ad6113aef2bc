import { readDate, readDay, readYear } from "../../language/entities/read_date.ts";
import { readDuration } from "../../language/entities/read_duration.ts";
import { readNumber, readPlainNumber } from "../../language/entities/read_number.ts";
import { readTime } from "../../language/entities/read_time.ts";
import { isGlued, textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";
import { type Found, found, type Known, type Mention } from "./mention.ts";
import { readBareReviews } from "./read_bare_reviews.ts";
import { readClock } from "./read_clock.ts";
import { readCode } from "./read_code.ts";
import { readQuantity } from "./read_quantity.ts";
import { readSeats } from "./read_seats.ts";
import { readSlashedDate } from "./read_slashed_date.ts";

const NOTHING_KNOWN: Known = {
  isNumber: () => false,
  holds: () => false,
  hasTrains: true,
  speaksOfRatings: false,
};
const RANGE_WORDS: ReadonlySet<string> = new Set(["до", "to"]);
const DAY_LINKS: ReadonlySet<string> = new Set(["-", "по", "на", "до", "и", "или", "to", "and", "or", "→"]);
const RANGED: ReadonlySet<string> = new Set(["price", "duration", "baggage", "distance", "stars"]);

/** Every value in a sentence, left to right. `names` are the spans already read as names, which hold no values. */
export function scanValues(words: Words, known = NOTHING_KNOWN, names: readonly Mention[] = []): Mention[] {
  const mentions: Mention[] = [];
  const nameEnds = new Map(names.map(({ first, next }) => [first, next]));
  for (let index = 0; index < words.length;) {
    const { label, link } = words[index]!;
    if (link) mentions.push({ kind: "link", first: index, next: index + 1, value: 0, text: link.url });
    const code = label || link ? undefined : readCode(words, index, known);
    const nameEnd = nameEnds.get(index);
    // A carrier's name may open a flight's number, as in "S7 2049".
    const reading = code && code.next >= (nameEnd ?? 0)
      ? code
      : label || link || nameEnd
      ? undefined
      : readBareReviews(words, index, mentions, names) ?? readValue(words, index, known);
    mentions.push(...reading?.mentions ?? []);
    index = reading?.next ?? nameEnd ?? index + 1;
  }
  return mentions;
}

function readValue(words: Words, index: number, known: Known): Found | undefined {
  return readSeats(words, index) ?? readClock(words, index, known) ?? readDates(words, index, known) ??
    readRange(words, index, known) ?? readAmount(words, index, known);
}

function readAmount(words: Words, first: number, known: Known): Found | undefined {
  const duration = readDuration(words, first);
  if (!duration) return readQuantity(words, first, known);
  const { minutes, step, unit, next } = duration;
  // Whole days are the length of a trip or a stay far more often than of a ride.
  const tentative = (unit > 60 && step >= 720) || next - first === 1;
  return found({ kind: "duration", first, next, value: minutes, step, tentative });
}

/** One date, or two that share a month: «1–3 сентября», «с 25 на 26 августа», "Sep 1–3". */
function readDates(words: Words, first: number, known: Known): Found | undefined {
  const date = readOneDate(words, first, known);
  if (date) {
    const monthFirst = words[first]?.kind === "word" && words[date.next - 1]?.kind === "digits" && !date.year;
    const day = monthFirst && isGlued(words, date.next, "-") ? readDay(words, date.next + 1) : undefined;
    if (
      !day || day.day <= date.value % 100 || readDate(words, date.next + 1) || readTime(words, date.next + 1)
    ) {
      return found(date);
    }
    const next = readYear(words, day.next)?.next ?? day.next;
    const last = { ...date, first: date.next + 1, next, value: date.value - date.value % 100 + day.day };
    return { mentions: [date, last], next };
  }
  const day = words[first]?.kind === "digits" ? readDay(words, first) : undefined;
  const last = day && DAY_LINKS.has(textAt(words, day.next))
    ? readOneDate(words, day.next + 1, known)
    : undefined;
  if (!day || !last || day.day >= last.value % 100 || words[last.first]?.kind !== "digits") return undefined;
  const value = last.value - last.value % 100 + day.day;
  return { mentions: [{ ...last, first, next: day.next, value }, last], next: last.next };
}

function readOneDate(words: Words, first: number, known: Known): Mention | undefined {
  const slashed = readSlashedDate(words, first, known);
  if (slashed) return readAmount(words, first + 2, NOTHING_KNOWN)?.mentions.length ? undefined : slashed;
  const date = readDate(words, first);
  if (!date) return undefined;
  const value = date.month * 100 + date.day;
  if (date.form === "short") {
    const isAmount = textAt(words, first + 2).length < 2 || textAt(words, first + 1) === "/" ||
      readAmount(words, first, NOTHING_KNOWN)?.mentions.length;
    const mayBeRating = textAt(words, first).length === 1 && !known.holds("date", value);
    if (isAmount || mayBeRating) return undefined;
  }
  return { kind: "date", first, next: date.next, value, year: date.year };
}

/** Two amounts that share a unit: «4–7 тыс. ₽», «от 8 до 9 часов». */
function readRange(words: Words, first: number, known: Known): Found | undefined {
  const low = words[first]?.kind === "digits" ? readPlainNumber(words, first) : undefined;
  if (!low) return undefined;
  const link = textAt(words, low.next);
  const dashed = link === "-" && (isGlued(words, low.next) || low.value >= 100);
  const reading = dashed || RANGE_WORDS.has(link) ? readAmount(words, low.next + 1, known) : undefined;
  const high = reading?.mentions[0];
  const shown = readPlainNumber(words, low.next + 1);
  if (!high || !shown || !RANGED.has(high.kind)) return undefined;
  const unit = readDuration(words, high.first)?.unit ??
    (high.kind === "price" ? readNumber(words, high.first)!.scale : Math.round(high.value / shown.value));
  const factor = low.value * unit > high.value ? 1 : unit;
  const value = low.value * factor;
  if (!(value < high.value && value * 50 >= high.value)) return undefined;
  const start: Mention = { ...high, first, next: low.next, value, step: low.step * factor, range: "low" };
  return { mentions: [start, { ...high, range: "high" }], next: reading.next };
}
