import { findPhrases, phraseGroups } from "../../language/text/phrase_table.ts";
import { CELL_MARK, LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";

/** Earlier groups win, so that «Цена билета на поезд» is a price. */
const LABELS = {
  seats_left: "свободн*, осталось, мест, left, available, free seats",
  reviews: "отзыв*, reviews",
  rating: "рейтинг*, оценк*, балл*, rating, score, rated",
  stars: "звезд*, ★, ☆, stars, star",
  baggage: "кг, kg",
  price:
    "цен~, стоимост*, ₽, руб*, rub, итог*, всего, сумм~, билет~, проезд, доплат*, разниц~, за ночь|сутки|всех|двоих, " +
    "купе, плацкарт*, св, люкс, сидяч*, эконом*, бизнес*, price*, cost*, total, fare*, per night|person",
  thousands: "тыс, тысяч~, thousand*",
  hours: "ч, час, часов, часы, h, hours",
  minutes: "мин, минут*, min, minutes",
  duration: "в пути|дороге|полете, длительност*, продолжительност*, duration, travel|journey time",
  kilometres: "км, km",
  car: "вагон~, car, coach, carriage",
  seat: "место, места, полка, полки, seat, seats, berth, berths",
  number: "№, #, поезд~, рейс~, электричк~, train, flight, no, number",
  carrier: "перевозчик~, авиакомпани~, компани~, carrier, airline, operator",
  hotel: "отел~, гостиниц~, хостел~, жилье, объект~, название, hotel, property",
} as const;

export type Label = keyof typeof LABELS;

const TABLE = phraseGroups<Label>(LABELS);
const ORDER = Object.keys(LABELS) as Label[];
const FURTHEST = 10;

/** What the table's header, or a lead-in such as «Цена:», says of the value at `index`. */
export function labelsOf(words: Words, index: number): Label[] {
  const span = labelSpan(words, index);
  if (!span) return [];
  const labels = findPhrases(TABLE, words, span.first, span.next).map(({ value }) => value);
  return ORDER.filter((label) => labels.includes(label));
}

function labelSpan(words: Words, index: number): { first: number; next: number } | undefined {
  for (let at = index - 1; at >= Math.max(0, index - FURTHEST) && words[at]!.text !== CELL_MARK; at--) {
    if (words[at]!.text !== LABEL_MARK) continue;
    let first = at;
    while (words[first - 1]?.label && words[first - 1]!.text !== CELL_MARK) first--;
    return { first, next: at };
  }
  const isLeadIn = words[index - 1]?.text === ":" && words[index]!.gap > 0;
  return isLeadIn ? { first: Math.max(0, index - 3), next: index - 1 } : undefined;
}
