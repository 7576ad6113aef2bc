import assert from "node:assert/strict";
import { Failure } from "../../server/mcp/failure.ts";
import { payloadText } from "../../server/mcp/tool_result.ts";
import { demoUpstream } from "../../server/demo/demo_upstream.ts";
import type { Json } from "../support/shared.ts";

export const demo = demoUpstream({ today: () => "2026-08-19" });

export const ROUTE = { origin: "Москва", destination: "Санкт-Петербург", departure_date: "2026-08-25" };
export const ETRAIN_ROUTE = { ...ROUTE, destination: "Мытищи" };
export const DATES = { check_in: "2026-09-01", check_out: "2026-09-03" };
export const STAY = { city_name: "Санкт-Петербург", ...DATES, adults: 2 };

/** Each search with arguments that find something, and the key of its list. */
export const SEARCHES: readonly [tool: string, args: Json, list: string][] = [
  ["search_rail", ROUTE, "offers"],
  ["search_avia", ROUTE, "offers"],
  ["search_bus", ROUTE, "offers"],
  ["search_etrain", ETRAIN_ROUTE, "offers"],
  ["search_multitransport", ROUTE, "variants"],
  ["search_hotels", STAY, "hotels"],
];

const run = (name: string, args: Json) => demo.callTool({ name, arguments: args }, { readOnly: true });

export async function callText(name: string, args: Json = {}): Promise<string> {
  const result = await run(name, args);
  assert.equal(result.isError, false, payloadText(result));
  return payloadText(result)!;
}

export const call = async (name: string, args: Json): Promise<Json> => JSON.parse(await callText(name, args));

/** The text of the tool error that the call must end in. */
export async function refusal(name: string, args: Json): Promise<string> {
  const result = await run(name, args);
  assert.equal(result.isError, true, `${name} accepted ${JSON.stringify(args)}`);
  return payloadText(result)!;
}

/** What a client would read of the named miss that the call must end in. */
export async function miss(name: string, args: Json): Promise<Json> {
  const error = await run(name, args).then(() => undefined, (error) => error);
  assert.ok(error instanceof Failure, `${name} did not miss ${JSON.stringify(args)}`);
  assert.equal(error.status, "fixture_not_found");
  return JSON.parse(payloadText(error.toResult(name))!);
}

export async function trainOffer(number: string, route = ROUTE): Promise<Json> {
  return (await call("search_rail", { ...route, train_numbers: [number] })).offers[0];
}

export const prices = (rows: Json[]): number[] => rows.map((row) => (row.best_offer ?? row).price.amount);

export function assertAscending(values: (number | string)[]) {
  assert.ok(values.length > 1, "too few values to have an order");
  assert.ok(values.every((value, index) => index === 0 || values[index - 1]! <= value), String(values));
}

export function assertNear(actual: number, expected: number) {
  assert.ok(Math.abs(actual - expected) < 0.011, `${actual} is not ${expected}`);
}
