import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, recordsIn, withoutNulls } from "../../json/records.ts";
import { MONEY } from "../../lean/shapes/money.ts";
import { applyShape } from "../../lean/shapes/shape.ts";
import { price, rootNode } from "../../tutu/node.ts";
import { byRank } from "../query.ts";

export interface SeatFare {
  readonly type: unknown;
  /** An adult's price. */
  readonly rank: number;
  readonly currency: string;
  /** An adult's and a child's price, as they stand beside a seat in a short answer. */
  readonly prices: JsonObject;
}

/** The group that holds a seat's fares. Two groups of a car may be of one type, so only the index tells. */
export function groupOf(car: JsonObject | undefined, seat: JsonObject): JsonObject | undefined {
  return recordsIn(car?.seat_groups).find((group) => group.group_index === seat.group_index);
}

/** The fares that any adult can buy, cheapest first. */
export function faresOf(group: JsonObject | undefined): SeatFare[] {
  const listed = recordsIn(group?.fares);
  return (listed.length > 0 ? listed : [group?.cheapest_fare].filter(isRecord)).flatMap((fare) => {
    const adult = price(rootNode(fare.price), "seat");
    if (!adult || fare.discounted) return [];
    const prices = withoutNulls({
      price: applyShape(fare.price, MONEY),
      child_price: applyShape(fare.child_price, MONEY),
    });
    return [{ type: fare.fare_type, rank: adult.value, currency: adult.currency, prices }];
  }).sort(byRank);
}
