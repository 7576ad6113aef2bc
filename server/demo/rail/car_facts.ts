import { type CarClass, RAIL_AMENITIES } from "../../../fixtures/car_classes.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { type Money, roubles } from "../values/money.ts";
import type { Fare } from "./train_cars.ts";
import type { Train } from "./trains.ts";

/** On Tutu a search shows the cart's price, while details and seat maps show one 6 to 8% lower. */
const CART_MARKUP = 1.07;
const CHILD_SHARE = 0.5;

export interface PreCartFare {
  readonly fare_type: Fare["type"];
  readonly price: Money;
  readonly child_price: Money;
}

export function preCartFare({ type, price }: Fare): PreCartFare {
  const adult = price / CART_MARKUP;
  return { fare_type: type, price: roubles(adult), child_price: roubles(adult * CHILD_SHARE) };
}

export function carAmenities({ amenities }: CarClass): { code: string; label: string }[] {
  return amenities.map((code) => ({ code, label: RAIL_AMENITIES[code] }));
}

export function trainMeta({ number, name, doubleDecker }: Train): JsonObject {
  return {
    number,
    name,
    train_class: doubleDecker ? "two_storey" : "common",
    is_premium: name !== "",
    is_firm: name !== "",
    is_double_decker: doubleDecker,
  };
}
