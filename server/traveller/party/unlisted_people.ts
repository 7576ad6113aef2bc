import { phraseSet } from "../../language/text/phrase_table.ts";
import { placeNamed } from "../../language/entities/known_place.ts";
import { readCount } from "../../language/entities/read_number.ts";
import { type Utterance, wordSet } from "../utterance.ts";

const SPEAKER = phraseSet("я|мы|нам|нас|меня|мне|едем|летим|поедем|еду|лечу, me|myself|i");
const LINKS = wordSet(", и с со + & and with plus");
const INSTRUMENTAL = /(?:[ое][йм])$/;
const AND = phraseSet("и|плюс|and|plus");
const PLURAL = /^.{4,}(?:ов|ев|ей|их|ых|а|я|ы|s)$/;
const LONGEST_LIST = 8;

/** Headcounts that a message may give in words that no table of ours can hold. `companions` are those that one does. */
export function unlistedPeople(utterance: Utterance, companions: number): number[] {
  const byName = countByName(utterance);
  // «тренер и пять спортсменов»
  const byTrade = utterance.find(AND).flatMap(({ next }) => {
    const count = utterance.isFree(next) ? readCount(utterance.tokens, next) : undefined;
    return count && PLURAL.test(utterance.text(count.next)) ? [count.value + 1] : [];
  });
  return byName > 0 ? [1 + companions + byName, ...byTrade] : byTrade;
}

/** How many people are listed by name beside the speaker: «я, Маша и Катя», «мы с олегом», "Tom and I". */
function countByName(utterance: Utterance): number {
  const isName = (index: number): boolean => {
    const token = utterance.tokens[index];
    if (token?.kind !== "word" || !utterance.isFree(index) || placeNamed(token.text)) return false;
    const isCapital = /\p{Lu}/u.test(utterance.source[token.start]!) && token.text.length > 2;
    return isCapital || (/^со?$/.test(utterance.text(index - 1)) && INSTRUMENTAL.test(token.text));
  };
  const count = (from: number, step: 1 | -1): number => {
    let names = 0;
    for (let at = from, read = 0; read < LONGEST_LIST && LINKS.has(utterance.text(at)); read++) {
      const item = utterance.skip(LINKS, at, step);
      if (isName(item)) names++;
      // A relative in the list is counted elsewhere.
      else if (utterance.isFree(item)) break;
      at = item + step;
    }
    return names;
  };
  return utterance.find(SPEAKER).reduce((most, { first, next }) => {
    const before = ["и", "and"].includes(utterance.text(first - 1)) ? count(first - 1, -1) : 0;
    return Math.max(most, before + count(next, 1));
  }, 0);
}
