/** What guests are said to have written. */
import { anyOf, findAll, oneOf } from "../../../language/text/readers.ts";
import { tokenize } from "../../../language/text/tokenize.ts";
import { wordKey } from "../../../language/text/word_key.ts";
import type { Words } from "../../answer/words.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { overlap, type Span } from "../../match/mention.ts";
import { type Court, type Finding, finding, type Judge } from "../claim.ts";
import { discourseOf, recalled, type Said } from "../discourse/discourse.ts";
import { referentsOf } from "../discourse/referents.ts";
import { phraseIn, quotesIn } from "./reading/terms_in.ts";
import { confirmedBy, contradictedBy, NOT_STATED } from "../verdicts.ts";

const OF_REVIEWS = anyOf(
  "отзыв*, гост~ _? пиш*|отмеча*|говорят, пишут, хвалят, жалуются, жалоб~, review, reviews, reviewer, guests say|write",
);
const RETOLD = anyOf(
  "хвалят, хвалит, ругают, ругает, жалуются, жалуется, жаловал*, гости|пассажиры|постояльцы|отзывах _? отмечают|пишут|упоминают, guests|reviewers|reviews|who _? praise|complain|mention|love",
);
const THAT = anyOf("что, that");
const THERE = anyOf("пишут, отмечают, упоминают, из минусов|плюсов -?");
const RETOLD_THERE: typeof RETOLD = (words, at) => RETOLD(words, at) ?? THERE(words, at);
const NO_COMPLAINT = anyOf(
  "не жалуется|жалуются|жаловал*, жалоб _? _? _? _? _? нет, нет _? жалоб, no complaints, nobody complains",
);
const NO_RETELLING = anyOf("хвалят _? больше|выше|меньше, не хвалят|жалуются|жалуется|пишут|упоминают");
/** Things that cannot be retold without being named. */
const TOPICS = oneOf({
  food: "завтрак*, еда, еду, кухн~, вкусн*, ресторан~, breakfast",
  pool: "бассейн~, pool",
  view: "вид, виды, видом, view, views",
  beach: "пляж~, мор~, beach",
  parking: "парковк~, parking",
  wifi: "wi fi, интернет~, вайфа*",
  smell: "запах~",
  dirt: "грязн*, грязь, тарака*, плесен*, dirty",
  cold: "холодн*, душно, жарко",
  noise: "шум*, слышн*, хлопа*, громк*, слышимост*, nois*",
  quiet: "тих*, тишин*, quiet",
});
const TONE = anyOf(
  "отзывы _? _? _? _? положительные|хорошие|отличные|восторженные|плохие|отрицательные|смешанные, " +
    "положительные|хорошие|отличные|восторженные|плохие|отрицательные отзывы, гости _? хвалят|довольны",
);
const UNCLAIMED = anyOf("если, ли, не, нет, важны, нужны, хотите, могу, друг~, поищ*");
const SHORTEST_QUOTE = 2;
const KEY_LENGTH = 4;
/** A quotation may be trimmed, or bent to fit its sentence. */
const LEAST_SHARED = 0.75;
const LINES_BACK = 5;
const CYRILLIC = /[а-я]/;

interface Review {
  readonly slot: number;
  readonly pointer: string;
  readonly keys: ReadonlySet<string>;
}

const keysOf = (tokens: readonly Pick<Words[number], "kind" | "text">[]): string[] =>
  tokens.filter(({ kind, text }) => kind === "word" && text.length > 2).map(({ text }) =>
    wordKey(text).slice(0, KEY_LENGTH)
  );

export const judgeReviews: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words } = said.sentence;
    const quotes = quotesIn(words).filter((quote) => isReview(quote, said));
    const retold = quotes.length > 0
      ? []
      : cuesIn(isAmongReviews(said) ? RETOLD_THERE : RETOLD, words, wholeOf(said.sentence)).slice(-1);
    yield* quotes.map((quote) => judgeQuote(quote, said, court));
    yield retold[0] && judgeRetold(retold[0], said, court);
    yield judgeNoComplaint(said, court);
    yield judgeTone(said, court);
  }
};

/** Words in quotation marks that are no name, where reviews are being spoken of. A translation cannot be compared. */
function isReview(quote: Span, said: Said): boolean {
  const { words, mentions } = said.sentence;
  const inside = words.slice(quote.first, quote.next);
  const isName = mentions.some((name) => overlap(name, quote) && name.data.length > 0) ||
    inside.slice(1).some(({ capital }) => capital);
  if (isName || keysOf(inside).length < SHORTEST_QUOTE || !CYRILLIC.test(inside[0]!.text)) return false;
  return isAmongReviews(said) && !hasCue(NO_REVIEWS, words, wholeOf(said.sentence));
}

/** «295 отзывов» is a count, and brings in no review. */
function isAmongReviews(said: Said): boolean {
  const lead = [said, ...recalled(said).slice(0, LINES_BACK).filter(({ answer }) => answer === said.answer)];
  return lead.some(({ sentence }) =>
    cuesIn(OF_REVIEWS, sentence.words, wholeOf(sentence)).some(({ first }) =>
      sentence.words[first - 1]?.kind !== "digits"
    )
  );
}

const NO_REVIEWS = anyOf("отзывов _? нет, нет отзывов, без отзывов, фильтр*, пометк*, отметк*, тариф*");

function judgeQuote(quote: Span, { sentence: { words } }: Said, { index }: Court): Finding | undefined {
  const keys = keysOf(words.slice(quote.first, quote.next));
  const texts = index.results.flatMap(({ offers }, slot) =>
    offers.flatMap((
      offer,
    ) => [
      ...offer.kind === "hotel" ? offer.reviews ?? [] : [],
      ...[offer, ...offer.fares].flatMap((one) => one.texts ?? []),
    ])
      .map(({ value, pointer }): Review => ({ slot, pointer, keys: new Set(keysOf(tokenize(value))) }))
  );
  const sources = texts.filter((text) => keys.filter((key) => text.keys.has(key)).length >= SHORTEST_QUOTE);
  const shared = keys.filter((key) => sources.some((text) => text.keys.has(key)));
  return finding(
    "term",
    words,
    quote,
    shared.length >= keys.length * LEAST_SHARED ? confirmedBy(sources) : NOT_STATED,
  );
}

/** A retelling has its own words, so only what it is about can be looked for. A rated aspect may be about anything. */
function judgeRetold(verb: Span, said: Said, court: Court): Finding | undefined {
  const { words } = said.sentence;
  const phrase = phraseIn(said.sentence, {
    first: verb.first,
    next: Math.min(verb.next + (THAT(words, verb.next + 1) ? 3 : 1), words.length),
  });
  const offers = referentsOf(said, phrase, () => true, court).each.flatMap(({ subjects }) => subjects)
    .flatMap((subject) => subject.offers);
  const isRated = offers.some(({ offer }) => offer.ratings.some(({ topic }) => topic));
  if (offers.length === 0 || isRated || phrase.idle || hasCue(NO_RETELLING, words, phrase)) return undefined;
  const reviews = offers.flatMap(({ offer }) => offer.kind === "hotel" ? offer.reviews ?? [] : []).map((
    { value },
  ) => tokenize(value));
  const written = new Set(reviews.flatMap((review) => findAll(TOPICS, review)).map(({ value }) => value));
  const unwritten = cuesIn(TOPICS, words, phrase).find(({ value }) => !written.has(value));
  // «Отель хвалят» only retells its rating.
  const isOfWords = reviews.length === 0 && phrase.next > verb.next && RETOLD(words, verb.first);
  const span = isOfWords
    ? { first: verb.first, next: phrase.next }
    : reviews.length > 0
    ? unwritten
    : undefined;
  return span && finding("term", words, span, NOT_STATED);
}

/** «Отзывы в основном хорошие», of a place that has neither a review nor a score. */
function judgeTone(said: Said, court: Court): Finding | undefined {
  const { words } = said.sentence;
  const [tone] = cuesIn(TONE, words, wholeOf(said.sentence));
  if (!tone || words.at(-1)!.text === "?" || hasCue(UNCLAIMED, words, wholeOf(said.sentence))) {
    return undefined;
  }
  const { each, by } = referentsOf(said, tone, ({ domain }) => domain === "hotel", court);
  const offers = each.flatMap(({ subjects }) => subjects).flatMap((subject) => subject.offers);
  const isUnrated = offers.every(({ offer }) =>
    offer.kind === "hotel" && !offer.reviews?.length &&
    !offer.ratings.some(({ score, reviews }) => score?.value || reviews?.value)
  );
  return by !== "guess" && offers.length > 0 && isUnrated
    ? finding("term", words, tone, NOT_STATED)
    : undefined;
}

/** «На шум никто не жалуется», where a review that was read does. */
function judgeNoComplaint(said: Said, court: Court): Finding | undefined {
  const { words } = said.sentence;
  const [denial] = cuesIn(NO_COMPLAINT, words, wholeOf(said.sentence));
  const phrase = denial && phraseIn(said.sentence, denial);
  const [topic] = cuesIn(TOPICS, words, phrase).filter(({ value }) => value === "noise" || value === "dirt");
  if (!phrase || !topic || phrase.idle || hasCue(OTHER_GUESTS, words, wholeOf(said.sentence))) {
    return undefined;
  }
  const subjects = referentsOf(said, phrase, ({ domain }) => domain === "hotel", court).each.flatMap((one) =>
    one.subjects
  ).filter(({ offers }) => offers.some(({ offer }) => offer.kind === "hotel" && offer.reviews?.length));
  const against = subjects.map(({ offers }) =>
    offers.flatMap(({ offer, slot }) =>
      (offer.kind === "hotel" ? offer.reviews ?? [] : []).map((review) => ({ ...review, slot }))
    )
      .filter(({ value }) => findAll(TOPICS, tokenize(value)).some((found) => found.value === topic.value))
  );
  return against.length > 0 && against.every(({ length }) => length > 0)
    ? finding("term", words, phrase, contradictedBy(against.flat()))
    : undefined;
}

const OTHER_GUESTS = anyOf("больше, друг~, остальн~, кроме, улиц~, уличн~, ночн~, ночью, other");
