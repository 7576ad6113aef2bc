import { findPhrases, matchPhraseBefore, phraseSet } from "../../language/text/phrase_table.ts";
import { readOrdinal } from "../../language/entities/read_number.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { INTO_TOWN } from "../mentions/cue_words.ts";

const TO_THE_STATION = phraseSet(
  "на вокзал|вокзале|автовокзал|автовокзале|посадку|станцию|перрон|платформу, в аэропорт|аэропорту",
);

/** After these, «за 40 минут» is how long before the ride. */
const DONE_AHEAD = phraseSet(
  "закрыва*, закро*, открыва*, откро*, заканчива*, законч*, заверша*, прекраща*, начина*, начн*, объявля*, пуска*, подают, " +
    "прийти, подойти, явиться, вернуть, сдать, отменить",
);

const PASTIME = phraseSet(
  "поспать|проспать|погулять|поработать около|почти|целых?, на сон -|около?, sleep for? about?",
);

const RIDING = phraseSet(
  "пути, путь занима*, дорог~, поездк~, перелет~, полет~, лет*, ед*, ех*, идет, идут, доед*, доех*, доезж*, добер*, добира*, довез*, долет*, " +
    "займ*, занима*, длит*, продл*, пересад*, стыковк*, ждать, take*, trip, ride, journey, flight, travel*, last*, layover, gets",
);

/** Whether a duration that no ride has is the length of something else. */
export function isDurationExcused(duration: Stated, binding: PlacedBinding): boolean {
  const { tentative, advised, bound, value } = duration;
  const isPastime = matchPhraseBefore(PASTIME, binding.clause.sentence.words, duration.first) !== undefined;
  return tentative || advised || (isPastime && value % 30 === 0) ||
    ((bound === "below" || bound === "above") && value % 30 === 0) ||
    isSpokenClock(duration, binding) || isLeadTime(duration, binding) || isTransfer(duration, binding) ||
    isOtherSpan(duration, binding);
}

/** «Без двадцати минут шесть», «в двадцать минут десятого». */
function isSpokenClock(
  { first, next, value }: Stated,
  { clause: { sentence: { words } } }: PlacedBinding,
): boolean {
  const before = words[first - 1]?.text;
  return value < 30 && (before === "без" || (before === "в" && readOrdinal(words, next) !== undefined));
}

/** «За 40 минут до вылета», «через 20 минут». */
function isLeadTime(
  { first, next, value, range }: Stated,
  { clause: { sentence: { words, parts } } }: PlacedBinding,
): boolean {
  const [before, after] = [words[first - 1]?.text, words[next]?.text];
  const isToStation = value % 5 === 0 && value <= 180 &&
    findPhrases(TO_THE_STATION, words, first - 6, next + 3).length > 0;
  const part = parts[first]!;
  const isAhead = value % (value <= 90 ? 5 : 60) === 0 &&
    findPhrases(RIDING, words, part.first, part.next).length === 0 &&
    findPhrases(DONE_AHEAD, words, part.first, part.next).length > 0;
  return (before === "за" && (after === "до" || isToStation || isAhead)) || after === "before" ||
    (range !== undefined && value <= 60 && value % 10 === 0 && !words[first - 1]?.label);
}

/** The way from the airport into town. */
function isTransfer({ value }: Stated, { clause: { sentence, mentions } }: PlacedBinding): boolean {
  return value <= 120 && value % 5 === 0 &&
    !mentions.some(({ kind }) => kind === "time" || kind === "number") &&
    findPhrases(INTO_TOWN, sentence.words).length > 0;
}

/** «На оплату даётся 15 минут»: a round span in a sentence that names no ride and has no word of riding. */
function isOtherSpan(
  { value, difference, first, next }: Stated,
  { by, clause: { sentence } }: PlacedBinding,
): boolean {
  const { words, parts } = sentence;
  const part = parts[first]!;
  const others = [...words.slice(part.first, first), ...words.slice(next, part.next)].filter(({ kind }) =>
    kind === "word"
  );
  return (by === "focus" || by === "nothing") && value % (value <= 60 ? 5 : 30) === 0 &&
    (difference ?? "possible") === "possible" && others.length >= 3 &&
    findPhrases(RIDING, words, part.first, part.next).length === 0;
}
