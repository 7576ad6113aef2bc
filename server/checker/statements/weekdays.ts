import { isoDate, weekdayOf } from "../../language/calendar.ts";
import { WEEKDAY_NAMES, weekdayNamed } from "../../language/lexicon/calendar_words.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { valuesNear } from "../evidence/evidence_index.ts";
import type { Court } from "../judge/court.ts";
import { type Finding, finding } from "../judge/finding.ts";
import type { Sentence } from "../mentions/read_sentence.ts";

/** A weekday that stands beside a date of the results and is not that date's: «25 августа (среда)». */
export function judgeWeekdays({ words, mentions }: Sentence, { index, language }: Court): Finding[] {
  const dates = mentions.filter(({ kind, negated }) => kind === "date" && !negated);
  if (dates.length !== 1 || words.filter(({ text }) => weekdayNamed(text)).length !== 1) return [];
  const { first, next, value } = dates[0]!;
  const beside = [
    first - (textAt(words, first - 1) === "," ? 2 : 1),
    next + (",(".includes(textAt(words, next)) ? 1 : 0),
  ];
  const at = beside.find((place) => weekdayNamed(textAt(words, place)));
  const datum = valuesNear(index, "date", value, 0).find(({ text }) => text);
  const date = datum && isoDate(Number(datum.text!.slice(0, 4)), Math.floor(value / 100), value % 100);
  if (at === undefined || !date || weekdayOf(date) === weekdayNamed(textAt(words, at))) return [];
  const expected = { text: WEEKDAY_NAMES[language][weekdayOf(date) - 1]!, places: [datum] };
  return [
    finding("date", words, { first: at, next: at + 1 }, {
      status: "unavailable",
      reason: "not_found",
      expected,
    }),
  ];
}
