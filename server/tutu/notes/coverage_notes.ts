import { at, entries, type Node, positive } from "../node.ts";
import { segmentsOf } from "../offer.ts";
import type { SearchContext } from "./note_context.ts";
import { counted, identifier, listed } from "./phrases.ts";

/** What a search left out: other pages, modes that failed, and trains with a change. */

const NO_ROUTE = "no_route";

export function pageNotes({ search }: SearchContext): string[] {
  const { returned, page, hasMore, totalMatched, totalExact, domain } = search;
  if (returned === 0 || (!hasMore && page === 1)) return [];
  const noun = domain === "hotels" ? "hotel" : "offer";
  const share = totalMatched && totalMatched.value > returned
    ? `${returned} of ${totalExact ? "" : "at least "}${counted(totalMatched.value, noun)}`
    : `${counted(returned, noun)} of a longer list`;
  const byRelevance = domain === "hotels" && !search.sort;
  const order = byRelevance ? " that is not sorted by price" : "";
  const next = hasMore ? ` (page=${page + 1} has more)` : "";
  const claim = byRelevance ? "all there is or the cheapest in town" : "all there is";
  return [`Page ${page} holds ${share}${order}${next}, so do not present it as ${claim}.`];
}

export function modeNotes({ search }: SearchContext): string[] {
  // With a place that Tutu does not know, every mode fails for that one reason, which has its own note.
  if (search.returned === 0 && !search.to.name) return [];
  const modes = (unrouted: boolean): string[] =>
    search.unavailable.filter(({ reason }) => (reason === NO_ROUTE) === unrouted)
      .map(({ mode }) => identifier(mode));
  const [failed, unrouted] = [modes(false), modes(true)];
  return [
    failed.length > 0 &&
    `The ${listed(failed)} search failed, so say that it was not checked, not that it has no offers.`,
    unrouted.length > 0 &&
    `Tutu could not search ${listed(unrouted)} between these places (see meta.unavailable); ` +
      "a larger city nearby may have them.",
  ].filter((note) => note !== false);
}

export function transferNotes(context: SearchContext): string[] {
  return context.search.returned > 0 ? [transferNote(context) ?? []].flat() : [];
}

/** Plans with a change, or the filters that removed them. */
export function transferNote({ plans, meta }: SearchContext): string | undefined {
  const [plan] = plans;
  if (plan) {
    const path = plan.pointer.split("/").slice(1, -1).join(".");
    const modes = new Set(
      plans.flatMap((one) => one.kind === "transport" ? segmentsOf(one) : []).map(({ mode }) => mode),
    );
    const others = [modes.has("bus") && "a bus", modes.has("avia") && "a flight"].filter((ride) =>
      ride !== false
    );
    const mixed = others.length > 0 ? ` A leg may be ${others.join(" or ")} (see its type): say which.` : "";
    return `No direct train is on sale, but ${path} holds ${counted(plans.length, "plan")} with a change, ` +
      `each leg a separate ticket.${mixed}`;
  }
  const counters = [meta, at(meta, "modes_summary", "railway")]
    .flatMap((node) => entries(node, /^interchange_routes_(?:dropped|unverified)_/))
    .filter(([, node]) => isPositive(node));
  if (counters.length === 0) return undefined;
  return "No direct train is on sale, and the filters removed the routes with a change " +
    `(${listed(counters.map(([key]) => identifier(key)), 2)}): offer to relax them.`;
}

export function unverifiedNotes({ meta }: SearchContext): string[] {
  const unverified = positive(at(meta, "post_filter_unverified_seat_category"));
  if (!unverified) return [];
  return [
    `Tutu could not tell the seat category on ${counted(unverified.value, "train")}, so search without ` +
    "seat_categories before saying that there is no such seat.",
  ];
}

function isPositive(node: Node): boolean {
  return positive(node) !== undefined;
}
