/** Which stop each clause is about, and what its places change. */
import { areNeighbours } from "../../language/entities/known_place.ts";
import { MORE_CITIES } from "../../language/entities/place.ts";
import { anyOf } from "../../language/text/readers.ts";
import { type Clause, cuesBetween, has, inClause, isDenied, sizeOf } from "../message.ts";
import { endOf, HOME, type Journey, newStop, type Spot, standing, startOf, type Way } from "../trip.ts";
import { isFirm } from "../words/days.ts";
import { indexIn, isSameSpot, isStopOf, type Named, placesIn } from "./choose_journey.ts";
import type { Following, Subject } from "./following.ts";

const MOST_STOPS = 12;
const MOST_ALTERNATIVES = 8;
const LINK = anyOf("и|или|либо|and|or");

interface Routing extends Following {
  readonly journey: Journey;
  readonly clause: Clause;
  /** The way that the sentence has spoken of so far. */
  readonly said: Way | undefined;
  readonly route: readonly Named[];
}

/** Adds a clause's places to the current journey. */
export function followRoute(following: Following, clause: Clause, said: Way | undefined): Subject {
  const { trip, message, turn } = following;
  const journey = trip.journeys.at(-1)!;
  const all = placesIn(following, clause);
  const setting = { ...following, journey, clause, said };
  followOrder({ ...setting, route: all });
  const named = all.filter(({ mention }) => !isDenied(message.tokens, mention));
  for (const { spot } of all.filter((one) => !named.includes(one))) drop(journey, spot);
  const route = directed({ ...setting, route: named });
  const routing = { ...setting, route };
  if (has(clause.sentence, "reverses", "mixed up")) reverse(routing);
  const ways = route.map((one) => place(routing, one));
  const [first, ...further] = route.filter((_, at) => ways[at] === "out").map(({ spot }) =>
    indexIn(journey, spot) ?? 0
  );
  // After «Москва — Питер — Казань — Москва» the talk is of the first leg.
  if (first !== undefined && (ways.includes("back") || further.some((index) => index !== first))) {
    if (ways.includes("back")) journey.heard["round trip"] = turn;
    journey.cursor = Math.max(0, first);
    return { ...setting, index: journey.cursor, named: false };
  }
  const way = wayAfter(routing, ways);
  return { ...setting, index: journey.cursor, way, named: route.some(({ spot }) => isStopOf(journey, spot)) };
}

/** The way back is from the last stop, unless it is said to be from another. */
function wayAfter(
  { journey, clause, said, route, turn }: Routing,
  ways: readonly (Way | undefined)[],
): Way | undefined {
  const isOut = ways.includes("out") && (said !== "back" || !has(clause.sentence, "back"));
  const way = ways.includes("back") ? "back" : isOut ? "out" : said;
  if (way !== "back") return way;
  journey.heard.back = turn;
  if (!ways.includes("back") || !route.some(({ direction }) => direction === "from")) {
    journey.cursor = journey.stops.length - 1;
  }
  return way;
}

/** «Казань, Самару и Уфу» gives no order. «Поменяй города местами» gives the new one only of two, whose days stay. */
function followOrder(routing: Routing): void {
  const { turn, message, journey, clause, route } = routing;
  const { stops } = journey;
  const isList = !has(clause, "adds") &&
    route.some(({ direction = "to", mention }) =>
      direction === "to" && MORE_CITIES(message.tokens, mention.next)
    );
  const isReordered = has(clause, "swaps") || (route.length > 0 && has(clause, "first or last")) ||
    namesAnotherOrder(routing);
  journey.anyOrder ||= isList || (isReordered && stops.length > 2);
  const spots = stops.flatMap(({ places }) => places);
  if (!has(clause, "swaps") || stops.length !== 2 || spots.some((spot) => spot.turn > turn - 1)) return;
  [stops[0]!.places, stops[1]!.places] = [stops[1]!.places, stops[0]!.places];
  for (const spot of spots) spot.turn = turn;
}

/** «Начнём с Уфы, а закончим Казанью». It is asked once, before the message has changed the stops. */
function namesAnotherOrder(routing: Routing): boolean {
  const { message, journey, clause } = routing;
  if (clause.first > 0 || has(message, "hotel")) return false;
  const order = placesIn(routing, { first: 0, next: Infinity }).map(({ spot }) =>
    indexIn(journey, spot) ?? HOME
  ).filter((index) => index !== HOME);
  return order.some((index, at) => index < order[at - 1]!);
}

/** Gives a direction to the places that have no preposition: «москва казань», «мск - питер - мск». */
function directed({ asked, message, journey, clause, route }: Routing): Named[] {
  const hasOrigin = route.some(({ direction }) => direction === "from");
  const lacksOrigin = journey.origins.length === 0 && !journey.anyOrder &&
    journey.stops[0]!.places.some(({ wide }) => !wide);
  return route.map((one, at) => {
    const [before, next] = [route[at - 1], route[at + 1]];
    if (one.direction) return one;
    if (before) return { ...one, direction: before.direction === "via" ? "via" : "to" };
    const isOrigin = next
      ? !hasOrigin && next.mention.first - one.mention.next <= 1 && !LINK(message.tokens, one.mention.next)
      : lacksOrigin && indexIn(journey, one.spot) === undefined &&
        (asked.has("place") || sizeOf(clause) <= 2);
    return isOrigin ? { ...one, direction: "from" } : one;
  });
}

function drop({ origins, stops }: Journey, spot: Spot): void {
  const all = [...origins, ...stops.flatMap(({ places }) => places)];
  for (const one of all) if (isSameSpot(one, spot)) one.dropped = { turn: spot.turn, forGood: true };
}

function reverse({ turn, journey, route, clause }: Routing): void {
  const [stop] = journey.stops;
  const from = route.find(({ direction }) => direction === "from");
  const isReversed = from
    ? indexIn(journey, from.spot) === 0
    : has(clause, "reverses") && sizeOf(clause.sentence) <= 5;
  if (!isReversed || journey.stops.length > 1 || stop!.places.some((spot) => spot.turn === turn)) return;
  [journey.origins, stop!.places] = [stop!.places, journey.origins];
  for (const spot of [...journey.origins, ...stop!.places]) spot.turn = turn;
}

/** Puts a place into the journey, and says which way that speaks of. */
function place(routing: Routing, named: Named): Way | undefined {
  const { journey } = routing;
  const { spot, direction } = named;
  if (direction === "via") return void passThrough(journey, spot);
  if (direction === "home") endAtHome(journey, spot);
  if (direction === "from" || direction === "home") return leaveFrom(routing, named);
  const index = indexIn(journey, spot);
  if (index === HOME && journey.stops[journey.cursor]!.places.length > 0) return goHome(routing, named);
  return index === undefined || index === HOME ? goTo(routing, named) : revisit(routing, spot, index);
}

function passThrough(journey: Journey, spot: Spot): void {
  journey.via = [...journey.via, spot].slice(-MOST_ALTERNATIVES);
}

/** «4-го в Казани, 6-го в Москве. Живу в Москве»: the last stop was the way back. */
function endAtHome(journey: Journey, home: Spot): void {
  const { stops, origins } = journey;
  if (origins.length > 0 || stops.length < 2 || indexIn(journey, home) !== stops.length - 1) return;
  const due = startOf(stops.pop()!);
  journey.cursor = Math.min(journey.cursor, stops.length - 1);
  journey.heard.back = home.turn;
  if (due) stops.at(-1)!.travel.end ??= { ...due, arrival: true };
}

function leaveFrom(routing: Routing, { spot, direction }: Named): Way | undefined {
  const { journey, said, route } = routing;
  const index = indexIn(journey, spot);
  if (index === undefined && said === "back" && journey.origins.length > 0) {
    appendStop(journey, spot);
    return "back";
  }
  if (index === undefined || index === HOME) {
    return void choose(routing, journey.origins, spot, direction === "home");
  }
  if (direction === "home") return undefined;
  journey.cursor = index;
  if (route.length > 1) return undefined;
  if (index === journey.stops.length - 1) return "back";
  journey.cursor++;
  return said === "back" ? undefined : "out";
}

function goTo(routing: Routing, named: Named): Way {
  const { journey, clause, said } = routing;
  const { spot } = named;
  const { places } = journey.stops[journey.cursor]!;
  // «Из Казани не домой, а в Питер».
  const isNotHome = said === "back" && !has(clause.sentence, "back") && has(clause.sentence, "declines");
  if (places.length > 0 && said === "back" && !isNotHome) {
    choose(routing, journey.origins, spot, true);
    return "back";
  }
  // «Отель лучше в Уфе» does not change where the train goes.
  const isOfHotel = has(clause, "hotel") && !has(clause, "transport") && journey.origins.length > 0;
  if (isNotHome || (places.length > 0 && isOnward(routing, named))) appendStop(journey, spot);
  else if (!spot.wide || places.length === 0) choose(routing, places, spot, isOfHotel);
  return "out";
}

/** Home may be named otherwise than as the end of a route: «быть в Москве к поезду», or as the way to the station. */
function goHome({ journey, clause, route, said }: Routing, { spot, direction }: Named): Way | undefined {
  if (has(clause, "hotel")) passThrough(journey, spot);
  const isHub = journey.origins.some((home) => home.lives && !isSameSpot(home, spot) && isNear(home, spot));
  const isRoute = route.length > 1 ||
    (has(clause, "going", "transport", "leaving") && !has(clause, "arriving"));
  return direction && (said === "back" || (isRoute && !isHub)) ? "back" : undefined;
}

function revisit(routing: Routing, spot: Spot, index: number): Way | undefined {
  const { journey, clause, said, route, turn } = routing;
  const { places } = journey.stops[index]!;
  // «Будем в Москве, хотим в Петербург, потом обратно в Москву».
  if (said === "back" && journey.origins.length === 0 && places.length > 1) {
    journey.origins = places.splice(places.findIndex((one) => isSameSpot(one, spot)), 1);
  }
  if (said === "back") return undefined;
  journey.cursor = index;
  const stands = standing(places, turn + 1).some((one) => isSameSpot(one, spot));
  if (stands || has(clause, "corrects", "picks", "tries")) choose(routing, places, spot, false);
  return route.length > 1 ? "out" : undefined;
}

/** Whether a new place is a further stop, and not another name or choice for the present one. */
function isOnward(routing: Routing, named: Named): boolean {
  const { journey, clause, route } = routing;
  const before = route[route.indexOf(named) - 1];
  const isFrom = before?.direction === "from";
  if (named.spot.wide || before?.spot.wide || (has(clause, "adds", "or") && !isFrom)) return false;
  if (!before) return has(clause, "onward") || hasOwnDays(routing, named.spot);
  const isChained = (isFrom || named.mention.first - before.mention.next <= 2) &&
    isStopOf(journey, before.spot);
  return isChained ? !isNear(before.spot, named.spot) : has(clause, "onward");
}

/** «Казань 5–7 сентября, Уфа 7–10-го». */
function hasOwnDays({ message, turn, journey, clause }: Routing, spot: Spot): boolean {
  const stop = journey.stops[journey.cursor]!;
  const isDated = inClause(message.days, clause).some(({ value }) => isFirm(value.day)) ||
    inClause(message.lengths, clause).length > 0;
  const isReplacement = has(clause.sentence, "tries", "same") ||
    (has(clause.sentence, "corrects") && stop.places[0]!.turn < turn);
  return isDated && !isReplacement && (startOf(stop) ?? endOf(stop)) !== undefined &&
    !stop.places.some((one) => isNear(one, spot));
}

const isNear = (a: Spot, b: Spot): boolean => areNeighbours(a.known, b.known);

function appendStop(journey: Journey, spot: Spot): void {
  if (journey.stops.length === MOST_STOPS) return;
  journey.cursor = journey.stops.push({ ...newStop(), places: [spot] }) - 1;
}

/** Puts a place among the alternatives, and takes the others back where the words since the last place correct them. */
function choose(
  { turn, message, proposed, clause }: Routing,
  spots: Spot[],
  spot: Spot,
  onlyAdds: boolean,
): void {
  const last = message.places.findLast(({ next, value }) => next <= clause.first && value.known);
  // «Казань!» chooses among those spoken of.
  const picks = sizeOf(clause.sentence) <= 2 && turn > 1;
  const corrects = has(cuesBetween(message, last?.next ?? 0, clause.next), "corrects", "tries");
  const replaces = (picks || corrects) && !has(clause, "adds", "or") && !onlyAdds && !proposed;
  const same = spots.filter((one) => isSameSpot(one, spot));
  const others = spots.filter((one) => !same.includes(one) && !one.wide);
  for (const one of replaces ? standing(others, turn + 1) : []) {
    if (!isNear(one, spot)) one.dropped = { turn, forGood: !clause.sentence.asks };
  }
  // «Из Москвы» after «из Внукова» keeps the airport named.
  const airports = same.filter(({ name, known }) => name !== spot.name && name !== known?.city);
  spot.lives ||= same.some(({ lives }) => lives);
  spots.splice(0, spots.length, ...[...others, ...airports, spot].slice(-MOST_ALTERNATIVES));
}
