/** Which end of which ride a time, a date, a station or a duration is said to be of. */
import { anyOf, oneOf } from "../../language/text/readers.ts";
import type { Clause } from "../binding/clause.ts";
import type { Datum } from "../evidence/datum.ts";
import { cuesIn, labelOf, pieceOf } from "../match/cues.ts";
import { type Mention, type Sentence, type Span, within } from "../match/mention.ts";

export type End = "departure" | "arrival";

const MOVEMENT = oneOf({
  departure:
    "отправ*, отпр, вылет*, взлет*, выезд*, выезж*, выеха*, выед*, уход*, уйд*, уезж*, уеха*, уед*, улет*, отход*, отъезд*, " +
    "выходит, стартует, трога*, sets|set off, depart*, dep, leave, leaves, leaving, takes off",
  arrival:
    "прибы*, прибуд*, приб, прилет*, приход*, придет, придете, приезд*, приезжа*, приед*, приеха*, приземл*, садится, на месте, " +
    "будете, будешь, окажетесь, доставит, привоз*, привез*, arriv*, arr, reach*, lands, landing, puts you in, gets|get|getting in|into|to|you, pulls|pull in|into",
});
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
const LAYOVER = anyOf("пересадк*, стыковк*, layover, connection, stopover");

/** The verb or the header that a value stands under. A verb between two values of a kind is the later one's. */
export function endOf(mention: Mention, sentence: Sentence, isStay: boolean): End | undefined {
  const { words } = sentence;
  const cue = isStay ? STAY_END : MOVEMENT;
  const piece = pieceOf(sentence, mention);
  const alike = within(sentence.mentions, piece).filter(({ kind }) => kind === mention.kind);
  const [before, after] = [alike[alike.indexOf(mention) - 1], alike[alike.indexOf(mention) + 1]];
  const only = (span: Span | undefined, inLabel = false): End | undefined => {
    const ends = new Set(
      cuesIn(cue, words, span).filter(({ first }) => words[first]!.label === inLabel).map(({ value }) =>
        value
      ),
    );
    return ends.size === 1 ? [...ends][0] : undefined;
  };
  return only({ first: before?.next ?? piece.first, next: mention.first }) ??
    (after ? undefined : only({ first: mention.next, next: Math.min(piece.next, mention.next + 4) })) ??
    (before ? undefined : only(labelOf(words, mention.first), true));
}

/** Whether a datum is of the way and of the flight that the value is written after. */
export function isOfItsRide(mention: Mention, { sentence, mentions }: Clause): (datum: Datum) => boolean {
  const { words } = sentence;
  const piece = pieceOf(sentence, mention);
  const ways = [
    ...cuesIn(WAY, words, labelOf(words, mention.first)),
    ...cuesIn(WAY, words, { first: piece.first, next: mention.first }),
  ];
  const way = ways.at(-1)?.value;
  const numbers = mentions.filter(({ kind }) => kind === "number");
  const number = numbers.findLast(({ first }) => first < mention.first);
  const followsOne = number &&
    !numbers.some((other) =>
      other !== number && within(mentions, { first: other.next, next: mention.first }).every(({ kind }) =>
        kind === "number"
      ) && other.first < number.first
    );
  const waits = cuesIn(LAYOVER, words, { first: number?.next ?? 0, next: piece.next }).length > 0;
  return (datum) => {
    if (datum.leg !== undefined && way !== undefined && way !== "both" && datum.leg !== Number(way)) {
      return false;
    }
    const named = followsOne && !waits
      ? number.data.find(({ subject }) => subject === datum.subject)
      : undefined;
    if (named?.ride === undefined || datum.ride === undefined || named.leg !== datum.leg) return true;
    // The first flight's number may stand for the whole journey.
    return named.ride === datum.ride ||
      (named.ride === 0 && numbers.length === 1 && datum.role === "arrival");
  };
}
