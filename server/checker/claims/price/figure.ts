import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, either, oneOf, readBefore } from "../../../language/text/readers.ts";
import { type Clause, mentionsIn, sentenceBefore, sentencesIn } from "../../binding/clause.ts";
import { COMPARATIVE } from "../../binding/turning_away.ts";
import type { Datum } from "../../evidence/datum.ts";
import {
  cuesIn,
  cuesOf,
  hasCue,
  labelOf,
  pieceOf,
  says,
  saysOf,
  spansOf,
  wholeOf,
} from "../../match/cues.ts";
import {
  dataIn,
  leadsIn,
  type Mention,
  ofKind,
  type Sentence,
  type Span,
  within,
} from "../../match/mention.ts";
import { DENIAL } from "../../match/mood.ts";
import { ROUNDED } from "../../match/qualifiers.ts";
import { type FareWords, fareWordsIn, onlyBerthIn } from "../fare_words.ts";
import { BASIS, type Basis, basisOf } from "./basis.ts";
import { isRough, priceTolerance } from "./read_price.ts";

/** A price in an answer, with all that the words around it say of it. */
export interface Figure {
  readonly mention: Mention;
  readonly clause: Clause;
  /** The results' prices that its answer quotes, other than as an alternative. */
  readonly stated: readonly Datum[];
  readonly tolerance: number;
  readonly rough: boolean;
  /** What it is said to cover, the nearest words first. */
  readonly basis: readonly Found<Basis>[];
  /** All that its sentence counts, whichever price that is of. */
  readonly counted: readonly Basis[];
  readonly fare: FareWords;
  /** `margin` is surely a difference, as in «на 300 ₽ дороже», and `own` is surely none. */
  readonly sense: "margin" | "difference" | "total" | "own" | "open";
  readonly isEstimate: boolean;
  /** «В день», «за ночь». A stay has one more day than nights. */
  readonly daily?: "day" | "night";
}

export const TOTAL = anyOf(
  "итог*, смет~, общак, всего, в сумме, сумм~, суммарно, вместе, общ~, вся поездка|дорога, весь маршрут|круг|путь, все кольцо|путешествие, на все, за все, total, altogether, in all, combined",
);
const DIFFERENCE = anyOf(
  "разниц*, разброс*, сбереж*, выгод~, выгада*, отлича*, добав*, лишн*, надбавк*, накин*, наценк*, перерасход*, не хват*, доплат*, доплач*, " +
    "переплат*, переплач*, сэконом*, экономи*, выигр*, остан*, остает*, остают*, остал*, остави*, оставля*, остаток, остатке, сдач~, запас*, " +
    "превыш*, плюс, минус, +, сверх, сверху, до|от|из лимита|бюджета, свободн*, подорожа*, подешев*, difference, gap, leaves, leaving, left, to spare, remain*, " +
    "save*, saving*, extra, additional, surcharge, upgrade, adds, over, under, short",
);
const OWN = anyOf("стоит|стоят от|около|примерно?, за, for, costs");
const ESTIMATE = anyOf(
  "оценочн*, по моей|грубой оценке|прикидке, по моим|моему расчет*|прикидк*|подсчет*, прикид*, прикин*, ориентир*, навскидку, примерн*, приблизительн*, " +
    "если цен*|тариф*|ставк*, при той же, по той же, бы, должн*, скорее всего, вероятно, estimat*, roughly, would, should, probably, likely",
);
const MORE = anyOf("сверху, доплаты, more, less, extra, cheaper, dearer, pricier");
const EQUALS = anyOf("= от?");
const PLUS = anyOf("+");
const DAILY = oneOf({ day: "в|за день, per|a day", night: "в|за ночь|сутки, per|a night" });
const ALTERNATIVE = anyOf(
  "есть еще|и|вариант*, еще есть, также, если, либо, theres, there is|are, also, if",
);
const NEW_POINT = either(anyOf("а, но, зато, поэтому, так что, but, so"), COMPARATIVE, DENIAL);
const AGAINST = anyOf("против, вместо, against, vs, instead of");
const PRONOUN = anyOf("он, она, it");
const BERTHS = anyOf("нижние, нижних, верхние, верхних, lower|upper berths");
const BY = anyOf("на, by");
const RULED_OUT = anyOf(
  "не подойд*|подход*|годит*|годят*|вариант|получит*|выйдет|хватит|для|ваш*|бери*|брать|советую|рекомендую, отпада*, забыть, забудьте, бесполез*, " +
    "придется|нужно|надо доплат*|доплач*|докуп*, wont|doesnt|not do|work|suit|fit|enough, isnt enough|for|an, is out, no good|use, ruled out",
);
/** The sides of a fare that a traveller may need. */
const NEEDS: ReadonlySet<string> = new Set(["baggage", "refund", "meal"]);

export function* figuresOf(answer: readonly Clause[]): Generator<undefined, Figure[]> {
  const offered = mentionsIn(answer.filter(({ sentence }) => !says(sentence, ALTERNATIVE)));
  const stated = [...new Set(dataIn(offered.filter(({ approximate }) => !approximate), "price"))];
  const berth = onlyBerthIn(sentencesIn(answer));
  const figures: Figure[] = [];
  const isEveryones = sentencesIn(answer).some((sentence) => says(sentence, BERTHS));
  for (const clause of answer) {
    // One berth may be one traveller's, and the rest of a party's bill be for others.
    yield void figures.push(...figuresIn(clause, stated, isEveryones || !addsUp(clause) ? berth : undefined));
  }
  return figures;
}

function addsUp({ mentions, sentence }: Clause): boolean {
  return ofKind(mentions, "price").length > 1 && [TOTAL, PLUS].some((cue) => says(sentence, cue));
}

function figuresIn(clause: Clause, stated: readonly Datum[], berth: string | undefined): Figure[] {
  const { sentence } = clause;
  const prices = ofKind(clause.mentions, "price");
  if (prices.length === 0) return [];
  const { words } = sentence;
  const cues = cuesOf(sentence, BASIS);
  const title = clause.block.parent?.sentences.at(-1);
  const isRounded = [sentence, title].some((near) => near && says(near, ROUNDED));
  const isEstimate = says(sentence, ESTIMATE);
  return prices.map((written): Figure => {
    const followsRough = sentence.mentions.some((other) =>
      other.kind === "price" && other.approximate && other.first < written.first
    );
    const mention = {
      ...written,
      approximate: written.step! >= 1 &&
        (written.approximate || ((isRounded || followsRough) && written.value % 10 === 0)),
    };
    return {
      mention,
      clause,
      stated,
      tolerance: priceTolerance(mention),
      rough: isRough(mention),
      basis: basisOf(written, sentence, cues),
      counted: cues.map(({ value }) => value),
      fare: onBerth(withoutNeeds(fareWordsOf(written, clause, prices), written, sentence), written, berth),
      daily: cuesIn(DAILY, words, pieceOf(sentence, written))[0]?.value,
      sense: senseOf(written, clause),
      isEstimate: isEstimate || written.approximate === true,
    };
  });
}

/** In an answer about lower berths alone, a berth's price is a lower one's. */
function onBerth(words: FareWords, { bound, data }: Mention, berth: string | undefined): FareWords {
  const isOfBerth = berth && !bound && !words.sides.has("category") && data.length > 0 &&
    data.every(({ fare }) => fare?.berth);
  return isOfBerth ? { ...words, sides: new Map([["berth", [berth]], ...words.sides]) } : words;
}

/** «С чемоданом „Базовый“ за 5 381 ₽ не подойдёт» names what the fare lacks. */
function withoutNeeds(fare: FareWords, price: Mention, sentence: Sentence): FareWords {
  const { words, mentions } = sentence;
  const next = ofKind(mentions, "price").find(({ first }) => first > price.first)?.first ?? words.length;
  const isRuledOut = hasCue(RULED_OUT, words, { first: price.next, next }) ||
    hasCue(DENIAL, words, { first: price.next, next: Math.min(next, pieceOf(sentence, price).next) });
  return isRuledOut
    ? { ...fare, sides: new Map([...fare.sides].filter(([side]) => !NEEDS.has(side))) }
    : fare;
}

/** The words of its piece and its column, then those that lead up to a clause's only price, or its row's other cells. */
function fareWordsOf(price: Mention, clause: Clause, prices: readonly Mention[]): FareWords {
  const { sentence, block } = clause;
  const whole = pieceOf(sentence, price);
  const denial = cuesIn(DENIAL, sentence.words, { first: whole.first, next: price.first }).at(-1);
  const piece = { first: denial?.next ?? whole.first, next: whole.next };
  const isPriceless = (span: Span): boolean => !hasPrice(sentence, span);
  const lead = lastPointOf(sentence, { first: clause.first, next: piece.first + 1 });
  const others = block.form === "row"
    ? sentence.pieces.filter(isPriceless)
    : prices[0] === price
    ? [{ first: lead.first, next: piece.first }]
    : [];
  const own = fareWordsIn(sentence.words, [
    within(prices, piece).length === 1 ? piece : undefined,
    labelOf(sentence.words, price.first),
    ...others,
  ]);
  const title = block.parent?.sentences.at(-1);
  const isTitle = title && (leadsIn(title) || title.words.length <= 2) && !hasPrice(title) &&
    !readBefore(AGAINST, sentence.words, price.first, 2);
  // A title speaks only of the sides on which the whole line is silent.
  const spoken = fareWordsIn(sentence.words, [wholeOf(sentence)]).sides;
  const titled = fareWordsIn(title?.words ?? [], [isTitle ? lastPointOf(title, wholeOf(title)) : undefined]);
  // Several prices in a line may be a party's, which does not all sleep on the title's berth.
  const inherited = [...titled.sides].filter(([side]) =>
    !spoken.has(side) && (side !== "berth" || prices.length === 1)
  );
  const isNameless = sentence.words.slice(1).every(({ capital }) => !capital);
  return {
    keys: new Set([...own.keys, ...isNameless ? titled.keys : [], ...antecedentOf(price, clause)]),
    sides: new Map([...inherited, ...own.sides]),
  };
}

/** «Базовый без багажа, поэтому вот тарифы выше:» leads to a price by its end alone. */
function lastPointOf({ words }: Sentence, span: Span): Span {
  return { first: cuesIn(NEW_POINT, words, span).at(-1)?.next ?? span.first, next: span.next };
}

/** «Он стоит…» is of the room or the fare that the sentence before named and did not price. */
function antecedentOf(price: Mention, clause: Clause): Iterable<string> {
  const before = sentenceBefore(clause);
  const goesOn = before && saysOf(clause.sentence, price, PRONOUN) && !hasPrice(before);
  return goesOn ? fareWordsIn(before.words, [wholeOf(before)]).keys : [];
}

function senseOf(price: Mention, { sentence }: Clause): Figure["sense"] {
  const { words, mentions } = sentence;
  const [piece, label] = spansOf(sentence, price);
  const compares = saysOf(sentence, price, COMPARATIVE);
  if ((BY(words, price.first - 1) && compares) || MORE(words, price.next)) return "margin";
  if (readBefore(EQUALS, words, price.first, 2) && hasCue(PLUS, words, { first: 0, next: price.first })) {
    return "total";
  }
  if (readBefore(OWN, words, price.first, 2)) return "own";
  if (compares || saysOf(sentence, price, DIFFERENCE) || isLedByDifference(price, sentence)) {
    return "difference";
  }
  const previous = mentions.findLast(({ kind, first }) => kind === "price" && first < price.first);
  const opening = { first: 0, next: Math.min(sentence.pieces[0]!.next, price.first) };
  const lead = { first: Math.max(piece.first, previous?.next ?? 0), next: price.first };
  const spans = [lead, label, !previous || label ? opening : undefined];
  return spans.some((span) => hasCue(TOTAL, words, span)) ? "total" : "open";
}

/** «Переплата против „Юрты“ — 2 796 ₽», or a cell in a row of differences. */
function isLedByDifference(price: Mention, sentence: Sentence): boolean {
  const { words, pieces } = sentence;
  const piece = pieceOf(sentence, price);
  if (labelOf(words, price.first)) return hasCue(DIFFERENCE, words, pieces[0]);
  const lead = AGAINST(words, piece.first) && pieces[pieces.indexOf(piece) - 1];
  return lead !== undefined && hasCue(DIFFERENCE, words, lead) &&
    !hasPrice(sentence, lead);
}

export function hasPrice(sentence: Sentence, span: Span = wholeOf(sentence)): boolean {
  return ofKind(within(sentence.mentions, span), "price").length > 0;
}
