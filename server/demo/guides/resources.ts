import { BUS_AMENITIES } from "../../../fixtures/buses.ts";
import { RAIL_AMENITIES } from "../../../fixtures/car_classes.ts";
import { AIRPORTS, CITIES, STATIONS } from "../../../fixtures/places.ts";
import { OVERVIEW } from "../../../fixtures/playbooks.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { addDays } from "../../language/calendar.ts";
import { ALL_HOTELS } from "../hotels/hotels.ts";
import { DEMO_NOTICE } from "../values/not_in_demo.ts";

/** The version is that of Tutu's server whose schemas the demo follows. */
export const DEMO_SERVER = { name: "tutu-demo", version: "0.38.0-demo" } as const;

export interface Resource {
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  readonly mimeType: string;
  read(today: string): string;
}

function jsonResource(
  path: string,
  name: string,
  description: string,
  content: (today: string) => JsonObject,
): Resource {
  const read = (today: string): string => JSON.stringify({ ...content(today), _demo: DEMO_NOTICE });
  return { uri: `tutu://${path}`, name, description, mimeType: "application/json", read };
}

function codes(labels: Readonly<Record<string, string>>): JsonObject {
  return { codes: Object.entries(labels).map(([code, label]) => ({ code, label })) };
}

function places(): JsonObject {
  return {
    cities: Object.values(CITIES)
      .map(({ name, geoId, region, nicknames }) => ({ name, geo_id: String(geoId), region, nicknames })),
    points: [...Object.values(STATIONS), ...Object.values(AIRPORTS)]
      .map(({ name, code, city }) => ({ name, code, city: CITIES[city].name })),
  };
}

function tripIdeas(today: string): JsonObject {
  const cities = [...new Set(ALL_HOTELS.map((hotel) => hotel.city.name))];
  return {
    offers: cities.map((city_name, index) => {
      const check_in = addDays(today, 7 * (index + 1));
      return { city_name, check_in, check_out: addDays(check_in, 2) };
    }),
  };
}

export const RESOURCES: readonly Resource[] = [
  {
    uri: "tutu://help/overview",
    name: "Overview",
    description: "What the demo covers, and the order in which to call the tools.",
    mimeType: "text/markdown",
    read: (): string => `# Overview\n\n${OVERVIEW}\n\n${DEMO_NOTICE}`,
  },
  jsonResource("geo", "Places", "The cities, stations and airports that the demo knows.", places),
  jsonResource("status", "Status", "Whether the server is up, and its date.", (today) => ({
    server: { ...DEMO_SERVER, mode: "demo" },
    status: "ok",
    today,
  })),
  jsonResource("version", "Version", "The server's name and version.", () => DEMO_SERVER),
  jsonResource("special-offers", "Trip ideas", "Cities and dates to try in search_hotels.", tripIdeas),
  jsonResource("amenities/dictionary", "Amenities", "The Russian label of each amenity code.", () => ({
    transports: { rail: codes(RAIL_AMENITIES), bus: codes(BUS_AMENITIES), etrain: codes(RAIL_AMENITIES) },
  })),
];
