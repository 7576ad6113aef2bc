import { grammar, rule } from "../../../language/text/grammar.ts";
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, readBefore } from "../../../language/text/readers.ts";
import type { Clause } from "../../binding/clause.ts";
import { COMPARATIVE } from "../../binding/turning_away.ts";
import { cuesIn, hasCue, labelOf, pieceOf, wholeOf } from "../../match/cues.ts";
import { type Mention, type Span, within } from "../../match/mention.ts";
import { ROUNDED } from "../../match/qualifiers.ts";
import { type FareWords, fareWordsIn } from "../fare_words.ts";
import { BASIS, type Basis, basisOf } from "./basis.ts";
import { isRough, priceTolerance } from "./read_price.ts";

/** A price in an answer, with all that the words around it say of it. */
export interface Figure {
  readonly mention: Mention;
  readonly clause: Clause;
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
}

export const TOTAL = anyOf(
  "итог*, всего, в сумме, сумм~, суммарно, вместе, общ~, вся поездка|дорога, весь маршрут, на все, за все, =, total, altogether, in all, combined",
);
const DIFFERENCE = anyOf(
  "разниц*, разброс*, сбереж*, выгод~, выгада*, отлича*, добав*, лишн*, надбавк*, накин*, наценк*, перерасход*, не хват*, доплат*, доплач*, " +
    "переплат*, переплач*, сэконом*, экономи*, выигр*, остан*, остает*, остают*, остал*, остави*, оставля*, остаток, остатке, сдач~, запас*, " +
    "превыш*, плюс, минус, +, сверх, сверху, свободн*, подорожа*, подешев*, difference, gap, leaves, leaving, left, to spare, remain*, " +
    "save*, saving*, extra, additional, surcharge, upgrade, adds, over, under, short",
);
const OWN = anyOf("стоит|стоят от?, за, for, costs");
const ESTIMATE = anyOf(
  "оценочн*, по моей|грубой оценке|прикидке, по моим|моему расчет*|прикидк*|подсчет*, прикид*, прикин*, ориентир*, навскидку, примерн*, приблизительн*, " +
    "если цен*|тариф*|ставк*, при той же, по той же, бы, должн*, скорее всего, вероятно, estimat*, roughly, would, should, probably, likely",
);
const MARGIN = grammar([rule({
  name: "by so much",
  pattern: ["<than> ... на|by", "<than> ... « ... » на"],
  parts: { than: COMPARATIVE },
  yields: () => true,
  examples: { "дороже автобуса на": true, "дешевле «Премиума» на": true },
})]);

export function figuresIn(clause: Clause): Figure[] {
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
    const mention = (isRounded || followsRough) && written.value % 10 === 0
      ? { ...written, approximate: true }
      : written;
    return {
      mention,
      clause,
      tolerance: priceTolerance(mention),
      rough: isRough(mention),
      basis: basisOf(written, sentence, cues),
      counted: cues.map(({ value }) => value),
      fare: fareWordsIn(words, fareSpans(written, clause, prices)),
      sense: senseOf(written, clause),
      isEstimate: isEstimate || mention.approximate === true,
    };
  });
}

/** The words of its own piece and its column; and, for a clause's only price, those that lead up to it. */
function fareSpans(price: Mention, clause: Clause, prices: readonly Mention[]): (Span | undefined)[] {
  const { sentence } = clause;
  const piece = pieceOf(sentence, price);
  const isAlone = within(prices, piece).length === 1;
  const leading = sentence.pieces.filter(({ first, next }) => first >= clause.first && next <= price.first)
    .toReversed();
  const isRow = clause.block.form === "row";
  return [
    isAlone ? piece : undefined,
    labelOf(sentence.words, price.first),
    ...prices.length === 1 && !isRow ? leading : [],
  ];
}

function senseOf(price: Mention, { sentence }: Clause): Figure["sense"] {
  const { words } = sentence;
  const spans = [pieceOf(sentence, price), labelOf(words, price.first)];
  const says = (cue: typeof TOTAL): boolean => spans.some((span) => hasCue(cue, words, span));
  if (COMPARATIVE(words, price.next) || readBefore(MARGIN, words, price.first, 8)) return "margin";
  if (readBefore(OWN, words, price.first, 2)) return "own";
  if (says(DIFFERENCE) || says(COMPARATIVE)) return "difference";
  return says(TOTAL) || hasCue(TOTAL, words, sentence.pieces[0]) ? "total" : "open";
}
