import { BUSES } from "../../../fixtures/buses.ts";
import { FLIGHTS } from "../../../fixtures/flights.ts";
import { AIRPORTS, BUS_STOPS, type CityCode, STATIONS, type Stop } from "../../../fixtures/places.ts";
import { TRAINS } from "../../../fixtures/trains.ts";

export const MODES = ["avia", "railway", "bus", "etrain"] as const;
export type Mode = (typeof MODES)[number];

const citiesOf = (stops: readonly Stop[]): CityCode[] => [...new Set(stops.map((stop) => stop.city))];

/** The cities that each mode's timetable joins to Moscow. */
export const FAR_ENDS: Readonly<Record<Mode, readonly CityCode[]>> = {
  avia: citiesOf(FLIGHTS.map(([, , , airports]) => AIRPORTS[airports.at(-1)!])),
  railway: citiesOf(TRAINS.map(([, , , , farStation]) => STATIONS[farStation])),
  bus: citiesOf(BUSES.map(([, , , , , farStop]) => BUS_STOPS[farStop])),
  etrain: citiesOf([STATIONS.mytishchi]),
};
