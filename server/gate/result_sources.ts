import { canonicalJson } from "../json/canonical_json.ts";
import { nameKeys } from "../language/text/find_name.ts";
import { placeNamed } from "../language/entities/known_place.ts";
import {
  parseFlightNumber,
  parseTrainNumber,
  sameVehicleNumber,
} from "../language/entities/vehicle_number.ts";
import { type Place, type Segment, segmentsOf } from "../tutu/offer.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";
import { FIELD_POLICIES, type Role } from "./field_policies.ts";
import type { Objection } from "./finding.ts";
import { asNumber, asText, asTexts, readSearchCall, type SearchCall } from "./search_call.ts";

type Source = (value: string, result: ParsedResult, search: SearchCall) => boolean;

/** For each role, the facts of its own kind. No other number or name in a result is a source. */
const SOURCES: Readonly<Partial<Record<Role, Source>>> = {
  train_numbers: (value, result) => hasNumber(value, segments(result, "rail", "etrain"), parseTrainNumber),
  flight_numbers: (value, result) => hasNumber(value, segments(result, "avia"), parseFlightNumber),
  carriers: (value, result) =>
    [
      ...result.search?.carriers.map(({ name }) => name) ?? [],
      ...result.offers.flatMap((offer) => offer.kind === "transport" ? offer.carriers : []),
    ].some((name) => name.value.toLowerCase().includes(value.toLowerCase())),
  price_max: (value, result, { kind }) =>
    result.offers.some((offer) => {
      const nights = offer.kind === "hotel" ? offer.stay.nights?.value ?? 1 : 1;
      const prices = offer.kind === kind ? [offer, ...offer.fares].flatMap(({ price }) => price ?? []) : [];
      return prices.some((price) => Math.abs(price.value / nights - (asNumber(value) ?? 0)) <= 1);
    }),
  origin: isOnTheWay,
  destination: isOnTheWay,
  start_date: (date, result, search) => {
    const { origin, destination } = search.arguments;
    const here = asText((origin ?? destination)?.value);
    const arrives = (ride: Segment): boolean =>
      ride.arrival?.value.startsWith(date) === true && isAt(here, ride.to);
    const changes = (ride: Segment): boolean =>
      ride.departure?.value.startsWith(date) === true && isAt(here, ride.from);
    return result.offers.some((offer) =>
      offer.kind === "transport" &&
      ([...offer.legs, ...segmentsOf(offer)].some(arrives) || segmentsOf(offer).slice(1).some(changes))
    );
  },
};

/** Whether earlier results hold the value that a check objected to. */
export function isInResults(
  objection: Objection,
  search: SearchCall,
  results: readonly ParsedResult[],
): boolean {
  if (results.length === 0 || objection.kind === "conflict" || objection.contradicts) return false;
  const role = FIELD_POLICIES.get(search.tool)?.[objection.field];
  const source = role && SOURCES[role];
  const values = asTexts(objection.value);
  if (!role || !source || values.length === 0) return false;
  // A search made with this very value only echoes it, and would turn an assumption into a fact.
  const independent = results.filter((result) => {
    const used = readSearchCall({ name: result.tool, arguments: result.arguments });
    return used?.kind !== search.kind ||
      canonicalJson(used.arguments[role]?.value) !== canonicalJson(objection.value);
  });
  return values.every((value) => independent.some((result) => source(value, result, search)));
}

function segments(result: ParsedResult, ...modes: string[]): Segment[] {
  return result.offers.flatMap((offer) =>
    offer.kind === "transport" && modes.includes(offer.mode) ? segmentsOf(offer) : []
  );
}

function hasNumber(value: string, rides: readonly Segment[], parse: typeof parseTrainNumber): boolean {
  const wanted = parse(value);
  return wanted !== undefined && rides.some(({ number }) => {
    const found = number && parse(number.value);
    return found !== undefined && sameVehicleNumber(wanted, found);
  });
}

/** A stop where an earlier offer changes vehicles, or the station or airport that it uses. */
function isOnTheWay(name: string, result: ParsedResult): boolean {
  const key = nameKeys(name).join(" ");
  const isStation = (place: Place | undefined): boolean =>
    [place?.station, place?.code].some((label) => label !== undefined && nameKeys(label).join(" ") === key) &&
    nameKeys(place?.city ?? "").join(" ") !== key;
  return result.offers.some((offer) =>
    offer.kind === "transport" &&
    offer.legs.some(({ segments }) =>
      segments.some(({ from, to }, index) =>
        isStation(from) || isStation(to) || (index > 0 && isAt(name, from))
      )
    )
  );
}

/** A call that names no place, as a hotel search by `geo_id` does, may be anywhere. */
function isAt(name: string | undefined, place: Place | undefined): boolean {
  if (name === undefined || place === undefined) return true;
  const wanted = nameKeys(placeNamed(name)?.city ?? name).join(" ");
  return ` ${nameKeys(`${place.city ?? ""} ${place.value}`).join(" ")} `.includes(` ${wanted} `);
}
