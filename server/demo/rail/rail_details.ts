import { CAR_CLASSES, type CarClassCode, SEAT_CATEGORIES } from "../../../fixtures/car_classes.ts";
import { CITIES, type Stop } from "../../../fixtures/places.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { addMinutes, durationLabel } from "../values/calendar.ts";
import type { Money } from "../values/money.ts";
import { reviewSummary } from "../values/review_summary.ts";
import { seededHash } from "../values/seeded.ts";
import { carAmenities, preCartFare, trainMeta } from "./car_facts.ts";
import { fareRows } from "./rail_offers.ts";
import type { Train } from "./trains.ts";

export function railDetails(train: Train): JsonObject {
  const { number, name, minutes, cars } = train;
  const classes = [...new Set(cars.map((car) => car.code))];
  const variants = fareVariants(train, classes);
  const title = `Поезд ${number} ${name}`.trim();
  const packages = Map.groupBy(classes, (code) => SEAT_CATEGORIES[CAR_CLASSES[code].category]);
  return {
    transport: "railway",
    source: { read_only: true },
    summary: {
      title,
      from: station(train.from),
      to: station(train.to),
      departure_at: train.departureAt,
      arrival_at: addMinutes(train.departureAt, minutes),
      duration_sec: minutes * 60,
      duration_label: durationLabel(minutes),
      train_number: number,
      train_name: name,
      price_from: fareRows(train, 1)[0]!.price,
      detail_price_from: variants[0]!.price,
      ...(train.rating !== null && { review_summary: reviewSummary("train", number, train.rating) }),
    },
    train_vehicle: {
      ...trainMeta(train),
      has_photo: false,
      has_tour_3d: false,
      service_packages: [...packages].map(([name, service_classes]) => ({ name, service_classes })),
    },
    ticket: { format: "eticket", boarding: "by_passport", online_check_in: true },
    presentation: {
      title,
      subtitle: `${CITIES[train.from.city].name} → ${CITIES[train.to.city].name}`,
      highlights: [durationLabel(minutes)],
      sections: [{ title: "Вагоны", items: [...packages.keys()] }],
    },
    service_classes: classes.map(classCard),
    variants,
    cars: cars.map((car) => ({
      car_number: car.number,
      car_type: car.class.category,
      service_classes: [car.code],
      seats_count: car.seats.length,
    })),
    warnings: [],
  };
}

function station({ name, code, city }: Stop): JsonObject {
  return { station: name, station_code: code, city: CITIES[city].name, timezone: "Europe/Moscow" };
}

function classCard(code: CarClassCode): JsonObject {
  const amenities = carAmenities(CAR_CLASSES[code]);
  return {
    service_class: code,
    description: CAR_CLASSES[code].description,
    services: amenities.map(({ label }) => label),
    amenities: amenities.map((amenity) => ({ ...amenity, description: "" })),
    photos: [],
  };
}

/** Each type of seat in each class, from the first car that has it. As on Tutu, a child's fare has no label. */
function fareVariants(train: Train, classes: readonly CarClassCode[]): (JsonObject & { price: Money })[] {
  const groups = train.cars.flatMap((car) => car.groups.map((group) => ({ car, group })));
  return [...Map.groupBy(groups, ({ car, group }) => `${car.code} ${group.type}`).values()]
    .map((alike) => alike[0]!)
    .flatMap(({ car, group }) =>
      group.fares.map(preCartFare).flatMap((fare) =>
        [fare.price, fare.child_price].map((price) => ({
          offer_hash: seededHash(train.number, train.departureAt, car.code, group.type, price.amount),
          price,
          fare_type: fare.fare_type,
          service_class: car.code,
          car_type: car.class.category,
          car_number: car.number,
          seat_type: group.type,
          seats_count: group.count,
          class_index: classes.indexOf(car.code),
        }))
      )
    )
    .sort((a, b) => a.price.amount - b.price.amount);
}
