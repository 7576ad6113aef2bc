import { AVIA } from "./avia.ts";
import { BUS } from "./bus.ts";
import { ETRAIN } from "./etrain.ts";
import { HOTELS } from "./hotels.ts";
import { MULTITRANSPORT } from "./multitransport.ts";
import { RAIL_DATES } from "./rail_dates.ts";
import { RAIL_SEARCH } from "./rail_search.ts";
import { RAIL_TRAIN } from "./rail_train.ts";
import type { Scenario } from "./scenario.ts";
import { TRIPS } from "./trips.ts";

export const SCENARIOS: readonly Scenario[] = [
  ...RAIL_SEARCH,
  ...RAIL_TRAIN,
  ...RAIL_DATES,
  ...AVIA,
  ...BUS,
  ...ETRAIN,
  ...HOTELS,
  ...MULTITRANSPORT,
  ...TRIPS,
];
