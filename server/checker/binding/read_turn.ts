import { findPhrases, matchPhrase, type PhraseTable } from "../../language/text/phrase_table.ts";
import type { Subject } from "../evidence/datum.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { ANOTHER, COMPARISON, DOMAIN_NOUNS, NO_PLURAL, PLURAL, SAME } from "./binding_words.ts";
import { isUnnamedRide } from "./is_unnamed_ride.ts";
import type { Focus } from "./focus.ts";
import { type Clause, describesOffer, isAnchor } from "./split_clauses.ts";

/** What the words of a clause that names no known offer say about whether it stays with the last one. */
export interface Turn {
  /** It is about many offers, so its values need not be of one. */
  readonly isGeneral: boolean;
  /** It has a name that is not the last offer's. */
  readonly namesOther: boolean;
  /** It may be about another offer than the last. */
  readonly turnsAway: boolean;
  /** The offers of the one kind that it opens with, where the evidence has several kinds. */
  readonly kind?: readonly Subject[];
}

/** A plural this soon after the first value still tells what the value is of: «от 2 275 ₽ у остальных». */
const PLURAL_REACH = 8;

export function readTurn(clause: Clause, focus: Focus, index: EvidenceIndex): Turn {
  const { sentence: { words }, mentions } = clause;
  const values = mentions.filter(describesOffer);
  const lead = values.find(({ kind }) => kind !== "date")?.first ?? clause.next;
  const cues = <T>(table: PhraseTable<T>, to: number): { first: number; value: T }[] =>
    findPhrases(table, words, clause.first, Math.min(to, clause.next)).filter(({ first }) =>
      !words[first]!.label
    );
  const isGeneral = cues(PLURAL, lead + PLURAL_REACH).some(({ first }) =>
    !matchPhrase(NO_PLURAL, words, first - 1)
  );
  const namesOther = mentions.some((name) =>
    isAnchor(name) && !name.data!.some(({ subject }) => focus.subjects.includes(subject))
  );
  const kind = cues(COMPARISON, lead).length > 0
    ? undefined
    : offersOfKind(cues(DOMAIN_NOUNS, lead).map(({ value }) => value), index);
  const hasPrice = focus.slots.has("price");
  const turnsAway = isGeneral || namesOther || cues(ANOTHER, cues(SAME, lead)[0]?.first ?? lead).length > 0 ||
    opensWithUnnamedRide(clause, values[0]) ||
    (kind !== undefined && !focus.subjects.some((subject) => kind.includes(subject))) ||
    // One ride has one duration, so a range of them is about several, and so may be a range after a price.
    values.some(({ kind, range }) =>
      range && (kind === "duration" || (kind === "price" && (hasPrice || !focus.slots.has("time"))))
    ) ||
    // After several offers' prices, a further «от» price may be the lowest of the whole search.
    (((hasPrice && !focus.single) ||
      (focus.single && focus.subjects.length > 1 && focus.pool === undefined && !focus.shared)) &&
      values.some(({ kind, bound }) => kind === "price" && bound === "from")) ||
    (hasPrice && focus.subjects[0]?.domain === "hotel" &&
      mentions.some(({ tentative, kind, first }) => tentative && kind === "hotel" && first <= 2));
  return { isGeneral, namesOther, turnsAway, kind };
}

/** «112М стоит 2 140 ₽, скоростной — 2 675 ₽»: a kind of ride, with a second value of what the sentence has given. */
function opensWithUnnamedRide(
  { sentence: { words, mentions }, first }: Clause,
  value: Stated | undefined,
): boolean {
  return first > 0 && isUnnamedRide(words, first + 1) &&
    mentions.some((earlier) => earlier.first < first && earlier.kind === value?.kind);
}

function offersOfKind(
  nouns: readonly Subject["domain"][],
  { domains, subjects }: EvidenceIndex,
): Subject[] | undefined {
  const [noun] = nouns;
  if (
    !noun || nouns.some((other) => other !== noun) || !domains.has(noun) ||
    [...domains].filter(Boolean).length < 2
  ) return undefined;
  return subjects.filter(({ domain }) => domain === noun || (noun === "rail" && domain === "etrain"));
}
