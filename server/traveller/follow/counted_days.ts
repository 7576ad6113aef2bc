/** A day may be counted from another in words that no rule follows. Whatever they could come to stays open. */
import { shifted, weekdayOf } from "../../language/calendar.ts";
import { anyOf, findAll, valued } from "../../language/text/readers.ts";
import { covers, inClause } from "../message.ts";
import { distinct, MOST_LOOSE, startOf } from "../trip.ts";
import { isFirm } from "../words/days.ts";
import type { Subject } from "./following.ts";
import { resolveDay } from "./resolve_day.ts";

const run = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

const DAY = "день|сутки|утро|day|morning";
const STRETCH =
  "выходн*|уикенд*|недел~|будн*|weekend|week|weekday, рабоч~|свободн~|working|business день|day";
const ORDINALS = "втор~|second трет*|third четверт~|fourth пят~|fifth шест~|sixth седьм~|seventh".split(" ");
const followedBy = (phrases: string, words: string): string =>
  phrases.split(", ").map((phrase) => `${phrase} ${words}`).join(", ");

/** The days that the words may mean, from the day that they count from. That day may or may not be the first. */
const COUNTING = valued<readonly number[]>(
  ...ORDINALS.map((nth, at): [number[], string] => [
    [at + 1, at + 2],
    `${nth} же? ${DAY}, ${at + 2} -? й|ой|ий|е|и|nd|rd|th ${DAY}`,
  ]),
  [[1], "на|в следующий|следующее|следующие|след, следующим числом, следующее|следующего числ~, the next"],
  [[-1], "на|в предыдущий, предыдущее|предыдущего числ~, предпоследн~ день"],
  [run(1, 14), `${followedBy(STRETCH, "сразу|right? после|за|after")}, перв~|втор~|first|second недел~|week`],
  [run(1, 7), "перв~ же? будн*|рабоч~, перв~ же? выходн* отпуска|каникул"],
  [run(-14, -1), followedBy(STRETCH, "перед|накануне|before")],
);
const OF_ANOTHER_THING = anyOf(
  "поезд|рейс|автобус|самолет|вариант*|год|месяц|раз|сезон|train|flight|bus|option|one|year|month",
);

export function keepCounted(subject: Subject): void {
  const { message, clause, journey, turn } = subject;
  const offsets = offsetsIn(subject);
  if (offsets.length === 0) return;
  const weekdays = message.days.flatMap(({ value: { day }, clause: { sentence } }) =>
    sentence === clause.sentence && day.is === "weekday" ? [day.weekday] : []
  );
  // Of a week or a weekend, a weekday that is named chooses the day.
  const dates = shifted(anchors(subject), offsets).filter((date) =>
    offsets.length < 7 || weekdays.length === 0 || weekdays.includes(weekdayOf(date))
  );
  journey.counted = turn;
  journey.loose = [...journey.loose, { dates, nights: [], turn }].slice(-MOST_LOOSE);
}

function offsetsIn({ message: { tokens, days }, clause }: Subject): number[] {
  const unread = findAll(COUNTING, tokens.slice(clause.first, clause.next)).filter(({ next }) =>
    !OF_ANOTHER_THING(tokens, clause.first + next) &&
    !days.some((day) => covers(day, clause.first + next - 1))
  );
  // «Сутки спустя» may count from a date before it, and not from today.
  const later = inClause(days, clause).flatMap(({ value: { day }, first }) =>
    day.is === "later" && days.some((other) => other.next <= first && other.value.day.is === "date")
      ? day.days
      : []
  );
  return distinct([...unread.flatMap(({ value }) => value), ...later]);
}

/** The days that the message names, or else the day on which the stop begins. */
function anchors({ message, journey, index, today }: Subject): string[] {
  const named = message.days.flatMap(({ value }) => value.days)
    .filter((day) => isFirm(day) && day.is !== "weekday")
    .flatMap((day) => resolveDay(day, { today }).dates);
  return distinct(named.length > 0 ? named : startOf(journey.stops[index]!)?.dates ?? []);
}
