/** A score, the number of reviews behind it, and a hotel's stars. */
import { PLAIN_NUMBER, readNumber } from "../../language/entities/read_number.ts";
import { grammar, rule } from "../../language/text/grammar.ts";
import { anyOf, entity, findFirst, listOf, oneOf, readBefore } from "../../language/text/readers.ts";
import type { Token } from "../../language/text/tokenize.ts";
import type { Clause } from "../binding/clause.ts";
import { dataOf } from "../evidence/datum.ts";
import { isTitled, NO_WORD, says, saysOf } from "../match/cues.ts";
import type { Mention, QualifiedValue, Span, Value, ValueKind } from "../match/mention.ts";
import { roughly } from "../match/qualifiers.ts";
import { rangeOf } from "../match/range_of.ts";
import { type Court, eachValue, type Judge } from "./claim.ts";
import { judgeMeasure } from "./measure.ts";
import { confirmedBy } from "./verdicts.ts";

const RATED = anyOf("рейтинг*, оцен*, балл~, ⭐, хвал*, ставят, rating*, rate|rates|rated, score*");
const REVIEWS = anyOf("отзыв~, отз, оценок, оценкам, оценках, review, reviews, ratings");
const STAR = anyOf("★, ☆, ⭐, 🌟, звезд*, star, stars");
const STARRED = oneOf({
  1: "однозвезд*",
  2: "двухзвезд*",
  3: "трехзвезд*",
  4: "четырехзвезд*",
  5: "пятизвезд*",
});
const AFTER_A_SCORE = anyOf(
  "по, при, у, и, против, а, но, при, на основе, from, with, and, vs, against, for",
);
const OTHER_MEASURE = anyOf("км|часа|часов|кг|km против|и|vs|against|and");
const COUNTED = anyOf("вариант*, отел*, поезд*, рейс*, options, hotels");
const TOP_SCORE = 10;
const MOST_STARS = 5;

function value(
  kind: Value["kind"],
  { first, next }: Span,
  number: Pick<Value, "value" | "step">,
  doubt?: Value["doubt"],
): Value[] {
  return [{ kind, first, next, value: number.value, step: number.step, doubt }];
}

function isBare(tokens: readonly Token[], { first, next }: Span): boolean {
  return tokens[first]!.kind === "digits" &&
    (NO_WORD(tokens, next) ?? AFTER_A_SCORE(tokens, next)) !== undefined;
}

const STARS = grammar([
  rule({
    name: "so many stars",
    pattern: ["<number> -? <star>", "<number> +* !+<number>"],
    parts: { number: PLAIN_NUMBER, star: STAR },
    yields: ({ number }, match) =>
      Number.isInteger(number.value) && number.value <= MOST_STARS
        ? value("stars", match, number)
        : undefined,
    examples: { "4★": [{ value: 4 }], "a 5-star place": [{ value: 5 }], "отель 3*": [{ value: 3 }] },
  }),
  rule({
    name: "stars in a word",
    pattern: "<word>",
    parts: { word: STARRED },
    yields: ({ word }, match) => value("stars", match, { value: Number(word) }),
    examples: { "четырёхзвёздочный": [{ value: 4 }] },
  }),
  rule({
    name: "a row of stars",
    pattern: "<stars>",
    parts: { stars: listOf(anyOf("★, ⭐"), () => undefined) },
    yields: ({ stars }, match) =>
      stars.length > 1 ? value("stars", match, { value: stars.length }) : undefined,
    examples: { "★★★": [{ value: 3 }] },
  }),
]);

export const RATING: ValueKind = {
  read: grammar([
    ...STARS.rules,
    rangeOf(STARS, { "3–4★": [{ value: 3 }, { value: 4 }] }),
    rule({
      name: "score out of ten",
      pattern: ["<number> /|из 10|десяти !<counted>", "<number> out of 10|ten", "<number> балл~|★|⭐"],
      parts: { number: PLAIN_NUMBER, counted: COUNTED },
      yields: ({ number }, { at }) =>
        number.value <= TOP_SCORE ? value("rating", at.number, number, "likely") : undefined,
      examples: {
        "9,2/10": [{ value: 9.2 }],
        "8,9 из 10": [{ value: 8.9 }],
        "шесть из десяти вариантов": undefined,
      },
    }),
    rule({
      name: "score with its reviews",
      pattern: ["<number> ( <count> )", "<number> / 10 ( <count> )"],
      parts: { number: PLAIN_NUMBER, count: PLAIN_NUMBER },
      yields: ({ number, count }, { at }) =>
        number.value <= TOP_SCORE && number.step < 1 && count.step === 1
          ? [...value("rating", at.number, number), ...value("reviews", at.count, count)]
          : undefined,
      examples: { "9,3 (1530)": [{ value: 9.3 }, { value: 1530 }] },
    }),
    rule({
      name: "bare score",
      pattern: "<number> !+:",
      parts: { number: PLAIN_NUMBER },
      yields: ({ number }, match) => {
        const { tokens, first, next } = match;
        if (number.value > TOP_SCORE || !isBare(tokens, match)) return undefined;
        const isCued = isTitled(RATED, tokens, first) || RATED(tokens, first - 1) !== undefined;
        if (number.step === 1) return isCued ? value("rating", match, number) : undefined;
        if (readBefore(OTHER_MEASURE, tokens, first, 2)) return undefined;
        const isSpokenOf = findFirst(RATED, tokens) ?? findFirst(REVIEWS, tokens, next, next + 4);
        return value("rating", match, number, isCued ? undefined : isSpokenOf ? "likely" : "possible");
      },
      examples: {
        "оценка 9": [{ value: 9 }],
        "рейтинг у него 8,6": [{ doubt: "likely" }],
        "8,6": [{ doubt: "possible" }],
        "8,5 часа": undefined,
      },
    }),
    rule({
      name: "so many reviews",
      pattern: ["<count> <reviews>", "<count> guest|passenger <reviews>"],
      parts: { count: entity(readNumber), reviews: REVIEWS },
      yields: ({ count }, match) => count.step >= 1 ? value("reviews", match, count) : undefined,
      examples: { "по 22 870 отзывам": [{ value: 22870 }] },
    }),
    rule({
      name: "reviews after their noun",
      pattern: [
        "отзывов всего|лишь|пока|только|уже|-|:? <count> <end>",
        "оценили <count> пассажир~|гост~|человек~",
      ],
      parts: { count: PLAIN_NUMBER, end: NO_WORD },
      notAfter: PLAIN_NUMBER,
      yields: ({ count }, { tokens, at }) =>
        count.step === 1 && tokens[at.count.first]!.kind === "digits"
          ? value("reviews", at.count, count)
          : undefined,
      examples: { "отзывов всего 3": [{ value: 3 }], "оценили 1530 пассажиров": [{ value: 1530 }] },
    }),
    rule({
      name: "count under a title",
      pattern: "<count> !+:",
      parts: { count: PLAIN_NUMBER },
      yields: ({ count }, match) => {
        if (!isBare(match.tokens, match)) return undefined;
        const isUnder = (title: typeof STAR): boolean =>
          count.step === 1 && isTitled(title, match.tokens, match.first);
        return isUnder(REVIEWS)
          ? value("reviews", match, count)
          : isUnder(STAR) && count.value <= MOST_STARS
          ? value("stars", match, count)
          : count.step === 1 && findFirst(REVIEWS, match.tokens)
          ? value("reviews", match, count, "possible")
          : undefined;
      },
      examples: { "Отзывы: 412": [{ kind: "reviews" }], "Звёзды: 4": [{ kind: "stars" }] },
    }),
  ]),
  tolerance: toleranceOf,
};

function toleranceOf(written: QualifiedValue): number {
  const { kind, step = 1, approximate } = written;
  if (kind === "rating") return step < 1 ? (approximate ? step : step / 2) + 1e-6 : approximate ? 0.5 : 0.05;
  return kind === "reviews" && (approximate || step > 1) ? roughly(written) : 0;
}

/** «Четыре отзыва о шуме» counts some of those that were read, not all that an offer has. */
const MOST_REVIEWS_READ = 10;
const A_REVIEW = anyOf("отзыв, отзыва, отзыве, отзывы, гость, гостья, постави*, пишет, review, guest, : «");
const IN_ALL = anyOf("всего, только, лишь, only");

export const judgeRatings: Judge = eachValue(
  { rating: "rating", reviews: "reviews", stars: "stars" },
  (mention, clause, court) => {
    const given = mention.kind === "rating" ? reviewScore(mention, clause, court) : undefined;
    if (given) return confirmedBy([given]);
    // With no offer in view, «отель 4★» or «оценка 9» is a wish or a class of offers.
    const isOfOffer = [...clause.subjects].some((subject) =>
      mention.kind !== "stars" || dataOf(subject, "hotel").length > 0
    );
    const isOfThoseRead = mention.kind === "reviews" && mention.value <= MOST_REVIEWS_READ &&
      !saysOf(clause.sentence, mention, IN_ALL);
    const isExact = mention.step! < 1;
    return judgeMeasure(mention, clause, court, {
      asserted: mention.kind === "reviews"
        ? !isOfThoseRead
        : (isOfOffer && (isExact || clause.tie !== "context")) || (isExact && mention.value % 0.5 !== 0),
    });
  },
);

/** One guest's score, in a paragraph that retells a review. */
function reviewScore(
  { value, data }: Mention,
  { sentence, block }: Clause,
  { index }: Court,
): { slot: number; pointer: string } | undefined {
  if (data.length > 0) return undefined;
  const around = [sentence, ...block.parent?.sentences ?? [], ...block.previous?.sentences ?? []];
  if (!around.some((near) => says(near, A_REVIEW))) return undefined;
  return index.subjects.flatMap(({ offers }) => offers).flatMap(({ slot, offer }) =>
    (offer.kind === "hotel" ? offer.reviewScores ?? [] : []).filter((score) => score.value === value)
      .map(({ pointer }) => ({ slot, pointer }))
  )[0];
}
