import { readDate } from "../../language/entities/read_date.ts";
import { readCurrency } from "../../language/entities/read_money.ts";
import { readTime, type TimeReading } from "../../language/entities/read_time.ts";
import { grammar, rule } from "../../language/text/grammar.ts";
import { anyOf, entity, readBefore } from "../../language/text/readers.ts";
import { isGlued } from "../../language/text/tokenize.ts";
import { type Clause, isListed, isOfRide, mentionsIn, ownReferences } from "../binding/clause.ts";
import { COMPARATIVE, DOMAIN_NOUN } from "../binding/turning_away.ts";
import { isRide } from "../evidence/datum.ts";
import { beside, hasNoOtherWords, labelOf, pieceOf, saysOf } from "../match/cues.ts";
import {
  dataIn,
  isLimit,
  type Mention,
  ofKind,
  type Span,
  type Value,
  type ValueKind,
} from "../match/mention.ts";
import { isProposal, isUnasserted } from "../match/mood.ts";
import { type Court, eachValue, type Judge, type Place } from "./claim.ts";
import { isDeadline } from "./deadline.ts";
import { holdAgainst } from "./hold_against.ts";
import { type End, endOf, isOfItsEnd, OTHER_EVENT, speaksOfArriving } from "./ride_role.ts";

const CLOCK = entity(readTime);
const AT = anyOf("в, к, с, до, после, около, at, by, from, until, after");
const ARROW = anyOf("→, ->, - >, -, ➡, ➔, ⟶, ⇒, to");
const ROLE_TITLE = anyOf("отправление|прибытие|вылет|прилет|выезд|отпр|приб|departure|arrival :|-|\ue001?");
const LEAVING = anyOf(
  "отправля*|уходит|вылета*|прибыва*|приходит|прилета*|отправление|прибытие|вылет|прилет в|около",
);
const OTHER_ZONE = anyOf(
  "по _? времени, по екатеринбургу|новосибирску|владивостоку|самаре|калининграду, вашему, your time",
);
const SAME_ZONE = anyOf("по московскому|местному времени");
const WAITING = anyOf("пересадк*, стыковк*, ожидани*, окно, окне, между, layover, between");
const UNTIL = anyOf("до");
const FROM = anyOf("из, с, со, от, from");
const IN = anyOf("в, во, на");
const LOCATIVE = /(?:е|ни|ах|ях|ом)$/;
const DAY = 1440;
const FARTHEST_PLACE = 4;

function time({ first, next }: Span, { minutes, form }: TimeReading, doubt?: Value["doubt"]): Value {
  return {
    kind: "time",
    first,
    next,
    value: minutes,
    step: form === "hour" || form === "hours" ? 60 : 1,
    doubt,
  };
}

export const TIME: ValueKind = {
  read: grammar([
    rule({
      name: "two times",
      pattern: "<from> <arrow> <to>",
      parts: { from: CLOCK, arrow: ARROW, to: CLOCK },
      yields: ({ from, to }, { tokens, next, at }) => {
        if (from.form !== to.form || !["clock", "dotted"].includes(from.form) || readCurrency(tokens, next)) {
          return undefined;
        }
        const mayBeDates = from.form === "dotted" && from.minutes % 60 <= 12 && to.minutes % 60 <= 12;
        return [time(at.from, from, mayBeDates ? "possible" : undefined), time(at.to, to)];
      },
      examples: {
        "08:15 → 17:45": [{ value: 495 }, { value: 1065 }],
        "10.09 – 11.09": [{ doubt: "possible" }, {}],
      },
    }),
    rule({
      name: "offset of a zone",
      pattern: "utc|gmt|мск + <offset>",
      parts: { offset: CLOCK },
      yields: () => [],
      examples: { "UTC+03:00": [] },
    }),
    rule({
      name: "clock",
      pattern: "<clock>",
      parts: { clock: CLOCK },
      yields: ({ clock }, match) => {
        const { tokens, first, next } = match;
        if (isGlued(tokens, first) && tokens[first - 1]?.text === "+" || readCurrency(tokens, next)) {
          return undefined;
        }
        const isCued =
          readBefore(clock.form === "clock" || clock.form === "hour" ? AT : LEAVING, tokens, first, 2) ??
            readBefore(ROLE_TITLE, tokens, first, 2);
        const isPlain = clock.form === "clock" || clock.form === "hour" ||
          (clock.form === "dotted" && tokens[first - 1]?.text === "в");
        const mayBeDate = clock.form === "dotted" && readDate(tokens, first) !== undefined;
        return clock.form === "hours" && !isCued
          ? undefined
          : [time(match, clock, isCued && !mayBeDate ? undefined : isPlain ? "likely" : "possible")];
      },
      examples: {
        "в 8:47": [{ value: 527, doubt: undefined }],
        "3:50": [{ doubt: "likely" }],
        "уходит в 19 ч 20 мин": [{ value: 1160 }],
        "8 часов": undefined,
      },
    }),
  ]),
  tolerance: ({ approximate, step = 1 }) => approximate || step > 1 ? 30 : 0,
};

export const judgeTimes: Judge = eachValue({ time: "time" }, (mention, clause, court) => {
  if (isDeadline(mention, clause)) return undefined;
  const ride = pairedEnd(mention, clause) ?? endOf(mention, clause.sentence, false) ??
    endByPlace(mention, clause) ?? endByCustom(mention, clause, court);
  const stay = endOf(mention, clause.sentence, true);
  const isStay = stay !== undefined && court.index.domains.has("hotel") && !(ride && isOfRide(clause));
  return holdAgainst(mention, clause, court, {
    asserted: !isExcused(mention, clause) && (isStay || isOfARide(mention, clause, ride)),
    fits: isOfItsEnd(mention, clause, { ride, stay }),
    derive: () => shifted(mention, clause),
  });
});

/** «08:15 → 17:45», also with a place or a date on either side of the arrow. A dash must join the two directly. */
export function pairedEnd(mention: Mention, { sentence, subjects }: Clause): End | undefined {
  const { words } = sentence;
  if (saysOf(sentence, mention, WAITING)) return undefined;
  const times = ofKind(sentence.mentions, "time");
  const isLinked = (a?: Mention, b?: Mention): boolean =>
    a !== undefined && b !== undefined && pieceOf(sentence, a) === pieceOf(sentence, b) &&
    (words.slice(a.next, b.first).some(({ text }, at, gap) =>
      ARROW(gap, at) && (gap.length === 1 || (text !== "-" && text !== "to"))
    ) ||
      (UNTIL(words, a.next)?.next === b.first &&
        [...a.data, ...b.data].some(({ role, subject }) =>
          role && isRide(subject) && subjects.has(subject)
        )));
  const at = times.indexOf(mention);
  const [ends, starts] = [isLinked(times[at - 1], mention), isLinked(mention, times[at + 1])];
  return ends === starts ? undefined : ends ? "arrival" : "departure";
}

/** «В 19:45 из Саларьева», «в Питере в 07:15»: the place says which end it is, where the results agree. */
function endByPlace(mention: Mention, { sentence, subjects }: Clause): End | undefined {
  const { words } = sentence;
  const [place, other] = beside(sentence, mention, "station", "city");
  const isAlone = !other && beside(sentence, mention, "time").length === 1;
  if (!place || !isAlone || words[mention.first - 1]?.text === "на") return undefined;
  if (Math.max(mention.first - place.next, place.first - mention.next) > FARTHEST_PLACE) return undefined;
  const end = FROM(words, place.first - 1)
    ? "departure"
    : IN(words, place.first - 1) && LOCATIVE.test(words[place.first]!.text)
    ? "arrival"
    : undefined;
  const roles = place.data.filter(({ subject }) => subjects.has(subject)).map(({ role }) => role);
  return roles.length > 0 && roles.every((role) => role === end) ? end : undefined;
}

/** A ride that is listed with one bare time is listed by its departure, unless anything near speaks of arriving. */
function endByCustom(mention: Mention, clause: Clause, { turns }: Court): End | undefined {
  const { sentence, block, tie } = clause;
  const isAlone = ofKind(clause.mentions, "time").length === 1 && !labelOf(sentence.words, mention.first) &&
    hasNoOtherWords(sentence, mention) && beside(sentence, mention, "station", "city").length === 0;
  const around = [...block.sentences, ...block.parent?.sentences ?? [], ...turns.at(-1) ?? []];
  return tie === "named" && isListed(block) && isAlone && !around.some(speaksOfArriving)
    ? "departure"
    : undefined;
}

/** It is denied or advised, or is of a zone that the results do not use. */
function isExcused(mention: Mention, { sentence }: Clause): boolean {
  return isUnasserted(sentence, mention) ||
    (saysOf(sentence, mention, OTHER_ZONE) && !saysOf(sentence, mention, SAME_ZONE));
}

function isOfARide(mention: Mention, clause: Clause, end: End | undefined): boolean {
  const { sentence } = clause;
  const isMargin = !end && saysOf(sentence, mention, COMPARATIVE) &&
    sentence.words[mention.first - 1]?.text === "на";
  if (isMargin || isWindow(mention, clause)) return false;
  return namesRide(mention, clause) ||
    (!saysOf(sentence, mention, OTHER_EVENT) && (end !== undefined || standsAlone(mention, clause)));
}

/** «После 19:00», or round hours that are proposed or span a part of the day. */
function isWindow(mention: Mention, clause: Clause): boolean {
  const isPaired = pairedEnd(mention, clause) !== undefined;
  return (isLimit(mention) && !isPaired) ||
    (mention.value % 30 === 0 && clause.tie === "none" && (isPaired || isProposal(clause.sentence)));
}

/** «Поезд в 19:20», «112М в 19:20». */
function namesRide(mention: Mention, clause: Clause): boolean {
  const { words } = clause.sentence;
  const before = mention.first - 1;
  const noun = readBefore(DOMAIN_NOUN, words, before, 1);
  return ["в", "at"].includes(words[before]?.text ?? "") && !mention.approximate &&
    ((noun !== undefined && noun.value !== "hotel") ||
      ownReferences(clause).some(({ next }) => next === before || next === before - 1));
}

/** Beside an offer, a time with no words of its own is that offer's. So is one that no person would name as a plan. */
function standsAlone(mention: Mention, clause: Clause): boolean {
  const { sentence, tie, block } = clause;
  const isOdd = mention.value % 15 !== 0;
  const isAmongRides = isListed(block) || mention.value % 5 !== 0 ||
    dataIn(sentence.mentions, "time").length > 0;
  const hasRide = tie === "none" ? isAmongRides && isOdd : isOfRide(clause);
  return hasRide && !mention.approximate && (isOdd || hasNoOtherWords(sentence, mention));
}

/** «За 5 минут до отхода, то есть в 22:35». */
function shifted({ value }: Mention, { block, sentence }: Clause): readonly Place[] | undefined {
  const spans = ofKind(sentence.mentions, "duration").filter(({ data }) => data.length === 0);
  const from = dataIn(mentionsIn(block.clauses), "time").find((time) =>
    spans.some((span) => [1, -1].some((sign) => (time.value + sign * span.value + DAY) % DAY === value))
  );
  return from && [from];
}
