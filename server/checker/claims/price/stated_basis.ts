import type { Found } from "../../../language/text/pattern.ts";
import { anyOf } from "../../../language/text/readers.ts";
import type { Words } from "../../answer/words.ts";
import { type BoundBlock, type Clause, isListed, mentionsIn } from "../../binding/clause.ts";
import { cuesOf, hasCue, pieceOf } from "../../match/cues.ts";
import { leadsIn, ofKind, type Sentence, type Span } from "../../match/mention.ts";
import { isDenied, isProposal } from "../../match/mood.ts";
import { type Finding, finding, flagged } from "../claim.ts";
import { conflicts, type Counts, partsOf } from "./amount.ts";
import { BASIS, type Basis } from "./basis.ts";
import { hasPrice } from "./figure.ts";
import type { Entry, Ledger } from "./ledger.ts";

const PRICES = anyOf("цен~, стоимост*, сумм~, это, указан*, price*, fare*, rate*, thats, this is");

/**
 * Words that say what prices cover and stand apart from them: «Цены за ночь:», a cell of its own, «это за двоих».
 * They are wrong when they are true of none of the prices that they can be about.
 */
export function* judgeStatedBasis(
  clauses: readonly Clause[],
  { entries, counts }: Ledger,
): Iterable<Finding | undefined> {
  const byBlock = Map.groupBy(
    entries.filter((entry) => !entry.amount.isDifference),
    ({ figure }) => figure.clause.block,
  );
  const blocks = [...new Set(clauses.map(({ block }) => block))];
  for (const [at, block] of blocks.entries()) {
    for (const sentence of block.sentences) {
      const cues = cuesOf(sentence, BASIS).filter((cue) => !cue.value.loose && standsApart(sentence, cue));
      const near = cues.length > 0 ? pricesAround(sentence, blocks, at, byBlock) : [];
      for (const cue of cues) {
        const open = near.filter(({ figure, amount }) =>
          !figure.basis.some(({ value }) => isOnSameSide(value, cue.value)) && partsOf(amount).length > 0
        )
          .filter(({ amount }) => cue.value.nights === undefined || amount.nights !== undefined);
        yield* misfits(sentence, cue, open, counts);
      }
      yield;
    }
  }
}

/** The words are wrong where no price fits them. Under a title that most lines fit, the line that does not is. */
function misfits(
  sentence: Sentence,
  cue: Found<Basis>,
  open: readonly Entry[],
  counts: Counts,
): (Finding | undefined)[] {
  const wrong = open.filter(({ amount }) => conflicts(amount, cue.value, counts));
  const flag = (words: Words, span: Span, { amount }: Entry): Finding | undefined =>
    finding("price", words, span, flagged("wrong_role", partsOf(amount)));
  if (wrong.length === open.length) return wrong.slice(0, 1).map((entry) => flag(sentence.words, cue, entry));
  const isAlone = ({ figure: { clause } }: Entry): boolean =>
    ofKind(mentionsIn(clause.block.clauses), "price").length ===
      1;
  return wrong.length === 1 && open.length > 2 && leadsIn(sentence)
    ? wrong.filter(isAlone).map((entry) =>
      flag(entry.figure.clause.sentence.words, entry.figure.mention, entry)
    )
    : [];
}

function standsApart(sentence: Sentence, cue: Span): boolean {
  const { words } = sentence;
  const piece = pieceOf(sentence, cue);
  const isBare =
    words.slice(piece.first, piece.next).filter(({ kind, label }) => kind !== "mark" && !label).length <=
      cue.next - cue.first;
  return !words[cue.first]!.label && !isProposal(sentence) && !isDenied(sentence, cue) &&
    !hasPrice(sentence, piece) &&
    (hasCue(PRICES, words, piece) || (isBare && hasPrice(sentence) && words[piece.first]!.text !== ","));
}

function isOnSameSide(a: Basis, b: Basis): boolean {
  return Object.keys(a).some((side) => side !== "loose" && side in b);
}

/** Those of its sentence; or else those of its paragraph and of the lists on either side of it. An opening with none speaks of all. */
function pricesAround(
  sentence: Sentence,
  blocks: readonly BoundBlock[],
  at: number,
  byBlock: ReadonlyMap<BoundBlock, readonly Entry[]>,
): Entry[] {
  const here = byBlock.get(blocks[at]!) ?? [];
  const own = here.filter(({ figure }) => figure.clause.sentence === sentence);
  if (own.length > 0 || blocks[at]!.form === "row") return own;
  const listed = (step: number): Entry[] => {
    const found: Entry[] = [];
    for (
      let place = at + step;
      blocks[place] && (isListed(blocks[place]!) || blocks[place]!.form === "header");
      place += step
    ) {
      found.push(...byBlock.get(blocks[place]!) ?? []);
    }
    return found;
  };
  if (isListed(blocks[at]!) && here.length > 0) return [...here];
  const near = leadsIn(sentence) ? listed(1) : [...here, ...listed(-1), ...listed(1)];
  return near.length > 0 || at > 0 ? near : [...byBlock.values()].flat();
}
