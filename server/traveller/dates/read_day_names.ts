import { weekdayNamed } from "../../language/lexicon/calendar_words.ts";
import { phraseGroups, phraseSet } from "../../language/text/phrase_table.ts";
import { readDate } from "../../language/entities/read_date.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import type { DatePhrase } from "./date_phrase.ts";
import { DATE_WORDS, WEAK_DATE_WORDS } from "./date_words.ts";

export const WHICH_WEEK = phraseGroups({
  this: "эт~|ближайш~|this|coming|upcoming",
  next: "следующ*|след|будущ~|next, след .",
  last: "прошл~|прошедш~|last",
});

/** Short weekday names that are also words or abbreviations of other things. */
const DOUBTFUL_WEEKDAYS = wordSet("sun sat wed mon ср пон");
const WEEKDAY_CUES = wordSet("в во на on");
const NOT_WEEKDAYS = phraseSet("доступн~|окружающ~ сред~");
/** «Я сейчас в Сочи» tells where, not when. */
const NOT_DATES = phraseSet("сейчас|щас|now в|во|на|in");

/** «завтра», «на выходных», «в День Победы». */
export function readDateWords(utterance: Utterance, first: number): DatePhrase | undefined {
  const strong = utterance.at(DATE_WORDS, first);
  const weak = utterance.at(NOT_DATES, first) ? undefined : utterance.at(WEAK_DATE_WORDS, first);
  // The «ближайшую» of «в ближайшую пятницу» belongs to the weekday.
  if (weak && weak.next > (strong?.next ?? 0) && weekdayNamed(utterance.text(weak.next)) === undefined) {
    return { first, next: weak.next, sense: weak.value, weak: true };
  }
  return strong && { first, next: strong.next, sense: strong.value };
}

export function readWeekday(utterance: Utterance, first: number): DatePhrase | undefined {
  const week = utterance.at(WHICH_WEEK, first);
  const at = week?.next ?? first;
  const weekday = utterance.isWord(at) ? weekdayNamed(utterance.text(at), true) : undefined;
  if (weekday === undefined || utterance.at(NOT_WEEKDAYS, at - 1)) return undefined;
  const isCued = week !== undefined || WEEKDAY_CUES.has(utterance.text(at - 1)) ||
    standsByDate(utterance, at);
  if (DOUBTFUL_WEEKDAYS.has(utterance.text(at)) && !isCued) return undefined;
  // "the Saturday after"
  const isLater = utterance.text(at + 1) === "after" && !utterance.tokens[at + 2]?.text.match(/[\p{L}\d]/u);
  return { first, next: at + 1, sense: { is: "weekday", weekday, week: isLater ? "next" : week?.value } };
}

function standsByDate(utterance: Utterance, index: number): boolean {
  const leadsToDate = [1, 2].some((step) => readDate(utterance.tokens, index + step));
  return leadsToDate || (index >= 2 && !utterance.isFree(index - 2, index));
}
