import {
  findPhrases,
  matchPhrase,
  matchPhraseBefore,
  phraseSet,
  type PhraseTable,
} from "../../language/text/phrase_table.ts";
import { readDate } from "../../language/entities/read_date.ts";
import { readDuration } from "../../language/entities/read_duration.ts";
import { readCurrency } from "../../language/entities/read_money.ts";
import { readTime, type TimeReading } from "../../language/entities/read_time.ts";
import { isGlued, textAt } from "../../language/text/tokenize.ts";
import { LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import { COMPARATIVES, DIFFERENCE_AFTER, MOVEMENT } from "./cue_words.ts";
import { labelsOf } from "./label_of.ts";
import { type Found, found, type Known } from "./mention.ts";
import { AT } from "./nearest_cue.ts";
import { ARROWS } from "./with_ranges.ts";

const LEAD_IN_MARKS: ReadonlySet<string> = new Set([":", "-", LABEL_MARK]);
/** A clock's figure after one of these is a time of day, whatever else it equals. */
const BEFORE_A_TIME: ReadonlySet<string> = new Set("в с до к после at from until after".split(" "));
const ROLE_TITLE = phraseSet(
  "отправление, прибытие, вылет, прилет, выезд, отпр .?, приб .?, departure, arrival",
);
const SPAN_BEFORE = phraseSet(
  "пути|дороге|полете всего|лишь|ровно|около?, за всего|ровно?, займет|занимает|длится всего|ровно?, takes|lasts just|only?",
);
const SPAN_AFTER = phraseSet("в пути|дороге|полете, пути, езды, дороги, полета");
/** These take «в» before a length of time: «разница в 1 ч 40 мин». */
const SPAN_WITH_AT = phraseSet(
  "разниц*, разрыв*, запас*, интервал*, окно, окном, пауз~, перерыв*, пересадк*, стыковк*, ожидани*, стоянк*, выигрыш*, экономи*, " +
    "длин~, длительност*, продолжительност*, дорог~, путь, поездк~, перелет~, полет~, уклад*, улож*, впис*, обход*, обойд*, " +
    "fastest, quickest, shortest, slowest, longest, faster, quicker, shorter, slower, longer, layover, clocks, comes in",
);
const CUE_REACH = 6;

/** A time of day, or a duration that is written like one. */
export function readClock(words: Words, first: number, known: Known): Found | undefined {
  const time = readTime(words, first);
  if (!time) return undefined;
  const { minutes, next, form } = time;
  if (form === "dotted" && !isDottedTime(words, first, time, known)) return undefined;
  if ((form === "units" || form === "hours") && !isTimeInUnits(words, first, time, known)) return undefined;
  if (textAt(words, first - 1) === "+" && isGlued(words, first)) return { mentions: [], next };
  const kind = form === "clock" && isSpan(words, first, time, known) ? "duration" : "time";
  return found({ kind, first, next, value: minutes, step: form === "hour" || form === "hours" ? 60 : 1 });
}

/** «В 21.28», or one end of «с 23.30 до 08.30». Elsewhere it is a date or a decimal. */
function isDottedTime(words: Words, first: number, { minutes, next }: TimeReading, known: Known): boolean {
  if (readCurrency(words, next)) return false;
  if (AT.has(textAt(words, first - 1))) return true;
  const partner = [first - 4, next + 1].find((at) =>
    readTime(words, at)?.form === "dotted" && isLink(textAt(words, at < first ? first - 1 : next))
  );
  const isPadded = (at: number): boolean => textAt(words, at).length === 2;
  if (partner === undefined || !isPadded(first) || !isPadded(partner)) return false;
  const end = Math.max(first, partner) + 3;
  return words[end]?.kind !== "word" && !readCurrency(words, end) &&
    (!readDate(words, first) || !readDate(words, partner) ||
      (known.holds("time", minutes) && known.holds("time", readTime(words, partner)!.minutes)));
}

function isLink(text: string): boolean {
  return ARROWS.has(text) || text === "-" || text === "до";
}

/** «Отправление в 23 ч 05 мин», unlike «пересадка в 3 ч 15 мин». A bare hour needs a word of leaving or arriving. */
function isTimeInUnits(
  words: Words,
  first: number,
  { minutes, next, form }: TimeReading,
  known: Known,
): boolean {
  if (matchPhrase(DIFFERENCE_AFTER, words, next) || isSpanAfter(words, next)) return false;
  const before = textAt(words, first - 1);
  if (form === "hours") {
    return (AT.has(before) || before === "около") &&
      matchPhraseBefore(MOVEMENT, words, first - 1, 1) !== undefined &&
      readDuration(words, first)?.next === next;
  }
  if (AT.has(before)) {
    const last = (cues: PhraseTable<unknown>): number =>
      findPhrases(cues, words, first - CUE_REACH, first).at(-1)?.first ?? -1;
    const [movement, span] = [last(MOVEMENT), last(SPAN_WITH_AT)];
    if (movement !== span) return movement > span;
    return known.holds("time", minutes) || !known.holds("duration", minutes);
  }
  const end = LEAD_IN_MARKS.has(before) ? first - 1 : first;
  return matchPhraseBefore(ROLE_TITLE, words, end, 2) !== undefined ||
    ((BEFORE_A_TIME.has(before) || isLinked(words, first, next)) &&
      known.holds("time", minutes) && !known.holds("duration", minutes));
}

/** «3:50 в пути», «доезжает за 3:50», or a figure with no cue that the results have as a duration and not as a time. */
function isSpan(words: Words, first: number, { minutes, next }: TimeReading, known: Known): boolean {
  if (isLinked(words, first, next)) return false;
  if (labelsOf(words, first).includes("duration")) return true;
  const before = textAt(words, first - 1);
  const end = LEAD_IN_MARKS.has(before) ? first - 1 : first;
  if (BEFORE_A_TIME.has(before) || matchPhraseBefore(MOVEMENT, words, end, 2)) return false;
  const isDifference = before === "на" &&
    findPhrases(COMPARATIVES, words, first - CUE_REACH, next + 1).length > 0;
  const rival = ["против", "vs"].includes(textAt(words, next)) ? readTime(words, next + 1) : undefined;
  return matchPhraseBefore(SPAN_BEFORE, words, first) !== undefined ||
    isSpanAfter(words, rival?.next ?? next) ||
    ((isDifference || known.holds("duration", minutes)) && !known.holds("time", minutes));
}

/** In «08:15 в пути 9 ч» the words belong to the figure after them. */
function isSpanAfter(words: Words, next: number): boolean {
  const cue = matchPhrase(SPAN_AFTER, words, next);
  return cue !== undefined && words[cue.next]?.kind !== "digits";
}

/** One end of «08:15 → 17:45». */
function isLinked(words: Words, first: number, next: number): boolean {
  const links = (link: number, beyond: number): boolean =>
    ARROWS.has(textAt(words, link)) || (textAt(words, link) === "-" && words[beyond]?.kind === "digits");
  return links(first - 1, first - 2) || links(next, next + 1);
}
