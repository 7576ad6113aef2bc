import type { TokenSpan } from "../find_name.ts";
import { readDate } from "../read_date.ts";
import { ALONG, type Cue, CUES, NOT_AT } from "./aside_words.ts";
import { isTellingVerb } from "./is_telling_verb.ts";
import { RELATIVES } from "./party/party_words.ts";
import { DOMAIN_WORDS } from "./scopes.ts";
import { storyClauses } from "./story_clauses.ts";
import type { Utterance } from "./utterance.ts";

/**
 * What a clause that asks for nothing tells of: `others` who do not come, an `earlier` trip, `home`, or anything
 * else in the speaker's `life`. A `remark` may still bear on the request: it comes after it, or tells of a
 * lack or of a day. Whatever it tells of, it is `overruled` when the request is for everything: «покажи все поезда».
 */
export type Aside = "others" | "earlier" | "overruled" | "home" | "life" | "remark";

interface Clause extends TokenSpan {
  readonly cues: ReadonlySet<Cue>;
  /** It ends on a wish, whose object is then in the clause before: «…, очень хочу». */
  readonly pointsBack: boolean;
}

/** Which people are outside the party: any who are named, those who are not said to travel, or none that we know of. */
type Apart = "all" | "those who stay" | "none";

/** What the rest of the message says about one clause. */
interface Standing {
  readonly apart: Apart;
  /** An earlier clause has begun the request. */
  readonly isAsked: boolean;
  /** A later clause asks for all that there is. */
  readonly wantsAll: boolean;
}

const LONGEST_ASIDE = 16;
/** A shorter clause may be one item of a list of wishes. */
const SHORTEST_STATEMENT = 4;

const cache = new WeakMap<Utterance, readonly (Aside | undefined)[]>();

/**
 * The aside that a token stands in. A clause is part of the request unless it shows that it tells of something
 * else, has no word of wishing, and the request is made in another clause that does not take it up.
 */
export function asideAt(utterance: Utterance, index: number): Aside | undefined {
  let asides = cache.get(utterance);
  if (!asides) cache.set(utterance, asides = findAsides(utterance));
  return asides[index];
}

/** Whether a token stands in an aside that adds nothing to the request. */
export function isStory(utterance: Utterance, index: number): boolean {
  return (asideAt(utterance, index) ?? "remark") !== "remark";
}

/** Whether a mention belongs to another trip than this one: somebody else's, or an earlier one. */
export function isOfAnotherTrip(utterance: Utterance, { first }: TokenSpan): boolean {
  const aside = asideAt(utterance, first);
  return aside === "others" || aside === "earlier";
}

export function ofThisTrip<T extends TokenSpan>(utterance: Utterance, mentions: readonly T[]): T[] {
  return mentions.filter((mention) => !isOfAnotherTrip(utterance, mention));
}

function findAsides(utterance: Utterance): (Aside | undefined)[] {
  const clauses = storyClauses(utterance).map((span) => readClause(utterance, span));
  const cues = new Set(clauses.flatMap((clause) => [...clause.cues]));
  if (clauses.length < 2 || cues.has("echo")) return [];
  const apart = whoIsApart(utterance, cues);
  const wantsAllAt = clauses.findLastIndex((clause) => clause.cues.has("anything"));
  const asides: (Aside | undefined)[] = [];
  let isAsked = false;
  clauses.forEach((clause, index) => {
    const { first, next } = clause;
    const mayTell = !clause.cues.has("wish") && !clause.cues.has("anything") &&
      !clauses[index + 1]?.pointsBack &&
      next - first <= LONGEST_ASIDE;
    const goesOn = clause.cues.has("sequel") && utterance.sameSentence(first - 1, first);
    const aside = mayTell
      ? (goesOn ? asides.at(-1) : undefined) ??
        asideOf(utterance, clause, { apart, isAsked, wantsAll: index < wantsAllAt })
      : undefined;
    asides.push(aside);
    isAsked ||= !aside && (utterance.has(DOMAIN_WORDS, first, next) || namesDay(utterance, clause));
  });
  if (!isAsked && !cues.has("wish")) return [];
  return clauses.flatMap(({ first, next }, index) => Array(next - first).fill(asides[index]));
}

function readClause(utterance: Utterance, { first, next }: TokenSpan): Clause {
  const found = utterance.find(CUES, first, next).filter((cue) =>
    cue.value !== "home" || !utterance.before(NOT_AT, cue.first)
  );
  const last = found.at(-1);
  return {
    first,
    next,
    cues: new Set(found.map(({ value }) => value)),
    pointsBack: last?.value === "wish" && last.next === next && utterance.sameSentence(first - 1, first),
  };
}

/** People book for others, so «мама летит…, найди мне рейс» may be about the mother's flight. */
function whoIsApart(utterance: Utterance, cues: ReadonlySet<Cue>): Apart {
  if (cues.has("company") || utterance.find(ALONG).some(({ next }) => utterance.at(RELATIVES, next))) {
    return "none";
  }
  return cues.has("speaker goes") ? "all" : cues.has("speaker") ? "those who stay" : "none";
}

function asideOf(
  utterance: Utterance,
  clause: Clause,
  { apart, isAsked, wantsAll }: Standing,
): Aside | undefined {
  const { first, next, cues } = clause;
  const has = (...any: Cue[]): boolean => any.some((cue) => cues.has(cue));
  const hasVerb = utterance.tokens.slice(first, next).some((_, step) =>
    isTellingVerb(utterance, first + step)
  );
  const isOfPerson = has("person", "at theirs");
  const isOfOthers = has("outsider")
    ? apart === "all" || !has("travels")
    : isOfPerson && hasVerb && (apart === "all" || (apart === "those who stay" && !has("travels")));
  if (isOfOthers && !has("self", "speaker", "speaker goes", "company")) return "others";
  if (has("habit")) return undefined;
  if (has("earlier")) return has("lack") ? "remark" : "earlier";
  if (has("travels", "company") || (has("speaker goes") && !has("own"))) return undefined;
  const isPersonal = has("own", "at theirs");
  if (has("lack")) return isPersonal ? "remark" : undefined;
  if (wantsAll && next - first >= SHORTEST_STATEMENT && (hasVerb || has("home", "own", "self"))) {
    return "overruled";
  }
  if (has("home") && (!isAsked || hasVerb || isPersonal)) return "home";
  // What a companion does says what the party needs.
  if (!isAsked && (has("own") || (hasVerb && !isOfPerson))) {
    return namesDay(utterance, clause) ? "remark" : "life";
  }
  return isPersonal ? "remark" : undefined;
}

function namesDay({ tokens }: Utterance, { first, next }: TokenSpan): boolean {
  return tokens.slice(first, next).some((_, step) => readDate(tokens, first + step));
}
