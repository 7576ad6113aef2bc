import { at, positive, text } from "../node.ts";
import type { TransportOffer } from "../offer.ts";
import type { SearchPlace } from "../parse_search.ts";
import { comparePlaces, hasAll, placeWords } from "./compare_places.ts";
import type { SearchContext } from "./note_context.ts";
import { counted, listed, quoted } from "./phrases.ts";

type End = "from" | "to";

const ENDS: readonly End[] = ["from", "to"];
const AIRPORT_CODE = /^[A-Z]{3}$/i;
const RUSSIA = /^(?:росси|рф$|russia|ru$)/i;
const REGION_WORD = /^(?:обл|област.|кра[йяе]|респ|республик.)$/;

/** Tutu searched another city than the one asked for, or one of several that have the name. */
export function placeNotes(context: SearchContext): string[] {
  return ENDS.flatMap((end) => placeNote(context, end) ?? []);
}

/** A resort's name may be a village's on another continent: «Бали» has been taken for one in Cameroon. */
export function abroadNotes({ meta }: SearchContext): string[] {
  return [...ENDS, "resolved_geo"].flatMap((key) => {
    const [name, country] = ["name", "country"].map((field) => text(at(meta, key, field))?.value);
    if (!name || !country || RUSSIA.test(country)) return [];
    return [
      `Tutu searched ${quoted(name)} in ${quoted(country)}: name the country in the answer, and if the ` +
      "traveller means another, search again by a town there.",
    ];
  });
}

/** An airport in place of a city hides the flights of the city's other airports. */
export function airportNotes({ search, meta, offers }: SearchContext): string[] {
  const hidden = search.dropped.wrong_airport ??
    positive(at(meta, "modes_summary", "avia", "dropped_wrong_airport"));
  // On an empty search of flights the note on the empty list says it.
  if (!hidden || (offers.length === 0 && search.dropped.wrong_airport)) return [];
  return [
    `Only the named airport was searched, which hid ${counted(hidden.value, "offer")} at the city's other ` +
    "airports: unless the traveller chose that airport, search by the city's name.",
  ];
}

function placeNote({ search, meta, trips }: SearchContext, end: End): string | undefined {
  const place = search[end];
  const { asked, name } = place;
  if (!asked || !name) return undefined;
  const [askedName = "", ...qualifiers] = asked.split(/[,(]/);
  const isAirport = AIRPORT_CODE.test(askedName.trim()) || text(at(meta, end, "kind"))?.value === "airport";
  if (isAirport) return undefined;

  const searched = describe(name.value, place.region);
  if (inOtherRegion(qualifiers.join(" "), place)) return otherPlaceNote(asked, searched, "this");
  const match = comparePlaces(askedName, name.value);
  if (match === "same") return qualifiers.length === 0 ? namesakeNote(place, searched) : undefined;
  if (match === "longer") {
    // A resort's name stands for its whole zone, which is what a hotel search should cover.
    if (qualifiers.length > 0 || text(at(meta, "resolved_geo", "geo_type"))?.value === "region") return;
    return `Tutu took ${quoted(asked)} to mean ${searched}: name it in the answer, since the traveller ` +
      "may mean another place.";
  }
  const reaching = trips.filter((trip) => hasAll(placeWords(endLabel(trip, end)), placeWords(askedName)));
  // Every offer names what was asked for, so that is a station or a district of the searched city.
  if (reaching.length > 0 && reaching.length === trips.length) return undefined;
  if (match === "unknown") {
    return `Tutu took ${
      quoted(asked)
    } to mean ${searched}: if that is another place, search again with its ` +
      "Russian name and its region.";
  }
  const wrongModes = new Set(trips.filter((trip) => !reaching.includes(trip)).map((trip) => trip.mode));
  return otherPlaceNote(
    asked,
    searched,
    reaching.length > 0 ? `the ${listed([...wrongModes])} offers` : "this",
  );
}

function otherPlaceNote(asked: string, searched: string, what: string): string {
  return `Tutu searched ${searched}, not ${quoted(asked)}: tell the traveller, and do not present ${what} ` +
    "as an answer for that place.";
}

function namesakeNote({ asked = "", alsoNamed }: SearchPlace, searched: string): string | undefined {
  if (alsoNamed.length === 0) return undefined;
  const others = alsoNamed.map(({ name, region }) => quoted(region?.split(",")[0] ?? name));
  return `Tutu took ${quoted(asked)} to mean ${searched}, but the name is also found in ` +
    `${listed([...new Set(others)], 2)}: say which one was searched.`;
}

/** «Ростов, Ярославская область» answered with a place in another region. */
function inOtherRegion(qualifier: string, { region }: SearchPlace): boolean {
  const words = placeWords(qualifier);
  if (!region || !words.some((word) => REGION_WORD.test(word))) return false;
  const own = words.filter((word) => !REGION_WORD.test(word));
  return own.length > 0 && !own.some((word) => hasAll(placeWords(region), [word]));
}

function describe(name: string, region: string | undefined): string {
  const widest = region?.split(",").find((part) => placeWords(part).some((word) => REGION_WORD.test(word)));
  return quoted(widest ? `${name}, ${widest.trim()}` : name);
}

function endLabel({ legs: [leg] }: TransportOffer, end: End): string {
  return leg?.[end]?.value ?? "";
}
