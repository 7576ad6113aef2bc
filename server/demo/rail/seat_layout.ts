import type { JsonObject } from "../../json/json_object.ts";
import { demoLink } from "../values/demo_link.ts";
import { seededHash } from "../values/seeded.ts";
import { carAmenities, preCartFare } from "./car_facts.ts";
import { canvasSize, ICON_SIZE, seatPosition, toiletPosition } from "./car_plan.ts";
import { seatRow } from "./seat_rows.ts";
import type { Car, Seat } from "./train_cars.ts";
import type { Train } from "./trains.ts";

export interface LayoutOptions {
  readonly car_number?: string;
  readonly max_cars: number;
  readonly max_seats_per_car: number;
  readonly view: "compact" | "full";
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, part) => total + part, 0);

/** Every car is listed, but those past the limits lack some or all of their seats. A car named alone has no limit. */
export function seatLayout(train: Train, cars: readonly Car[], options: LayoutOptions): JsonObject {
  const shown = cars.map((car, index) => {
    const limit = index < options.max_cars ? options.max_seats_per_car : 0;
    const seats = options.car_number === undefined ? car.seats.slice(0, limit) : car.seats;
    return { car, seats, isWhole: seats.length === car.seats.length };
  });
  const cut = shown.filter(({ isWhole }) => !isWhole);
  return {
    cars: shown.map(({ car, seats }) => carCard(train, car, seats, options.view)),
    warnings: [],
    caveats: ["Only free seats are listed.", "The plan does not tell window seats from aisle seats."],
    meta: {
      total_cars: train.cars.length,
      returned_cars: cars.length,
      cars_with_full_seats: shown.length - cut.length,
      has_more_cars: cut.some(({ seats }) => seats.length === 0),
      total_seats: sum(train.cars.map((car) => car.seats.length)),
      returned_seats: sum(shown.map(({ seats }) => seats.length)),
      cars_with_more_seats: cut.filter(({ seats }) => seats.length > 0).map(({ car }) => car.number),
      car_number_filter: options.car_number ?? null,
      pagination_hint: cut.length === 0
        ? "No seat was left out."
        : `Seats were left out of cars ${
          cut.map(({ car }) => car.number).join(", ")
        }. Ask for one by car_number.`,
    },
  };
}

function carCard(train: Train, car: Car, seats: readonly Seat[], view: LayoutOptions["view"]): JsonObject {
  const serviceClass = { service_class: car.code, service_class_description: car.class.description };
  const toilet = { ...toiletPosition(car), ...ICON_SIZE };
  const plan = `/cars/${car.class.category.toLowerCase()}`;
  return {
    car_hash: seededHash(train.number, train.departureAt, car.number),
    car_number: car.number,
    car_type: car.class.category,
    train_number: train.number,
    ...serviceClass,
    amenities: carAmenities(car.class),
    seat_groups: car.groups.map((group, group_index) => {
      const fares = group.fares.map(preCartFare);
      return {
        group_index,
        type: group.type,
        ...serviceClass,
        is_gender: car.class.byGender ?? false,
        seats_count: group.count,
        cheapest_fare: fares[0],
        fares,
      };
    }),
    seats: seats.map((seat) => ({
      ...seatRow(train, car, seat),
      ...(view === "full" && { position: seatPosition(seat), size: ICON_SIZE, nearest_wc_rect: toilet }),
    })),
    hints: { wc: [toilet], conductor: [], cooler: [], garbage: [] },
    canvas: {
      ...canvasSize(car),
      svg_url: demoLink(`${plan}.svg`),
      background_svg_url: demoLink(`${plan}_background.svg`),
    },
    ...(seats.length < car.seats.length && { seats_omitted_for_pagination: true }),
  };
}
