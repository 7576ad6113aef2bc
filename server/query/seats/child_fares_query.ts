import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, mapFields, recordsIn, sameJson } from "../../json/records.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import type { Page, Query, QueryAnswer } from "../query.ts";
import { faresOf, groupOf } from "./seat_fares.ts";

type Pricer = (seat: JsonObject, owner: JsonObject) => JsonObject;

/**
 * Tutu's short answers price adults alone. The smallest map still has every car's fares, so one more short call
 * puts a child's price beside each seat, and the agent need not read the long map.
 */
export function childFaresQuery(call: ToolCall): Query {
  function next(pages: readonly Page[]): readonly ToolCall[] {
    if (pages.length === 0) return [call];
    const short = pages[0]!.result?.payload;
    const lacksFares = pages.length === 1 && !sameJson(short, withSeatPrices(short, () => ({ price: 0 })));
    const { details_ref } = call.arguments;
    return lacksFares
      ? [{ name: call.name, arguments: { details_ref, max_cars: 1, max_seats_per_car: 1 } }]
      : [];
  }

  function answer([short, map]: readonly Page[]): QueryAnswer | undefined {
    const cars = recordsIn(map?.result?.payload?.cars);
    if (cars.length === 0) return undefined;
    const payload = withSeatPrices(short!.result!.payload, (seat, { car_number, total_fare_type: type }) => {
      const fares = faresOf(groupOf(cars.find((car) => car.car_number === car_number), seat));
      return fares.find((fare) => type === undefined || fare.type === type)?.prices ?? {};
    });
    return { payload: payload as JsonObject, complete: true, notes: {} };
  }

  return { next, answer };
}

/** A seat is whatever points into a car's groups and has no fare. Its `owner` is the nearest object to name a car. */
function withSeatPrices(value: unknown, pricesOf: Pricer, owner?: JsonObject): unknown {
  if (Array.isArray(value)) return value.map((item) => withSeatPrices(item, pricesOf, owner));
  if (!isRecord(value)) return value;
  const own = "car_number" in value ? value : owner;
  if (!own || !("group_index" in value)) {
    return mapFields(value, (field) => withSeatPrices(field, pricesOf, own));
  }
  const isPriced = ["cheapest_fare", "fares", "child_price"].some((key) => key in value);
  return isPriced ? value : { ...pricesOf(value, own), ...value };
}
