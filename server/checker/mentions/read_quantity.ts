import {
  findPhrases,
  matchPhrase,
  matchPhraseBefore,
  phraseGroups,
  phraseSet,
  phraseTable,
} from "../../language/text/phrase_table.ts";
import { type MoneyReading, readMoney } from "../../language/entities/read_money.ts";
import { readPlainNumber } from "../../language/entities/read_number.ts";
import { gluedDigits, isGlued, textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";
import type { ValueKind } from "../evidence/datum.ts";
import { BASIS } from "./cue_words.ts";
import { labelsOf } from "./label_of.ts";
import { type Found, found, type Known, type Mention } from "./mention.ts";
import { LABEL_MARK } from "../answer/table_rows.ts";

const UNITS = phraseGroups({
  baggage: "кг, килограмм*, kg, kilo*",
  metres: "м, метр~, m, meter*, metre*",
  kilometres: "км, километр~, km, kilomet*",
  reviews: "отзыв~, отз, оценок, оценкам, оценках, review, reviews, ratings",
  stars: "★, ☆, ⭐, 🌟, звезд*, star, stars",
  outOfTen: "/ 10, из 10|десяти, out of 10|ten, балл~",
  seats_left: "свободн* мест~, мест~ свободн*|осталось, free seats|berths, seats|berths left|available",
  count:
    "поезд~, рейс~, автобус~, электричк~, электричек, электропоезд~, вариант~, отел~, гостиниц~, предложени~, объект~, маршрут~, " +
    "trains, flights, buses, options, hotels, offers, departures, properties, results",
});
const STARRED = phraseTable(
  ["однозвезд*", "двухзвезд*", "трехзвезд*", "четырехзвезд*", "пятизвезд*"].map((form, at) =>
    [at + 1, form] as const
  ),
);
const LANDMARKS = phraseGroups({
  centre: "от|до центра, from|to the? city? centre|center",
  metro: "от|до метро, from|to the? metro",
});
const THOUSANDS_FIRST = phraseSet("тысяч, тысячи, тыщ");
export const RATING_WORDS = phraseSet(
  "рейтинг*, оцен*, балл~, ⭐, ★, / 10, из 10, хвал*, ставят, довольн*, rating*, rate|rates|rated, score*",
);
const PRICE_BEFORE = phraseSet(
  "от, за, по, против, стоит, стоят, выйдет, обойдется в, итого, =, ≈, for, from, costs, cost, vs",
);
const SEATS_BEFORE = phraseSet("свободных мест в? _? -|:?, мест осталось|свободно -|:?");
const AFTER_A_PRICE = phraseSet(
  "за, в, на, с, у, и, или, до, без, против, а, но, for, per, and, or, to, with, vs",
);

/** A number that is no date, time or duration: money, a weight, a distance, a rating, stars or a count. */
export function readQuantity(words: Words, index: number, known: Known): Found | undefined {
  const worded = readStarsAlone(words, index) ?? readThousandsFirst(words, index);
  if (worded) return found(worded);
  const number = readMoney(words, index);
  if (!number) return undefined;
  // «61 к. 5» is a building.
  if (textAt(words, number.next - 1) === "к" && !isGlued(words, number.next - 1)) {
    return { mentions: [], next: number.next };
  }
  const mention = withUnit(words, index, number) ?? withoutUnit(words, index, number, known);
  if (mention?.kind === "distance") return found({ ...mention, role: measuredFrom(words, mention) });
  const scale = mention?.kind === "rating" ? matchPhrase(UNITS, words, number.next) : undefined;
  return { mentions: mention ? [mention] : [], next: scale?.next ?? mention?.next ?? number.next };
}

/** «450 м от центра», «до метро: 300 м». */
function measuredFrom(words: Words, { first, next }: Mention): Mention["role"] {
  const isLabelled = [":", "-", LABEL_MARK].includes(textAt(words, first - 1));
  const after = matchPhrase(LANDMARKS, words, next);
  const before = after ? undefined : matchPhraseBefore(LANDMARKS, words, isLabelled ? first - 1 : first, 3);
  // In «1 км от центра — 300 м» the words belong to the distance before.
  return after?.value ??
    (before && !matchPhraseBefore(UNITS, words, before.first, 1) ? before.value : undefined);
}

function readStarsAlone(words: Words, first: number): Mention | undefined {
  const word = matchPhrase(STARRED, words, first);
  if (word) return { kind: "stars", first, next: word.next, value: word.value };
  let next = first;
  while (["★", "⭐"].includes(textAt(words, next)) && (next === first || words[next]!.gap <= 1)) next++;
  return next - first >= 2 ? { kind: "stars", first, next, value: next - first } : undefined;
}

/** «Тысяч девять»: the inverted order means "about". */
function readThousandsFirst(words: Words, first: number): Mention | undefined {
  const number = matchPhrase(THOUSANDS_FIRST, words, first) && readPlainNumber(words, first + 1);
  if (!number || number.value >= 100) return undefined;
  return { kind: "price", first, next: number.next, value: number.value * 1000, step: number.step * 1000 };
}

function withUnit(words: Words, first: number, number: MoneyReading): Mention | undefined {
  const { value, step, currency, scale, next } = number;
  if (currency) return { kind: "price", first, next, value, step, currency };
  const start = isGlued(words, next, "-") && isGlued(words, next + 1) ? next + 1 : next;
  const described = words[start]?.kind === "word" &&
    /(?:[ыи]х|other|more|direct|guest|passenger)$/.test(textAt(words, start));
  const unit = matchPhrase(UNITS, words, start) ??
    (described ? matchPhrase(UNITS, words, start + 1) : undefined);
  const as = (kind: ValueKind, factor = 1): Mention => ({
    kind,
    first,
    next: unit?.next ?? next + 1,
    value: value * factor,
    step: step * factor,
  });
  const isStarCount = Number.isInteger(value) && value <= 5;
  if (!unit) {
    if (isGlued(words, next, "*") && isStarCount && !gluedDigits(words, next + 1)) return as("stars");
    const isMoney = scale >= 1000 && words[first]?.kind !== "mark" &&
      !gluedDigits(words, next) &&
      number.next - first > 1;
    return isMoney ? { kind: "price", first, next, value, step } : undefined;
  }
  switch (unit.value) {
    case "metres":
      return ["²", "2"].includes(textAt(words, unit.next)) && isGlued(words, unit.next)
        ? undefined
        : as("distance");
    case "kilometres":
      return as("distance", 1000);
    case "stars":
      return isStarCount ? as("stars") : value <= 10 ? { ...as("rating"), next } : undefined;
    case "outOfTen":
      // «Шесть из десяти вариантов» is a count.
      return value <= 10 && matchPhrase(UNITS, words, unit.next)?.value !== "count"
        ? { ...as("rating"), next }
        : undefined;
    case "count":
      return Number.isInteger(value) && value > 1
        ? { ...as("count"), text: textAt(words, unit.next - 1) }
        : undefined;
    default:
      return as(unit.value);
  }
}

function withoutUnit(
  words: Words,
  first: number,
  { value, step, next }: MoneyReading,
  known: Known,
): Mention | undefined {
  const after = words[next];
  if (words[first]?.kind !== "digits" || after?.text === "%" || (after?.gap === 0 && after.kind === "word")) {
    return undefined;
  }
  const as = (kind: ValueKind, factor = 1): Mention => ({
    kind,
    first,
    next,
    value: value * factor,
    step: step * factor,
  });
  const standsAlone = after?.kind !== "word";
  const whole = step === 1;
  const labels = standsAlone ? labelsOf(words, first) : [];
  if (labels.includes("thousands") && labels.includes("price") && value < 1000) return as("price", 1000);
  const rated = labels.includes("rating") || (labels.includes("reviews") && !whole);
  if (value <= 10 && (rated || isRating(words, first, next, whole, known))) return as("rating");
  if (whole && standsAlone && matchPhraseBefore(SEATS_BEFORE, words, first, 5)) return as("seats_left");
  const label = labels.find((name) => name !== "rating");
  if (whole && (label === "reviews" || label === "seats_left" || label === "baggage")) return as(label);
  if (whole && label === "stars" && value <= 5) return as("stars");
  if (label === "hours" && labels.includes("duration")) {
    return { ...as("duration", 60), step: whole ? 60 : 30 };
  }
  if (whole && label === "minutes") return as("duration");
  if (label === "kilometres") return as("distance", 1000);
  if (value < 100 || !(standsAlone || matchPhrase(AFTER_A_PRICE, words, next))) return undefined;
  const formatted = next - first > 1 && textAt(words, first - 1) !== "+" &&
    (step < 1 || textAt(words, first - 1) !== "(");
  const cued = label === "price" || (!standsAlone && matchPhrase(BASIS, words, next) !== undefined) ||
    matchPhraseBefore(PRICE_BEFORE, words, first) !== undefined;
  // «С 81 по 112» is a range, and «810 против 111» may be reviews.
  const before = words.slice(Math.max(0, first - 4), first).map(({ text }) => text);
  const isOtherwise = before.at(-1) === "по"
    ? before.at(-3) === "с"
    : ["против", "vs"].includes(before.at(-1) ?? "") && !before.some((text) => /^(?:₽|р|руб|rub)/.test(text));
  if (isOtherwise && next - first === 1) return undefined;
  const isPhone = isGlued(words, next, "-") || after?.kind === "digits" || value > 1e7;
  return (formatted || cued) && !isPhone ? as("price") : undefined;
}

function isRating(words: Words, first: number, next: number, whole: boolean, known: Known): boolean {
  const after = textAt(words, next);
  if (!whole) return known.speaksOfRatings && !["раза", "раз", "x", "×", "times"].includes(after);
  const ends = words[next]?.kind !== "word" && !isGlued(words, next, "-");
  return ends &&
    findPhrases(RATING_WORDS, words, first - (textAt(words, first - 1) === "-" ? 2 : 1), first).some((cue) =>
      cue.next <= first
    );
}
