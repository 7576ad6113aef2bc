import type { TokenSpan } from "../language/text/find_name.ts";
import { DOMAIN_WORDS } from "./scopes.ts";
import {
  AFTER,
  BEFORE,
  CANNOT,
  CHOICES,
  COMPARISON,
  COMPLAINTS,
  DENIALS,
  EXCEPTS,
  GOES_ON,
  HARDSHIPS,
  INVERTS_EXCEPT,
  LEADING,
  LIST_LINKS,
  LIST_WORDS,
  NEGATIONS,
  NO_OBJECTS,
  PREDICATES,
  REFUSED_NEXT_CLAUSE,
  SETTINGS,
  type Stance,
  TAKE_OBJECTS,
  TRAILING,
  WANTED_AFTER,
  WITHOUT,
} from "./stance_words.ts";
import type { Utterance } from "./utterance.ts";

const STRAY_REACH = 4;

/** The traveller's attitude to one thing, from the words on both sides of it. */
export function stanceOf(utterance: Utterance, span: TokenSpan): Stance {
  return stancesOf(utterance, [span])[0]!;
}

/** The same for things of one kind, in text order: «без завтрака и ужина» refuses both. */
export function stancesOf(utterance: Utterance, spans: readonly TokenSpan[]): Stance[] {
  const lists: TokenSpan[][] = [];
  spans.forEach((span, index) => {
    const previous = spans[index - 1];
    if (previous && isListed(utterance, previous, span)) lists.at(-1)!.push(span);
    else lists.push([span]);
  });
  return lists.flatMap((list, index) => {
    const whole = { first: list[0]!.first, next: list.at(-1)!.next };
    const stance = stanceBetween(utterance, whole, lists[index - 1]?.at(-1), lists[index + 1]?.[0]);
    // «купе или плацкарт, не важно» takes either.
    const isChoice = stance === "waived" && list.length > 1 && CHOICES.has(utterance.text(list[0]!.next));
    return list.map(() => isChoice ? "unclear" : stance);
  });
}

function isListed(utterance: Utterance, a: TokenSpan, b: TokenSpan): boolean {
  if (b.first <= a.next || utterance.skip(LIST_WORDS, a.next) < b.first) return false;
  const between = utterance.tokens.slice(a.next, b.first).map(({ text }) => text);
  // «без завтрака и с парковкой» turns from one attitude to the other.
  if (between.includes("с")) return between.includes("или") && !WITHOUT.has(utterance.text(a.first - 1));
  return between.some((text) => LIST_LINKS.has(text));
}

function stanceBetween(
  utterance: Utterance,
  span: TokenSpan,
  previous?: TokenSpan,
  following?: TokenSpan,
): Stance {
  const before = stanceBefore(utterance, span, previous);
  const after = stanceAfter(utterance, span, following);
  const without = WITHOUT.has(utterance.text(span.first - 1));
  // «без завтрака не надо», «не могу без кондиционера»
  if (before === "wanted") return before;
  if (without && (after === "refused" || utterance.before(CANNOT, span.first - 1))) return "wanted";
  const isOpen = after === undefined && (without || before === undefined);
  if (isOpen && hasStrayNegation(utterance, span, following)) return "unclear";
  if (isOpen && without && isMissed(utterance, span, previous, following)) return "unclear";
  if (isOpen && !without && followsComplaint(utterance, span)) return "unclear";
  return (after === "unclear" ? before ?? after : after ?? before) ?? "wanted";
}

/** A negation later in the clause that nothing else accounts for: «сидеть всю ночь не хочу». */
function hasStrayNegation(utterance: Utterance, { next }: TokenSpan, following?: TokenSpan): boolean {
  const end = Math.min(next + STRAY_REACH, (following?.first ?? Infinity) - 2);
  for (let at = next; at < end && utterance.sameClause(next - 1, at) && utterance.isFree(at); at++) {
    if (!NEGATIONS.has(utterance.text(at))) continue;
    const rest = utterance.at(AFTER, at)?.next ?? at + 1;
    if (!utterance.isWord(rest)) return !utterance.at(COMPARISON, at + 1);
  }
  return false;
}

/** «Без кофе я не жилец», «без лифта маме тяжело»: to say how bad it is without a thing is to ask for it. */
function isMissed(
  utterance: Utterance,
  span: TokenSpan,
  previous?: TokenSpan,
  following?: TokenSpan,
): boolean {
  // A word next to another thing of the list is about that thing.
  const isOwn = ({ first, next }: TokenSpan): boolean =>
    first > (previous?.next ?? -1) && utterance.skip(LEADING, next) < (following?.first ?? Infinity);
  const denials = utterance.near(DENIALS, span, STRAY_REACH).filter(({ next }) =>
    !utterance.at(COMPARISON, next) && !utterance.at(SETTINGS, next) && !utterance.at(DOMAIN_WORDS, next)
  );
  return [...denials, ...utterance.near(HARDSHIPS, span, STRAY_REACH)].some(isOwn);
}

/** «не хочу трястись в автобусе», "I get seasick on buses". «Не могу найти купе» has the same shape, so it is no refusal. */
function followsComplaint(utterance: Utterance, { first }: TokenSpan): boolean {
  const at = utterance.skip(LEADING, first - 1, -1);
  if (!utterance.sameClause(at, first)) return false;
  const isNegatedVerb = isInfinitive(utterance.text(at)) &&
    NEGATIONS.has(utterance.text(utterance.skip(LEADING, at - 1, -1)));
  return isNegatedVerb || utterance.at(COMPLAINTS, at) !== undefined;
}

function isInfinitive(word: string): boolean {
  return /[аеиыя]ть(?:ся)?$/.test(word);
}

function stanceBefore(utterance: Utterance, span: TokenSpan, previous?: TokenSpan): Stance | undefined {
  for (let end = span.first; end > span.first - 6; end--) {
    const cue = utterance.before(BEFORE, end);
    if (cue && utterance.sameClause(cue.next - 1, span.first)) {
      // «ничего кроме купе», «кроме бассейна нужна сауна»
      const isInverted = EXCEPTS.has(utterance.text(cue.first)) &&
        utterance.find(INVERTS_EXCEPT, cue.first - 2, span.next + 2).some(({ first }) =>
          utterance.sameClause(first, cue.first)
        );
      if (isInverted) return "wanted";
      if (EXCEPTS.has(utterance.text(cue.first)) && utterance.at(GOES_ON, span.next)) return "unclear";
      const closesPrevious = previous && utterance.skip(TRAILING, previous.next) === cue.first &&
        utterance.at(AFTER, cue.first);
      if (closesPrevious) return utterance.at(WANTED_AFTER, span.next) ? "wanted" : "unclear";
      return cue.value;
    }
    if (!LEADING.has(utterance.text(end - 1))) return undefined;
    // «мучиться не хочу нужен прямой» is two statements that have lost their comma.
    if (PREDICATES.has(utterance.text(end - 1)) && PREDICATES.has(utterance.text(end))) return undefined;
  }
  return undefined;
}

function stanceAfter(utterance: Utterance, span: TokenSpan, following?: TokenSpan): Stance | undefined {
  const skipped = utterance.skip(TRAILING, span.next);
  // «за завтрак переплачивать не хотим»
  const at = isInfinitive(utterance.text(skipped)) && !utterance.at(AFTER, skipped)
    ? utterance.skip(TRAILING, skipped + 1)
    : skipped;
  if ([",", "и", "and"].includes(utterance.text(at)) && utterance.at(REFUSED_NEXT_CLAUSE, at + 1)) {
    return "refused";
  }
  // «плацкарт — нет»
  if (utterance.text(at) === "нет" && utterance.text(at - 1) === "-") return "refused";
  const cue = utterance.at(AFTER, at);
  if (!cue) return undefined;
  const object = utterance.skip(LEADING, cue.next);
  if (following && object >= following.first) {
    return utterance.at(WANTED_AFTER, following.next) ? cue.value : "unclear";
  }
  // «купе не надо белья»: a word after the negation may take it away from what stands before.
  const hasObject = utterance.isWord(object) && utterance.isFree(object) &&
    !NO_OBJECTS.has(utterance.text(object)) &&
    !TRAILING.has(utterance.text(object)) && utterance.sameClause(at, object);
  return hasObject && TAKE_OBJECTS.has(utterance.text(at)) ? "unclear" : cue.value;
}
