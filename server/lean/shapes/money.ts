import type { JsonObject } from "../../json/json_object.ts";
import { omit } from "../../json/records.ts";
import { type Shape, unwrap } from "./shape.ts";

/** A result names this currency once. A price in any other keeps its own. */
export const CURRENCY = "RUB";

export function omitCurrency(object: JsonObject): JsonObject {
  return object.currency === CURRENCY ? omit(object, "currency") : object;
}

export const MONEY: Shape = {
  fold: (money) => money.currency === CURRENCY ? unwrap(omitCurrency(money), "amount") : money,
};
