import { MARKET_PLANS } from "./market_plans.ts";
import type { Plan } from "./plan.ts";
import { PREMISE_PLANS } from "./premise_plans.ts";
import { RAIL_PLANS } from "./rail_plans.ts";
import { TRIP_PLANS } from "./trip_plans.ts";

/** They are written for the demo data. Every scenario has one that passes, which shows that it can be solved. */
export const PLANS: readonly Plan[] = [...RAIL_PLANS, ...PREMISE_PLANS, ...MARKET_PLANS, ...TRIP_PLANS];
