import { isIsoDate } from "../../language/calendar.ts";
import { type DateReading, readDate, readDay } from "../../language/entities/read_date.ts";
import { readTime } from "../../language/entities/read_time.ts";
import { grammar, rule } from "../../language/text/grammar.ts";
import { ahead, anyOf, either, entity, token } from "../../language/text/readers.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { type Clause, isListed, isOfHotel, ownReferences } from "../binding/clause.ts";
import { DOMAIN_NOUN } from "../binding/turning_away.ts";
import { dataOf, dateValue, type Datum, isRide, type Subject } from "../evidence/datum.ts";
import { valuesNear } from "../evidence/evidence_index.ts";
import { ADDRESS, isSetOff, NO_WORD, pieceOf, says, saysOf } from "../match/cues.ts";
import {
  isLimit,
  leadsIn,
  type Mention,
  ofKind,
  type Span,
  type Value,
  type ValueKind,
} from "../match/mention.ts";
import { isAside, isProposal } from "../match/mood.ts";
import { type Court, eachValue, type Judge } from "./claim.ts";
import { isDeadline } from "./deadline.ts";
import { holdAgainst, wasSaid } from "./hold_against.ts";
import { type End, endOf, isOfItsEnd, OTHER_EVENT } from "./ride_role.ts";
import { pairedEnd } from "./time.ts";

const FULL = entity(readDate);
const DAY = entity(readDay);
const DAY_LINK = anyOf("-, по, на, до, и, или, to, and, or, →");
const SPAN_LINK = anyOf("-, по, to, →");
const AFTER_A_DAY = anyOf("at, as, in, too, instead, though, but, for, with, from");
const TIME_LINKS: ReadonlySet<string> = new Set(["в", "at", "on", "уже", "("]);
const BY_THEN = anyOf("уже|еще, это|но|то есть? уже|еще, already|still on?");
const NIGHT = anyOf("ночь с|на?, night of");
const UNSEARCHED = anyOf("отдельно, можно, пока, еще не, нужно, надо, потом, yet");
const FOUND = anyOf("нашл*, нашел*, найден*, подход*, цены, found");
/** The day follows from the traveller's plans, and may be yet to be searched. */
const WORKED_OUT = anyOf("тогда, значит, получается, то есть, итак, остал*, остает*, дальше, then, so, next");
const COMPARATIVE_DAY = anyOf("чем, против, как и?, тоже, также, вместо, than, same, as");
/** A day with no month has a value under this. */
const FIRST_OF_JANUARY = 101;

function date(
  { first, next }: Span,
  { day, month }: Pick<DateReading, "day" | "month">,
  doubt?: Value["doubt"],
): Value {
  return { kind: "date", first, next, value: month * 100 + day, doubt };
}

export const DATE: ValueKind = {
  read: grammar([
    rule({
      name: "date",
      pattern: "<date>",
      parts: { date: FULL },
      notAfter: ADDRESS,
      yields: ({ date: read }, match) => {
        const [day, mark, month] = [0, 1, 2].map((at) => textAt(match.tokens, match.first + at));
        if (read.form !== "short") return [date(match, read)];
        const isPadded = day!.length === 2 && month!.length === 2 && (mark === "." || month !== "10");
        return month!.length === 2 ? [date(match, read, isPadded ? "likely" : "possible")] : undefined;
      },
      examples: {
        "25 августа": [{ value: 825 }],
        "25.08": [{ doubt: "likely" }],
        "9.02": [{ doubt: "possible" }],
        "8/10": [{ doubt: "possible" }],
      },
    }),
    rule({
      name: "two days of a month",
      pattern: "<day> <link> <date>",
      parts: { day: DAY, link: DAY_LINK, date: FULL },
      yields: ({ day, date: last }, { tokens, first, at }) =>
        /^\d\d?$/.test(textAt(tokens, first)) && day.day < last.day && last.form === "named"
          ? [date(at.day, { ...last, day: day.day }), date(at.date, last)]
          : undefined,
      examples: {
        "1–3 сентября": [{ value: 901 }, { value: 903 }],
        "с 25 на 26 августа": [{ value: 825 }, { value: 826 }],
        "024М на 31 января": undefined,
      },
    }),
    rule({
      name: "a month and two days",
      pattern: "<date> +- !<time> !<date> <day>",
      parts: { date: FULL, day: DAY, time: entity(readTime) },
      yields: ({ date: first, day }, match) =>
        match.tokens[match.first]!.kind === "word" && day.day > first.day
          ? [
            date({ first: match.first, next: first.next }, first),
            date(match.at.day, { ...first, day: day.day }),
          ]
          : undefined,
      examples: { "Sep 1–3": [{ value: 901 }, { value: 903 }] },
    }),
    rule({
      name: "day with no month",
      pattern: ["<digits> +- +го|е", "the <digits> +st|nd|rd|th <end>"],
      parts: { digits: token("digits", /^[1-3]?\d$/), end: either(NO_WORD, ahead(AFTER_A_DAY)) },
      yields: (
        { digits },
        { next, at },
      ) => [date({ first: at.digits.first, next }, { day: Number(digits), month: 0 })],
      examples: {
        "утром 30-го": [{ value: 30 }],
        "on the 13th.": [{ value: 13 }],
        "the 2nd floor": undefined,
      },
    }),
  ]),
  find: ({ value }, index) =>
    value < FIRST_OF_JANUARY
      ? (index.values.get("date") ?? []).filter((datum) => datum.value % 100 === value)
      : valuesNear(index, "date", value, 0),
};

/** "9/11" is the 11th of September where the results hold that day, and not the 9th of November. */
export const MONTH_FIRST_DATE: ValueKind = {
  read: grammar([rule({
    name: "month before the day",
    pattern: "<month> +/ +<day>",
    parts: { month: token("digits", /^(?:0?\d|1[012])$/), day: token("digits", /^\d\d$/) },
    yields: ({ month, day }, match) => [date(match, { month: Number(month), day: Number(day) }, "possible")],
    examples: { "8/25": [{ value: 825 }] },
  })]),
};

export const judgeDates: Judge = eachValue({ date: "date" }, (mention, clause, court) => {
  if (isDeadline(mention, clause)) return undefined;
  const moments = momentsBeside(mention, clause);
  const ride = endOf(mention, clause.sentence, false);
  const stay = endOf(mention, clause.sentence, true) ?? endOfSpan(mention, clause);
  const isOfEnd = isOfItsEnd(mention, clause, { ride, stay });
  const fits = (datum: Datum): boolean =>
    datum.role !== "deadline" &&
    (moments.length > 0 ? moments.some(({ text }) => dateValue(text!) === datum.value) : isOfEnd(datum));
  const asserted = moments.length > 0 || isPricedDay(mention, clause) ||
    isAsserted(mention, clause, isOfHotel(clause) ? stay : ride, court);
  return holdAgainst(mention, clause, court, { asserted, fits });
});

/** A date that is written with a time of the offer is the date of that time, or of either end of «19:20–08:05». */
function momentsBeside(mention: Mention, clause: Clause): Datum[] {
  const { words } = clause.sentence;
  const times = ofKind(clause.mentions, "time");
  const joins = (from: number, to: number): boolean => {
    const mayBeComma = isListed(clause.block) && to - from === 1 && to > mention.first;
    return to >= from &&
      words.slice(from, to).every(({ text }) => TIME_LINKS.has(text) || (mayBeComma && text === ","));
  };
  const after = times.find(({ first }) => joins(mention.next, first));
  const before = after
    ? undefined
    : times.find((time) => joins(time.next, mention.first) || isAfterthought(mention, time, clause));
  const pair = before && pairedEnd(before, clause) === "arrival" ? [times[times.indexOf(before) - 1]] : [];
  if (saysOf(clause.sentence, mention, NIGHT)) return [];
  return [after, before, ...pair].flatMap((time) => time?.data ?? [])
    .filter(({ subject, text }) =>
      clause.subjects.has(subject) && isRide(subject) && (text?.length ?? 0) >= 16
    );
}

/** «Прибывает в 00:30, уже 26 августа.» */
function isAfterthought(day: Mention, time: Mention, { sentence }: Clause): boolean {
  const { words } = sentence;
  const first = time.next + Number(words[time.next]?.kind === "mark");
  return BY_THEN(words, first)?.next === day.first && endOf(time, sentence, false) === "arrival" &&
    words.slice(day.next, pieceOf(sentence, day).next).every(({ kind }) => kind === "mark");
}

/** «Дешевле всего 10 января: от 1 482 ₽», where that day of the route was searched too, and the price is of another. */
function isPricedDay(mention: Mention, { tie, mentions, subjects, sentence }: Clause): boolean {
  const ends = (subject: Subject): string =>
    dataOf(subject, "city").slice(0, 2).map(({ text }) => text).join();
  const isSameWay = ({ subject, role }: Datum): boolean =>
    role === "departure" &&
    [...subjects].some((own) => isRide(own) && own.domain === subject.domain && ends(own) === ends(subject));
  return tie === "values" && ofKind(mentions, "date").length === 1 &&
    ofKind(mentions, "price").length === 1 && mention.data.some(isSameWay) &&
    !isProposal(sentence) &&
    !says(sentence, COMPARATIVE_DAY);
}

/** «С 11 по 14 сентября» of a hotel are its check-in and its check-out. */
function endOfSpan(mention: Mention, { sentence: { words }, mentions }: Clause): End | undefined {
  const isLinked = (a?: Mention, b?: Mention): boolean =>
    a?.kind === "date" && b?.kind === "date" && SPAN_LINK(words, a.next)?.next === b.first;
  const at = mentions.indexOf(mention);
  return isLinked(mention, mentions[at + 1])
    ? "departure"
    : isLinked(mentions[at - 1], mention)
    ? "arrival"
    : undefined;
}

function isAsserted(mention: Mention, clause: Clause, end: End | undefined, court: Court): boolean {
  const { sentence, tie } = clause;
  const piece = pieceOf(sentence, mention);
  const isOfOtherDay = [OTHER_EVENT, NIGHT, UNSEARCHED].some((cue) => saysOf(sentence, mention, cue));
  if (isOfOtherDay || isAside(sentence, mention) || isLimit(mention)) return false;
  const isBeside = tie !== "none" &&
    (isListed(clause.block) ||
      ownReferences(clause).some((reference) => pieceOf(sentence, reference) === piece));
  if (tie !== "none" && end !== undefined) {
    return isBeside || mention.data.length === 0 ||
      mention.data.some(({ subject }) => clause.subjects.has(subject));
  }
  return isNew(mention, court) && reportsOffers(clause) &&
    ((isBeside && !isOfHotel(clause)) || !isInsideStay(mention, clause, court));
}

/** A full date that no result, search or traveller has given. */
function isNew(mention: Mention, court: Court): boolean {
  return mention.value >= FIRST_OF_JANUARY && mention.data.length === 0 && court.evidence.length > 0 &&
    !wasSaid(mention, court) && !wasSearched(mention, court);
}

function wasSearched({ value }: Mention, { index }: Court): boolean {
  return index.results.some((result) =>
    Object.values(result.arguments).some((one) =>
      typeof one === "string" && isIsoDate(one) && dateValue(one) === value
    )
  );
}

/** A title over offers, or a sentence with an offer's name, price or link, or with a word of finding. */
function reportsOffers({ sentence, block, tie }: Clause): boolean {
  const isTitle = block.form === "heading" || block.form === "header" || leadsIn(sentence) ||
    isSetOff(sentence);
  const hasOffer = tie === "named" ||
    ofKind(sentence.mentions, "price", "link").some(({ data }) => data.length > 0);
  return !says(sentence, WORKED_OUT) &&
    (isTitle || hasOffer || [FOUND, DOMAIN_NOUN].some((cue) => says(sentence, cue)));
}

/** A day between a check-in and its check-out may be spoken of for any reason, though not as an end of the stay. */
function isInsideStay(mention: Mention, clause: Clause, { index }: Court): boolean {
  return !endOfSpan(mention, clause) && index.results.some(({ search }) => {
    const [from, to] = [search?.date, search?.returnDate].map((day) => dateValue(day ?? ""));
    return search?.domain === "hotels" && mention.value > from! && mention.value < to!;
  });
}
