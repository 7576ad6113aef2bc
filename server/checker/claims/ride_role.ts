/** Which end of which ride a time, a date, a station or a duration is said to be of. */
import { ARRIVING, LEAVING } from "../../language/lexicon/movement.ts";
import { anyOf, oneOf, readBefore } from "../../language/text/readers.ts";
import type { Clause } from "../binding/clause.ts";
import { type Datum, isHotel } from "../evidence/datum.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { beside, cuesIn, cuesOf, hasCue, labelOf, pieceOf, says, saysOf } from "../match/cues.ts";
import { dataIn, type Mention, ofKind, type Sentence, type Span, within } from "../match/mention.ts";

export type End = "departure" | "arrival";

const MOVEMENT = oneOf({ departure: `${LEAVING}, выходит`, arrival: `${ARRIVING}, будете, будешь` });
const STAY_END = oneOf({
  departure: "заезд, заезда, заселени*, заселит*, заселя*, заеха*, заезжа*, check in, checkin",
  arrival:
    "выезд, выезда, выселени*, выселит*, выселя*, выеха*, съеха*, освободить, расчетн* час~, check out, checkout",
});
/** What a traveller has an hour or a day for, besides the trip. */
export const OTHER_EVENT = anyOf(
  "встреч~, совещани*, собеседовани*, экзамен*, конференци*, концерт~, спектакл~, матч~, экскурси*, свадьб~, будильник~, из дома, встать, вставать, подъем, " +
    "откро*, открыва*, закро*, закрыва*, работает, работают, начало, начина*, конча*, заканчива*, законч*, регистраци*, такси, метро, завтрак*, " +
    "meeting, concert, interview, wedding, alarm, opens, closes, starts, ends, taxi, breakfast",
);
const WAY = oneOf({
  0: "туда, outbound, out :",
  1: "обратно, обратн~, назад, return, inbound, back :",
  both: "туда и? обратно, round trip",
});
const PLACE_TITLE = oneOf({ departure: "из _, from _", arrival: "в _", other: "в пути|дороге|полете" });
const NAMING_A_RIDE = anyOf("поезд|рейс|автобус|электричка|самолет в, на, the");
const PART_OF_DAY = anyOf(
  "утром, днем, вечером, ночью, рано, поздно, до|после|к полуночи|полудня|обеда|утру|вечеру",
);
const IN_TIME = anyOf("быть, успе*, попасть, оказаться, добра*, верне*, be in|there, make it, in time");
const LAYOVER = anyOf("пересадк*, стыковк*, через, via, layover, connection, stopover");

export function speaksOfArriving(sentence: Sentence): boolean {
  return says(sentence, IN_TIME) || cuesOf(sentence, MOVEMENT).some(({ value }) => value === "arrival");
}

/** The verb or the header that a value stands under. A verb between two values of a kind is the later one's. */
export function endOf(
  mention: Span & Pick<Mention, "kind">,
  sentence: Sentence,
  isStay: boolean,
): End | undefined {
  const { words, mentions } = sentence;
  // "Arrive before the 23:05" calls a ride by its time.
  if (mention.kind === "time" && textAt(words, mention.first - 1) === "the") return undefined;
  const cue = isStay ? STAY_END : MOVEMENT;
  const piece = pieceOf(sentence, mention);
  const alike = ofKind(mentions, mention.kind);
  const before = within(alike, piece).findLast(({ next }) => next <= mention.first);
  const isOnlyOfField = alike.length === 1 && textAt(words, 1) === ":";
  const ahead = cuesIn(cue, words, {
    first: before?.next ?? (isOnlyOfField ? 0 : piece.first),
    next: mention.first,
  })
    .filter((verb) => !words[verb.first]!.label && reaches(verb, mention, sentence));
  const isLast = !within(alike, piece).some(({ first }) => first > mention.first);
  const behind = isLast && !followsName(mention, sentence)
    ? cuesIn(cue, words, { first: mention.next, next: Math.min(piece.next, mention.next + 4) })
    : [];
  const titles = before ? [] : [
    ...cuesIn(cue, words, labelOf(words, mention.first)),
    ...isStay ? [] : cuesIn(PLACE_TITLE, words, labelOf(words, mention.first)).slice(0, 1),
  ];
  const ends = new Set(
    (ahead.length + behind.length > 0 ? [...ahead, ...behind] : titles.slice(0, 2)).map(({ value }) => value),
  );
  const [end, other] = ends;
  return other || end === "other" ? undefined : end;
}

/** «Поезд в 19:20 прибывает…», «112М в 19:20 прибывает…»: the verb after it is of another value. */
function followsName({ first }: Span, { words, mentions }: Sentence): boolean {
  return readBefore(NAMING_A_RIDE, words, first, 2) !== undefined ||
    ofKind(mentions, "number", "vehicle", "carrier").some(({ next }) => next < first && next >= first - 2);
}

/** A verb is spent on a part of the day, and is of no value beyond a price, or a colon or a dash that is not its own. */
function reaches(verb: Span, value: Span, { words, mentions }: Sentence): boolean {
  const gap = { first: verb.next + 1, next: value.first - 1 };
  const isPaired = textAt(words, verb.first - 1) === "и" && MOVEMENT(words, verb.first - 2) !== undefined;
  const spent = PART_OF_DAY(words, verb.next);
  return !isPaired && !(spent && value.first - spent.next > 4) &&
    !within(mentions, gap).some(({ kind }) => kind === "price") &&
    !words.slice(gap.first, Math.max(gap.first, gap.next)).some(({ text, gap }, at, all) =>
      text === ":" ? (all[at + 1]?.gap ?? 1) > 0 : text === "-" && gap > 0
    );
}

/** Whether a datum is the end of its ride or its stay that a time or a date is given as. */
export function isOfItsEnd(
  mention: Mention,
  clause: Clause,
  { ride, stay }: { ride?: End; stay?: End },
): (datum: Datum) => boolean {
  const isOfRide = isOfItsRide(mention, clause);
  return (datum) => {
    const end = isHotel(datum.subject) ? stay : ride;
    return (!end || !datum.role || datum.role === end) && isOfRide(datum);
  };
}

/** Whether a datum is of the way, the flight and the place that the value is written with. */
export function isOfItsRide(mention: Mention, clause: Clause): (datum: Datum) => boolean {
  const { sentence, mentions } = clause;
  const piece = pieceOf(sentence, mention);
  const way = wayOf(mention, clause);
  const numbers = ofKind(mentions, "number");
  const number = numbers.findLast(({ first }) => first < mention.first);
  const isAlone = number && mentions[mentions.indexOf(number) - 1]?.kind !== "number" &&
    !hasCue(LAYOVER, sentence.words, { first: number.next, next: piece.next });
  const end = endOf(mention, sentence, false);
  const stations = saysOf(sentence, mention, LAYOVER) ? [] : beside(sentence, mention, "station");
  const places = dataIn(stations, "station").filter(({ role }) => role === end);
  return (datum) => {
    const own = ({ subject }: Datum): boolean => subject === datum.subject;
    const named = isAlone ? number.data.find(own) : undefined;
    const leg = way ?? (named?.leg || undefined);
    if (leg !== undefined && (datum.leg ?? leg) !== leg) return false;
    if (datum.ride === undefined) return true;
    if (places.some(own)) return places.some((place) => own(place) && place.ride === datum.ride);
    // The first flight's number may stand for the whole journey.
    return named?.ride === undefined || named.leg !== datum.leg || named.ride === datum.ride ||
      (named.ride === 0 && numbers.length === 1 && datum.role === "arrival");
  };
}

/** 0 for the way there and 1 for the way back, by its own piece, its column, or the last word for one before it. */
function wayOf(mention: Mention, clause: Clause): number | undefined {
  const { words } = clause.sentence;
  const piece = pieceOf(clause.sentence, mention);
  const isBracketed = textAt(words, piece.first) === "(" || mention.kind === "duration";
  const way = [
    textAt(words, mention.first - 1) === "the" ? WAY(words, mention.next) : undefined,
    cuesIn(WAY, words, { first: piece.first, next: mention.first }).at(-1),
    cuesIn(WAY, words, { first: mention.next, next: piece.next })[0],
    cuesIn(WAY, words, labelOf(words, mention.first))[0],
    isBracketed && clause.block.form !== "row"
      ? cuesIn(WAY, words, { first: Math.max(clause.first, piece.first - 12), next: piece.first }).at(-1)
      : undefined,
  ].find((cue) => cue !== undefined)?.value;
  return way === undefined || way === "both" ? undefined : Number(way);
}
