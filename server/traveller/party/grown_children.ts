import { phraseSet } from "../../language/text/phrase_table.ts";
import type { Utterance } from "../utterance.ts";
import { ADULT_AGE, type AgeMention } from "./read_ages.ts";
import type { CountMention } from "./read_counts.ts";

const OFFSPRING = phraseSet(
  "детей|детьми|сына|сыновей|сыновьями|дочери|дочки|дочерей|дочерьми|внука|внуков|внуками, children|kids|sons|daughters",
);
/** With no link before it, «двое взрослых детей нет» is two statements. */
const LINKS = phraseSet("и|с|со|плюс|and|with|plus наш~|мо~|our|my?");
const AGE_REACH = 3;

/** Counts «двое взрослых детей» and «два сына, 20 и 23 года» as adult companions, and claims the noun. */
export function withGrownChildren(
  utterance: Utterance,
  mentions: readonly CountMention[],
  aged: readonly AgeMention[],
): CountMention[] {
  return mentions.flatMap((mention): CountMention[] => {
    const { first, next, noun, counts: [count = 0] } = mention;
    const offspring = noun === "adult" && utterance.before(LINKS, first) && utterance.at(OFFSPRING, next);
    if (offspring) {
      utterance.claim(offspring);
      return [{ ...mention, next: offspring.next, noun: "companion" }];
    }
    const ages = aged.find((age) => age.first >= next && age.first <= next + AGE_REACH)?.ages ?? [];
    const grown = noun === "child" && ages.length === count
      ? ages.filter((age) => age >= ADULT_AGE).length
      : 0;
    if (grown === 0) return [mention];
    const minors = grown < count ? [{ ...mention, counts: [count - grown] }] : [];
    return [...minors, { ...mention, noun: "companion", counts: [grown] }];
  });
}
