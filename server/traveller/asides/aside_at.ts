import type { TokenSpan } from "../../language/text/find_name.ts";
import { findKnownPlaces } from "../../language/entities/known_place.ts";
import { readDate } from "../../language/entities/read_date.ts";
import { ALONG, type Cue } from "./aside_words.ts";
import { isTellingVerb } from "./is_telling_verb.ts";
import { RELATIVES } from "../party/party_words.ts";
import { DOMAIN_WORDS } from "../scopes.ts";
import { type Clause, readClauses } from "./read_clauses.ts";
import type { Utterance } from "../utterance.ts";

/** What a clause that asks for nothing tells of. */
export type Aside =
  /** People who do not come. */
  | "others"
  | "earlier"
  /** Anything, before a request for all that there is: «покажи все поезда». */
  | "overruled"
  | "home"
  | "chores"
  /** What the speaker has. */
  | "own"
  /** Something that may still hint at a wish: «спину спасает бассейн». */
  | "remark";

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

const ASKING: readonly Cue[] = ["wish", "anything", "praise"];
const PEOPLE: readonly Cue[] = ["person", "at theirs", "outsider"];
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

/** Whether a mention belongs to another trip than this one: somebody else's, or an earlier one. */
export function isOfAnotherTrip(utterance: Utterance, { first }: TokenSpan): boolean {
  const aside = asideAt(utterance, first);
  return aside === "others" || aside === "earlier";
}

export function ofThisTrip<T extends TokenSpan>(utterance: Utterance, mentions: readonly T[]): T[] {
  return mentions.filter((mention) => !isOfAnotherTrip(utterance, mention));
}

function findAsides(utterance: Utterance): (Aside | undefined)[] {
  const clauses = readClauses(utterance);
  const cues = new Set(clauses.flatMap((clause) => [...clause.cues]));
  if (clauses.length < 2 || cues.has("echo")) return [];
  const apart = PEOPLE.some((cue) => cues.has(cue)) ? whoIsApart(utterance, cues) : "none";
  const wantsAllAt = clauses.findLastIndex((clause) => clause.cues.has("anything"));
  const asides: (Aside | undefined)[] = [];
  let isAsked = false;
  clauses.forEach((clause, index) => {
    const { first, next } = clause;
    const mayTell = !ASKING.some((cue) => clause.cues.has(cue)) &&
      !clauses[index + 1]?.pointsBack &&
      next - first <= LONGEST_ASIDE;
    const goesOn = clause.cues.has("sequel") && utterance.sameSentence(first - 1, first);
    const told = mayTell
      ? (goesOn ? asides.at(-1) : undefined) ??
        asideOf(utterance, clause, { apart, isAsked, wantsAll: index < wantsAllAt })
      : undefined;
    const aside = told && told !== "others" && holdsJourney(utterance, clause) ? undefined : told;
    asides.push(aside);
    isAsked ||= !aside && (utterance.has(DOMAIN_WORDS, first, next) || namesDay(utterance, clause));
  });
  if (!isAsked && !cues.has("wish")) return [];
  return clauses.flatMap(({ first, next }, index) => Array(next - first).fill(asides[index]));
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
  // Once the request is made, a verb alone shows nothing, and most clauses end here.
  if (isAsked && !wantsAll && cues.size === 0) return undefined;
  const hasVerb = utterance.tokens.slice(first, next).some((_, step) =>
    isTellingVerb(utterance, first + step)
  );
  const isOfPerson = has("person", "at theirs");
  const isApart = apart === "all" || (!has("travels") && (has("outsider") || apart === "those who stay"));
  const isOfOthers = (isOfPerson || has("outsider")) && hasVerb && isApart;
  if (isOfOthers && !has("self", "speaker", "speaker goes", "company")) return "others";
  if (has("habit")) return undefined;
  if (has("earlier")) return has("lack") ? "remark" : "earlier";
  if (has("travels", "company") || (has("speaker goes") && !has("own"))) return undefined;
  const isPersonal = has("own", "at theirs");
  if (has("lack")) return isPersonal ? "remark" : undefined;
  if (wantsAll && next - first >= SHORTEST_STATEMENT && (hasVerb || has("home", "own", "chores", "self"))) {
    return "overruled";
  }
  if (has("home") && (!isAsked || hasVerb || isPersonal)) return "home";
  // What the speaker adds once the request is made, or beside its day, is a reason for it or one more wish.
  if (has("chores", "own") && !isAsked && !namesDay(utterance, clause)) {
    return has("chores") ? "chores" : "own";
  }
  return isPersonal || has("chores") || (!isAsked && hasVerb && !isOfPerson) ? "remark" : undefined;
}

/** A route with its day is the request, whatever story runs into it for want of a comma. */
function holdsJourney(utterance: Utterance, clause: TokenSpan): boolean {
  return namesDay(utterance, clause) &&
    findKnownPlaces(utterance.tokens.slice(clause.first, clause.next)).length > 1;
}

function namesDay({ tokens }: Utterance, { first, next }: TokenSpan): boolean {
  return tokens.slice(first, next).some((_, step) => readDate(tokens, first + step));
}
