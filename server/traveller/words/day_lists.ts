/** Days named together: a range, a choice, a night between two. */
import { COLLECTIVE } from "../../language/lexicon/number_words.ts";
import { MOVE } from "../../language/lexicon/verbs.ts";
import { type Grammar, grammar, rule } from "../../language/text/grammar.ts";
import { ahead, anyOf, either, oneOf, refined, token } from "../../language/text/readers.ts";
import { date, DAY, day, type DayWords, isFirm, UNITS } from "./days.ts";
import { lookBack } from "./look_back.ts";

export interface Days {
  /** `range` has a first and a last day, `both` is «5 и 12», and `night` is «с 5 на 6». */
  readonly form: "one" | "any" | "both" | "range" | "night";
  readonly days: readonly DayWords[];
  /** The first of them. */
  readonly day: DayWords;
}

export const oneDay = (day: DayWords): Days => ({ form: "one", days: [day], day });

const NO_DAY = anyOf(
  ":, ноч*|дня|дней|день|сут*|недел*|мес*, взр*|чел*|дет*|ребен*|гост*|билет*, мин*|night*|day*|adult*|people|pm|am",
);
const bare = refined(day, ({ day }, tokens, { first, next }): DayWords | undefined => {
  const isCount = COLLECTIVE.test(tokens[first]!.text) || UNITS(tokens, next) || NO_DAY(tokens, next);
  return day > 31 || isCount || date(tokens, first) ? undefined : { is: "date", day };
});
/** Beside another day, a word is surely one too. */
function together(form: Days["form"], named: readonly DayWords[]): Days | undefined {
  const days = named.map((day) => ({ ...day, weak: false }));
  return days.every(isFirm) ? { form, days, day: days[0]! } : undefined;
}
const MOVES = anyOf(`${MOVE}|поменя* _? _?`);
const dayOrBare = either(DAY, bare);

export const DAYS: Grammar<Days> = grammar<Days>([
  rule({
    name: "a weekday and a bare number",
    pattern: "<weekday> <bare> !_ !<digits> !-",
    parts: { weekday: DAY, bare, digits: token("digits") },
    notAfter: token("digits"),
    yields: ({ weekday, bare }): Days | undefined =>
      weekday.is === "weekday" ? oneDay({ ...bare, weekday: weekday.weekday }) : undefined,
    examples: { "вторник 15": { days: [{ day: 15, weekday: 2 }] } },
  }),
  rule({
    name: "a night between two days",
    pattern: ["с|со <first> на <last>", "с|со <bare> на <plain>"],
    parts: { first: dayOrBare, last: DAY, bare, plain: bare },
    yields: ({ bare, plain, first = bare, last = plain }, match): Days | undefined =>
      lookBack(MOVES, match.tokens, match.first) ? undefined : together("night", [first, last]),
    examples: { "в ночь с 5 на 6 сентября": { form: "night" }, "перенеси с 5 на 8 сентября": undefined },
  }),
  rule({
    name: "two or three days together",
    pattern: [
      "<first> , <middle> <link> <last>",
      "<first> <link> на|в|во|the? <last>",
      "<dated> -|по|to|till|until|through the? <plain>",
      "<dated> <or> <plain>",
      "с|со <bare> по <plain>",
    ],
    parts: {
      first: dayOrBare,
      middle: bare,
      link: oneOf({
        range: "-, по, до, to|till|until|through|thru",
        any: "или, либо, or, /",
        both: "и, and",
      }),
      last: DAY,
      dated: DAY,
      plain: bare,
      bare,
      or: oneOf({ any: "или|либо|or" }),
    },
    yields: ({ dated, bare, first = dated ?? bare, middle, plain, last = plain, link, or }) => {
      const form = link ?? or ?? "range";
      return middle && form === "range" ? undefined : together(form, [first, middle, last].filter(Boolean));
    },
    examples: {
      "с 28 по 3 октября": { form: "range", days: [{ day: 28 }, { day: 3, month: 10 }] },
      "5, 6 или 7 сентября": { form: "any", days: [{ day: 5 }, { day: 6 }, { day: 7 }] },
      "September 10-12": { days: [{ day: 10 }, { day: 12 }] },
      "5 сентября до 12": undefined,
    },
  }),
  rule({
    name: "one day",
    pattern: "<day>",
    parts: { day: DAY },
    yields: ({ day }) => oneDay(day),
    examples: { "завтра": { form: "one" } },
  }),
]);

const WAY = anyOf(
  "туда|обратно|назад|домой, заезд|выезд|вылет|заселение, уедем|приедем|вернусь|вернемся, по",
);

/** Numbers that are days by the word beside them. They are read last, when all else has claimed its own. */
export const BARE_DAYS: Grammar<Days> = grammar<Days>([
  rule({
    name: "a number beside a way",
    pattern: ["<bare> <way>", "<bare> !<digits>"],
    parts: { bare, digits: token("digits"), way: ahead(anyOf("туда|обратно|назад")) },
    notAfter: anyOf("кг|кило|килограмм*|минут|часов|рублей|тысяч|штук|лет|каждому|всем по"),
    yields: ({ bare, way }, { tokens, first }): Days | undefined =>
      tokens[first]!.kind === "digits" && (way || WAY(tokens, first - 1)) ? oneDay(bare) : undefined,
    examples: {
      "обратно 12": { days: [{ day: 12 }] },
      "12 обратно": { days: [{ day: 12 }] },
      "нас 12": undefined,
    },
  }),
]);
