import { isIsoDate } from "../../language/calendar.ts";
import type { Leg } from "../offer.ts";
import type { SearchContext } from "./note_context.ts";
import { counted, listed, quoted } from "./phrases.ts";

/** Tutu rounds each ride's minutes, so a smaller gap is no layover. */
const SHORTEST_LAYOVER_MIN = 5;
const HAS_OFFSET = /(?:Z|[+-]\d\d:?\d\d)$/;
const MOST_EXAMPLES = 2;

export function layoverNotes({ trips }: SearchContext): string[] {
  const examples = trips.flatMap(({ legs, minutes: whole }) =>
    legs.flatMap((leg) => {
      if (leg.direct) return [];
      const stated = (leg.minutes ?? (legs.length === 1 ? whole : undefined))?.value;
      const elapsed = elapsedMinutes(leg);
      if (!stated || !elapsed || elapsed - stated < SHORTEST_LAYOVER_MIN || leg.segments.length < 2) {
        return [];
      }
      const name = leg.segments.flatMap(({ number }) => number?.value ?? []).join(" + ");
      return [`${name ? quoted(name) : "one trip"} takes ${elapsed} min, not ${stated}`];
    })
  );
  if (examples.length === 0) return [];
  const shown = [...new Set(examples)].slice(0, MOST_EXAMPLES).join("; ");
  return [`duration_min leaves out layovers, so count from departure_at to arrival_at: ${shown}.`];
}

export function roundTripNotes({ trips }: SearchContext): string[] {
  const addsUp = trips.some(({ legs, minutes }) =>
    legs.length > 1 && minutes && legs.every((leg) => (leg.minutes?.value ?? 0) < minutes.value)
  );
  return addsUp ? ["An offer's duration_min adds both directions: take each one's time from its leg."] : [];
}

export function afterMidnightNotes({ search, arguments: args, trips }: SearchContext): string[] {
  const date = typeof args.date_to === "string" ? args.date_to : search.date;
  if (!date || !isIsoDate(date)) return [];
  const days = trips.map(({ legs: [leg] }) => leg?.departure?.value.slice(0, 10) ?? date)
    .filter((day) => day > date);
  if (days.length === 0) return [];
  return [
    `This page has ${counted(days.length, "departure")} after midnight, on ${listed([...new Set(days)])} ` +
    `and not on ${date}: give the date with the time.`,
  ];
}

/** Without offsets the two ends may be in different time zones, and then nothing can be said. */
function elapsedMinutes({ departure, arrival }: Leg): number | undefined {
  if (!departure || !arrival || !HAS_OFFSET.test(departure.value) || !HAS_OFFSET.test(arrival.value)) return;
  return Math.round((Date.parse(arrival.value) - Date.parse(departure.value)) / 60_000) || undefined;
}
