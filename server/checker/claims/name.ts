/** A hotel, a carrier, a named train, a station or a city that a result holds or that is well known. */
import { anyOf, oneOf, readBefore } from "../../language/text/readers.ts";
import { type Clause, isListed, isOfRide, ownReferences } from "../binding/clause.ts";
import { OPERATOR } from "../binding/turning_away.ts";
import type { Datum } from "../evidence/datum.ts";
import { beside, cuesIn, hasCue, hasNoOtherWords, pieceOf, saysOf } from "../match/cues.ts";
import { dataIn, type Mention, ofKind, type Sentence, type Span, within } from "../match/mention.ts";
import { isAside } from "../match/mood.ts";
import { type Court, eachValue, type Judge, type Verdict } from "./claim.ts";
import { confirmed, holdAgainst, wasSaid } from "./hold_against.ts";
import { type End, endOf } from "./ride_role.ts";

const PREPOSITION = oneOf({
  departure: "с|со|из|от аэропорта|вокзала|автовокзала|станции? «?, from",
  arrival: "на|в аэропорт|вокзал|автовокзал|станцию? «?, into, to, at",
});
const BOARDING = anyOf("посадка на|в|у автовокзале|вокзале?");
/** «После приезда на Курский» is of the ride before this one. */
const OTHER_RIDE = anyOf("после|перед|до приезд~|прибыти~|прилет~|отъезд~|вылет~|отправлени~ на|в|с|со|из");
const FROM_OR_TO = anyOf("от, до");
const NEARBY = anyOf(
  "рядом, возле, около, недалеко, напротив, км, метро, такси, пешком, перей*, перееха*, добира*, добрат*, между, нужен, near, next to",
);

export const judgeNames: Judge = eachValue(
  { hotel: "name", carrier: "name", vehicle: "name", station: "name", city: "name" },
  (mention, clause, court): Verdict | undefined => {
    if (mention.hint) return undefined;
    const { sentence } = clause;
    const isStated = !isAside(sentence, mention) && !readBefore(OTHER_RIDE, sentence.words, mention.first);
    if (mention.kind === "station") return judgeStation(mention, clause, court, isStated);
    if (mention.kind === "city") {
      const isRouted = readBefore(PREPOSITION, sentence.words, mention.first, 1) && clause.tie === "named" &&
        !wasSaid(mention, court);
      return mention.data.length > 0
        ? confirmed(mention, mention.data)
        : holdAgainst(mention, clause, court, { asserted: isStated && Boolean(isRouted) });
    }
    const isBeside = ownReferences(clause).some(({ first, next }) =>
      mention.first <= next + 2 && mention.next >= first - 2
    );
    const hasFigures = ofKind(clause.mentions, "price", "time").length > 0;
    const asserted = isStated &&
      (isBeside || saysOf(sentence, mention, OPERATOR) ||
        (hasFigures && court.evidence.length > 0));
    return holdAgainst(mention, clause, court, { asserted });
  },
);

/** A station is a ride's when a verb of leaving or arriving says so, or when it stands in that ride's row or by its time. */
function judgeStation(
  mention: Mention,
  clause: Clause,
  court: Court,
  isStated: boolean,
): Verdict | undefined {
  const { sentence, tie } = clause;
  const piece = pieceOf(sentence, mention);
  const verb = endOf(mention, sentence, false);
  // The noun may be a part of the station's name.
  const preposition: End | undefined = (readBefore(PREPOSITION, sentence.words, mention.first, 3) ??
    PREPOSITION(sentence.words, mention.first - 1))?.value;
  const isNearby = isLandmark(sentence, piece);
  const end = preposition === verb || (preposition === "departure" && !isNearby) ? preposition : undefined;
  const isRidden = tie === "none"
    ? mention.data.length === 0 && end !== undefined && verb !== undefined && court.evidence.length > 0
    : isOfRide(clause);
  const fits = ({ role }: Datum): boolean => !end || role === end || tie === "none";
  return holdAgainst(mention, clause, court, {
    asserted: (isStated || isBracketedWithTimes(mention, clause)) && isRidden &&
      (end !== undefined || standsWithRide(mention, clause, isNearby)),
    fits,
  });
}

/** «245А (22:30 → 07:29, на Курский)» describes its ride even in a proposal. */
function isBracketedWithTimes(mention: Mention, clause: Clause): boolean {
  const { sentence } = clause;
  const first = sentence.words.slice(0, mention.first).findLastIndex(({ text }) => text === "(");
  return sentence.words[mention.next]?.text === ")" && hasNoOtherWords(sentence, mention) &&
    ownReferences(clause).some(({ next }) => next === first || next === first - 1) &&
    ofKind(within(clause.mentions, { first, next: mention.first }), "time").length > 0;
}

/** In a ride's row or by its time, as its place of boarding, or alone after its times: «22:30 → 07:29, на Курский». */
function standsWithRide(mention: Mention, clause: Clause, isNearby: boolean): boolean {
  const { sentence, tie, subjects } = clause;
  const piece = pieceOf(sentence, mention);
  const times = beside(sentence, mention, "time");
  const isListedWith = tie === "context"
    ? dataIn(times, "time").some(({ subject }) => subjects.has(subject))
    : isListed(clause.block) || times.length > 0;
  const length =
    sentence.words.slice(piece.first + 1, piece.next).filter(({ kind }) => kind !== "mark").length;
  const isBare = tie === "named" && ofKind(clause.mentions, "time").length > 0 &&
    length <= mention.next - mention.first + 1;
  return (isListedWith && !isNearby) || isBare ||
    readBefore(BOARDING, sentence.words, mention.first, 3) !== undefined;
}

/** «Рядом с вокзалом», «от вокзала», but not «летит до 19:10» or «от 2 275 ₽». */
function isLandmark(sentence: Sentence, piece: Span): boolean {
  return hasCue(NEARBY, sentence.words, piece) ||
    cuesIn(FROM_OR_TO, sentence.words, piece).some(({ next }) =>
      !sentence.mentions.some(({ kind, first }) => (kind === "time" || kind === "price") && first === next)
    );
}
