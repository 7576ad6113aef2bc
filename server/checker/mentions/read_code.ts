import { matchPhrase, matchPhraseBefore, phraseSet } from "../../language/text/phrase_table.ts";
import { readCurrency } from "../../language/entities/read_money.ts";
import { isGlued, textAt } from "../../language/text/tokenize.ts";
import { readFlightNumber, readTrainNumber } from "../../language/entities/vehicle_number.ts";
import type { Words } from "../answer/words.ts";
import { labelsOf } from "./label_of.ts";
import { type Found, found, type Known } from "./mention.ts";

const VEHICLE_BEFORE = phraseSet(
  "поезд~ №|#|номер?, рейс~ №|#|номер?, электричк~ №|#|номер?, экспресс~ №?, №, номером, train|flight #|number|no? .?, " +
    "no ., numbered",
);
const ADDRESS_BEFORE = phraseSet("д ., дом~, корпус~, ул . _, улиц~ _, проспект~, шоссе, переул*, набережн*");
const COUNTED_AFTER = phraseSet(
  "отзыв*, оценок, мест, места, свободн*, км, минут*, мин, reviews, seats, km, minutes",
);
/** Two capitals that stand before a number and are no airline. */
const NOT_AIRLINES: ReadonlySet<string> = new Set(["cb", "am", "pm", "id", "tv", "no", "ok", "pф", "жд"]);

/** A train's or a flight's number. */
export function readCode(words: Words, index: number, known: Known): Found | undefined {
  return readFlight(words, index, known) ?? readTrain(words, index, known);
}

function code(first: number, next: number, digits: string, letters: string): Found {
  return found({ kind: "number", first, next, value: 0, text: digits, letters });
}

/** Whether the digits before `next` go on as a price, a time or a decimal. */
function runsOn(words: Words, next: number): boolean {
  const [after, then] = [words[next], words[next + 1]];
  if (!after) return false;
  const isFraction = after.gap === 0 && ".,:".includes(after.text) && then?.gap === 0 &&
    then.kind === "digits";
  const isGroup = after.kind === "digits" && after.text.length === 3 && textAt(words, next - 1).length < 3;
  return isFraction || isGroup || readCurrency(words, next) !== undefined;
}

function readFlight(words: Words, index: number, known: Known): Found | undefined {
  const flight = isGlued(words, index) && words[index - 1]?.kind !== "mark"
    ? undefined
    : readFlightNumber(words, index);
  if (!flight || runsOn(words, flight.next)) return undefined;
  const reading = code(index, flight.next, flight.digits, flight.letters);
  const letters = words.slice(index, flight.next).find(({ kind }) => kind === "word");
  if (known.isNumber(flight.digits, flight.letters)) return reading;
  if (!letters?.allCapitals || NOT_AIRLINES.has(flight.letters) || !/^[a-z\d]+$/.test(flight.letters)) {
    return undefined;
  }
  // "A320" and "B46" are an aircraft and a name, so a code with a digit must stand apart from its number.
  const dashed = isGlued(words, flight.next - 2, "-");
  const apart = flight.next - index >= 3 && (dashed || flight.digits.length >= 3);
  const isCode = /\d/.test(flight.letters) ? apart : dashed || flight.digits.length >= 3 ||
    matchPhraseBefore(VEHICLE_BEFORE, words, index) !== undefined;
  return isCode && !(words[flight.next]?.kind === "word" && isGlued(words, flight.next))
    ? reading
    : undefined;
}

function readTrain(words: Words, index: number, known: Known): Found | undefined {
  const word = words[index]!;
  if (word.kind !== "digits" || word.text.length < 2) return undefined;
  const train = readTrainNumber(words, index) ?? { digits: word.text, letters: "", next: index + 1 };
  const reading = code(index, train.next, train.digits, train.letters);
  const cued = matchPhraseBefore(VEHICLE_BEFORE, words, index) !== undefined ||
    labelsOf(words, index)[0] === "number";
  if (train.letters === "") {
    if (word.text.length < 3 || word.text.length > 7 || runsOn(words, train.next)) return undefined;
    const isKnown = (word.text.length === 4 || word.text[0] === "0") && known.isNumber(train.digits, "") &&
      labelsOf(words, index)[0] !== "price" && !["за", "от"].includes(textAt(words, index - 1));
    // «Свободных мест в поезде 305» counts seats.
    const isCount = (textAt(words, index - 1) === "поезде" && textAt(words, index - 3).startsWith("мест")) ||
      matchPhrase(COUNTED_AFTER, words, train.next) !== undefined;
    return (cued || isKnown) && !isCount ? reading : undefined;
  }
  const { capital } = words[train.next - 1]!;
  if (words[train.next]?.kind === "digits" && isGlued(words, train.next)) return undefined;
  if (words[index - 1]?.kind === "digits" && word.gap === 1 && train.letters === "р" && !capital) {
    return undefined;
  }
  if (known.isNumber(train.digits, train.letters) && (capital || word.text.length === 3)) return reading;
  if (!capital || word.text.length > 3 || matchPhraseBefore(ADDRESS_BEFORE, words, index)) return undefined;
  return cued || known.hasTrains ? reading : undefined;
}
