import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { INVALID_PARAMS, RpcError } from "../../mcp/rpc_error.ts";
import { DEMO_NOTICE } from "../values/not_in_demo.ts";

export const PLAN_TRIP = {
  name: "plan_trip",
  title: "Plan a trip on a budget (demo)",
  description: "Finds the way there and back, then a hotel for the money that is left.",
  arguments: [
    { name: "origin", description: "The city where the trip starts.", required: true },
    { name: "destination", description: "The city to visit.", required: true },
    { name: "departure_date", description: "The day of the way there, YYYY-MM-DD.", required: true },
    { name: "return_date", description: "The day of the way back, YYYY-MM-DD.", required: true },
    { name: "budget_rub", description: "Roubles that each traveller can spend in all.", required: true },
    { name: "adults", description: "How many adults go; one when left out.", required: false },
  ],
} as const;

/** Answers `prompts/get`. */
export function planTrip(params: JsonObject): JsonObject {
  if (params.name !== PLAN_TRIP.name) throw new RpcError(INVALID_PARAMS, `Unknown prompt: ${params.name}`);
  const given = isJsonObject(params.arguments) ? params.arguments : {};
  const missing = PLAN_TRIP.arguments.filter(({ name, required }) => required && !given[name]);
  if (missing.length > 0) {
    throw new RpcError(INVALID_PARAMS, `plan_trip needs ${missing.map(({ name }) => name).join(", ")}`);
  }
  const { origin, destination, departure_date, return_date, budget_rub, adults } = given;
  const text = [
    `Plan a trip from ${origin} to ${destination}, leaving on ${departure_date} and coming back on ${return_date}.`,
    `Adults: ${adults || 1}. Each can spend ${budget_rub} roubles in all.`,
    "1. Call search_multitransport for each direction and take the cheapest sensible way. A train's price is " +
    "for one seat; a flight's or a bus's is for everyone.",
    "2. Divide the money that is left by the nights, and pass that to search_hotels as price_max.",
    "3. Show the plan with its total, using only prices from the results. If it does not fit, say by how much.",
    DEMO_NOTICE,
  ].join("\n");
  return {
    description: PLAN_TRIP.description,
    messages: [{ role: "user", content: { type: "text", text } }],
  };
}
