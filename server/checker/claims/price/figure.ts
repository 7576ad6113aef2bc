import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, oneOf, readBefore } from "../../../language/text/readers.ts";
import type { Clause } from "../../binding/clause.ts";
import { COMPARATIVE } from "../../binding/turning_away.ts";
import type { Datum } from "../../evidence/datum.ts";
import { cuesIn, hasCue, labelOf, pieceOf, wholeOf } from "../../match/cues.ts";
import { type Mention, type Sentence, type Span, within } from "../../match/mention.ts";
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
const MORE = anyOf("more, less, extra, cheaper, dearer, pricier");
const EQUALS = anyOf("= от?");
const PLUS = anyOf("+");
const DAILY = oneOf({ day: "в|за день, per|a day", night: "в|за ночь|сутки, per|a night" });
const ALTERNATIVE = anyOf(
  "есть еще|и|вариант*, еще есть, также, если, либо, theres, there is|are, also, if",
);
const CONTRAST = anyOf("а, но, зато, but");
const NEW_POINT = anyOf("а, но, зато, поэтому, так что, but, so");
const AGAINST = anyOf("против, вместо, against, vs");
const PRONOUN = anyOf("он, она, it");
const BY = anyOf("на, by");

export function* figuresOf(answer: readonly Clause[]): Generator<undefined, Figure[]> {
  const stated = [
    ...new Set(
      answer.filter(({ sentence }) => !hasCue(ALTERNATIVE, sentence.words, wholeOf(sentence))).flatMap((
        { mentions },
      ) => mentions).flatMap(({ kind, data, approximate }) => kind === "price" && !approximate ? data : []),
    ),
  ];
  const berth = onlyBerthIn([...new Set(answer.map(({ sentence }) => sentence.words))]);
  const figures: Figure[] = [];
  for (const clause of answer) yield void figures.push(...figuresIn(clause, stated, berth));
  return figures;
}

/** The nearest word for each thing that a price covers. */
export function saidBasis({ basis }: Figure): Basis {
  return Object.assign({}, ...basis.toReversed().map(({ value }) => value));
}

function figuresIn(clause: Clause, stated: readonly Datum[], berth: string | undefined): Figure[] {
  const { sentence } = clause;
  const prices = clause.mentions.filter(({ kind }) => kind === "price");
  if (prices.length === 0) return [];
  const { words } = sentence;
  const cues = cuesIn(BASIS, words, wholeOf(sentence));
  const title = clause.block.parent?.sentences.at(-1);
  const isRounded = [sentence, title].some((near) => near && hasCue(ROUNDED, near.words, wholeOf(near)));
  const isEstimate = hasCue(ESTIMATE, words, wholeOf(sentence));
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
      fare: onBerth(fareWordsOf(written, clause, prices), written, berth),
      daily: cuesIn(DAILY, words, pieceOf(sentence, written))[0]?.value,
      sense: senseOf(written, clause),
      isEstimate: isEstimate || written.approximate === true,
    };
  });
}

/** In an answer about lower berths alone, a berth's price is a lower one's. */
function onBerth(words: FareWords, { bound, data }: Mention, berth: string | undefined): FareWords {
  const isOfBerth = berth && !bound && data.length > 0 && data.every(({ fare }) => fare?.berth);
  return isOfBerth ? { ...words, sides: new Map([["berth", [berth]], ...words.sides]) } : words;
}

/** The words of its piece and its column, then those that lead up to a clause's only price, or its row's other cells. */
function fareWordsOf(price: Mention, clause: Clause, prices: readonly Mention[]): FareWords {
  const { sentence, block } = clause;
  const piece = pieceOf(sentence, price);
  const isPriceless = (span: Span): boolean =>
    within(sentence.mentions, span).every(({ kind }) => kind !== "price");
  const others = block.form === "row"
    ? sentence.pieces.filter(isPriceless)
    : prices[0] === price && !CONTRAST(sentence.words, piece.first)
    ? [{ first: clause.first, next: piece.first }]
    : [];
  const own = fareWordsIn(sentence.words, [
    within(prices, piece).length === 1 ? piece : undefined,
    labelOf(sentence.words, price.first),
    ...others,
  ]);
  const title = block.parent?.sentences.at(-1);
  const leadsIn = title && (title.words.at(-1)!.text === ":" || title.words.length <= 2) &&
    !title.mentions.some(({ kind }) => kind === "price");
  // A title speaks only of the sides on which the whole line is silent.
  const spoken = fareWordsIn(sentence.words, [wholeOf(sentence)]).sides;
  const titled = fareWordsIn(title?.words ?? [], [leadsIn ? lastPointOf(title) : undefined]);
  const inherited = [...titled.sides].filter(([side]) => !spoken.has(side));
  const isNameless = sentence.words.slice(1).every(({ capital }) => !capital);
  return {
    keys: new Set([...own.keys, ...isNameless ? titled.keys : [], ...antecedentOf(price, clause)]),
    sides: new Map([...inherited, ...own.sides]),
  };
}

/** «Базовый без багажа, поэтому вот тарифы выше:» leads to its list by its end alone. */
function lastPointOf(title: Sentence): Span {
  const turn = cuesIn(NEW_POINT, title.words, wholeOf(title)).at(-1);
  return { first: turn?.next ?? 0, next: title.words.length };
}

/** «Он стоит…» is of the room or the fare that the sentence before named and did not price. */
function antecedentOf(price: Mention, { sentence, block }: Clause): Iterable<string> {
  const before = block.sentences[block.sentences.indexOf(sentence) - 1];
  const goesOn = before && hasCue(PRONOUN, sentence.words, pieceOf(sentence, price)) &&
    before.mentions.every(({ kind }) => kind !== "price");
  return goesOn ? fareWordsIn(before.words, [wholeOf(before)]).keys : [];
}

function senseOf(price: Mention, { sentence }: Clause): Figure["sense"] {
  const { words, mentions } = sentence;
  const [piece, label] = [pieceOf(sentence, price), labelOf(words, price.first)];
  const says = (cue: typeof TOTAL, span = piece): boolean =>
    hasCue(cue, words, span) || hasCue(cue, words, label);
  if ((BY(words, price.first - 1) && says(COMPARATIVE)) || MORE(words, price.next)) return "margin";
  if (readBefore(EQUALS, words, price.first, 2) && hasCue(PLUS, words, { first: 0, next: price.first })) {
    return "total";
  }
  if (readBefore(OWN, words, price.first, 2)) return "own";
  if (says(DIFFERENCE) || says(COMPARATIVE) || isLedByDifference(price, sentence)) {
    return "difference";
  }
  const previous = mentions.findLast(({ kind, first }) => kind === "price" && first < price.first);
  const isLedIn = (!previous || label) &&
    hasCue(TOTAL, words, { first: 0, next: Math.min(sentence.pieces[0]!.next, price.first) });
  return isLedIn || says(TOTAL, { first: Math.max(piece.first, previous?.next ?? 0), next: price.first })
    ? "total"
    : "open";
}

/** «Переплата против „Юрты“ — 2 796 ₽», or a cell in a row of differences. */
function isLedByDifference(price: Mention, sentence: Sentence): boolean {
  const { words, mentions, pieces } = sentence;
  const piece = pieceOf(sentence, price);
  if (labelOf(words, price.first)) return hasCue(DIFFERENCE, words, pieces[0]);
  const lead = AGAINST(words, piece.first) && pieces[pieces.indexOf(piece) - 1];
  return lead !== undefined && hasCue(DIFFERENCE, words, lead) &&
    !within(mentions, lead).some(({ kind }) => kind === "price");
}
