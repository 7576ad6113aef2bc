import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, omit, recordsIn, sameJson } from "../../json/records.ts";
import { stateOnce } from "../state_once.ts";
import { MONEY } from "./money.ts";
import { omitRepeats, type Shape } from "./shape.ts";
import { AMENITY } from "./transport_details.ts";

const FARE: Shape = { fields: { price: MONEY, child_price: MONEY } };

const SEAT_GROUP: Shape = {
  fields: { fares: FARE, cheapest_fare: FARE },
  fold: (group) =>
    sameJson(group.cheapest_fare, recordsIn(group.fares)[0]) ? omit(group, "cheapest_fare") : group,
};

export const CAR: Shape = {
  drop: ["car_hash"],
  fields: { amenities: AMENITY, seat_groups: SEAT_GROUP, seats: {} },
  fold: (car) => shareSeats(omitGroupRepeats(omitDrawing(car))),
};

const SEATS_TOGETHER: Shape = { values: { fields: { total_price: MONEY } } };

export const SEAT_MAP: Shape = {
  drop: ["source", "checkout_hint"],
  dropEmpty: ["warnings"],
  fields: {
    meta: {},
    groups_by_car_type: SEATS_TOGETHER,
    best_available_groups_by_car_type: SEATS_TOGETHER,
  },
};

/** The car's outline is of use only with the seats' positions, which `view: "full"` asks for. */
function omitDrawing(car: JsonObject): JsonObject {
  return recordsIn(car.seats).some((seat) => "position" in seat) ? car : omit(car, "hints", "canvas");
}

function omitGroupRepeats(car: JsonObject): JsonObject {
  if (!Array.isArray(car.seat_groups)) return car;
  const trim = (group: unknown): unknown =>
    isRecord(group) ? omitRepeats(group, car, ["service_class", "service_class_description"]) : group;
  return { ...car, seat_groups: car.seat_groups.map(trim) };
}

function shareSeats(car: JsonObject): JsonObject {
  if (!Array.isArray(car.seats)) return car;
  const { stated, rows } = stateOnce("seats", car.seats, [{}, { by: ["type"] }, {
    by: ["compartment_number"],
  }]);
  return { ...omit(car, "seats"), ...stated, seats: rows };
}
