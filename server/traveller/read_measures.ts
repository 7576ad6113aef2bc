import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseSet } from "../language/text/phrase_table.ts";
import { readMoney } from "../language/entities/read_money.ts";
import { readCount, readNumber, readOrdinal, readPlainNumber } from "../language/entities/read_number.ts";
import { gluedDigits, isGlued } from "../language/text/tokenize.ts";
import { type Utterance, wordSet } from "./utterance.ts";

/** A number that no search argument takes. It is read so that nothing else borrows it. */
export interface Measure extends TokenSpan {
  readonly isTime: boolean;
}

const TIME_UNITS = phraseSet("час*, ч, утра, вечера, am, pm, a|p . m, oclock, hour*, hrs, h");
const DAY_PARTS = phraseSet("ночи, дня");
const TIME_CUES = wordSet("в к после около позже раньше позднее ранее at by after before around");
const BARE_CLOCK = /^(?:[01]\d|2[0-3])[0-5][05]$/;
/** «До» and «после» alone may lead to a price. */
const ONLY_OF_TIME = phraseSet(
  "позже|позднее|раньше|ранее, вылет*|прилет*|отправлени*|прибыти*|выезд~ после, later|earlier than, leaving|departing|arriving after|before",
);
/** «уложиться в 7» is a budget. */
const FITS_INTO = phraseSet("улож*|впис*|влез*");
const OTHER_UNITS = phraseSet(
  "км, километр*, м, метр*, мин, минут*, кг, кило*, %, процент*, этаж*, лини*, кв, квадрат*, комнат*, комн, " +
    "спальн*, кроват*, чемодан*, сумк*|сумок, пересад*, остановк*|остановок, вариант*, самых|лучших, отзыв*, собак*, кошк*, кот~, " +
    "раз, раза, сторон~, конец|конца, класс*, терминал*, вагон~, миль|мили, забег*, шаг*, подписчик*, race|run, steps, бонус*, отел~, way, km, m, " +
    "meter*|metre*, mile*, min|mins|minute*, kg, floor*, bed|beds|bedroom*, bag|bags, suitcase*, stop|stops, " +
    "option*, cheapest|best, review*, dog*, cat|cats, class",
);
const DISTANCE_CUES = wordSet("в от до дальше далее максимум радиусе пределах");
const LABELS = phraseSet(
  "вагон~, место, терминал~, дом, д ., этаж~, заказ~, брон~, топ, top, terminal, seat, car, gate, order",
);
/** Places that go by a number, so that the number after one is its name. */
const NUMBERED = phraseSet(
  "школ~|гимнази~|лице~|садик~|детсад~|больниц~|поликлиник~|роддом~|кабинет~|офис~|палат~|цех~|корпус~|подъезд~|" +
    "аудитори~|отделени~|school|office|ward",
);

export function readMeasures(utterance: Utterance): Measure[] {
  return utterance.scan((first) => readClock(utterance, first) ?? readMeasure(utterance, first));
}

function readClock(utterance: Utterance, first: number): Measure | undefined {
  const { tokens } = utterance;
  if (isBareClock(utterance, first)) return { first, next: first + 1, isTime: true };
  const hour = readCount(tokens, first);
  if (!hour || hour.value > 24) return undefined;
  const cued = TIME_CUES.has(utterance.text(first - 1));
  const minutes = gluedDigits(tokens, first + 2);
  if (minutes?.length === 2 && isGlued(tokens, first + 1)) {
    const mark = utterance.text(first + 1);
    const noMonth = minutes === "00" || Number(minutes) > 12;
    const isClock = mark === ":" || (mark === "." && (cued || noMonth)) ||
      (mark === "-" && cued && /0$/.test(minutes));
    if (isClock) return { first, next: first + 3, isTime: true };
  }
  const unit = utterance.at(TIME_UNITS, hour.next) ?? (cued ? utterance.at(DAY_PARTS, hour.next) : undefined);
  if (unit) return { first, next: unit.next, isTime: true };
  const bare = ["в", "at"].includes(utterance.text(first - 1)) && tokens[first]?.kind === "digits" &&
    readNumber(tokens, first)?.next === hour.next && utterance.text(hour.next) !== "-" &&
    !utterance.isWord(hour.next) && !utterance.at(FITS_INTO, first - 2);
  return bare ? { first, next: hour.next, isTime: true } : undefined;
}

/** «вылет после 1830» */
function isBareClock(utterance: Utterance, index: number): boolean {
  return BARE_CLOCK.test(utterance.text(index)) && utterance.before(ONLY_OF_TIME, index) !== undefined &&
    readMoney(utterance.tokens, index)?.currency === undefined;
}

function readMeasure(utterance: Utterance, first: number): Measure | undefined {
  const { tokens } = utterance;
  const count = readCount(tokens, first);
  const readings = [
    readPlainNumber(tokens, first),
    readNumber(tokens, first),
    count,
    readOrdinal(tokens, first),
  ];
  for (const number of readings) {
    if (!number) continue;
    const at = isGlued(tokens, number.next, "-") ? number.next + 1 : number.next;
    // The unit stays unclaimed: «пересадка» and «класс» mean something to other readers.
    if (utterance.at(OTHER_UNITS, at) && !isTrain(utterance, at)) {
      return { first, next: at, isTime: false };
    }
  }
  if (!count || tokens[first]?.kind !== "digits") return undefined;
  const labelled = utterance.before(LABELS, first)
    ? (tokens[count.next]?.text ?? ",") === ","
    : utterance.before(NUMBERED, first) &&
      !utterance.sameClause(first, count.next);
  return labelled ? { first, next: count.next, isTime: false } : undefined;
}

/** «на 16-м поезде» and «112М» are no distances. */
function isTrain(utterance: Utterance, unit: number): boolean {
  if (utterance.text(unit) !== "м" || !isGlued(utterance.tokens, unit)) return false;
  const isDistance = DISTANCE_CUES.has(utterance.text(unit - 2)) ||
    DISTANCE_CUES.has(utterance.text(unit + 1));
  return utterance.text(unit - 1) === "-" || utterance.text(unit - 1).startsWith("0") || !isDistance;
}
