/** The words that compare: «дешевле», «самый быстрый», «рейтинг выше всех». */
import { grammar, rule } from "../../../language/text/grammar.ts";
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, oneOf } from "../../../language/text/readers.ts";
import { cuesIn, wholeOf } from "../../match/cues.ts";
import type { Sentence, Span } from "../../match/mention.ts";
import type { Measure, Quality } from "./measures.ts";

export interface Praise extends Quality {
  /** With no rival named; against all; or against «остальных», which are those that the answer lists. */
  readonly degree: "comparative" | "superlative" | "rest";
  /** «Дешевле всего автобус» goes on to say who wins, and «самый дешёвый автобус» among whom. */
  readonly adverb: boolean;
}

const SCORE = "рейтинг~|оценк~|балл~";
const RATED = `${SCORE}|оценен~|оценен|оценивают|ценят`;
const MUCH = "_? _? _?";

/** Each key is a measure, with a minus where more wins. */
const COMPARATIVES = oneOf({
  price:
    "более дешев~|бюджетн~|выгодн~, дешевле, выгоднее, экономнее, бюджетнее, цен~ _? ниже, стоит _? меньше, cheaper, less expensive, costs less",
  "-price": "более дорог~, дороже, цен~ _? выше, dearer, pricier, more expensive, costs more",
  duration:
    "более быстр~, быстрее, короче, в пути|дороге|воздухе _? _? меньше времени?, едет|идет|летит|ехать|лететь _? _? меньше, меньше _? в пути|дороге, faster, quicker, shorter",
  "-duration": "в пути|дороге|воздухе _? _? больше времени?, дольше, медленнее, slower, takes longer",
  departure: "раньше, earlier, sooner",
  "-departure": "позже, позднее, later",
  "-rating":
    `${RATED} ${MUCH} выше|повыше|лучше|получше, отзывы ${MUCH} лучше|получше, выше _? ${RATED}, более высок~ ${SCORE}, rated higher|better, higher|better rated|rating|score`,
  rating:
    `${RATED} ${MUCH} ниже|пониже|хуже|похуже, отзывы ${MUCH} хуже|похуже, ниже _? ${RATED}, rated lower, lower rated|rating|score`,
  "-reviews": `отзывов ${MUCH} больше, больше отзывов, more reviews`,
  reviews: `отзывов ${MUCH} меньше, меньше отзывов, fewer reviews`,
  "-area": "просторнее, номер _? больше, roomier, more spacious",
  "-stars": "звезд _? больше, больше звезд",
  centre:
    "по близости к центру лучше, ближе к центру, к центру _? ближе, до центра _? ближе, closer|nearer to the city? centre|center, more central",
  "-centre":
    "дальше от центра, от центра _? дальше, до центра _? дальше, farther|further from the city? centre|center",
  metro: "ближе к метро, к|до метро _? ближе",
  "-metro": "дальше от метро",
});

const ADJECTIVES = oneOf({
  price:
    "сам~|наиболее дешев~|недорог~|бюджетн~|доступн~|экономн~|экономичн~|выгодн~, сам~ низк~ цен~|стоимост~, cheapest, " +
    "lowest price|priced, least expensive, most affordable",
  "-price": "сам~|наиболее дорог~, most expensive, priciest",
  duration: "сам~|наиболее быстр~|скоростн~|коротк~, fastest, quickest, shortest",
  "-duration": "сам~ долг~|медленн~, slowest, longest",
  departure: "сам~ ранн~, earliest",
  "-departure": "сам~ поздн~, the latest",
  "-rating":
    `сам~ высок~|лучш~ ${SCORE}, лучш~|наивысш~|высш~|максимальн~ ${SCORE}, лучш~|перв~|лидер по рейтингу|оценк~|отзывам, ` +
    `${SCORE} _? _? -? сам~ высок~, ${SCORE} _? _? лучш~, сам~ рейтингов~, scores|rated highest|best, highest|best|top rated|rating|score|reviewed`,
  rating: `сам~ низк~ ${SCORE}, худш~ ${SCORE}, lowest rated|rating`,
  centre:
    "сам~ близк~ к центру, ближайш~ к центру, сам~ центральн~, closest|nearest to the city? centre|center, most central",
  "-area": "сам~ просторн~, most spacious",
  "-centre": "сам~ дальн~|далек~ от центра",
});

const REST = "остальных|других|прочих|обоих|others|rest";
const RIVALS = oneOf({
  superlative: "всех, всего",
  rest:
    `${REST}, всех|двух|трех|четырех ${REST}, чем у|в? всех|все|два|двух|три|трех? ${REST}|остальные|других|другие, than the|all other|others|rest two|three?`,
});
/** «Ближе всех к центру» has its rivals inside it. */
const SPLIT = oneOf({
  centre: "ближе _ _? к центру",
  "-centre": "дальше _ _? от центра",
  metro: "ближе _ _? к метро",
  duration: "меньше всех|всего|остальных времени? в пути|дороге",
  "-rating": `выше всех|всего|остальных _? ${RATED}`,
  "-reviews": "больше всех|всего отзывов",
});
/** In «дороже всего на 60 ₽» the word means "only". */
const BY_HOW_MUCH = anyOf("всего на|в");

function qualityOf(key: string): Quality {
  return { measure: key.replace("-", "") as Measure, sign: key.startsWith("-") ? -1 : 1 };
}

const PRAISES = grammar<Praise>([
  rule({
    name: "comparative around its rivals",
    pattern: "<quality>",
    parts: { quality: SPLIT },
    yields: ({ quality }, { tokens, first }) => {
      const degree = RIVALS(tokens, first + 1)?.value;
      return degree && { ...qualityOf(quality), degree, adverb: true };
    },
    examples: { "ближе всех к центру": { measure: "centre", degree: "superlative" } },
  }),
  rule({
    name: "comparative",
    pattern: ["<quality> ,? <rivals>", "<quality>"],
    parts: { quality: COMPARATIVES, rivals: RIVALS },
    yields: ({ quality, rivals }, { tokens, at, next }) => {
      const isOnly = rivals && BY_HOW_MUCH(tokens, at.rivals.first) && tokens[next + 1]?.kind === "digits" &&
        tokens[next + 2]?.gap !== 0;
      return isOnly ? undefined : { ...qualityOf(quality), degree: rivals ?? "comparative", adverb: true };
    },
    examples: {
      "он заметно быстрее": { measure: "duration", degree: "comparative" },
      "рейтинг выше, чем у двух других": { measure: "rating", sign: -1, degree: "rest" },
      "дешевле всего автобус": { measure: "price", degree: "superlative" },
      "дороже всего на 60 ₽": { degree: "comparative" },
    },
  }),
  rule({
    name: "superlative",
    pattern: "<quality>",
    parts: { quality: ADJECTIVES },
    yields: ({ quality }) => ({ ...qualityOf(quality), degree: "superlative", adverb: false }),
    examples: {
      "с лучшим рейтингом из трёх": { measure: "rating", sign: -1 },
      "the cheapest": { measure: "price" },
    },
  }),
]);

const ENDS = oneOf({
  departure: "уход*, отправ*, вылет*, выезж*, выезд*, отход*, leav*, depart*",
  arrival:
    "прибы*, приход*, прид*, приед*, приезж*, приех*, прилет*, садит*, добира*, добер*, добрат*, доед*, доех*, долет*, довез*, " +
    "окаж*, будет|будете|быть на|в, arriv*, land*, get|gets there|in",
});

const praised = new WeakMap<Sentence, Found<Praise>[]>();

export function praisesIn(sentence: Sentence): readonly Found<Praise>[] {
  const known = praised.get(sentence) ?? cuesIn(PRAISES, sentence.words, wholeOf(sentence));
  praised.set(sentence, known);
  return known;
}

/** «Раньше» is of the departure or the arrival, by the nearest verb of its phrase. */
export function endsMeant({ words }: Sentence, praise: Span, phrase: Span): Measure[] {
  const distance = ({ first, next }: Span): number => Math.max(first - praise.next, praise.first - next);
  const [verb] = cuesIn(ENDS, words, phrase).sort((a, b) => distance(a) - distance(b));
  return verb ? [verb.value] : [];
}

export function speaksOfArrival({ words }: Sentence): boolean {
  return cuesIn(ENDS, words, { first: 0, next: words.length }).some(({ value }) => value === "arrival");
}
