/** The words that compare: «дешевле», «самый быстрый», «рейтинг выше всех». */
import { ARRIVING, GETTING_THERE, LEAVING } from "../../../language/lexicon/movement.ts";
import { grammar, rule } from "../../../language/text/grammar.ts";
import type { Found } from "../../../language/text/pattern.ts";
import type { Token } from "../../../language/text/tokenize.ts";
import { anyOf, either, oneOf, token } from "../../../language/text/readers.ts";
import { cuesIn, wholeOf } from "../../match/cues.ts";
import type { Sentence, Span } from "../../match/mention.ts";
import type { Measure, Quality } from "./measures.ts";

export interface Praise extends Quality {
  /** With no rival named; against all; or against «остальных», which are those that the answer lists. */
  readonly degree: "comparative" | "superlative" | "rest";
  /** «Дешевле всего автобус» goes on to say who wins, and «самый дешёвый автобус» among whom. */
  readonly adverb: boolean;
  /** The word that says what «выше» or «ближе» is of. */
  readonly topic?: Span;
}

const SCORE = "рейтинг~|оценк~|балл~";

/** Words that say by themselves what is compared. Each key is a measure, with a minus where more wins. */
const COMPARATIVES = oneOf({
  price: "более дешев~|бюджетн~|выгодн~, дешевле, выгоднее, экономнее, бюджетнее, cheaper, less expensive",
  "-price": "более дорог~, дороже, dearer, pricier, more expensive",
  duration: "более быстр~, быстрее, короче, faster, quicker, shorter",
  "-duration": "дольше, медленнее, slower, longer",
  departure: "раньше, earlier, sooner",
  "-departure": "позже, позднее, later",
  "-area": "просторнее, roomier, more spacious",
  area: "теснее",
  centre: "more central",
});

/** Words that need a noun or a verb of their phrase to say it. */
const DIRECTIONS = oneOf({
  higher: "выше, повыше, более высок~, higher",
  lower: "ниже, пониже, более низк~, lower",
  better: "лучше, получше, better",
  worse: "хуже, похуже, скромнее, worse",
  more: "больше, побольше, крупнее, щедрее, more, bigger, larger",
  less: "меньше, поменьше, less, fewer, smaller",
  nearer: "ближе, поближе, closer, nearer",
  farther: "дальше, подальше, farther, further",
});
const TOPICS = oneOf({
  rating:
    `${SCORE}, оценен*, оценива*, оценил*, ценят, отзывы, отзывам, rated, rating, ratings, score, scores, reviewed`,
  reviews: "отзывов, reviews",
  stars: "звезд, звездность, stars, star rating",
  price: "цена, стоимость, стоит, costs, price",
  duration: "времени, в пути|дороге|воздухе|полете, едет|идет|летит|ехать|лететь, time",
  area: "номер, площадь, комната, room",
  centre: "центр~, centre, center",
  metro: "метро, metro",
  baggage: "багаж~, норм~ багажа, baggage allowance?, allowance",
  cabin: "ручн~ клад~, cabin bag|baggage, hand luggage",
});
const SIZES = ["reviews", "stars", "price", "duration", "area", "centre", "metro", "baggage", "cabin"];
/** What each direction can be said of, and whether the lesser value then wins. */
const SAID_OF: Readonly<Record<string, readonly [sign: 1 | -1, measures: readonly string[]]>> = {
  higher: [-1, ["rating", "stars", "price"]],
  lower: [1, ["rating", "stars", "price"]],
  better: [-1, ["rating"]],
  worse: [1, ["rating"]],
  more: [-1, SIZES],
  less: [1, SIZES],
  nearer: [1, ["centre", "metro"]],
  farther: [-1, ["centre", "metro"]],
};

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
    `${SCORE} _? _? -? сам~ высок~, ${SCORE} _? _? лучш~, сам~ рейтингов~, scores|rated highest|best, highest|best|top passenger|guest? rated|rating|score|reviewed`,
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
    `${REST}, всех|двух|трех|четырех ${REST}, чем у|в? всех|все|два|двух|три|трех? ${REST}|остальные|других|другие, than the|all other|others|rest two|three?, ` +
    "любого другого, чем у|в|на? люб~ друг~|из, than any other|of",
});
/** In «дороже всего на 60 ₽» the word means "only". */
const BY_HOW_MUCH = anyOf("всего на|в");

const BOUND = either<unknown>(token("mark", /^[,;:()|]$/), anyOf("и, а, но, зато, чем, and, but, than"));
/** «Доплата за багаж меньше» is not about the baggage. */
const FOR = anyOf("за, for");
const TOPIC_REACH = 7;

function qualityOf(key: string): Quality {
  return { measure: key.replace("-", "") as Measure, sign: key.startsWith("-") ? -1 : 1 };
}

/** The word of the same stretch of words that says what a direction is of. */
function topicFor(
  direction: Found<string>,
  tokens: readonly Token[],
): (Quality & { topic: Span }) | undefined {
  const [sign, measures] = SAID_OF[direction.value]!;
  const isBound = (at: number): boolean =>
    at < 0 || at >= tokens.length ||
    (BOUND(tokens, at) !== undefined && (tokens[at]!.gap !== 0 || tokens[at]!.kind === "mark"));
  let { first, next } = direction;
  while (!isBound(first - 1) && direction.first - first < TOPIC_REACH) first--;
  while (!isBound(next) && next - direction.next < TOPIC_REACH) next++;
  const gap = (topic: Span): number => Math.max(topic.first - direction.next, direction.first - topic.next);
  const [topic] = cuesIn(TOPICS, tokens, { first, next }).filter(({ value, first }) =>
    measures.includes(value) && !FOR(tokens, first - 1)
  )
    .sort((a, b) => gap(a) - gap(b));
  return topic && { measure: topic.value, sign, topic };
}

const PRAISES = grammar<Praise>([
  rule({
    name: "comparative",
    pattern: ["<quality> ,? <rivals>", "<quality>", "<direction> ,? <rivals>", "<direction>"],
    parts: { quality: COMPARATIVES, direction: DIRECTIONS, rivals: RIVALS },
    yields: ({ quality, rivals }, { tokens, at, next }) => {
      const isOnly = rivals && BY_HOW_MUCH(tokens, at.rivals.first) && tokens[next + 1]?.kind === "digits" &&
        tokens[next + 2]?.gap !== 0;
      const meant = quality ? qualityOf(quality) : topicFor(at.direction as Found<string>, tokens);
      return isOnly ? undefined : meant && { ...meant, degree: rivals ?? "comparative", adverb: true };
    },
    examples: {
      "он заметно быстрее": { measure: "duration", degree: "comparative" },
      "рейтинг выше, чем у двух других": { measure: "rating", sign: -1, degree: "rest" },
      "оценка пассажиров у поезда тоже выше": { measure: "rating", sign: -1 },
      "до метро от него ближе": { measure: "metro", sign: 1 },
      "ближе всех к центру": { measure: "centre", degree: "superlative" },
      "дешевле всего автобус": { measure: "price", degree: "superlative" },
      "дороже всего на 60 ₽": { degree: "comparative" },
      "лучше взять поезд": undefined,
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
  departure: LEAVING,
  arrival: `${ARRIVING}, ${GETTING_THERE}, добрат*, будет|будете|быть на|в, get|gets there`,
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
