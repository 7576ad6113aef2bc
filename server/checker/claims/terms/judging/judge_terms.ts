/** Terms are claims: what a fare, a train or a room includes, allows or lacks. */
import type { Words } from "../../../answer/words.ts";
import { type Span, within } from "../../../match/mention.ts";
import { type Court, finding, type Judge, type Verdict } from "../../claim.ts";
import { discourseOf, type Said } from "../../discourse/discourse.ts";
import type { Referents } from "../../discourse/referent.ts";
import { allOf } from "../../verdicts.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { termsIn } from "../reading/terms_in.ts";
import { areAkin } from "../term.ts";
import { costsCarried } from "./carried.ts";
import { choicesFor } from "./choices.ts";
import { isExcused } from "./excuses.ts";
import { judgeSales } from "./judge_sales.ts";
import { isDeniedOfAll, judgeNone, judgeOnly } from "./none_or_only.ts";
import { offersMeant } from "./offers_meant.ts";
import { judgeSeats } from "./seats.ts";

interface Judged {
  readonly verdict?: Verdict;
  /** The members of a list that it fails for, since the fault may be that they are in it. */
  readonly culprits?: readonly { readonly words: Words; readonly span: Span }[];
}

const MOST_WORDS_ADDED = 7;

export const judgeTerms: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words } = said.sentence;
    for (const mention of [...termsIn(said.sentence), ...costsCarried(said, court)]) {
      // A table's header claims nothing until a cell answers it.
      if (mention.holds === undefined || said.block.form === "header" || words[mention.next - 1]!.label) {
        continue;
      }
      const referents = offersMeant(mention, said, court);
      const { verdict, culprits = [] } = judgeTerm(mention, said, referents, court);
      const kind = mention.term.kind ??
        (referents.by === "all" || mention.among === "none" ? "all_or_none" : "term");
      yield verdict && finding(kind, words, spanOf(mention, said, referents), verdict);
      for (const { words, span } of verdict?.reason ? culprits : []) {
        yield finding(kind, words, span, verdict!);
      }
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

function judgeTerm(mention: TermMention, said: Said, referents: Referents, court: Court): Judged {
  const { each, by } = referents;
  if (isDeniedOfAll(mention)) return { verdict: judgeNone(mention, said, referents, court) };
  const ofSeats = mention.term.ofSeat &&
    judgeSeats(mention, said, each.flatMap(({ subjects }) => subjects), court.index);
  if (ofSeats) return ofSeats;
  const meant = each.filter(({ run, shown }) =>
    by !== "list" || !run!.some((item) => item.shown.includes(shown!) && speaksOf(item, mention))
  );
  const judged = meant.flatMap((referent) =>
    choicesFor(mention, said, referent, referents, court).map((choice) => {
      const item = by === "list" && referent.shown!.named ? referent.shown : undefined;
      const span = item ?? choice.named;
      return {
        verdict: judgeSales(mention, choice, court.index),
        member: span && { words: (item?.said ?? said).sentence.words, span },
      };
    })
  );
  const verdict = judgeOnly(mention, said, referents, court) ?? allOf(judged.map((one) => one.verdict));
  if (verdict?.status === "unavailable" && isExcused(mention, said, referents, court)) return {};
  const failed = judged.filter((one) => one.verdict?.reason);
  return {
    verdict,
    culprits: failed.length < judged.length ? failed.flatMap(({ member }) => member ?? []) : [],
  };
}

/** An item may say that it is the exception to its title. */
function speaksOf({ sentence }: Said, { term, holds }: TermMention): boolean {
  return termsIn(sentence).some((other) => areAkin(other.term, term) && other.holds !== holds);
}
