import { findPhrases, matchPhraseBefore, phraseSet } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { DOMAIN_NOUNS } from "../binding/binding_words.ts";
import { dateValue } from "../evidence/datum.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import { MOVEMENT, STAY_ENDS } from "../mentions/cue_words.ts";
import type { Stated } from "../mentions/read_cues.ts";

const ONE_NIGHT = phraseSet("ночь|ночи|ночью с|со|на, night of");
/** After these a date is an end of the stay, or the day that a price is for. */
const AN_END = phraseSet("с, со, по, до, на, from, to, until, till, through, by, for");
const OF_THE_BOOKING = phraseSet(
  "свобод*, доступ*, брон*, заброн*, начин*, начн*, заканч*, законч*, конча*, дата, даты, ночи, ночей, " +
    "available, book*, start*, begin*, end, ends, date, dates, nights",
);
const DEADLINES = phraseSet(
  "отмен*, оплат*, оплач*, заплат*, спиш*, списан*, возврат*, cancel*, pay*, refund*, charg*",
);

/** «12 сентября можно сходить в музей»: a day between check-in and check-out that is given as neither, nor as a deadline. */
export function isDayOfStay(
  date: Stated,
  { clause, subjects }: PlacedBinding,
  index: EvidenceIndex,
): boolean {
  const { words, parts, mentions } = clause.sentence;
  const part = parts[date.first]!;
  const isOfRide =
    subjects.some(({ domain }) => domain !== "hotel") && mentions.some(({ kind }) => kind !== "date") ||
    findPhrases(DOMAIN_NOUNS, words, part.first, part.next).some(({ value }) => value !== "hotel");
  if (
    isOfRide || date.stayRole || findPhrases(DEADLINES, words).length > 0 ||
    [STAY_ENDS, MOVEMENT].some((cues) => findPhrases(cues, words, part.first, part.next).length > 0)
  ) return false;
  const opening = mentions.find(({ kind, next }) => kind === "date" && next === date.first - 1) ?? date;
  const isNight = matchPhraseBefore(ONE_NIGHT, words, opening.first) !== undefined;
  // A date that stands alone, or beside a price, says which days the offer is for.
  const isEntryOfPlan = date.first === 0 && ["-", ":"].includes(textAt(words, date.next)) &&
    words[date.next + 1]?.kind === "word";
  const isRemark = !date.range && !matchPhraseBefore(AN_END, words, date.first, 1) &&
    !clause.mentions.some(({ kind }) => kind === "price") &&
    findPhrases(OF_THE_BOOKING, words, part.first, part.next).length === 0 &&
    (isEntryOfPlan ||
      words.slice(part.first, part.next).filter(({ kind, label }) => kind === "word" && !label).length > 2);
  return (isNight || isRemark) &&
    index.results.some(({ offers: [offer] }) => {
      const { checkIn, checkOut } = offer?.kind === "hotel" ? offer.stay : {};
      return checkIn && checkOut &&
        isBetween(date.value, dateValue(checkIn.value), dateValue(checkOut.value));
    });
}

/** A stay may run into the new year. */
function isBetween(day: number, first: number, last: number): boolean {
  return first <= last ? first <= day && day <= last : first <= day || day <= last;
}
