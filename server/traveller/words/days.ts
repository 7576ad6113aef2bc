/** The words for a day or a period, before anything is known of the trip. */
import { readDate, readDay } from "../../language/entities/read_date.ts";
import { readCount } from "../../language/entities/read_number.ts";
import { MONTH_WORDS, monthOf, WEEKDAY_WORDS, weekdayNamed } from "../../language/lexicon/calendar_words.ts";
import { EVENTS, LEG } from "../../language/lexicon/events.ts";
import { type Grammar, grammar, rule } from "../../language/text/grammar.ts";
import type { Reader } from "../../language/text/pattern.ts";
import { initialsOf, type Prefixes, prefixesOf } from "../../language/text/prefix.ts";
import {
  anyOf,
  either,
  entity,
  oneOf,
  openingAs,
  optional,
  refined,
  token,
  valued,
} from "../../language/text/readers.ts";
import { isGlued } from "../../language/text/tokenize.ts";
import { AMOUNT_OF_DAYS } from "./lengths.ts";
import { lookBack } from "./look_back.ts";

export const NEXT_MONTH = 0;
export const NEXT_YEAR = -1;

export type Week = "this" | "next" | "next week" | "after next";

export type Day =
  | { readonly is: "date"; readonly day: number; readonly month?: number; readonly year?: number }
  | { readonly is: "weekday"; readonly week?: Week }
  /** The first to third, or with -1 the last, such weekday of a month. */
  | { readonly is: "nth"; readonly nth: number; readonly month?: number; readonly weekend?: boolean }
  | { readonly is: "from today"; readonly days: readonly number[] }
  /** Counted from the way out where it is said of the way back, and otherwise from today. */
  | { readonly is: "later"; readonly days: readonly number[] }
  /** Counted from the event, or else from the day last named. */
  | { readonly is: "beside"; readonly days: readonly number[] }
  | { readonly is: "week"; readonly week?: Week }
  | { readonly is: "weekend"; readonly week?: Week }
  | { readonly is: "month"; readonly month?: number; readonly week?: Week }
  | { readonly is: "sometime" | "new year" };

export type DayWords = Day & {
  readonly weekday?: number;
  /** The words may as well be about something else: «сейчас», «второго». */
  readonly weak?: boolean;
  /** The words are of the way back by themselves: «одним днём». */
  readonly ends?: boolean;
  /** The days meant, counted from the day named: «накануне 5-го», «числа 10-го». */
  readonly offsets?: readonly number[];
  /** The day meant is such a weekday after the day named or the event, or with -1 the last before it. */
  readonly onward?: { readonly nth: number; readonly weekday: number };
};

function word<T>(opens: Prefixes, read: (text: string) => T | undefined): Reader<T> {
  return openingAs([{ opens }], (tokens, first) => {
    const found = tokens[first];
    // "We'd" is no Wednesday.
    const value = found?.kind === "word" && !(found.text.length === 3 && found.end - found.start > 3)
      ? read(found.text)
      : undefined;
    return value === undefined ? undefined : { value, first, next: first + 1 };
  });
}

const weekday = word(initialsOf(WEEKDAY_WORDS), (text) => weekdayNamed(text, true));
const month = word(prefixesOf(MONTH_WORDS), (text) => text === "may" ? undefined : monthOf(text));
export const date = entity(readDate);
export const day = entity(readDay);
const week = oneOf({
  this: "эт~|ближайш~|текущ~|предстоящ~|грядущ~, this|coming|upcoming",
  next: "следующ*|след|будущ~|той, next",
  "after next": "через одну|одни",
});
const WEEKEND = "выходные|выходных|выходным|выхи|выхах|уикенд*|уикэнд*|викенд*|weekend";
export const UNITS = either(
  anyOf(
    "тыс*|тыщ*|k|т|млн, руб*|р|₽, год*|лет, км|кг|km, балл*|звезд*|*|+, час*|ч, утра|вечера, из 10, / 10, и выше",
  ),
  refined(anyOf("к"), (_, tokens, { first }) => isGlued(tokens, first) || undefined),
);
/** After these «10.05» is a time or a rating. */
const NO_SHORT_DATE = anyOf(
  "в|к|после|около|раньше|позже|at|by, рейтинг*|оценк*|rating|rated _? _?, выше|ниже|от",
);

const from = (...days: number[]): DayWords => ({ is: "from today", days });
const beside = (...days: number[]): DayWords => ({ is: "beside", days });
const holiday = (day: number, month: number): DayWords => ({ is: "date", day, month, weak: true });

const named = valued<DayWords>(
  [
    from(0),
    "сегодня, седня|сення|севодня, сегодняшн* день|дня?, today|tonight, this morning|afternoon|evening",
  ],
  [from(0, 1), "сегодня ночью, сегодня в ночь, этой ночью"],
  [from(1), "завтра, завтро|завра|завтар|зафтра, завтрашн* день|дня?, tomorrow|tomorow|tommorow|tmrw"],
  [from(1, 2), "завтра ночью, завтра в ночь"],
  [from(2), "послезавтр*, после завтра, day after tomorrow"],
  [from(3), "послепослезавтр*, после послезавтра"],
  [from(-1), "вчера, вчерашн*, yesterday"],
  [from(-2), "позавчера, day before yesterday"],
  [
    { ...from(0, 1), weak: true },
    "прямо сейчас|щас, на сейчас, срочно, ближайш~, как можно скорее|быстрее, asap, next train|bus|flight",
  ],
  [
    beside(0),
    "тот|этот|ту же день|вечер|ночь, тем же днем|вечером, того же дня|числа, " +
    `день ${EVENTS}, перв~ день|вечер ${EVENTS}, same day|evening|night`,
  ],
  [
    { ...beside(0, 1), weak: true },
    "вечером|сразу|ночью обратно|назад|домой, обратно|назад|домой вечером|сразу|ночью",
  ],
  [
    { ...beside(0), ends: true },
    `одним днем, управ*|оберн* за один? день, без ночевки, день в день, последн~ день|вечер ${EVENTS}, day trip`,
  ],
  [{ is: "new year" }, "новогодние|новогодних, новый|нового|новому год~, перед новым годом, нг, new year*"],
  [{ ...beside(0, 1), weak: true }, `после ${EVENTS}, after the ${EVENTS}`],
  [
    beside(1),
    "на следующ*|след|другой день|утро, следующим днем|утром|вечером, следующего дня, наутро|назавтра, на утро после, " +
    `на следующ*|другой день|утро после ${EVENTS}, утром после ${EVENTS}, next|following day|morning, day|morning after`,
  ],
  [beside(-1), "накануне, с вечера, с предыдущ* ночи|дня|суток|вечера, ночь перед, day|night|evening before"],
  [holiday(31, 12), "новогодн~ ночь|ночи, канун* нового года, под новый год, до курантов, new years eve"],
  [holiday(6, 1), "сочельник~"],
  [holiday(7, 1), "рождеств~"],
  [holiday(19, 1), "на крещение"],
  [holiday(13, 1), "стар~ нов~ год~"],
  [holiday(14, 2), "день|дня|дню|днем всех? влюбленных, день|дня|дню|днем святого валентина, valentines"],
  [holiday(23, 2), "день|дня|дню|днем защитника"],
  [holiday(8, 3), "женск~ день|дня|дню|днем"],
  [holiday(9, 5), "день|дня|дню|днем победы, victory day"],
  [holiday(12, 6), "день|дня|дню|днем россии"],
  [holiday(4, 11), "день|дня|дню|днем народного? единства"],
  [{ is: "month", month: 1 }, "январские|январских"],
  [{ is: "month", month: 5 }, "майские|майских"],
  [{ is: "month", month: 11 }, "ноябрьские|ноябрьских"],
  [{ is: "month", week: "this" }, "конце|концу|конца|середине месяца, end of the month"],
  [{ is: "week", week: "this" }, "конце|концу|середине недели, на неделе"],
  [
    { is: "sometime" },
    "праздник*, каникул*, летом|зимой|весной|осенью, на лето|зиму|весну|осень, " +
    "на днях, ближайшее время, ближайшие дни, когда нибудь, пасх~, маслениц~, двадцатых|десятых|первых|последних числах, " +
    "holidays, summer|winter|spring|autumn, sometime, easter",
  ],
);

/** «Второй» and «3-й» choose an offer; a day is «второго», «3-е» or «3 числа». */
const DAY_ENDING = /(?:го|ое|ье|^е|му|числ.|st|nd|rd|th)$/;
const SPELT_OUT = /^(?:(?!числ)[а-я]{4,}|[a-z]+)$/;
const ENGLISH_ORDINAL = anyOf("first|second|third");
const COUNTED_THING = anyOf(
  "вариант*|поезда|рейса|вагон*|мест~|этаж*|класс*|отеля|номер*|ребен*|пассажир*|билета|дня|ряд*, option|one|class|floor",
);

const BESIDE_EVENT = valued([1, `после него|нее|этого|${EVENTS}`], [-1, `перед ним|ней|этим|${EVENTS}`]);

const PLAIN_DAY: Grammar<DayWords> = grammar<DayWords>([
  rule({
    name: "a date",
    pattern: "<date>",
    parts: { date },
    yields: ({ date: { day, month, year, form } }, { tokens, first, next }): DayWords | undefined => {
      const isOtherFigure = form === "short" &&
        (lookBack(NO_SHORT_DATE, tokens, first) || UNITS(tokens, next));
      return isOtherFigure ? undefined : { is: "date", day, month, year };
    },
    examples: { "на 25.08": { day: 25, month: 8 }, "в 10.05": undefined, "7.5 тыс": undefined },
  }),
  rule({
    name: "a month, then its day",
    pattern: "<month> <day> !_ !<digits>",
    parts: { month, day, digits: token("mark", /[-:.]/) },
    yields: ({ month, day }): DayWords => ({ is: "date", day: day.day, month }),
    examples: { "сентябрь 3": { day: 3, month: 9 } },
  }),
  rule({
    name: "a date of next year",
    pattern: "<date> следующего года",
    parts: { date },
    yields: ({ date: { day, month } }): DayWords => ({ is: "date", day, month, year: NEXT_YEAR }),
    examples: { "10 августа следующего года": { day: 10 } },
  }),
  rule({
    name: "a day of the next month",
    pattern: "<day> следующего месяца",
    parts: { day },
    yields: ({ day }): DayWords => ({ is: "date", day: day.day, month: NEXT_MONTH }),
    examples: { "25 числа следующего месяца": { day: 25 } },
  }),
  rule({
    name: "a day with no month",
    pattern: ["<day> !<thing>", "числа <bare>"],
    parts: { day, bare: day, thing: COUNTED_THING },
    yields: ({ day, bare }, { tokens, first, next }): DayWords | undefined => {
      if (bare) return month(tokens, next) ? undefined : { is: "date", day: bare.day, offsets: [0, -1, 1] };
      const ending = tokens[next - 1]!.text;
      const isDay = day.ordinal && !ENGLISH_ORDINAL(tokens, first) && DAY_ENDING.test(ending);
      // The first three in words choose an offer as often as a day.
      const weak = day.day <= 3 && SPELT_OUT.test(ending);
      return isDay ? { is: "date", day: day.day, weak } : undefined;
    },
    examples: { "на 25-е": { day: 25 }, "давай второй": undefined, "у второго варианта": undefined },
  }),
  rule({
    name: "a weekday",
    pattern: [
      "<week> <weekday>",
      "<weekday> на|of? <week> недел~|week",
      "<week> недел~|week ,? в|во|on? <weekday>",
      "<weekday>",
    ],
    parts: { week, weekday },
    notAfter: anyOf("прошл~|last, кажд~|every"),
    yields: ({ week, weekday }, { tokens, first, next }): DayWords => ({
      is: "weekday",
      weekday,
      onward: BESIDE_EVENT(tokens, next) && { nth: BESIDE_EVENT(tokens, next)!.value, weekday },
      week: week === "next" && next - first > 2 ? "next week" : week,
    }),
    examples: {
      "в след вторник": { weekday: 2, week: "next" },
      "на следующей неделе в четверг": { week: "next week" },
    },
  }),
  rule({
    name: "not this weekday but the next",
    pattern: "не в эт~ <weekday> ,? а в следующ*",
    parts: { weekday },
    yields: ({ weekday }): DayWords => ({ is: "weekday", weekday, week: "next week" }),
    examples: { "не в эту субботу, а в следующую": { week: "next week" } },
  }),
  rule({
    name: "a weekday in a week",
    pattern: [
      "<weekday> через неделю",
      "через неделю ,? в|во <weekday>",
      "a week from <weekday>",
      "<weekday> after next",
    ],
    parts: { weekday },
    yields: ({ weekday }): DayWords => ({ is: "weekday", weekday, week: "after next" }),
    examples: { "в понедельник через неделю": { weekday: 1 } },
  }),
  rule({
    name: "such a weekday of a month",
    pattern: [
      "<nth> <weekday> of|in? <month>",
      "<nth> <weekday> месяца",
      `<nth> ${WEEKEND} of|in|в? <month>`,
    ],
    parts: {
      nth: valued([1, "перв~|first"], [2, "втор~|second"], [3, "трет*|third"], [-1, "последн~|last"]),
      weekday,
      month,
    },
    yields: ({ nth, weekday, month }): DayWords => ({
      is: "nth",
      nth,
      month,
      weekday: weekday ?? 6,
      weekend: !weekday,
    }),
    examples: { "в последнюю субботу января": { nth: -1, weekday: 6, month: 1 } },
  }),
  rule({
    name: "the last day of a month",
    pattern: "последн~|last день|число|day of? <month>",
    parts: { month },
    yields: ({ month }): DayWords => ({ is: "date", day: 1, month: month % 12 + 1, offsets: [-1] }),
    examples: { "в последний день августа": { day: 1, month: 9, offsets: [-1] } },
  }),
  rule({
    name: "in so many days",
    pattern: ["через|спустя|in <days>", "<days> спустя", "<days> from today|now", "дня|дней через <count>"],
    parts: { days: AMOUNT_OF_DAYS, count: entity(readCount) },
    notAfter: anyOf("check -?"),
    yields: ({ days, count }): DayWords => ({ is: "later", days: days?.days ?? [count.value] }),
    examples: {
      "через две недели": { days: [14] },
      "дня через три": { days: [3] },
      "on check-in day": undefined,
    },
  }),
  rule({
    name: "days before or after the event",
    pattern: [
      `за <days> до|перед !заезд*|${LEG}`,
      "<days> before",
      `через <after> после ${EVENTS}`,
      "через <after> после !_",
      "за <short> !_",
      "дня за <short>",
    ],
    parts: {
      days: AMOUNT_OF_DAYS,
      after: AMOUNT_OF_DAYS,

      short: oneOf({ 1: "день", 2: "пару дней, два", 3: "три" }),
    },
    yields: ({ days, after, short }): DayWords | undefined =>
      days?.unit === "nights" && !days.numbered ? undefined : beside(
        ...after?.days.flatMap((count) => count === 1 ? [1, 2] : count) ??
          (days?.days ?? [Number(short)]).map((count) => -count),
      ),
    examples: {
      "за два дня до свадьбы": { days: [-2] },
      "приехать надо за день": { days: [-1] },
      "за ночь до 5000": undefined,
    },
  }),
  rule({
    name: "a period",
    pattern: [
      "<week> <of>",
      "<month>",
      "in may",
      "<weekend>",
      "на|в <next> !_",
      "не эт~ ,? а? в|на? <next> !_",
    ],
    parts: {
      week,
      of: oneOf({ weekend: WEEKEND, week: "недел~|week", month: "месяц~|month" }),
      month,
      weekend: anyOf(WEEKEND),
      next: anyOf("следующие|следующую"),
    },
    notAfter: anyOf("после, прошл~|last"),
    yields: ({ week, of, month, weekend, next }): DayWords => {
      if (next) return { is: "weekend", week: "next" };
      if (of || weekend) return { is: of ?? "weekend", week };
      return { is: "month", month: month ?? 5 };
    },
    examples: {
      "на следующей неделе": { is: "week", week: "next" },
      "в конце сентября": { is: "month", month: 9 },
    },
  }),
  rule({
    name: "a day in one phrase",
    // The eve of a leg is a night at a hotel, and moves no day.
    pattern: "!<eve> <named>",
    parts: { named, eve: anyOf(`накануне обратн*? ${LEG}, ночь перед обратн*? ${LEG}`) },
    yields: ({ named }) => named,
    examples: {
      "послезавтра": { days: [2] },
      "накануне": { is: "beside", days: [-1] },
      "ночь перед вылетом": undefined,
    },
  }),
]);

const PART = anyOf("вечером|утром|днем|ночью|morning|evening");
const COUNTED_FROM = anyOf("после|перед|after|before");
/** Holidays of several days, as something to count from. */
const HOLIDAYS = valued<DayWords>([holiday(1, 1), "нового года, новым годом, нг, январскими"], [
  holiday(1, 5),
  "майскими",
], [holiday(4, 11), "ноябрьскими"]);

export const DAY: Grammar<DayWords> = grammar<DayWords>([
  rule({
    name: "a day with its weekday",
    pattern: ["<weekday> <part> ,|(? the? <day> )?", "<day> <part> ,|(|-? это? вроде? в|во|on? <weekday> )?"],
    parts: { weekday, part: optional(PART), day: PLAIN_DAY },
    yields: ({ weekday, day }, { tokens, first, next, at }): DayWords | undefined => {
      // In «выходные после 1 сентября, в субботу» the date is only counted from.
      if (at.day.first === first && lookBack(COUNTED_FROM, tokens, first)) return undefined;
      // In «5 сентября, в воскресенье там забег» the weekday opens a clause of its own.
      const opensClause = tokens[at.day.next]?.text === "," && at.day.next < next &&
        tokens[next]?.kind === "word" && !PART(tokens, next);
      return (day.is === "date" || day.is === "from today") && !opensClause
        ? { ...day, weekday, weak: false }
        : undefined;
    },
    examples: { "в пятницу, 12.09": { day: 12, weekday: 5 }, "25 августа (суббота)": { weekday: 6 } },
  }),
  rule({
    name: "a day counted from another",
    pattern: [
      "<shift> <day>",
      "за <before> до <day>",
      "<before> before <day>",
      "через <after> после <day>",
      "<after> after <day>",
    ],
    parts: {
      shift: valued(
        [[-1], "накануне|канун, day before"],
        [[1], "на следующ*|другой день|утро после, day after"],
        [[2, 1], "на второй день после"],
        [[-1, 0], "ночь на"],
        [
          [0, -1, 1, -2, 2],
          "примерно|около|ориентировочно|приблизительно|числа, в районе, где то, around|about",
        ],
      ),
      before: AMOUNT_OF_DAYS,
      after: AMOUNT_OF_DAYS,
      day: either(HOLIDAYS, PLAIN_DAY),
    },
    yields: ({ shift, before, after, day }): DayWords | undefined => {
      const offsets = shift ?? after?.days ?? before.days.map((count) => -count);
      return day.is === "date" || day.is === "weekday" ? { ...day, offsets, weak: false } : undefined;
    },
    examples: {
      "накануне 1 сентября": { offsets: [-1] },
      "за три дня до нового года": { day: 1, offsets: [-3] },
    },
  }),
  rule({
    name: "a weekday counted from a date",
    pattern: "<nth> <weekday> сразу|right? <side> <day>",
    parts: {
      nth: optional(valued([1, "перв~|ближайш~|следующ*|последн~|first|last"], [2, "втор~|second"])),
      weekday,
      side: valued([1, "после|after"], [-1, "перед|накануне|before"]),
      day: either(HOLIDAYS, PLAIN_DAY),
    },
    yields: ({ nth = 1, weekday, side, day }): DayWords | undefined =>
      day.is === "date" ? { ...day, onward: { nth: nth * side, weekday }, weak: false } : undefined,
    examples: { "в первую субботу после Рождества": { day: 7, onward: { nth: 1, weekday: 6 } } },
  }),
  rule({
    name: "a day included",
    pattern: "<day> включительно",
    parts: { day: PLAIN_DAY },
    yields: ({ day }): DayWords => ({ ...day, offsets: [0, 1] }),
    examples: { "по 8 сентября включительно": { offsets: [0, 1] } },
  }),
  rule({
    name: "a plain day",
    pattern: "<day>",
    parts: { day: PLAIN_DAY },
    yields: ({ day }) => day,
    examples: { "5 мая": { day: 5 } },
  }),
]);

/** The words name a day by themselves, and are surely about a day. */
export const isFirm = ({ is, weak }: DayWords): boolean =>
  !weak && (is === "date" || is === "weekday" || is === "from today");

export const hasMonth = (day: DayWords): boolean => day.is === "date" && day.month !== undefined;

export const isPeriod = ({ is }: DayWords): boolean =>
  is === "month" || is === "week" || is === "weekend" || is === "new year";
