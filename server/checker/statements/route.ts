import { findPhrases, phraseGroups } from "../../language/text/phrase_table.ts";
import type { Binding } from "../binding/binding.ts";
import { type Finding, finding, type Place } from "../judge/finding.ts";
import { NEGATION } from "../mentions/cue_words.ts";

const ROUTES = phraseGroups({
  direct: "прямой, прямая, прямым, без пересадок|пересадки, беспересадочн*, direct, nonstop, non stop",
  change:
    "с пересадкой|пересадками, с одной|двумя пересадкой|пересадками, with a|one layover|connection|change",
});

/** «Прямой» or «с пересадкой», said of an offer that the same clause names by its number or its time. */
export function judgeRoute({ clause, subjects, single, by, peers }: Binding): Finding[] {
  const { sentence: { words, parts }, first, next, mentions } = clause;
  const isNamed = single && by !== "focus" && peers.length === 0 &&
    mentions.some(({ kind }) => kind === "number" || kind === "time");
  const phrases = isNamed ? findPhrases(ROUTES, words, first, next) : [];
  const [phrase] = phrases;
  if (!phrase || phrases.length > 1 || words[phrase.first]!.label) return [];
  const part = parts[phrase.first]!;
  if (findPhrases(NEGATION, words, part.first, part.next).some((word) => word.first !== phrase.first)) {
    return [];
  }
  const routes = subjects.flatMap(({ offers }) => offers).flatMap(
    ({ offer, slot }): (Place & { isDirect: boolean })[] => {
      if (offer.kind !== "transport" || (offer.origin !== "search" && offer.origin !== "plan")) return [];
      return offer.legs.map(({ segments }) => ({
        slot,
        pointers: [offer.pointer],
        isDirect: segments.length < 2,
      }));
    },
  );
  if (routes.length === 0) return [];
  const places = routes.filter(({ isDirect }) => isDirect === (phrase.value === "direct"));
  return [
    finding(
      "route",
      words,
      phrase,
      places.length > 0
        ? { status: "confirmed", match: "exact", places }
        : { status: "unavailable", reason: "not_found" },
    ),
  ];
}
