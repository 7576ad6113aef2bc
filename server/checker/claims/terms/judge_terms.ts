/** Terms are claims: what a fare, a train or a room includes, allows or lacks. */
import { anyOf } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { hasCue } from "../../match/cues.ts";
import { overlap, type Span, within } from "../../match/mention.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import { discourseOf, recalled, type Said } from "../statements/discourse.ts";
import type { Referent, Referents } from "../statements/referents.ts";
import { choicesFor } from "./choices.ts";
import { isDeniedOfAll, judgeNone, judgeOnly } from "./none_or_only.ts";
import { offersMeant } from "./offers_meant.ts";
import type { TermMention } from "./read_terms.ts";
import { judgeSeats } from "./seats.ts";
import { type Proof, type Sale, stanceOn } from "./stance.ts";
import { phraseIn, termsIn } from "./terms_in.ts";
import { allOf, confirmedBy, contradictedBy, NOT_STATED } from "./verdicts.ts";

const OF_IT = anyOf(
  "это, этот, он, она, там, тоже, в нем|ней, номер~, тариф, билет, it, its, this, room, fare",
);
const AT = anyOf("в, во, на, in, at");
const NEARBY = anyOf("рядом, минут~, шагах, недалеко, поблизости, неподалеку, по соседству, вокруг, nearby");
/** A label that was not understood is still held against so few offers. */
const MOST_IN_MIND = 3;
const MOST_WORDS_ADDED = 7;

export const judgeTerms: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words } = said.sentence;
    for (const mention of termsIn(said.sentence)) {
      // A table's header claims nothing until a cell answers it.
      if (mention.holds === undefined || said.block.form === "header" || words[mention.next - 1]!.label) {
        continue;
      }
      const referents = offersMeant(mention, said, court);
      const verdict = judgeTerm(mention, said, referents, court);
      const isOfAll = referents.by === "all" || mention.among === "none";
      yield verdict &&
        finding(
          mention.term.kind ?? (isOfAll ? "all_or_none" : "term"),
          words,
          spanOf(mention, said, referents),
          verdict,
        );
    }
    yield undefined;
  }
};

/** The term with its cues, and with the «у всех четырёх», the offer or the seat beside it, since the fault may lie there. */
function spanOf(
  { first, next, phrase, term }: TermMention,
  { sentence: { words, mentions }, shown }: Said,
  { pointer }: Referents,
): Span {
  const start = first + words.slice(first, next).findIndex(({ label }) => !label);
  const seats = term.ofSeat
    ? mentions.filter(({ kind }) => kind === "seat").filter((seat) =>
      seat.next >= phrase.first - 1 && seat.first <= phrase.next
    )
    : [];
  const subjects = within([
    ...pointer ? [pointer] : [],
    ...shown.filter(({ named, compared }) => named && !compared),
  ], { first: next, next: phrase.next });
  const parts = [{ first: start, next }, ...subjects, ...seats];
  const wide = {
    first: Math.min(...parts.map((part) => part.first)),
    next: Math.max(...parts.map((part) => part.next)),
  };
  return wide.next - wide.first <= next - start + MOST_WORDS_ADDED ? wide : parts[0]!;
}

function judgeTerm(
  mention: TermMention,
  said: Said,
  referents: Referents,
  court: Court,
): Verdict | undefined {
  const { each, by } = referents;
  if (isDeniedOfAll(mention)) return judgeNone(mention, said, referents, court);
  const ofSeats = mention.term.ofSeat && judgeSeats(mention, said, each.flatMap(({ subjects }) => subjects));
  if (ofSeats) return ofSeats.verdict;
  const meant = each.filter(({ run, shown }) =>
    by !== "list" || !run!.some((item) => item.shown.includes(shown!) && speaksOf(item, mention))
  );
  const verdict = judgeOnly(mention, said, referents, court) ??
    allOf(meant.flatMap((referent) => judgeReferent(mention, said, referent, referents, court)));
  return verdict?.status === "unavailable" &&
      (isStray(mention, said, referents) || isAdrift(mention, said, referents) ||
        isElsewhere(mention, said, referents))
    ? undefined
    : verdict;
}

function judgeReferent(
  mention: TermMention,
  said: Said,
  referent: Referent,
  referents: Referents,
  court: Court,
): (Verdict | undefined)[] {
  return choicesFor(mention, said, referent, referents, court.index).map(({ sales, pinned }) =>
    judgeSales(mention, sales, pinned, court)
  );
}

/** An item may say that it is the exception to its title. */
function speaksOf({ sentence }: Said, { term, holds }: TermMention): boolean {
  return termsIn(sentence).some((other) => other.term === term && other.holds !== holds);
}

/** A label may be of offers that are only looked for: «с завтраком до 5 000 ₽», «есть с отменой, а есть без». */
function isStray(
  { label, bare, phrase, term }: TermMention,
  { sentence }: Said,
  { by, each }: Referents,
): boolean {
  if (!label || by === "name" || by === "all") return false;
  const isLimited = within(sentence.mentions, phrase).some(({ kind, bound }) =>
    kind === "price" && bound === "below"
  );
  if (by === "list") return termsIn(sentence).filter((other) => other.term === term).length > 1;
  const isOfTotal = by === "guess" &&
    sentence.mentions.some(({ kind, data }) => kind === "price" && data.length === 0);
  return isLimited || isOfTotal || (by === "guess" && !bare && each[0]!.subjects.length > MOST_IN_MIND);
}

/** A label or a bare noun says something only beside its offer or its price, or after a word such as «это». */
function isAdrift({ label, cued, phrase, word }: TermMention, said: Said, { by }: Referents): boolean {
  if (by !== "context" && by !== "guess") return false;
  const { words } = said.sentence;
  const isNoun = !label && word.first === phrase.first && word.next === phrase.next;
  const isPriced = said.sentence.mentions.some(({ kind, data }) => kind === "price" && data.length > 0);
  if (cued || isPriced || !(label || isNoun) || hasCue(OF_IT, words, { first: 0, next: phrase.next })) {
    return false;
  }
  const blocks = [said.block, ...isListed(said.block) ? [said.block.parent] : []];
  return ![said, ...recalled(said).slice(0, MOST_IN_MIND)].some((one) =>
    one.shown.length > 0 &&
    (blocks.includes(one.block) || (one.block === said.block.previous && said.block.form === "line"))
  );
}

/** «На вокзале есть камера хранения», «в Казани есть аквапарк». */
function isElsewhere({ term, phrase }: TermMention, { sentence, shown }: Said, { by }: Referents): boolean {
  if (
    term.ofRate || term.ofOffer || term.selects || by === "all" ||
    shown.some((one) => one.named && overlap(one, phrase))
  ) return false;
  const { items } = phraseIn(sentence, phrase);
  const isPlace = (span: Span): boolean =>
    sentence.mentions.some((name) =>
      overlap(name, span) && (name.kind === "city" || name.kind === "station")
    );
  return hasCue(NEARBY, sentence.words, phrase) ||
    items.some((item, at) =>
      items[at - 1]?.kind === "about" && AT(sentence.words, items[at - 1]!.first) &&
      (item.kind === "word" || isPlace(item))
    );
}

/** It is enough that one of the sales is as claimed. */
function judgeSales(
  mention: TermMention,
  sales: readonly Sale[],
  pinned: boolean,
  { index }: Court,
): Verdict | undefined {
  const { term, holds } = mention;
  const proofs = sales.map((sale) => stanceOn(term, sale, index));
  const known = proofs.filter((proof) => proof !== undefined);
  const agreeing = known.filter((proof) => proof.holds === holds || (proof.partly && holds && !pinned));
  if (agreeing.length > 0) return holds ? judgeCost(mention, agreeing, sales[0]!) : confirmedBy(agreeing);
  const against = known.filter((proof) => proof.holds === !holds);
  if (
    holds && mention.cost && known.length > against.length &&
    judgeCost(mention, known, sales[0]!).status === "unavailable"
  ) return NOT_STATED;
  const isOpen = known.some((proof) => proof.holds === undefined && !(proof.partly && holds));
  if (isOpen || sales.length === 0) return undefined;
  // One result's silence does not outweigh another's word on the same fare.
  if (against.length > 0 && (holds || pinned || known.length === proofs.length)) {
    return contradictedBy(against);
  }
  return holds && mention.cost !== "paid" &&
      !sales.some(({ subject }) => term.usualIn?.includes(subject.domain!))
    ? NOT_STATED
    : undefined;
}

/** A hotel's list has the pool and not its price; a fare says that it is refundable and not that all comes back. */
function judgeCost({ term, cost }: TermMention, proofs: readonly Proof[], { subject }: Sale): Verdict {
  const isJudged = subject.domain === "hotel"
    ? term.charged && cost
    : cost === "free" && (term.charged || term.name === "refund");
  if (!isJudged) return confirmedBy(proofs);
  const priced = proofs.filter((proof) => proof.cost);
  const agreeing = priced.filter((proof) => (proof.cost === "paid") === (cost === "paid"));
  return agreeing.length > 0
    ? confirmedBy(agreeing)
    : priced.length > 0
    ? contradictedBy(priced)
    : cost === "paid"
    ? confirmedBy(proofs)
    : NOT_STATED;
}
