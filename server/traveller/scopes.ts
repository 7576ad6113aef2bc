import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseGroups, type PhraseMatch } from "../language/text/phrase_table.ts";
import { type Utterance, wordSet } from "./utterance.ts";

export type Domain = "hotel" | "transport";

/** What a price, a date or a headcount is about. Only a `sure` scope keeps it from the other domain. */
export interface Scope {
  readonly domain?: Domain;
  readonly sure: boolean;
}

export interface Scopes {
  readonly domains: ReadonlySet<Domain>;
  readonly last: Domain | undefined;
  of(span: TokenSpan): Scope;
}

export const DOMAIN_WORDS = phraseGroups<Domain>({
  hotel:
    "отел~, гостиниц*, гостинк*, хостел*, жиль*, апарт*, квартир~, гостев~ дом*, санатори*, пансионат*, " +
    "глэмпинг*, проживани*, ночлег*, переночевать, пожить, где жить, остановиться, заселен*, заселит*, заезд~, " +
    "hotel*, hostel*, apartment*, accommodation*, room|rooms, place to stay, guesthouse*, lodging",
  transport:
    "поезд~, самолет*, автобус*, электричк*, билет*, авиа*, жд, ж / д, рейс~, перелет*, вылет*, проезд~, " +
    "лететь|лечу|летим|полететь|улететь, добраться|доехать, дорог~, вагон~, купе, плацкарт*, сапсан*, " +
    "train|trains, flight*, fly|flying, plane*, bus|buses, ticket*, round trip",
}, { typos: true });

const ABOUT = wordSet("за на для for on the a");
const COORDINATED_WITHIN = 4;

/** `inherited` is what the message before was last about. */
export function readScopes(utterance: Utterance, inherited: Domain | undefined): Scopes {
  const words = utterance.find(DOMAIN_WORDS);
  const domains = new Set(words.map(({ value }) => value));
  const firstOfSecondDomain = words.findIndex(({ value }) => value !== words[0]?.value);

  function of({ first, next }: TokenSpan): Scope {
    const [word] = words;
    if (!word) return { domain: inherited, sure: false };
    // A topic that comes up only in a later sentence may be an afterthought: «…до 9000. Отель найду сам».
    if (domains.size === 1) {
      return { domain: word.value, sure: word.first < first || utterance.sameSentence(word.first, first) };
    }
    const position = countBefore(words, first);
    const [earlier, previous, following] = [words[position - 2], words[position - 1], words[position]];
    if (following && following.first > next && utterance.skip(ABOUT, next) === following.first) {
      return { domain: following.value, sure: !joins(following, words[position + 1]) };
    }
    if (previous && utterance.sameClause(previous.first, first)) {
      return { domain: previous.value, sure: !joins(earlier, previous) };
    }
    if (following && utterance.sameClause(following.first, first)) {
      return { domain: following.value, sure: false };
    }
    const onlyOneSoFar = position > 0 && position <= firstOfSecondDomain;
    return { domain: (previous ?? following)?.value, sure: onlyOneSoFar };
  }

  return { domains, last: words.at(-1)?.value ?? inherited, of };
}

/** «поезд и отель»: what follows may be about both. */
function joins(a: PhraseMatch<Domain> | undefined, b: PhraseMatch<Domain> | undefined): boolean {
  return a !== undefined && b !== undefined && a.value !== b.value && b.first - a.next < COORDINATED_WITHIN;
}

function countBefore(spans: readonly TokenSpan[], index: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle]!.first < index) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function mayConcern(scope: Scope, domain: Domain): boolean {
  return !scope.sure || scope.domain === domain;
}
