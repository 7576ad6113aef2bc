import { at, entries, items, moment, type Node, number, objects, present, price, text } from "./node.ts";
import type { Car, Fare, Seat, TransportOffer } from "./offer.ts";
import { classTexts, refundOf } from "./parse_fares.ts";
import { trainConditions } from "./parse_ride.ts";

/** A seat map: whole cars, or sets of seats that answer a task. `ref` is the call's `details_ref`. */
export function parseSeatMap(payload: Node, ref: Node): TransportOffer {
  const train = at(payload, "train_meta");
  const segment = { number: text(at(train, "number")), vehicle: text(at(train, "name")) };
  const cars = objects(at(payload, "cars"));
  const sets = entries(payload).filter(([key]) => key.endsWith("_by_car_type") || key === "seats_by_type")
    .flatMap(([, byType]) => entries(byType)).flatMap(([, list]) => objects(list))
    .concat(objects(at(payload, "seats")));
  return {
    kind: "transport",
    origin: "seatmap",
    pointer: payload.pointer,
    mode: "rail",
    identity: {
      number: (segment.number ?? text(at(ref, "train_number")))?.value,
      departure: moment(at(ref, "departure_at"))?.value,
    },
    conditions: trainConditions(train),
    carriers: [],
    legs: [{ segments: [segment] }],
    fares: [...cars.flatMap(carFares), ...sets.map(setFare)],
    ratings: [],
    links: [],
    cars: present([...cars, ...sets].map(parseCar)),
  };
}

function parseCar(car: Node): Car | undefined {
  const carNumber = text(at(car, "car_number"));
  return carNumber && { number: carNumber, category: text(at(car, "car_type"))?.value, seats: seatsOf(car) };
}

function seatsOf(node: Node): Seat[] {
  const described = objects(at(node, "seats"));
  if (described.length > 0) return present(described.map((seat) => parseSeat(seat, "number", node)));
  return present([
    ...items(at(node, "seat_numbers")).map(text),
    parseSeat(node, "seat_number"),
    parseSeat(node, "number"),
  ]);
}

/** A set of seats says once what its seats share. */
function parseSeat(seat: Node, key: string, set: Node = seat): Seat | undefined {
  const fact = text(at(seat, key));
  const field = (name: string): Node => at(seat, name).value === undefined ? at(set, name) : at(seat, name);
  return fact && {
    ...fact,
    berth: text(at(seat, "type"))?.value,
    compartment: number(field("compartment_number"))?.value,
    deck: text(field("deck")),
    gender: text(field("gender")),
  };
}

function carFares(car: Node): Fare[] {
  const seats = objects(at(car, "seats"));
  return objects(at(car, "seat_groups")).flatMap((group) => {
    const index = at(group, "group_index").value;
    const shared: Fare = {
      ...placeInTrain(car),
      texts: [...classTexts(group), ...classTexts(car)],
      berth: text(at(group, "type"))?.value,
      seatsLeft: number(at(group, "seats_count")),
      seats: seats.filter((seat) => at(seat, "group_index").value === index)
        .flatMap((seat) => text(at(seat, "number"))?.value ?? []),
    };
    const listed = objects(at(group, "fares"));
    return (listed.length > 0 ? listed : [at(group, "cheapest_fare")]).flatMap((fare): Fare[] => {
      const terms = { ...shared, pointer: fare.pointer, ...refundTerms(at(fare, "fare_type")) };
      const adult = { ...terms, price: price(at(fare, "price"), "seat") };
      const child = price(at(fare, "child_price"), "seat");
      return child ? [adult, { ...terms, price: child, role: "child" }] : [adult];
    });
  });
}

function setFare(set: Node): Fare {
  const seats = seatsOf(set);
  const berths = new Set(seats.map((seat) => seat.berth));
  const cheapest = at(set, "cheapest_fare");
  const fareType = cheapest.value ? at(cheapest, "fare_type") : at(set, "total_fare_type");
  return {
    ...placeInTrain(set),
    ...refundTerms(fareType),
    pointer: set.pointer,
    // Dearer fares of the same seats are not listed.
    summary: true,
    price: price(at(set, "total_price"), "party") ?? price(at(set, "price"), "seat") ??
      price(at(cheapest, "price"), "seat"),
    berth: berths.size === 1 ? seats[0]?.berth : undefined,
    seats: seats.map((seat) => seat.value),
  };
}

function refundTerms(fareType: Node): Fare {
  const refund = refundOf(fareType);
  return { refundable: refund?.holds, conditions: { refund } };
}

function placeInTrain(node: Node): Fare {
  return {
    car: text(at(node, "car_number"))?.value,
    category: text(at(node, "car_type"))?.value,
    serviceClass: text(at(node, "service_class"))?.value,
  };
}
