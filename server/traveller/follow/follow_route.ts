/** Which stop each clause is about, and what its places change. */
import { areNeighbours } from "../../language/entities/known_place.ts";
import { type Clause, has, isDenied } from "../message.ts";
import { endOf, type Journey, newStop, type Spot, standing, startOf, type Way } from "../trip.ts";
import { HOME, indexIn, isSameSpot, type Named, placesIn } from "./choose_journey.ts";
import { isFirm } from "../words/days.ts";
import { type Following, inClause, type Subject } from "./following.ts";
import { anyOf } from "../../language/text/readers.ts";
import { MORE_CITIES } from "../../language/entities/place.ts";

const MOST_STOPS = 12;
const MOST_ALTERNATIVES = 8;
const LINK = anyOf("и|или|либо|and|or");

/** Adds a clause's places to the current journey. `way` is what its sentence has said so far. */
export function followRoute(following: Following, clause: Clause, said: Way | undefined): Subject {
  const journey = following.trip.journeys.at(-1)!;
  const all = placesIn(following, clause);
  followOrder(following, journey, clause, all);
  const named = all.filter(({ mention }) => !isDenied(following.message.tokens, mention));
  for (const { spot } of all.filter((one) => !named.includes(one))) drop(following, journey, spot);
  const route = directed(following, journey, named);
  if (has(clause.sentence, "reverses", "mixed up")) reverse(following, journey, route, clause);
  const ways = route.map((one) => place(following, journey, one, { clause, said, route }));
  const stops = route.filter((_, at) => ways[at] === "out").map(({ spot }) => indexIn(journey, spot)!);
  if (stops.length > 0 && (ways.includes("back") || stops[0] !== stops.at(-1))) {
    return wholeRoute(following, journey, stops[0]!, ways);
  }
  const way = ways.includes("back")
    ? "back"
    : ways.includes("out") && (said !== "back" || !has(clause.sentence, "back"))
    ? "out"
    : said;
  if (way === "back") {
    journey.heard.back = following.turn;
    if (!ways.includes("back") || !route.some(({ direction }) => direction === "from")) {
      journey.cursor = journey.stops.length - 1;
    }
  }
  return {
    journey,
    stop: journey.cursor,
    way,
    named: route.some(({ spot }) => (indexIn(journey, spot) ?? HOME) >= 0),
  };
}

/** «Москва — Питер — Казань — Москва»: what follows is of its first leg, unless it says otherwise. */
function wholeRoute(
  { turn }: Following,
  journey: Journey,
  first: number,
  ways: readonly (Way | undefined)[],
): Subject {
  if (ways.includes("back")) journey.heard["round trip"] = turn;
  journey.cursor = Math.max(0, first ?? 0);
  return { journey, stop: journey.cursor, named: false };
}

/** Gives a direction to the places that have no preposition: «москва казань», «мск - питер - мск». */
function directed({ asked, message }: Following, journey: Journey, named: readonly Named[]): Named[] {
  const hasOrigin = named.some(({ direction }) => direction === "from");
  const lacksOrigin = journey.origins.length === 0 && !journey.anyOrder &&
    journey.stops[0]!.places.some(({ wide }) => !wide);
  return named.map((one, at) => {
    const [before, next] = [named[at - 1], named[at + 1]];
    if (one.direction) return one;
    if (before?.direction === "via") return { ...one, direction: "via" };
    const opensRoute = at === 0 && next !== undefined && !hasOrigin &&
      next.mention.first - one.mention.next <= 1 &&
      !LINK(message.tokens, one.mention.next);
    const answers = named.length === 1 && lacksOrigin && indexIn(journey, one.spot) === undefined &&
      (asked.has("place") || one.mention.clause.next - one.mention.clause.first <= 2);
    return opensRoute || answers ? { ...one, direction: "from" } : before ? { ...one, direction: "to" } : one;
  });
}

function drop({ turn }: Following, journey: Journey, spot: Spot): void {
  const all = [...journey.origins, ...journey.stops.flatMap(({ places }) => places)];
  for (const one of all) if (isSameSpot(one, spot)) one.dropped = { turn, forGood: true };
}

function reverse({ turn }: Following, journey: Journey, route: readonly Named[], clause: Clause): void {
  const [stop] = journey.stops;
  const from = route.find(({ direction }) => direction === "from");
  const isReversed = from
    ? indexIn(journey, from.spot) === 0
    : has(clause, "reverses") && clause.sentence.next - clause.sentence.first <= 5;
  if (!isReversed || journey.stops.length > 1 || stop!.places.some((spot) => spot.turn === turn)) return;
  [journey.origins, stop!.places] = [stop!.places, journey.origins];
  for (const spot of [...journey.origins, ...stop!.places]) spot.turn = turn;
}

/** «Казань, Самару и Уфу» gives no order. «Поменяй города местами» gives the new one only of two, whose days stay where they are. */
function followOrder(
  { turn, message }: Following,
  journey: Journey,
  clause: Clause,
  named: readonly Named[],
): void {
  const { stops } = journey;
  const isList = !has(clause, "adds") &&
    named.some(({ direction = "to", mention }) =>
      direction === "to" && MORE_CITIES(message.tokens, mention.next)
    );
  const isReordered = has(clause, "swaps") || (named.length > 0 && has(clause, "first or last"));
  journey.anyOrder ||= isList || (isReordered && stops.length > 2);
  const spots = stops.flatMap(({ places }) => places);
  if (!has(clause, "swaps") || stops.length !== 2 || spots.some((spot) => spot.turn > turn - 1)) return;
  [stops[0]!.places, stops[1]!.places] = [stops[1]!.places, stops[0]!.places];
  for (const spot of spots) spot.turn = turn;
}

interface Setting {
  readonly clause: Clause;
  readonly said: Way | undefined;
  readonly route: readonly Named[];
}

function place(following: Following, journey: Journey, named: Named, setting: Setting): Way | undefined {
  const { spot, direction } = named;
  if (direction === "via") journey.via = [...journey.via, spot].slice(-MOST_ALTERNATIVES);
  else if (direction === "from" || direction === "home") return leaveFrom(following, journey, named, setting);
  else return goTo(following, journey, named, setting);
  return undefined;
}

function leaveFrom(
  following: Following,
  journey: Journey,
  { spot, direction }: Named,
  { clause, said, route }: Setting,
): Way | undefined {
  if (direction === "home") endAtHome(following, journey, spot);
  const index = indexIn(journey, spot);
  if (index !== undefined && index !== HOME) {
    if (direction === "home") return undefined;
    journey.cursor = index;
    if (route.length > 1) return undefined;
    if (index === journey.stops.length - 1) return "back";
    journey.cursor++;
    return said === "back" ? undefined : "out";
  }
  if (index === undefined && said === "back" && journey.origins.length > 0) {
    appendStop(journey, spot);
    return "back";
  }
  choose(following, journey.origins, spot, clause, direction === "home");
  return undefined;
}

/** «4-го в Казани, 6-го в Москве. Живу в Москве»: the last stop was the way back. */
function endAtHome({ turn }: Following, journey: Journey, home: Spot): void {
  const { stops, origins } = journey;
  if (origins.length > 0 || stops.length < 2 || indexIn(journey, home) !== stops.length - 1) return;
  const due = startOf(stops.pop()!);
  journey.cursor = Math.min(journey.cursor, stops.length - 1);
  journey.heard.back = turn;
  if (due) stops.at(-1)!.travel.end ??= { ...due, arrival: true };
}

function goTo(following: Following, journey: Journey, named: Named, setting: Setting): Way | undefined {
  const { spot } = named;
  const { clause, said } = setting;
  const index = indexIn(journey, spot);
  const { places } = journey.stops[journey.cursor]!;
  if (index !== undefined && index !== HOME) return revisit(following, journey, spot, index, setting);
  if (places.length > 0 && index === HOME) return goHome(journey, named, setting);
  // «Из Казани не домой, а в Питер».
  if (said === "back" && !has(clause.sentence, "back") && has(clause.sentence, "declines")) {
    appendStop(journey, spot);
    return "out";
  }
  if (places.length > 0 && said === "back") {
    choose(following, journey.origins, spot, clause, true);
    return "back";
  }
  // «Отель лучше в Уфе» does not change where the train goes.
  const isOfHotel = has(clause, "hotel") && !has(clause, "transport") && journey.origins.length > 0;
  if (places.length > 0 && isOnward(following, journey, named, setting)) appendStop(journey, spot);
  else if (!spot.wide || places.length === 0) choose(following, places, spot, clause, isOfHotel);
  return "out";
}

function goHome(journey: Journey, { spot, direction }: Named, setting: Setting): Way | undefined {
  if (has(setting.clause, "hotel")) journey.via = [...journey.via, spot].slice(-MOST_ALTERNATIVES);
  return direction && isHomeward(setting) && !isHub(journey, spot, setting.said) ? "back" : undefined;
}

/** «Электричку до Москвы» of somebody who lives near it is the way to the station. */
function isHub({ origins }: Journey, spot: Spot, said: Way | undefined): boolean {
  return said !== "back" &&
    origins.some((home) => home.lives && !isSameSpot(home, spot) && isNear(home, spot));
}

/** Home is named as the end of a route, and not as in «быть в Москве к поезду». */
function isHomeward({ clause, route, said }: Setting): boolean {
  return route.length > 1 || said === "back" ||
    (has(clause, "going", "transport", "leaving") && !has(clause, "arriving"));
}

function revisit(
  following: Following,
  journey: Journey,
  spot: Spot,
  index: number,
  { clause, said, route }: Setting,
): Way | undefined {
  const { places } = journey.stops[index]!;
  // «Будем в Москве, хотим в Петербург, потом обратно в Москву».
  if (said === "back" && journey.origins.length === 0 && places.length > 1) {
    journey.origins = places.splice(places.findIndex((one) => isSameSpot(one, spot)), 1);
  }
  if (said === "back") return undefined;
  journey.cursor = index;
  const wasDropped = !standing(places, following.turn + 1).some((one) => isSameSpot(one, spot));
  if (!wasDropped || has(clause, "corrects", "picks", "tries")) {
    choose(following, places, spot, clause, false);
  }
  return route.length > 1 ? "out" : undefined;
}

/** Whether a new place is a further stop, and not another name or choice for the present one. */
function isOnward(following: Following, journey: Journey, named: Named, { clause, route }: Setting): boolean {
  const before = route[route.indexOf(named) - 1];
  if (named.spot.wide || before?.spot.wide || (has(clause, "adds", "or") && before?.direction !== "from")) {
    return false;
  }
  const isChained = before !== undefined &&
    (before.direction === "from" || named.mention.first - before.mention.next <= 2);
  if (isChained && (indexIn(journey, before.spot) ?? HOME) >= 0) return !isNear(before.spot, named.spot);
  return has(clause, "onward") || (!before && hasOwnDays(following, journey, named, clause));
}

/** «Казань 5–7 сентября, Уфа 7–10-го». Nothing else says that it is a stop, so the journey's shape is in doubt. */
function hasOwnDays(
  { message, turn }: Following,
  journey: Journey,
  { spot }: Named,
  clause: Clause,
): boolean {
  const stop = journey.stops[journey.cursor]!;
  const isDated = inClause(message.days, clause).some(({ value }) => isFirm(value.days[0]!)) ||
    inClause(message.lengths, clause).length > 0;
  const isReplacement = has(clause.sentence, "tries", "same") ||
    (has(clause.sentence, "corrects") && stop.places[0]!.turn < turn);
  const isStop = isDated && !isReplacement && (startOf(stop) ?? endOf(stop)) !== undefined &&
    !stop.places.some((one) => isNear(one, spot));
  journey.unsure ||= isStop;
  return isStop;
}

function isNear(a: Spot, b: Spot): boolean {
  return a.known !== undefined && b.known !== undefined && areNeighbours(a.known.city, b.known.city);
}

function appendStop(journey: Journey, spot: Spot): void {
  if (journey.stops.length === MOST_STOPS) return;
  journey.cursor = journey.stops.push({ ...newStop(), places: [spot] }) - 1;
}

/** Puts a place among the alternatives, and takes the others back where the words correct them. */
function choose(following: Following, spots: Spot[], spot: Spot, clause: Clause, onlyAdds: boolean): void {
  const { turn, message, proposed } = following;
  const cues = {
    cues: message.cues.filter(({ first }) => first < clause.next && first >= lastPlaceEnd(following, clause)),
  };
  // «Казань!» chooses among those spoken of.
  const picks = clause.sentence.next - clause.sentence.first <= 2 && turn > 1;
  const replaces = (picks || has(cues, "corrects", "tries")) && !has(clause, "adds", "or") && !onlyAdds &&
    !proposed;
  const others = spots.filter((one) => !isSameSpot(one, spot) && !one.wide);
  for (const one of replaces ? standing(others, turn + 1) : []) {
    if (!isNear(one, spot)) one.dropped = { turn, forGood: !clause.sentence.asks };
  }
  // «Из Москвы» after «из Внукова» keeps the airport named.
  const airports = spots.filter((one) =>
    isSameSpot(one, spot) && one.name !== spot.name && one.name !== one.known?.city
  );
  spot.lives ||= spots.some((one) => one.lives && isSameSpot(one, spot));
  spots.splice(0, spots.length, ...[...others, ...airports, spot].slice(-MOST_ALTERNATIVES));
}

function lastPlaceEnd({ message }: Following, clause: Clause): number {
  return message.places.findLast(({ next, value }) => next <= clause.first && value.known)?.next ?? 0;
}
