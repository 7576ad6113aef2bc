import { canonicalJson } from "../json/canonical_json.ts";
import type { ToolCall } from "../mcp/tool.ts";
import { readTrip } from "../traveller/read_trip.ts";
import { checkCalendar } from "./checks/check_calendar.ts";
import { checkDates } from "./checks/check_dates.ts";
import { checkDistance, checkNumbers, checkRating, checkStars } from "./checks/check_figures.ts";
import { checkParty } from "./checks/check_party.ts";
import { checkDirection, checkPlaces } from "./checks/check_places.ts";
import { checkPrice } from "./checks/check_price.ts";
import { checkTime } from "./checks/check_times.ts";
import { checkCabin, checkCarriers, checkListed, checkSwitch } from "./checks/check_wishes.ts";
import { namesField } from "./declared_for.ts";
import { FIELD_POLICIES, FILTER_ROLES, type FilterRole } from "./field_policies.ts";
import { findLeg } from "./find_leg.ts";
import { type Finding, isObjection, type Objection, stated } from "./finding.ts";
import type { GateContext, PastSearch } from "./gate_context.ts";
import { type Inquiry, isSameLeg, justHeard, type Placed } from "./inquiry.ts";
import { type Argument, readSearchCall, type SearchCall } from "./search_call.ts";
import { VOCABULARIES } from "./vocabularies.ts";

const MOST_RESULTS = 40;

type Check = (inquiry: Inquiry, argument: Argument) => Finding | undefined;

const listed = (role: keyof typeof VOCABULARIES): Check => (inquiry, argument) =>
  checkListed(inquiry, argument, VOCABULARIES[role]);

const FILTERS: Readonly<Record<FilterRole, Check>> = {
  price_max: checkPrice,
  carriers: checkCarriers,
  service_class: checkCabin,
  stars: checkStars,
  min_rating: checkRating,
  max_distance_km: checkDistance,
  seat_categories: listed("seat_categories"),
  modes: listed("modes"),
  meals: listed("meals"),
  hotel_types: listed("hotel_types"),
  hotel_amenities: listed("hotel_amenities"),
  room_amenities: listed("room_amenities"),
  train_numbers: (inquiry, argument) => checkNumbers(inquiry, argument, "train"),
  flight_numbers: (inquiry, argument) => checkNumbers(inquiry, argument, "flight"),
  direct_only: (inquiry, argument) => checkSwitch(inquiry, argument, "route", "direct"),
  breakfast_included: (inquiry, argument) => checkSwitch(inquiry, argument, "meal", "breakfast"),
  free_cancellation: (inquiry, argument) => checkSwitch(inquiry, argument, "terms", "free_cancellation"),
  refundable: (inquiry, argument) => checkSwitch(inquiry, argument, "terms", "free_cancellation"),
  baggage: (inquiry, argument) => checkSwitch(inquiry, argument, "terms", "baggage"),
  depart_after: (inquiry, argument) => checkTime(inquiry, argument, "after"),
  depart_before: (inquiry, argument) => checkTime(inquiry, argument, "before"),
  arrive_by: (inquiry, argument) => checkTime(inquiry, argument, "arrival"),
};

/** A finding, and for an objection the earlier search that passed with that very value, undisputed since. */
export type Examined = Finding & {
  readonly precedent?: { readonly past: PastSearch; readonly field: string };
};

/** What the trip says about each argument, before any declaration. */
export function examine(call: ToolCall, context: GateContext, plan: readonly ToolCall[] = []): Examined[] {
  const search = readSearchCall(call);
  if (!search) return [];
  const inquiry = inquire(search, context, plan.filter((other) => other !== call));
  const aboutTrip = context.turns.length === 0 ? [] : checkTrip(inquiry);
  const aboutFilters = FILTER_ROLES.flatMap((role) => {
    const argument = search.arguments[role];
    return argument?.value === undefined ? [] : FILTERS[role](inquiry, argument) ?? [];
  });
  return [...checkCalendar(inquiry, aboutTrip), ...aboutFilters].map((finding): Examined => {
    if (!isObjection(finding) || finding.final) return finding;
    return isConfirmed(inquiry, finding)
      ? stated(finding)
      : { ...finding, precedent: precedentOf(inquiry, finding) };
  });
}

function checkTrip(inquiry: Inquiry): Finding[] {
  // The search may be for somebody whose trip was only told of.
  if (inquiry.trip.hasAsides && justHeard(inquiry, "for them")) return [];
  const reversed = checkDirection(inquiry);
  return [
    ...reversed.length > 0 ? reversed : [...checkPlaces(inquiry), ...checkDates(inquiry)],
    ...checkParty(inquiry),
  ];
}

function inquire(search: SearchCall, context: GateContext, siblings: readonly ToolCall[]): Inquiry {
  const trip = readTrip(context.turns);
  const leg = findLeg(search, trip);
  const placed = (call: ToolCall): Placed[] => {
    const other = readSearchCall(call);
    const own = other && findLeg(other, trip);
    return own?.journey === leg.journey ? [{ search: other!, leg: own }] : [];
  };
  const past = (context.searches ?? []).flatMap((past) =>
    placed(past.call).map((one) => ({ ...one, past, turn: trip.turn - past.turnsAgo }))
  );
  const planned = siblings.flatMap(placed).map((one) => ({ ...one, turn: trip.turn }));
  const results = context.results.slice(-MOST_RESULTS).flatMap((result) =>
    placed({ name: result.tool, arguments: result.arguments }).map((one) => ({ ...one, result }))
  );
  const opened = context.results.slice(-MOST_RESULTS).flatMap(({ tool, offers }) =>
    FIELD_POLICIES.has(tool) ? [] : offers
  );
  return {
    search,
    leg,
    trip,
    language: trip.language,
    today: context.today,
    others: [...past, ...planned],
    results,
    opened,
  };
}

function isConfirmed({ trip, search }: Inquiry, { field, value, about, since = 0 }: Objection): boolean {
  return trip.confirmed.some((assumption) =>
    assumption.turn >= since && namesField(search.tool, assumption.field, about ?? field) &&
    (about !== undefined || canonicalJson(assumption.value) === canonicalJson(value))
  );
}

/** What was assumed or vouched for holds for the whole journey. What passed by itself holds for its own leg. */
function precedentOf(inquiry: Inquiry, objection: Objection): Examined["precedent"] {
  const { search, leg, trip } = inquiry;
  const slot = slotOf(inquiry, objection.field);
  for (const other of inquiry.others.toReversed()) {
    const { past, turn } = other;
    if (!past || turn < Math.max(1, objection.since ?? 0) || trip.declined.includes(turn + 1)) continue;
    const same = Object.values(other.search.arguments).find(({ field, value }) =>
      slotOf(other, field) === slot && canonicalJson(value) === canonicalJson(objection.value)
    );
    if (!same) continue;
    const wasDeclared = past.vouched.includes(same.field) ||
      past.assumptions.some(({ field }) => field === same.field);
    if (wasDeclared || (isSameLeg(other.leg, leg) && other.search.kind === search.kind)) {
      return { past, field: same.field };
    }
  }
  return undefined;
}

/** What an argument stands for in the trip: a check-in and the way there are one day, and the two ends one set of places. */
function slotOf({ search, leg }: Placed, field: string): string {
  const role = FIELD_POLICIES.get(search.tool)![field]!;
  if (role === "start_date" || role === "end_date") {
    return `${leg.stop} ${leg.way === "back" ? "end_date" : role}`;
  }
  if (role === "origin" || role === "destination") return "place";
  return role === "price_max" ? `${search.kind} ${role}` : role;
}
