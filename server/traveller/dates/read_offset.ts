import { phraseSet, phraseTable } from "../../language/text/phrase_table.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import type { DatePhrase, DateSense } from "./date_phrase.ts";
import { readDateWords, readWeekday } from "./read_day_names.ts";
import { inDays, MONTH, readLength, readRoughLength, WEEK } from "./read_length.ts";

const UNITS_OF_STAY = phraseTable<number>([
  [1, "день|дня|дней|сутки|суток|ноч~, day|days|night|nights"],
  [WEEK, "недел*, week|weeks"],
]);
const EXTRA_UNITS = phraseTable<number>([[1, "more|extra|additional day|days|night|nights, another night"]]);
const LATER_BEFORE = wordSet("через спустя in after");
const LATER_AFTER = phraseSet("спустя, later, from now|today");
const EXTEND = phraseSet("продли* еще? на, добав* еще?, еще на?, extend* it? by|for");
/** «на неделю позже» moves the trip; «на ночь меньше» moves only its end. */
const SHIFTS = phraseTable<readonly ["previous" | "end", 1 | -1]>([
  [["previous", 1], "позже|позднее|попозже|вперед, later"],
  [["previous", -1], "раньше|пораньше, earlier|sooner"],
  [["end", 1], "больше|дольше|подольше, longer|more"],
  [["end", -1], "меньше|короче, less|shorter|fewer"],
]);
const MOVE = phraseSet(
  "сдвин*|передвин*|подвин*|перенес*|перенос*|отлож*|смести*, move|push|shift|postpone|delay|bring",
);
const MOVE_REACH = 6;
const MOVED_BY = wordSet("на by back forward up");
const ARRIVE = phraseSet(
  "приеха*|приед*|приезжа*|прилет*|прилечу|вылечу|улечу|прибы*|выеха*|выед*|выезжа*|вылет*|улет*|уеха*|засел*|заеха*, быть там|на? месте?, " +
    "надо|нужно|хочу",
);
const RELATIVE_TO = phraseTable<1 | -1>([[-1, "before|ahead|prior|early"], [1, "after"]]);
const AFTER_NEXT = phraseSet("after next");

/** A day counted from another: «через 3 дня», «за два дня до», «продли на ночь», "a week from Friday". */
export function readOffset(utterance: Utterance, first: number): DatePhrase | undefined {
  return readShift(utterance, first) ?? readLater(utterance, first) ?? readEarlier(utterance, first) ??
    readExtension(utterance, first) ?? readMove(utterance, first) ?? readRelative(utterance, first) ??
    readAfterNext(utterance, first);
}

function readLater(utterance: Utterance, first: number): DatePhrase | undefined {
  const rough = readRoughLength(utterance, first, "через");
  const isCued = rough !== undefined || LATER_BEFORE.has(utterance.text(first));
  const length = rough ?? readLength(utterance, isCued ? first + 1 : first);
  const after = length && utterance.at(LATER_AFTER, length.next);
  if (!length || (!isCued && !after) || (length.bare && utterance.text(first) === "in")) return undefined;
  // «Через день» is tomorrow to some people and the day after to others.
  const days = length.bare && length.unit === 1 ? [1, 2] : inDays(length);
  const sense: DateSense = length.unit === MONTH
    ? { is: "offset", days: [0], months: Math.floor(length.counts[0]!), from: "either" }
    : { is: "offset", days, from: "either" };
  return { first, next: after?.next ?? length.next, sense };
}

function readEarlier(utterance: Utterance, first: number): DatePhrase | undefined {
  const length = utterance.text(first) === "за"
    ? readLength(utterance, first + 1)
    : readRoughLength(utterance, first, "за");
  if (!length) return undefined;
  // With no «до», «за 3 дня» is as likely to follow a price.
  const hasObject = utterance.text(length.next) === "до";
  if (!hasObject && !utterance.before(ARRIVE, first)) return undefined;
  const days = inDays(length).map((count) => -count);
  return { first, next: length.next + (hasObject ? 1 : 0), sense: { is: "offset", days, from: "previous" } };
}

function readExtension(utterance: Utterance, first: number): DatePhrase | undefined {
  const cue = utterance.at(EXTEND, first);
  const length = readLength(utterance, cue?.next ?? first, cue ? UNITS_OF_STAY : EXTRA_UNITS);
  // «Ещё 2 ночи в Уфе» is a stay of its own.
  if (!length || utterance.text(length.next) === "в") return undefined;
  return { first, next: length.next, sense: { is: "offset", days: inDays(length), from: "end" } };
}

function readShift(utterance: Utterance, first: number): DatePhrase | undefined {
  const length = readLength(utterance, first, UNITS_OF_STAY);
  const shift = length && utterance.at(SHIFTS, length.next);
  if (!length || !shift || (length.bare && utterance.text(first - 1) !== "на")) return undefined;
  const [from, sign] = shift.value;
  return {
    first,
    next: shift.next,
    sense: { is: "offset", days: inDays(length).map((days) => days * sign), from, moves: true },
  };
}

/** «сдвинь на неделю», "push it back two days". People disagree about which way "back" and "forward" go. */
function readMove(utterance: Utterance, first: number): DatePhrase | undefined {
  const length = MOVED_BY.has(utterance.text(first))
    ? readLength(utterance, utterance.skip(MOVED_BY, first))
    : undefined;
  const verb = length &&
    utterance.near(MOVE, { first, next: first }, MOVE_REACH).find((cue) => cue.first < first);
  if (!length || !verb || utterance.at(SHIFTS, length.next)) return undefined;
  // In «перенеси на 20-е на три дня» the days are a stay.
  if (utterance.tokens.slice(verb.next, first).some(({ kind }) => kind === "digits")) return undefined;
  const days = inDays(length).flatMap((count) => [count, -count]);
  return { first, next: length.next, sense: { is: "offset", days, from: "previous", moves: true } };
}

/** "two days before", "a week from Friday". "For a week from Friday" and "3 days from Monday" are stays. */
function readRelative(utterance: Utterance, first: number): DatePhrase | undefined {
  const length = readLength(utterance, first);
  if (!length || length.bare || utterance.text(first - 1) === "for") return undefined;
  const isFromDay = length.unit === WEEK && utterance.text(length.next) === "from" &&
    (readDateWords(utterance, length.next + 1) ?? readWeekday(utterance, length.next + 1));
  const sign = isFromDay ? 1 : utterance.at(RELATIVE_TO, length.next)?.value;
  const days = sign && inDays(length).map((count) => count * sign);
  return days && { first, next: length.next + 1, sense: { is: "offset", days, from: "previous" } };
}

/** "the Friday after next" */
function readAfterNext(utterance: Utterance, first: number): DatePhrase | undefined {
  const cue = utterance.at(AFTER_NEXT, first + 1);
  const day = cue && readWeekday(utterance, first)?.sense;
  if (!cue || day?.is !== "weekday") return undefined;
  return { first, next: cue.next, sense: { is: "anchored", days: [WEEK], anchor: { ...day, week: "next" } } };
}
