import { addDays } from "../../language/calendar.ts";
import { weekdayNamed } from "../../language/lexicon/calendar_words.ts";
import { findPhrases, matchPhraseBefore, phraseSet } from "../../language/text/phrase_table.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { isNamed } from "../binding/binding.ts";
import { DOMAIN_NOUNS, PLURAL } from "../binding/binding_words.ts";
import { dataOf, dateValue } from "../evidence/datum.ts";
import { MOVEMENT } from "../mentions/cue_words.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Court } from "./court.ts";
import { isOfOtherEvent } from "./excuse_time.ts";
import { isDayOfStay } from "./is_day_of_stay.ts";

const NOT_SEARCHED = phraseSet(
  "не искал*|проверял*|смотрел*|запрашивал*, нужно|надо|придется искать|проверять|смотреть, отдельн* поиск*|запрос*, " +
    "havent|didnt checked|searched|looked|check|search|look, separate search",
);
const SINCE = phraseSet("с, со, from, starting");
const PENALTY = phraseSet(
  "штраф*, удерж*, платн*, невозвратн*, не верн*, нельзя, penalt*, fee, charge*, non refundable, nonrefundable",
);

/** Whether a date that the offer does not have is some other day: today, one to search next, the traveller's own. */
export function isDateExcused(date: Stated, binding: PlacedBinding, court: Court): boolean {
  const { value, role, proposed, negated } = date;
  return value === court.today || isEve(date, binding) || isAboutCalendar(binding) ||
    isDayOfStay(date, binding, court.index) || isAfterDeadline(date, binding, court) ||
    isUnsearched(date, binding) ||
    (!role && !date.stayRole && isOfOtherEvent(date, binding)) ||
    (proposed && !(isNamed(binding) && role === "arrival") && !isReport(binding)) ||
    (negated !== undefined && !isNamed(binding)) ||
    (isSearchedDate(value, court) && !binding.single);
}

/** «С 11 сентября — штраф», when a rate may be cancelled for free until the 10th. */
function isAfterDeadline(
  { value, first, stayRole, range }: Stated,
  { clause: { sentence: { words } }, subjects }: PlacedBinding,
  { index }: Court,
): boolean {
  if (
    stayRole || range || !matchPhraseBefore(SINCE, words, first, 1) ||
    findPhrases(PENALTY, words, first - 4).length === 0
  ) return false;
  return (subjects.length > 0 ? subjects : index.subjects).some((subject) =>
    dataOf(subject, "date").some(({ fare, text }) =>
      fare && text && dateValue(addDays(text.slice(0, 10), 1)) === value
    )
  );
}

/** «Обратные билеты на 15 сентября нужно искать отдельно». */
function isUnsearched({ first }: Stated, { clause: { sentence: { words, parts } } }: PlacedBinding): boolean {
  return findPhrases(NOT_SEARCHED, words, parts[first]!.first, parts[first]!.next).length > 0;
}

/** «Четверг будет 17 сентября» is about no offer. */
function isAboutCalendar({ clause: { sentence: { words, mentions } } }: PlacedBinding): boolean {
  return mentions.every(({ kind }) => kind === "date") && words.some(({ text }) => weekdayNamed(text)) &&
    words.at(-1)?.text !== ":" &&
    findPhrases(DOMAIN_NOUNS, words).length + findPhrases(PLURAL, words).length +
          findPhrases(MOVEMENT, words).length === 0;
}

/** The first date of «в ночь с 24 на 25 августа». */
function isEve({ first }: Stated, { clause: { sentence: { words } } }: PlacedBinding): boolean {
  return words[first - 1]?.text === "с" && words[first - 2]?.text.startsWith("ноч") === true &&
    words[first + 1]?.text === "на" &&
    words[first + 2]?.text === String(Number(words[first]!.text) + 1);
}

/** A sentence that proposes something may still report offers: «Если удобно, есть рейс 24 августа в 17:40». */
function isReport({ clause, single }: PlacedBinding): boolean {
  return single && clause.mentions.some(({ kind }) => kind === "time" || kind === "price");
}

function isSearchedDate(value: number, { index }: Court): boolean {
  return index.results.some(({ search }) =>
    [search?.date, search?.returnDate].some((date) => date && dateValue(date) === value)
  );
}
