/** A real link from a search that the answer has left for a later one: for another leg, day or party. */
import { anyOf } from "../../language/text/readers.ts";
import type { Search } from "../../tutu/parse_search.ts";
import { type Clause, mentionsIn } from "../binding/clause.ts";
import type { Datum } from "../evidence/datum.ts";
import { says } from "../match/cues.ts";
import { type Mention, ofKind } from "../match/mention.ts";
import type { Court } from "./claim.ts";

const LOOKING_BACK = anyOf(
  "туда, прежн*, перв*, тот же, та же, все еще, напомн*, outbound, earlier, previous, same",
);
/** The values that show which search an answer speaks of. */
const TELLING: ReadonlySet<string> = new Set(
  "price date time number hotel carrier vehicle car seat".split(" "),
);

/**
 * The values before a link that only later searches hold, if the answer has none that only the link's own does.
 * Where a later search found the same offer, only that offer's values count.
 */
export function valuesMovedOnTo(link: Mention, clause: Clause, { clauses, index }: Court): Datum[] {
  const { subject, slot } = link.data.reduce((a, b) => b.slot > a.slot ? b : a);
  const searchAfter = (at: number): Search | undefined => at > slot ? index.results[at]!.search : undefined;
  const isFoundAgain = subject.offers.some((held) => searchAfter(held.slot));
  const isLater = (datum: Datum): boolean =>
    searchAfter(datum.slot) !== undefined &&
    (isFoundAgain ? datum.subject === subject : datum.subject.domain === subject.domain);
  const isOwn = (datum: Datum): boolean =>
    datum.slot === slot || (datum.subject === subject && !searchAfter(datum.slot));
  const later = heldOnly(clauses.slice(0, clauses.indexOf(clause) + 1), isLater, isOwn);
  if (heldOnly(clauses, isOwn, isLater).length > 0) return [];
  // Another leg does not replace this one, so its link may well be given again.
  const isGivenAgain = says(clause.sentence, LOOKING_BACK) ||
    ofKind(mentionsIn(clauses), "link").length > 1;
  return later.filter((datum) =>
    !isGivenAgain || isFoundAgain || isOtherDay(index.results[slot]!.search, searchAfter(datum.slot)!)
  );
}

/** The places of the values that one side holds and the other does not. A day of arrival is the next search's day too. */
function heldOnly(
  clauses: readonly Clause[],
  is: (datum: Datum) => boolean,
  isOther: (datum: Datum) => boolean,
): Datum[] {
  return clauses.flatMap(({ mentions, subjects }) =>
    mentions.flatMap(({ kind, data }) => {
      const places = data.filter(({ role }) => kind !== "date" || role === "departure");
      return TELLING.has(kind) && !places.some(isOther) ? places.filter(is) : [];
    }).filter(({ subject, kind }) => kind === "date" || subjects.has(subject))
  );
}

function isOtherDay(own: Search | undefined, { from, to, date }: Search): boolean {
  return own !== undefined && own.date !== date && own.from.name?.value === from.name?.value &&
    own.to.name?.value === to.name?.value;
}
