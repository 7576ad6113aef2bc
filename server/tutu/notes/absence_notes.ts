import { at, items, type Node, objects, positive, rootNode } from "../node.ts";
import type { ParsedResult } from "../parse_result.ts";
import type { SearchContext } from "./note_context.ts";
import { counted } from "./phrases.ts";

/** Where Tutu marks a gap in its own data, so that what a result lacks may still be there. */

const FARE_GAPS = [
  { gap: "uncategorized_fares", hidden: "a car type that is not listed" },
  { gap: "refundable_unknown", confirmed: "refundable_count", hidden: "a refundable fare" },
  { gap: "changeable_unknown", confirmed: "changeable_count", hidden: "an exchangeable fare" },
];

export function unresolvedFareNotes({ payload, search }: SearchContext): string[] {
  // The full view has no summary of fares, and keeps `uncategorized_fares` on the row.
  const summaries = objects(at(payload, search.listKey)).flatMap((row) => [row, at(row, "fares")]);
  return FARE_GAPS.flatMap(({ gap, confirmed, hidden }) => {
    const trains = summaries.filter((fares) =>
      positive(at(fares, gap)) && !(confirmed && positive(at(fares, confirmed)))
    );
    if (trains.length === 0) return [];
    return [
      `Where ${gap} is set (${
        counted(trains.length, "train")
      }), ${hidden} may still be on sale: do not deny it.`,
    ];
  });
}

export function unverifiedSeatNotes({ meta }: SearchContext): string[] {
  const isUnverified = [meta, at(meta, "modes_summary", "railway")]
    .flatMap((node) => objects(at(node, "interchange_routes"))).flatMap((plan) => objects(at(plan, "legs")))
    .some((leg) => at(leg, "seats_unverified").value === true);
  return isUnverified
    ? [
      "On a leg with seats_unverified the price stands, but say neither that seats are left nor that none are.",
    ]
    : [];
}

/** `seat_assignment` is looked for in the text, since no recording shows where it stands. */
export function seatChoiceNotes({ payload, text }: ParsedResult): string[] {
  return [
    lacksSeatIds(at(rootNode(payload), "seat_selection")) &&
    "available_seat_ids is empty, which means that a seat cannot be picked here, not that the bus is full.",
    /"seat_assignment":\s*"unknown"/.test(text) &&
    "seat_assignment is unknown: say neither that a seat can be chosen nor that it cannot.",
  ].filter((note) => note !== false);
}

function lacksSeatIds(selection: Node): boolean {
  const free = at(selection, "free_count");
  const mayHaveSeats = positive(free) !== undefined || (free.value ?? undefined) === undefined;
  return Boolean(selection.value) && mayHaveSeats && items(at(selection, "available_seat_ids")).length === 0;
}
