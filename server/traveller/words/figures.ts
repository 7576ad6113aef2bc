/** Numbers with a sense of their own: stars, ratings, distances, trains and flights, and those that mean nothing here. */
import { DISTANCE } from "../../language/entities/read_measure.ts";
import { numberWithin, PLAIN_NUMBER, readCount, readOrdinal } from "../../language/entities/read_number.ts";
import {
  readFlightNumber,
  readTrainNumber,
  type VehicleNumber,
} from "../../language/entities/vehicle_number.ts";
import { carrierWithCode } from "../../language/lexicon/carriers.ts";
import { type Grammar, grammar, rule } from "../../language/text/grammar.ts";
import { anyOf, either, entity, fewOf, oneOf, optional, token, valued } from "../../language/text/readers.ts";

export type Figure =
  | { readonly is: "stars"; readonly stars: readonly number[] }
  /** Out of 10. */
  | { readonly is: "rating"; readonly value: number }
  /** In kilometres. */
  | { readonly is: "distance"; readonly value: number }
  | { readonly is: "train"; readonly numbers: readonly VehicleNumber[] }
  | { readonly is: "flight"; readonly numbers: readonly VehicleNumber[] }
  | { readonly is: "other" };

const OTHER: Figure = { is: "other" };

const grade = either(valued([3, "тройк~|трешк~"], [4, "четверк~"], [5, "пятерк~"]), numberWithin(1, 5));
const score = either(valued([7, "семерк~"], [8, "восьмерк~"], [9, "девятк~"]), numberWithin(4, 10));
const starsInOneWord = valued([2, "двухзвезд*"], [3, "трехзвезд*"], [4, "четырехзвезд*"], [5, "пятизвезд*"]);
const STAR = "звезд*|зв|*|★|⭐|star|stars";
const bound = optional(oneOf({
  least:
    "от, минимум, не ниже|меньше|менее|хуже, хотя бы, ниже|меньше, выше|больше, at least, min|minimum, from",
  most: "до, максимум, не выше|больше|более, up to, at most",
}));
const boundAfter = optional(oneOf({
  least: "+, плюс, и|или выше|больше|более|лучше, минимум, and|or up|above|more|higher|better",
  most: "и|или ниже|меньше|менее, максимум, and|or below|less|lower",
}));

function stars(named: readonly (number | undefined)[], bound: "least" | "most" | undefined): Figure {
  const said = named.filter((count) => count !== undefined);
  const [low, high] = [bound === "most" ? 0 : Math.min(...said), bound === "least" ? 5 : Math.max(...said)];
  return { is: "stars", stars: [0, 1, 2, 3, 4, 5].filter((count) => count >= low && count <= high) };
}

const train = entity(readTrainNumber);
const flight = entity(readFlightNumber);
const MONEY_OR_MEASURE = anyOf(
  "руб*|р|₽|тыс*|тыщ*|максимум, час*|ч|мин*|утра|вечера|дня|ночи|:, кг|км, билет*|чел*|взр*|мест~, на двоих|человека|всех",
);
const AS_ORDINAL = anyOf("- й|м|го|ой|ом|ый");
const ROUBLE = /^р$/;
/** Not those of «500р», «100к» and «2026г». */
const TRAIN_LETTER = /^[^рктг]$/;
const RUSSIAN_WORD = /^[а-я]{2}$/;
const RATING = "рейтинг*|оценк*|балл*|отзыв*|rating|rated|score";
const BEFORE_SCORE = "от|выше|больше|более|ниже|меньше|менее|хуже|минимум|бы|около|:|-|>|least|above|over|of";

export const FIGURES: Grammar<Figure> = grammar<Figure>([
  rule({
    name: "stars",
    pattern: [
      `<bound> <low> ${STAR}? -|или|и|до|or|to? <high> -? х|ти? <plus> ${STAR} <after>`,
      `<bound> <low> -? х|ти? <plus> ${STAR} <after>`,
      "<bound> <low> -? или <word>",
      "<bound> <word> <after>",
      "четверк~|тройк~ или|либо <high>",
    ],
    parts: { bound, low: grade, high: grade, word: starsInOneWord, plus: boundAfter, after: boundAfter },
    yields: ({ bound, low, high, word, plus, after }, { tokens, at }): Figure | undefined => {
      // «Нас 2 4 звезды» is no range.
      const isApart = low && high &&
        (high < low ||
          (at.low.next === at.high.first && (high - low > 1 || tokens[at.low.first]!.kind === "digits")));
      return isApart
        ? undefined
        : stars([low ?? (high && high - 1), high, word], (high ? undefined : bound) ?? plus ?? after);
    },
    examples: {
      "три четыре звезды": { stars: [3, 4] },
      "от 4 звёзд": { stars: [4, 5] },
      "5*": { stars: [5] },
    },
  }),
  rule({
    name: "stars as people call hotels by them",
    pattern: "<slang>",
    parts: {
      slang: valued<number[]>([[3], "тройка|тройки|тройку, трешка|трешки|трешку, троечк~"], [
        [4],
        "четверка|четверки|четверку, четверочк~",
      ], [
        [5],
        "пятерка|пятерки|пятерку",
      ], [[], "звезд* уже? не важ*|принципиал*, звезд* неваж*"]),
    },
    notAfter: anyOf("до|в|за|от|ниже|дороже|дешевле|больше|около|максимум|бюджет"),
    yields: ({ slang }): Figure => ({ is: "stars", stars: slang }),
    examples: {
      "а пятёрки дороже?": { stars: [5] },
      "звёзды не важны": { stars: [] },
      "уложиться в пятёрку": undefined,
    },
  }),
  rule({
    name: "a rating",
    pattern: [
      `${RATING} ... ${BEFORE_SCORE}? <score> !<unit>`,
      "<score> +? балл*|рейтинг*",
      "<score> + !<count>",
      "<score> из|/ 10|десяти",
      "не? ниже|от <slang>",
    ],
    parts: {
      score,
      slang: valued([8, "восьмерки"], [9, "девятки"]),
      count: entity(readCount),
      unit: either(MONEY_OR_MEASURE, anyOf(`${STAR}, ноч*, к|k`)),
    },
    yields: ({ score, slang }): Figure => ({ is: "rating", value: score ?? slang }),
    examples: {
      "рейтинг не ниже восьми": { value: 8 },
      "от 9 баллов": { value: 9 },
      "с хорошими отзывами до 8 тысяч": undefined,
    },
  }),
  rule({
    name: "a train",
    pattern: [
      "поезд~|сапсан~|ласточк~|электричк~|train|№ номер|№|no|number|#? .? <trains> !<unit>",
      "<trains> -? м|й|ом? поезд~|сапсан~|ласточк~",
    ],
    parts: { trains: fewOf(train, anyOf("или|и|либо|or|and|/")), unit: MONEY_OR_MEASURE },
    yields: ({ trains }): Figure | undefined =>
      trains.some(({ digits, letters }) =>
          ROUBLE.test(letters) || (digits.length === 4 && digits.endsWith("00"))
        )
        ? undefined
        : { is: "train", numbers: trains },
    examples: {
      "поезд 752A": { numbers: [{ digits: "752", letters: "а" }] },
      "поезд 3000 максимум": undefined,
    },
  }),
  rule({
    name: "a train by an ordinal",
    pattern: ["<hundreds> <ordinal> поезд~|сапсан~|ласточк~"],
    parts: { hundreds: optional(PLAIN_NUMBER), ordinal: entity(readOrdinal) },
    yields: ({ hundreds, ordinal }): Figure | undefined => {
      const number = (hundreds?.value ?? 0) + ordinal.value;
      return number > 3 ? { is: "train", numbers: [{ digits: String(number), letters: "" }] } : undefined;
    },
    examples: { "на сто втором поезде": { numbers: [{ digits: "102" }] }, "на первом поезде": undefined },
  }),
  rule({
    name: "a train by its number alone",
    pattern: "<train>",
    parts: { train },
    notAfter: token("digits"),
    yields: ({ train }, { tokens, first }): Figure | undefined => {
      const written = tokens[first]!.text;
      const isTrain = written.length === 3 && written !== "000" &&
        (written[0] === "0" || AS_ORDINAL(tokens, first + 1) !== undefined ||
          TRAIN_LETTER.test(train.letters));
      return isTrain ? { is: "train", numbers: [train] } : undefined;
    },
    examples: { "давай 024М": { numbers: [{ digits: "24" }] }, "до 500р": undefined, "18 000": undefined },
  }),
  rule({
    name: "a flight",
    pattern: [
      "рейс~|flight номер|№|number? <flight>",
      "<flight>",
      "рейс~|flight номер|№|number? <digits> !<unit>",
    ],
    parts: { flight, digits: token("digits", /^\d{2,4}$/), unit: MONEY_OR_MEASURE },
    yields: ({ flight, digits }, { tokens, first }): Figure | undefined => {
      if (digits) return { is: "flight", numbers: [{ digits: String(Number(digits)), letters: "" }] };
      // «Ну 5000» looks like HY 5000.
      return carrierWithCode(flight.letters) && !RUSSIAN_WORD.test(tokens[first]!.text)
        ? { is: "flight", numbers: [flight] }
        : undefined;
    },
    examples: { "su 1124": { numbers: [{ digits: "1124", letters: "su" }] }, "рейс до 3000": undefined },
  }),
  rule({
    name: "a distance",
    pattern: "<metres>",
    parts: { metres: DISTANCE },
    yields: ({ metres }): Figure => ({ is: "distance", value: metres.value / 1000 }),
    examples: { "в 500 метрах от моря": { value: 0.5 } },
  }),
  rule({
    name: "a measure or a label",
    pattern: [
      "<numbers> <unit>",
      "<label> №? <numbers>",
      "за|все|обе <numbers> ноч*|дня|дней|сут*",
      "<long>",
    ],
    parts: {
      numbers: fewOf(PLAIN_NUMBER, anyOf("-|и|или")),
      unit: anyOf(
        "кг|килограмм*|кило|kg, минут*|мин|minutes, этаж*, чемодан*|сумк*|рюкзак*|bags, кроват*|комнат*|спальн*, пересад*, " +
          "бонус*|миль|процент*|%, вариант*|самых, часов|часа пути|езды|лету",
      ),
      label: anyOf(
        "вагон~, место|места, заказ~|брон~, паспорт*, вариант~, кг|килограмм* по?, минут, часа за",
      ),
      long: token("digits", /^\d{8}/),
    },
    yields: ({ numbers, label }) =>
      label && numbers.some(({ value }) => value % 500 === 0) ? undefined : OTHER,
    examples: { "23 кг": OTHER, "места 5 и 6": OTHER, "за 4 ночи": OTHER },
  }),
]);
