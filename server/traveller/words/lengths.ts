/** How long a trip is, by how much it moves, and how loose its days are. */
import { PLAIN_NUMBER } from "../../language/entities/read_number.ts";
import { MOVE } from "../../language/lexicon/verbs.ts";
import { type Grammar, grammar, rule } from "../../language/text/grammar.ts";
import { ahead, anyOf, either, oneOf, token, valued } from "../../language/text/readers.ts";
import { lookBack } from "./look_back.ts";

interface Amount {
  /** Several for «день-два». */
  readonly days: readonly number[];
  readonly unit: Unit;
  readonly numbered: boolean;
}

const UNITS = {
  nights: "ночь|ночи|ночей|ночку|ночки|ночевк~|ночевок, сутки|суток, night|nights",
  days: "день|дня|дней|денек|денька|деньков|дн, day|days",
  weeks: "недел~|недель|недельк~, week|weeks",
  months: "месяц|месяца|месяцев, month|months",
} as const;
type Unit = keyof typeof UNITS;
const DAYS_IN: Readonly<Record<Unit, number>> = { nights: 1, days: 1, weeks: 7, months: 30 };
const LONGEST = 120;

const unit = oneOf(UNITS);

function amount(counts: readonly number[], unit: Unit, numbered = true): Amount | undefined {
  const exact = counts.map((count) => count * DAYS_IN[unit]).flatMap((
    days,
  ) => [Math.floor(days), Math.ceil(days)]);
  const days = [...new Set(unit === "months" ? exact.flatMap((count) => [count, count + 1]) : exact)];
  return days.every((count) => count >= 1 && count <= LONGEST) ? { days, unit, numbered } : undefined;
}

export const AMOUNT_OF_DAYS: Grammar<Amount> = grammar<Amount>([
  rule({
    name: "so many days",
    pattern: ["<number> -|или|or|to? <other> <unit>", "<number> -? х|ти? полных|лишн~? <unit>"],
    parts: { number: PLAIN_NUMBER, other: PLAIN_NUMBER, unit },
    yields: ({ number, other, unit }) =>
      other && other.value !== number.value + 1
        ? undefined
        : amount(other ? [number.value, other.value] : [number.value], unit),
    examples: { "две недели": { days: [14] }, "3-4 дня": { days: [3, 4] } },
  }),
  rule({
    name: "a day or two",
    pattern: ["день|денек -|или? два|другой", "a day or two"],
    yields: () => amount([1, 2], "days"),
    examples: { "на день-два": { days: [1, 2] } },
  }),
  rule({
    name: "one or a couple",
    pattern: ["<couple> <unit>", "a|an|one? <unit>"],
    parts: { couple: anyOf("пару|пара|парочку, a couple of?"), unit },
    yields: ({ couple, unit }) => amount([couple ? 2 : 1], unit, couple !== undefined),
    examples: { "на недельку": { days: [7] }, "пару ночей": { days: [2] } },
  }),
]);

export type Length =
  /** One that is `weak` gives way to any other word of when the trip ends. */
  | {
    readonly is: "length";
    readonly nights: readonly number[];
    readonly each?: boolean;
    readonly weak?: boolean;
  }
  /** With no `edge` the words around it say what moves. */
  | { readonly is: "shift"; readonly days: readonly number[]; readonly edge?: "end" }
  | { readonly is: "slack"; readonly days: number };

/** «Три дня» is three nights or two, and a week seven or six. */
function nightsIn({ days, unit }: Amount): number[] {
  return unit === "nights" ? [...days] : days.flatMap((count) => [count, count - 1]);
}

const days = AMOUNT_OF_DAYS;
const change = valued<{ readonly sign: number; readonly edge?: "end" }>(
  [{ sign: 1 }, "позже|попозже|позднее|вперед, later|forward"],
  [{ sign: -1 }, "раньше|пораньше|ранее|назад, earlier|sooner"],
  [{ sign: 1, edge: "end" }, "дольше|подольше|больше|побольше|длиннее, longer|more"],
  [{ sign: -1, edge: "end" }, "меньше|поменьше|короче, shorter|less|fewer"],
);
const changing = valued<{ readonly signs: readonly number[]; readonly edge?: "end" }>(
  [{ signs: [1, -1] }, `${MOVE}|смест*|съеха*, move*|shift*`],
  [{ signs: [1] }, "отлож*, позже|попозже, postpone*|push*|delay*"],
  [{ signs: [-1] }, "раньше|пораньше"],
  [
    { signs: [1], edge: "end" },
    "продл*|задерж*|добав*|прибав*|накин*|дольше|подольше, еще, плюс, extend*|add|another",
  ],
  [{ signs: [-1], edge: "end" }, "сократ*|укорот*|урез*|минус|убер*|убрать|убираем, shorten*|cut"],
);
const CAN = anyOf("могу|можем|можно|готов*|can|could _? _? _?");
const AGO = anyOf("назад");
const MOVED = anyOf(`${MOVE} _? _?`);
const ALSO = anyOf("еще|плюс|добав*|add");
const NOT_A_STAY = anyOf("по, на день|ночи");

export const LENGTHS: Grammar<Length> = grammar<Length>([
  rule({
    name: "give or take",
    pattern: [
      "<loose> <days>",
      "<days> <either>",
      `могу|можем|готов*|can|could ... на|by <days> ${MOVE}`,
      `могу|можем|готов*|can|could ... ${MOVE}|shift|move ... <days> !<change>`,
    ],
    parts: {
      loose: anyOf("±, + /? -, плюс минус, give or take, plus or minus"),
      either: anyOf(
        "туда сюда, раньше или|либо|/? позже, позже или|либо|/? раньше, в любую сторону, either way|side",
      ),
      days,
      change,
    },
    yields: ({ days }): Length => ({ is: "slack", days: Math.max(...days.days) }),
    examples: { "плюс-минус 2 дня": { days: 2 }, "могу на день два сдвинуть": { days: 2 } },
  }),
  rule({
    name: "so much later or longer",
    pattern: ["на|by? <days> <change>", "днем|сутками <change>"],
    parts: { days, change },
    notAfter: anyOf("через"),
    yields: ({ days, change: { sign, edge } }, { tokens, first, next }): Length | undefined => {
      // «На три дня, назад в среду» and «неделю назад» move nothing.
      if (AGO(tokens, next - 1) && !lookBack(MOVED, tokens, first)) return undefined;
      const counts = days?.days ?? [1];
      return lookBack(CAN, tokens, first) && counts.length > 1
        ? { is: "slack", days: Math.max(...counts) }
        : { is: "shift", days: counts.map((count) => count * sign), edge };
    },
    examples: {
      "на денёк дольше": { days: [1], edge: "end" },
      "днём раньше": { days: [-1] },
      "неделю назад": undefined,
    },
  }),
  rule({
    name: "move it by so much",
    pattern: [
      "<changing> ... на|by|for <days> !<change>",
      "<changing> <days> !<change>",
      "на <days> <changing>",
    ],
    parts: { changing, days, change },
    yields: ({ changing: { signs, edge }, days }, { tokens, first, next, at }): Length | undefined => {
      // «Ещё отель на две ночи» and «на две ночи плюс билеты» are lengths.
      if ((ALSO(tokens, first) && at.days.first - first > 2) || ALSO(tokens, next - 1)) return undefined;
      return { is: "shift", days: signs.flatMap((sign) => days.days.map((count) => count * sign)), edge };
    },
    examples: { "продли отель на день": { days: [1], edge: "end" }, "сдвинь на неделю": { days: [7, -7] } },
  }),
  rule({
    name: "cut or stretched to so long",
    pattern: "<changing> _? до|to <days>",
    parts: { changing, days },
    yields: ({ days }): Length | undefined =>
      days.numbered || days.unit === "weeks" ? { is: "length", nights: nightsIn(days) } : undefined,
    examples: { "сократим до трёх ночей": { nights: [3] } },
  }),
  rule({
    name: "so many nights more or fewer",
    pattern: ["на? <days> <sign>", "<extra> extra|more night*|day*"],
    parts: {
      days,
      extra: PLAIN_NUMBER,
      sign: valued([1, "добав*|накин*"], [-1, "убер*|убрать|убираем|долой"]),
    },
    yields: ({ days, extra, sign = 1 }): Length => ({
      is: "shift",
      days: (days?.days ?? [extra.value]).map((count) => count * sign),
      edge: "end",
    }),
    examples: { "одну ночь убираем": { days: [-1] }, "two extra nights": { days: [2] } },
  }),
  rule({
    name: "for so long",
    pattern: ["<lead> <days> !<elsewhere>", "<days> !<elsewhere>"],
    parts: {
      lead: oneOf({
        for: "на, for, пробуд*|побуд*|побыть|пробыть|пожив*|пожить|погощу|погостить|остан*|stay* там|there?",
        each: "по",
      }),
      days,
      elsewhere: anyOf("в поезде|пути|дороге, сидя, подряд, рождения|свадьбы|приезда|заезда|выезда|отъезда"),
    },
    notAfter: anyOf("за|все|обе|в|во|до|к|после|через|стоит|per|in|at|первые|последние, за все|обе"),
    yields: ({ lead, days }, { tokens, first }): Length | undefined => {
      const isPlain = days.numbered ? days.unit !== "months" : lead !== undefined;
      const isSlight = !days.numbered && days.unit !== "weeks";
      if (!isPlain || (isSlight && NOT_A_STAY(tokens, first))) return undefined;
      const weak = isSlight || (lead === undefined && days.unit !== "nights");
      return { is: "length", nights: nightsIn(days), each: lead === "each", weak };
    },
    examples: { "на 3 дня": { nights: [3, 2] }, "там две ночи": { nights: [2] }, "за 4 ночи": undefined },
  }),
  rule({
    name: "for about so long",
    pattern: ["<unit> на <number>", "<unit> <spelt> <number> !_"],
    notAfter: either<unknown>(PLAIN_NUMBER, anyOf("через|за|до|после")),
    parts: {
      unit: oneOf({ days: "дней|дня|денька", nights: "ночей|ночи", weeks: "недели|недельки" }),
      number: PLAIN_NUMBER,

      spelt: ahead(token("word")),
    },
    yields: ({ unit, number }): Length | undefined => {
      const length = amount([number.value], unit);
      return length && { is: "length", nights: [...nightsIn(length), length.days[0]! + 1] };
    },
    examples: { "дней на десять": { nights: [10, 9, 11] }, "денька четыре": { nights: [4, 3, 5] } },
  }),
  rule({
    name: "a length in one phrase",
    pattern: "<length>",
    parts: {
      length: valued<Length>(
        [{ is: "length", nights: [1] }, "на перв~|последн~ ночь"],
        [{ is: "length", nights: [7, 6] }, "недельку|неделька"],
        [
          { is: "length", nights: [1], weak: true },
          "переноч*|заноч*, с ночевкой, overnight stay, stay overnight|over, stay the night",
        ],
        [{ is: "shift", days: [1], edge: "end" }, "an extra night|day"],
        [
          { is: "slack", days: 3 },
          "соседн~|други* дат~|дни|день|дням|числ~, дни|даты|числа рядом, днем раньше или позже, плюс минус, дат~ гибк*|плавающ*, гибк~ дат*, " +
          `могу|можем _? ${MOVE}, nearby|other|adjacent|flexible dates|days`,
        ],
      ),
    },
    yields: ({ length }) => length,
    examples: { "Недельку.": { nights: [7, 6] }, "а соседние даты?": { is: "slack" } },
  }),
]);
