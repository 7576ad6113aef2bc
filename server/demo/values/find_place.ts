import { AIRPORTS, CITIES, type City, STATIONS, type Stop } from "../../../fixtures/places.ts";

export interface Place {
  readonly city: City;
  /** Set when the name was an airport's and not the city's. */
  readonly airport?: Stop;
}

const FILLER_WORDS: readonly string[] = ["г", "город", "аэропорт", "россия", "russia"];

function nameKey(name: string): string {
  const words = name.toLowerCase().replaceAll("ё", "е").split(/[^\p{L}\p{N}]+/u);
  return words.filter((word) => !FILLER_WORDS.includes(word)).join("");
}

function named(names: readonly string[], place: Place): [string, Place][] {
  return names.map((name) => [nameKey(name), place]);
}

/** Cities come last, so that «Сочи» is the city and not its airport. */
const PLACES: ReadonlyMap<string, Place> = new Map([
  ...Object.values(STATIONS).flatMap((station) => named([station.name], { city: CITIES[station.city] })),
  ...Object.values(AIRPORTS).flatMap((airport) => {
    const city = CITIES[airport.city];
    return named([airport.name, airport.code, `${city.name} ${airport.name}`], { city, airport });
  }),
  ...Object.values(CITIES).flatMap((city) => named([city.name, ...city.nicknames], { city })),
]);

export function findPlace(name: string): Place | undefined {
  return PLACES.get(nameKey(name));
}
