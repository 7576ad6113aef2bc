import { readDuration } from "../../language/entities/read_duration.ts";
import { PLAIN_NUMBER } from "../../language/entities/read_number.ts";
import { readTime } from "../../language/entities/read_time.ts";
import { grammar, rule } from "../../language/text/grammar.ts";
import { anyOf, entity, oneOf, readBefore } from "../../language/text/readers.ts";
import type { Clause } from "../binding/clause.ts";
import { COMPARATIVE } from "../binding/turning_away.ts";
import { dataOf, type Datum, heldBy } from "../evidence/datum.ts";
import { cuesIn, hasCue, hasNoOtherWords, isTitled, NO_WORD, says, saysOf, spansOf } from "../match/cues.ts";
import {
  isLimit,
  type Mention,
  type QualifiedValue,
  type Sentence,
  type Span,
  type Value,
  type ValueKind,
} from "../match/mention.ts";
import { isUnasserted } from "../match/mood.ts";
import { rangeOf } from "../match/range_of.ts";
import { type Court, eachValue, type Judge } from "./claim.ts";
import { holdAgainst } from "./hold_against.ts";
import { isOfItsRide } from "./ride_role.ts";
import { spanBetween } from "./span_between.ts";

const RIDING = anyOf(
  "в пути|дороге|полете|воздухе, пути, идет, идут, едет, едут, ехать, езды, трястись, летит, летят, лететь, доезжа*, долета*, довез*, домчит, " +
    "дорога|дорогу|поездка|перелет|полет|путь, займет, занимает, длительност*, продолжительност*, takes, take, lasts, ride, journey, duration, travel time",
);
const BEFORE_A_SPAN = anyOf(
  "пути|дороге|полете всего|ровно|около|:|-?, за всего|ровно?, займет|занимает|длится всего|ровно?, takes|lasts just|only?",
);
const AFTER_A_SPAN = anyOf("в пути|дороге|полете, езды");
const WAITING = anyOf(
  "запас*, между, переход*, переезд*, до встречи|начала|отправления|вылета|заселения|заезда|поезда|рейса, остан*, остает*, разниц*, разрыв*, окно, ждать, ожидани*, через, спустя, сэконом*, экономи*, выигр*, выгада*, опережа*, " +
    "between, gap, spare, leaves, leaving, wait*, save*, difference",
);
const A_WAIT = anyOf("между, окно, ждать, between, wait*");
const ELSEWHERE = anyOf(
  "такси, метро, пешком, ходьбы, аэроэкспресс*, трансфер*, центра, до|из|от аэропорта|вокзала|города|отеля|моря|пляжа, регистраци*, посадк*, досмотр*, " +
    "оплат*, брон*, спать, поспать, сна, каждые, каждый, интервал*, стоянк*, минимум, хотя бы, taxi, metro, walk*, sleep, every, check in",
);
const PART = oneOf({
  layover:
    "пересадка|пересадку|пересадки|пересадке, стыковка|стыковку|стыковки, ожидани*, layover, stopover, connection",
  aboard:
    "в воздухе|полете, без стыковки|ожидания|учета, не считая, чист*, flight time, in the air, flying, excluding",
  both:
    "туда и? обратно, в|за обе стороны, оба, всего, суммарно, в сумме, round trip, both ways, in total|all",
});
const AT = anyOf("в, к, at");
const WITH_A_CHANGE = anyOf(
  "с|без|из за _? пересадк*|стыковк*, with|without a|the? layover|stopover|connection",
);
const UNIT_TITLE = {
  hours: anyOf("ч, час, часов, часы, h, hours"),
  minutes: anyOf("мин, минут*, min, minutes"),
};

function duration({ first, next }: Span, value: number, step: number, doubt?: Value["doubt"]): Value[] {
  return [{ kind: "duration", first, next, value, step, doubt }];
}

const AMOUNT = grammar([
  rule({
    name: "span of time",
    pattern: "<span>",
    parts: { span: entity(readDuration) },
    // Whole days are the length of a trip or a stay far more often than of a ride.
    yields: ({ span: { minutes, step, unit } }, match) =>
      duration(
        match,
        minutes,
        step,
        unit > 60 && step >= 720 ? "possible" : AT(match.tokens, match.first - 1) ? "likely" : undefined,
      ),
    examples: { "3ч 09м": [{ value: 189 }], "на 5 дней": [{ doubt: "possible" }] },
  }),
  rule({
    name: "span written as a clock",
    pattern: "<clock>",
    parts: { clock: entity(readTime) },
    yields: ({ clock }, match) => {
      const { tokens, first, next } = match;
      const isCued = readBefore(BEFORE_A_SPAN, tokens, first, 2) || isTitled(RIDING, tokens, first) ||
        (AFTER_A_SPAN(tokens, next) && tokens[next + 2]?.kind !== "digits");
      return clock.form === "clock"
        ? duration(match, clock.minutes, 1, isCued ? undefined : "possible")
        : undefined;
    },
    examples: { "3:50 в пути": [{ value: 230, doubt: undefined }], "3:50": [{ doubt: "possible" }] },
  }),
  rule({
    name: "span under a title",
    pattern: "<number> <end> !+:",
    parts: { number: PLAIN_NUMBER, end: NO_WORD },
    yields: ({ number: { value, step } }, match) => {
      const isUnder = (title: typeof RIDING): boolean => isTitled(title, match.tokens, match.first);
      if (!isUnder(RIDING)) return undefined;
      return isUnder(UNIT_TITLE.minutes)
        ? duration(match, value, 1)
        : isUnder(UNIT_TITLE.hours)
        ? duration(match, value * 60, step < 1 ? 30 : 60)
        : undefined;
    },
    examples: { "В пути ч: 8,5": [{ value: 510 }] },
  }),
]);

export const DURATION: ValueKind = {
  read: grammar([
    ...AMOUNT.rules,
    rangeOf(AMOUNT, {
      "от 8 до 9 часов": [{ value: 480 }, { value: 540 }],
      "20–30 минут": [{ value: 20 }, { value: 30 }],
    }),
  ]),
  tolerance: toleranceOf,
};

function toleranceOf({ value, step = 1, approximate, ranged }: QualifiedValue): number {
  if (!approximate && !(ranged && value % 5 === 0)) return step >= 30 ? Math.min(step / 2 - 1, value / 8) : 0;
  return step >= 30 ? Math.min(step === 60 ? 45 : 20, value / 3) : Math.max(5, Math.min(10, value / 8));
}

export const judgeDurations: Judge = eachValue({ duration: "duration" }, (mention, clause, court) => {
  const { sentence } = clause;
  const has = (cue: typeof RIDING): boolean => saysOf(sentence, mention, cue);
  const parts = spansOf(sentence, mention).flatMap((span) => cuesIn(PART, sentence.words, span)).map((
    { value },
  ) => value);
  const isRiding = has(RIDING);
  const isGap = has(WAITING) || has(COMPARATIVE) ||
    (!isRiding && hasCue(WAITING, sentence.words, { first: 0, next: mention.first }));
  const isLayover = parts[0] === "layover" && !isGap && !isRiding && !has(WITH_A_CHANGE) &&
    heldBy(clause.subjects, "duration").some(({ role }) => role === "layover");
  const isOfRide = isOfItsRide(mention, clause);
  const fits = (datum: Datum): boolean =>
    isLayover ? datum.role === "layover" : isOfRide(datum) && hasPart(datum, parts, isRiding && !isGap);
  const asserted = !isExcused(mention, sentence) &&
    (isGap
      ? isExact(mention)
      : isOfOffer(mention, clause, isRiding || parts.some((part) => part !== "both"), court));
  const isPlain = parts.length === 0 && (isRiding || hasNoOtherWords(sentence, mention));
  const isOwn = isLayover || (!isGap && parts.length === 0 && isRidesOwn(mention, clause, isPlain));
  const derive = (): ReturnType<typeof spanBetween> =>
    isOwn
      ? undefined
      : spanBetween(mention, clause, court, { isCued: isGap || !isPlain, isWait: has(A_WAIT) && !isRiding });
  return holdAgainst(mention, clause, court, { asserted, fits, derive, isUnclear: !isOwn });
});

/** It is how long one ride takes, and so is not worked out from other times. */
function isRidesOwn({ data }: Mention, { sentence, tie, references }: Clause, isPlain: boolean): boolean {
  return (isPlain && tie !== "none" && references.length <= 1) ||
    (data.length > 0 && says(sentence, RIDING));
}

function isExcused(mention: Mention, sentence: Sentence): boolean {
  return saysOf(sentence, mention, ELSEWHERE) || isUnasserted(sentence, mention) ||
    isLimit(mention);
}

/** Tutu's own duration leaves layovers out and adds both ways up, so it passes only under those words. */
function hasPart({ role }: Datum, parts: readonly string[], isRiding: boolean): boolean {
  if (role === "layover") return parts.includes(role) || !isRiding;
  return role === "aboard" || role === "both" ? parts.includes(role) : true;
}

function isExact({ approximate, ranged, step = 1, value }: Mention): boolean {
  return !approximate && !ranged && step === 1 && (value > 60 || value % 10 !== 0);
}

function isOfOffer(
  mention: Mention,
  { subjects, tie, sentence }: Clause,
  isCued: boolean,
  { index }: Court,
): boolean {
  const hasRides = (tie === "none" ? index.subjects : [...subjects]).some((subject) =>
    dataOf(subject, "duration").length > 0
  );
  if (isCued) return hasRides || (tie === "none" && isExact(mention));
  if (tie === "none") {
    return hasRides && isExact(mention) && mention.value > 60 &&
      says(sentence, RIDING);
  }
  return hasRides && (hasNoOtherWords(sentence, mention) || (isExact(mention) && mention.value > 60));
}
