/** Sums of money, and the words that say what one is for. */
import { type MoneyReading, readMoney } from "../../language/entities/read_money.ts";
import { PLAIN_NUMBER, readNumber } from "../../language/entities/read_number.ts";
import { COLLECTIVE } from "../../language/lexicon/number_words.ts";
import { type Grammar, grammar, rule } from "../../language/text/grammar.ts";
import { ahead, anyOf, entity, oneOf, optional, valued } from "../../language/text/readers.ts";
import { lookBack } from "./look_back.ts";

export interface Sum {
  readonly amount: number;
  /** `said` has no word that makes it a limit, and `more`, `less` and `times` change the limit before. */
  readonly bound: "cap" | "about" | "said" | "floor" | "more" | "less" | "times" | "none";
  readonly foreign?: boolean;
  /** It names an offer: «тот, что за 4200». */
  readonly quoted?: boolean;
}

interface Amount {
  readonly amount: number;
  readonly foreign?: boolean;
  /** A currency or a scale shows that it is money. */
  readonly marked: boolean;
}

const SMALLEST_BARE = 100;
const money = entity(readMoney);
const slang = valued<number>(
  [500, "пятихат*|пятисотк*"],
  [1000, "косар~|штук~"],
  [1500, "полторашк~|полторушк~"],
  [2000, "двушк~"],
  [3000, "трешк~|треш~"],
  [4000, "четверк~"],
  [5000, "пятерк~|пятак~|пятер~"],
  [6000, "шестерк~"],
  [7000, "семерк~"],
  [10_000, "десятк~|червон*|чирик~"],
  [15_000, "пятнашк~"],
  [20_000, "двадцатк~"],
  [30_000, "тридцатк~"],
  [40_000, "сороковник~|сорокет~"],
  [50_000, "полтинник~|полтос~"],
  [100_000, "сотк~|сотн~"],
);
const OTHER_CURRENCY = anyOf(
  "манат*, сум|сумов, сом|сомов|сомони, гривен|гривн*, бат|батов, рупи*, йен*|иен*, вон, фунт*, франк*, шекел*, злот*, " +
    "динар*, донг*, песо, крон, лей|леев, белорусск~ рубл*, pounds|lira|liras|baht|yen|dirham*|tenge|rupees|francs",
);

function amountOf({ value, currency, scale }: MoneyReading, foreign = false): Amount {
  return {
    amount: value,
    foreign: foreign || (currency ?? "RUB") !== "RUB",
    marked: foreign || currency !== undefined || scale > 1,
  };
}

const AMOUNT: Grammar<Amount> = grammar<Amount>([
  rule({
    name: "a sum",
    pattern: ["<money> <other>", "<money>"],
    parts: { money, other: OTHER_CURRENCY },
    yields: ({ money, other }, { tokens, first }) =>
      COLLECTIVE.test(tokens[first]!.text) ? undefined : amountOf(money, other),
    examples: { "7,5 тыс": { amount: 7500 }, "500 манатов": { foreign: true } },
  }),
  rule({
    name: "the top of a range",
    pattern: "<plain> -|или|or|to <money>",
    parts: { plain: PLAIN_NUMBER, money },
    yields: ({ plain, money }) => plain.value < money.value ? amountOf(money) : undefined,
    examples: { "3-4 тыс": { amount: 4000 } },
  }),
  rule({
    name: "thousands as people say them",
    pattern: [
      "тысяч|тысячи|тыщ|тыщи|тыс за|до|на|в|по? <plain>",
      "<plain> штук~|кусков|куска|кэс|т|тыр",
      "<plain> к за|на|в|с",
    ],
    parts: { plain: PLAIN_NUMBER },
    yields: ({ plain }): Amount | undefined =>
      plain.value < 1000 ? { amount: plain.value * 1000, marked: true } : undefined,
    examples: { "тысяч до 45": { amount: 45_000 }, "10 штук": { amount: 10_000 } },
  }),
  rule({
    name: "a couple of thousand",
    pattern: "пар~ тысяч|тыщ|тыс",
    yields: (): Amount => ({ amount: 2000, marked: true }),
    examples: { "добавить пару тысяч": { amount: 2000 } },
  }),
  rule({
    name: "thousands and hundreds",
    pattern: "<thousands> <hundreds>",
    parts: { thousands: PLAIN_NUMBER, hundreds: PLAIN_NUMBER },
    yields: ({ thousands, hundreds }, { tokens, first }): Amount | undefined =>
      tokens[first]!.kind === "word" && thousands.value < 20 && hundreds.value % 100 === 0 &&
        hundreds.value < 1000
        ? { amount: thousands.value * 1000 + hundreds.value, marked: true }
        : undefined,
    examples: { "три восемьсот": { amount: 3800 } },
  }),
]);

const bound = oneOf({
  cap:
    "до, не дороже|больше|более|выше|свыше, дешевле|меньше|менее|ниже|дороже|больше, максимум|макс|потолок|лимит*|предел*|норматив*, " +
    "бюджет*, уложить*|уложимся|уложусь|вписаться|влезть, <|≤, under|below|within|max|maximum|budget|cap|capped|limit, up to, " +
    "at most, less|cheaper than, no|not more than",
  about: "около, примерно, приблизительно, порядка, районе, где то, ~, around|about|roughly|approx*",
  floor: "от, не дешевле|меньше|менее|ниже, минимум, from, at least",
});
const FILLER = ":|-|=|в|чем|у|меня|нас|на|за|по|все|всего|теперь|is|of|at";
const capAfter = optional(
  anyOf("максимум|макс|потолок|предел|tops|max, от силы, или дешевле, не больше, at most"),
);
const SPENT = anyOf(
  "брал*|платил*|заплатил*|отдал*|потратил*|стоил*|вышло|обошлось|обошелся за?, преми~|зарплат~|стипенди~|пенси~, spent|paid",
);
const FOR = anyOf("за|по|for|at");
const THOUSANDS_UP_TO = anyOf("тысяч|тысячи|тыщ|тыщи|тыс до");

export const SUMS: Grammar<Sum> = grammar<Sum>([
  rule({
    name: "a limit",
    pattern: [`<bound> ${FILLER}? ${FILLER}? ${FILLER}? <amount>`, `<bound> ${FILLER}? <slang>`],
    parts: { bound, amount: AMOUNT, slang },
    yields: ({ bound, amount, slang }): Sum | undefined => {
      if (slang) return { bound, amount: slang };
      return amount.marked || amount.amount >= SMALLEST_BARE
        ? { bound, amount: amount.amount, foreign: amount.foreign }
        : undefined;
    },
    examples: {
      "не дороже 3 500 ₽": { bound: "cap", amount: 3500 },
      "до трёшки": { amount: 3000 },
      "до 8": undefined,
    },
  }),
  rule({
    name: "a limit with its thousands unsaid",
    pattern: [`<bound> ${FILLER}? <plain> <night>`, "бюджет*|лимит*|планк~|потолок _? _? до <plain> !_"],
    parts: { bound, plain: PLAIN_NUMBER, night: ahead(anyOf("за|в ночь|сутки")) },
    yields: ({ bound = "cap" as const, plain }): Sum | undefined =>
      plain.value < SMALLEST_BARE ? { bound, amount: plain.value * 1000 } : undefined,
    examples: {
      "не больше трёх за ночь": { amount: 3000 },
      "подними планку по отелю до восьми": { amount: 8000 },
      "бюджет до 8 марта": undefined,
    },
  }),
  rule({
    name: "a sum by itself",
    pattern: "<amount> <cap>",
    parts: { amount: AMOUNT, cap: capAfter },
    yields: ({ amount: { amount, marked, foreign }, cap }, { tokens, first }): Sum | undefined => {
      if (!marked && (amount <= SMALLEST_BARE || amount % 50 !== 0)) return undefined;
      const isSpent = lookBack(SPENT, tokens, first) !== undefined;
      const isCap = cap !== undefined || THOUSANDS_UP_TO(tokens, first) !== undefined;
      return {
        amount,
        foreign,
        quoted: !isCap && lookBack(FOR, tokens, first),
        bound: isCap ? "cap" : isSpent ? "floor" : "said",
      };
    },
    examples: {
      "есть 80 тысяч": { bound: "said" },
      "7000 потолок": { bound: "cap" },
      "брал за 3000": { bound: "floor" },
    },
  }),
  rule({
    name: "a limit raised or lowered",
    pattern: ["на <amount> <change>", "<changing> ... на <amount>", "накин*|добав*|плюс еще? <amount>"],
    parts: {
      amount: AMOUNT,
      change: oneOf({ more: "дороже|больше|выше", less: "дешевле|меньше|ниже" }),
      changing: oneOf({
        more: "увелич*|подним*|подня*|повыс*|raise",
        less: "уменьш*|сниз*|урез*|сократ*|lower",
      }),
    },
    yields: ({ amount, change, changing }): Sum | undefined =>
      amount.amount >= SMALLEST_BARE
        ? { amount: amount.amount, bound: change ?? changing ?? "more" }
        : undefined,
    examples: { "накинь ещё тысячу": { bound: "more", amount: 1000 } },
  }),
  rule({
    name: "a limit doubled",
    pattern: ["вдвое дороже|больше", "в два|2 раза дороже|больше", "удво* бюджет|лимит"],
    yields: (): Sum => ({ amount: 2, bound: "times" }),
    examples: { "можно вдвое дороже": { bound: "times" } },
  }),
  rule({
    name: "no limit",
    pattern: "<none>",
    parts: {
      none: anyOf(
        "цен~|стоимост~|бюджет~|деньги уже|теперь? не важ*|принципиал*|ограничен*|вопрос|проблема, цен~|бюджет~ неваж*|люб~|неогранич*, " +
          "люб~ цен~|бюджет~|деньги, без ограничени* по цене|бюджету, без лимита|потолка, забудь*|забей* про|о|на бюджет~|цен~|лимит~, " +
          "убери*|сними*|снимаем|убираем лимит*|ограничени*|потолок, лимит|бюджет|потолок сняли|снимаем|снимаю|убери*|отменя*, " +
          "any price|budget, no price|budget limit|cap, price doesnt matter",
      ),
    },
    yields: (): Sum => ({ amount: 0, bound: "none" }),
    examples: { "цена не важна": { bound: "none" } },
  }),
]);

export type Per = "night" | "person" | "party" | "whole" | "both ways" | "one way";

/** What a sum pays for. `nights` is a number of them, as in «за все пять ночей», or 0 for all. */
export interface Basis {
  readonly per: Per;
  readonly nights?: number;
}

const per = oneOf<Per | "nights">({
  nights: "за|на все ночи, for all the? nights",
  night: "за|в|на|/ одну|1? ночь|сутки|день|сут, посуточно, per|a|/|each night|day, nightly",
  person:
    "за|на|с|/ человека|чел|каждого|одного|персону|нос|носа|брата|пассажира|гостя|билет|место, каждый|каждому, " +
    "per|a|/ person|head|passenger|ticket|seat|guest, each, pp",
  party: "за|на всех|двоих|троих|четверых|обоих|семью, for both|everyone, for all of us",
  whole:
    "за|на все|весь|всю|поездку|период|отпуск|отдых, за неделю|выходные|проживание, всего|итого|суммарно, в сумме, общ~ бюджет~, " +
    "total|overall|altogether, in all, for the? whole|entire|all|stay|trip|everything",
  "both ways": "туда и? обратно, в обе стороны, в оба конца, за|на оба|обе|дорогу, round trip",
  "one way": "в одну сторону, в один конец, one|each way",
});

export const BASES: Grammar<Basis> = grammar<Basis>([
  rule({
    name: "for so many nights",
    pattern: ["за|на|for все|эти|all? <count> ночи|ночей|дня|дней|суток|nights", "за|на обе ночи"],
    parts: { count: entity(readNumber) },
    yields: ({ count }): Basis => ({ per: "whole", nights: count?.value ?? 2 }),
    examples: { "на все пять ночей": { nights: 5 } },
  }),
  rule({
    name: "for each or for all",
    pattern: "<per>",
    parts: { per },
    yields: ({ per }): Basis => per === "nights" ? { per: "whole", nights: 0 } : { per },
    examples: { "с носа": { per: "person" }, "5к/ночь": { per: "night" } },
  }),
]);
