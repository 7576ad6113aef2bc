import { placeNamed } from "../../language/entities/known_place.ts";
import { nameKeys } from "../../language/text/find_name.ts";
import { goesBack, HOME, type Journey, type LooseWord, type Spot, standing } from "../../traveller/trip.ts";
import { type Place, segmentsOf } from "../../tutu/offer.ts";
import type { End } from "../find_leg.ts";
import { askUser, type Finding, stated, useValue } from "../finding.ts";
import { foundNothing, type Inquiry, justHeard, type Placed, ridesIn } from "../inquiry.ts";
import { type Argument, asText } from "../search_call.ts";
import { question } from "../wording/questions.ts";
import { startDays, suits } from "./check_dates.ts";
import { feederDays, leaving, leavingFor } from "./leg_days.ts";

/** The findings of a search that has the right places the wrong way round. Its dates are then not judged. */
export function checkDirection(inquiry: Inquiry): Finding[] {
  const { origin, destination } = inquiry.search.arguments;
  const { from, to } = inquiry.leg;
  const isPlaced = [from, to].every(({ index, match }) => index !== undefined && match !== "dropped");
  if (!origin || !destination || origin.value === destination.value || !isPlaced || !isReversed(inquiry)) {
    return [];
  }
  // An earlier search of this route was for another day, and is no precedent.
  const since = Infinity;
  const why = "The route is the wrong way round.";
  return [
    useValue(origin, to.match === "near" ? to.spot!.name : destination.value, why, since),
    useValue(destination, origin.value, why, since),
  ];
}

function isReversed(inquiry: Inquiry): boolean {
  const { leg, search } = inquiry;
  const date = search.start;
  if (!date || justHeard(inquiry, "for them")) return false;
  if (leg.way === "out") return isMeantBack(inquiry, date);
  if (suits(inquiry, startDays(inquiry), date)) return false;
  if (leg.way === "side") {
    const isOnlyWay = leg.feeds === "out" && leg.from.index !== HOME && !goesBack(leg.journey);
    return leg.feeds !== undefined && !isOnlyWay &&
      suits(inquiry, feederDays(inquiry, leg.feeds === "out" ? "back" : "out"), date);
  }
  if (leg.to.index !== leg.stop - 1) return false;
  const out = leavingFor(inquiry, leg.stop);
  const outward = searchesOf(inquiry, "out");
  if (!suits(inquiry, out, date)) return !goesBack(leg.journey) && outward.length === 0;
  return !outward.some((other) => out.dates.includes(other.search.start!)) ||
    !isWayBackDue(inquiry);
}

function searchesOf({ others, leg }: Inquiry, way: "out" | "back"): Inquiry["others"] {
  return others.filter((other) => other.leg.way === way && other.leg.stop === leg.stop);
}

/** The way out, once more, on the day of the way back. */
function isMeantBack(inquiry: Inquiry, date: string): boolean {
  const { leg: { journey, stop }, search, trip } = inquiry;
  const [out, back] = [leavingFor(inquiry, stop), leaving(inquiry, journey.stops.length - 1)];
  const outward = searchesOf(inquiry, "out");
  const isOfWayBack = goesBack(journey) &&
    (back.when ? back.given && back.dates.includes(date) : back.implied.includes(date));
  if (!isOfWayBack || outward.length === 0 || search.hasEnd) return false;
  if (!out.dates.includes(date)) return journey.stops.length === 1 || justHeard(inquiry, "back");
  // Both ways are on one day. The traveller has just asked for the way back, and the way out was found before.
  const isSettled = outward.every(({ turn }) => turn < trip.turn) && out.when!.turn < trip.turn &&
    (journey.party?.turn ?? 0) < trip.turn;
  return isSettled && justHeard(inquiry, "back") && !justHeard(inquiry, "out") &&
    searchesOf(inquiry, "back").length === 0;
}

/** The way back is what the plan or the latest turn calls for, so its day is the mistake and not its direction. */
function isWayBackDue(inquiry: Inquiry): boolean {
  return goesBack(inquiry.leg.journey) &&
    (justHeard(inquiry, "back") || inquiry.others.some(({ past }) => !past));
}

export function checkPlaces(inquiry: Inquiry): Finding[] {
  const { search, leg } = inquiry;
  const { origin, destination } = search.arguments;
  return [
    origin && checkEnd(inquiry, origin, leg.from, true),
    destination && checkEnd(inquiry, destination, leg.to, false),
  ]
    .filter((finding) => finding !== undefined);
}

function checkEnd(inquiry: Inquiry, argument: Argument, end: End, isOrigin: boolean): Finding | undefined {
  if (argument.value === undefined) return undefined;
  const isHome = inquiry.search.kind === "hotel" && end.index === HOME &&
    inquiry.leg.journey.stops[0]!.places.length > 0 && !isBeforeLeaving(inquiry);
  if (isHome || !end.match || end.match === "dropped") return wrongPlace(inquiry, argument, end, isOrigin);
  if (end.match !== "exact") return undefined;
  return (isOrigin && skipsStop(inquiry, argument)) || checkAirport(inquiry, argument, end);
}

/** A night where the journey starts, before it does. */
function isBeforeLeaving(inquiry: Inquiry): boolean {
  const checkOut = inquiry.search.end;
  return checkOut !== undefined && leavingFor(inquiry, 0).dates.some((date) => checkOut <= date);
}

function wrongPlace(inquiry: Inquiry, argument: Argument, end: End, isOrigin: boolean): Finding | undefined {
  const index = indexFor(inquiry, end, isOrigin);
  const spots = placesAt(inquiry.leg.journey, index);
  if (end.match !== "dropped" && mayBeMeant(inquiry, argument, index, spots)) return undefined;
  const said = standing(spots, inquiry.trip.turn).at(-1);
  if (said?.known && said.name !== argument.value) {
    return useValue(
      argument,
      said.name,
      `The traveller named ${said.name}.`,
      end.spot?.dropped?.turn ?? said.turn,
    );
  }
  const why = said ? `The traveller named «${said.name}».` : "The traveller did not name this place.";
  return askUser(
    argument,
    question(index === HOME ? "origin" : "destination", inquiry.language),
    why,
    said?.turn,
  );
}

/** A later leg starts where the one before it ends, unless another search leads to where this one starts. */
function skipsStop(inquiry: Inquiry, origin: Argument): Finding | undefined {
  const { leg: { journey, way, stop, from }, others, search, trip } = inquiry;
  const date = search.start!;
  const leadsHere = (other: Placed): boolean => other.leg.to.index === HOME && other.search.start! <= date;
  if (way !== "out" || from.index !== HOME || stop === 0 || others.some(leadsHere)) {
    return undefined;
  }
  const said = standing(journey.stops[stop - 1]!.places, trip.turn).at(-1);
  const first = leavingFor(inquiry, 0);
  const isLater = leavingFor(inquiry, stop).dates.includes(date) && first.dates.some((day) => day < date) &&
    !suits(inquiry, first, date);
  return said?.known && isLater
    ? useValue(origin, said.name, `This leg starts from ${said.name}.`, said.turn)
    : undefined;
}

/** The stop, or `HOME`, that the journey has for this end of the leg. */
function indexFor({ leg: { journey, way, stop }, search }: Inquiry, end: End, isOrigin: boolean): number {
  if (search.kind === "hotel") return stop;
  if (end.match === "dropped") return end.index!;
  if (way !== "back") return isOrigin ? stop - 1 : stop;
  return isOrigin ? stop : stop + 1 < journey.stops.length ? stop + 1 : HOME;
}

function placesAt({ origins, stops }: Journey, index: number): readonly Spot[] {
  return index === HOME ? origins : stops[index]!.places;
}

/** «С Курского». */
const STATION = /ского$/;
const CAPITALS: readonly string[] = ["Москва", "Санкт-Петербург"];

function mayBeMeant(inquiry: Inquiry, argument: Argument, index: number, spots: readonly Spot[]): boolean {
  const { search, results } = inquiry;
  const name = asText(argument.value) ?? "";
  if (spots.length === 0) return mayBeUnread(inquiry, name, index === HOME);
  if (spots.some(({ wide }) => wide)) return true;
  if (search.kind === "hotel") return false;
  // A place with no airport, or with no way there found, is reached through another.
  const lacksAirport = search.tool === "search_avia" && spots.every(({ known }) => !known?.hasAirport);
  const rides = ridesIn(results).flatMap(segmentsOf);
  // Where the way out changed planes is not where the way back ends.
  const isWayHome = index === HOME && inquiry.leg.way === "back" && !inquiry.others.some(({ past }) => !past);
  return lacksAirport || foundNothing(inquiry, (other) => other.search.kind === "transport") ||
    (!isWayHome && rides.some(({ from, to }) => isAt(name, from) || isAt(name, to)));
}

/** An unknown word may be a nickname, but the capitals' nicknames are known. */
function mayBeUnread({ trip, search, leg }: Inquiry, name: string, isOrigin: boolean): boolean {
  const isCapital = search.tool !== "search_avia" && CAPITALS.includes(placeNamed(name)?.city ?? "");
  const isMeant = ({ direction, text }: LooseWord): boolean =>
    isOrigin
      ? direction === "home" || (direction === "from" && (!isCapital || STATION.test(text)))
      : direction === "to";
  // The Sapsan runs between the two.
  const isOnlyLine = isOrigin && isCapital && leg.journey.heard.sapsan !== undefined;
  return isOnlyLine || trip.delegated.place !== undefined || trip.words.some(isMeant);
}

function isAt(name: string, place: Place | undefined): boolean {
  const labels = ` ${nameKeys([place?.city, place?.value, place?.code].join(" ")).join(" ")} `;
  return labels.includes(` ${nameKeys(name).join(" ")} `);
}

/** To name one airport of a city hides the flights of the others. */
function checkAirport(
  inquiry: Inquiry,
  argument: Argument,
  { known, spot, index }: End,
): Finding | undefined {
  if (!known || known.name === known.city) return stated(argument);
  const spots = placesAt(inquiry.leg.journey, index!);
  if (spots.some(({ name }) => name === known.name)) return stated(argument);
  const isChosen = justHeard(inquiry, "picks") && inquiry.others.some(({ past }) => past);
  const said = spots.findLast((one) => one.known?.city === known.city) ?? spot!;
  return isChosen
    ? undefined
    : useValue(argument, said.name, `The traveller named ${said.name}, and not this airport.`);
}
