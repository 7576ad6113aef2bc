/** A real link that is left over from an earlier search. */
import { anyOf } from "../../language/text/readers.ts";
import type { Search } from "../../tutu/parse_search.ts";
import type { Clause } from "../binding/clause.ts";
import { dataOf, dateValue, type Datum } from "../evidence/datum.ts";
import { hasCue, wholeOf } from "../match/cues.ts";
import type { Mention } from "../match/mention.ts";
import type { Court } from "./claim.ts";

const LOOKING_BACK = anyOf(
  "туда, прежн*, перв*, тот же, та же, все еще, напомн*, outbound, earlier, previous, same",
);

/** The answer's one link follows a ride of a later search, and nothing in the answer names the link's own. */
export function isOfOtherLeg(link: Mention, clause: Clause, { clauses }: Court): boolean {
  const { subject, slot } = latestOf(link.data);
  const spoken = clauses.slice(0, clauses.indexOf(clause) + 1).findLast(({ tie }) => tie === "named");
  const isLater = [...spoken?.subjects ?? []].map(({ domain, offers }) =>
    domain === subject.domain && domain !== "hotel" && offers.every((held) => held.slot > slot)
  );
  return isLater.length > 0 && isLater.every(Boolean) &&
    !hasCue(LOOKING_BACK, clause.sentence.words, wholeOf(clause.sentence)) &&
    clauses.every(({ subjects, mentions }) =>
      !subjects.has(subject) && mentions.every((other) => other === link || other.kind !== "link")
    );
}

/** The links of a later search for the same offer, when the answer prices it from that search alone: the plan has changed. */
export function newerLinks({ data }: Mention, { clauses }: Court): Datum[] {
  const { subject, slot } = latestOf(data);
  const prices = clauses.flatMap(({ mentions }) => mentions).filter(({ kind }) => kind === "price").map((
    price,
  ) => price.data.filter((datum) => datum.subject === subject));
  const slots = prices.filter(({ length }) => length > 0).map((held) =>
    Math.min(...held.map((datum) => datum.slot))
  );
  const isSearch = (at: number): boolean =>
    subject.offers.some((held) => held.slot === at && held.offer.origin === "search");
  if (
    slots.length === 0 || !isSearch(slot) || !data.every(isCheckout) ||
    slots.some((at) => at <= slot || !isSearch(at))
  ) return [];
  return dataOf(subject, "link").filter((other) => slots.includes(other.slot) && isCheckout(other));
}

/** Its route was searched again for another day, and the answer speaks of that day and not of the link's. */
export function isOfDayGivenUp({ data }: Mention, { clauses, index }: Court): boolean {
  const { slot } = latestOf(data);
  const own = index.results[slot]!.search;
  const isNamed = (date = ""): boolean =>
    clauses.some(({ mentions }) =>
      mentions.some(({ kind, value }) =>
        kind === "date" && [dateValue(date), dateValue(date) % 100].includes(value)
      )
    );
  const isSameWay = ({ domain, from, to }: Search): boolean =>
    domain === own?.domain && from.name?.value === own.from.name?.value &&
    to.name?.value === own.to.name?.value;
  const later = index.results.slice(slot + 1).flatMap(({ search }) =>
    search && isSameWay(search) ? search : []
  );
  const isQuoted = clauses.some(({ mentions }) =>
    mentions.some(({ kind, data: held }) =>
      kind === "price" && held.length > 0 && held.every((price) => price.slot === slot)
    )
  );
  return own?.date !== undefined && !isNamed(own.date) && !isQuoted && later.length > 0 &&
    isNamed(later.at(-1)!.date) &&
    !later.some(({ date }) => date === own.date) && !index.results[slot]!.arguments.date_to;
}

function latestOf(data: readonly Datum[]): Datum {
  return data.reduce((a, b) => b.slot > a.slot ? b : a);
}

export function isCheckout({ pointers }: Datum): boolean {
  return pointers[0]!.endsWith("checkout_url");
}
