import assert from "node:assert/strict";
import { assertEvery } from "../support/assert_every.ts";
import type { Json } from "../support/shared.ts";
import {
  assertAscending,
  assertNear,
  call,
  ETRAIN_ROUTE,
  miss,
  refusal,
  ROUTE,
  trainOffer,
} from "./call_demo.ts";

const seatmap = async (train: string, args: Json = {}) =>
  call("get_rail_seatmap", { details_ref: (await trainOffer(train)).details_ref, ...args });
const WHOLE = { max_cars: 20, max_seats_per_car: 120 };
const seatsOf = (map: Json): Json[] =>
  map.cars.flatMap((car: Json) =>
    car.seats.map((seat: Json) => ({ ...seat, car, fare: car.seat_groups[seat.group_index].cheapest_fare }))
  );

Deno.test("every train's search row, details and seat map agree", async () => {
  for (const city of ["Питер", "Казань", "Сочи"]) {
    for (const [origin, destination] of [["Москва", city], [city, "Москва"]]) {
      const { offers } = await call("search_rail", { ...ROUTE, origin, destination, page_size: 30 });
      for (const { details_ref, price, arrival_at } of offers) {
        const details = await call("get_offer_details", { product_type: "rail", details_ref });
        assert.deepEqual([details.summary.price_from, details.summary.arrival_at], [price, arrival_at]);
        for (const { class_index, service_class } of details.variants) {
          assert.equal(details.service_classes[class_index].service_class, service_class);
        }
        const map = await call("get_rail_seatmap", { details_ref, ...WHOLE });
        assert.deepEqual(
          map.cars.map((car: Json) => car.seats.length),
          details.cars.map((c: Json) => c.seats_count),
        );
        const seats = seatsOf(map);
        assert.equal(
          new Set(seats.map((seat) => `${seat.car.car_number} ${seat.number}`)).size,
          seats.length,
        );
        assertNear(Math.min(...seats.map((seat) => seat.fare.price.amount)), price.amount / 1.07);
      }
    }
  }
});

Deno.test("a seat map lists every car, cuts seats at its limits, and gives a named car whole", async () => {
  const whole = await seatmap("028А", WHOLE);
  const { cars, meta } = await seatmap("028А", { max_cars: 2, max_seats_per_car: 3 });
  assert.deepEqual(cars.map((car: Json) => car.seats.length), [3, 3, 0, 0, 0, 0, 0]);
  assert.deepEqual([meta.returned_seats, meta.cars_with_more_seats, meta.has_more_cars], [
    6,
    ["1", "2"],
    true,
  ]);
  assert.deepEqual([whole.meta.returned_seats, whole.meta.has_more_cars], [meta.total_seats, false]);
  assert.deepEqual((await seatmap("028А", { car_number: "07", max_seats_per_car: 1 })).cars, [whole.cars[6]]);
});

Deno.test("the full view places each seat on the canvas, with no two in one spot", async () => {
  assert.equal(seatsOf(await seatmap("028А"))[0].position, undefined);
  for (const { seats, canvas } of (await seatmap("028А", { ...WHOLE, view: "full" })).cars) {
    assert.equal(new Set(seats.map((seat: Json) => JSON.stringify(seat.position))).size, seats.length);
    assertEvery(seats, ({ position }: Json) => position.x < canvas.width && position.y < canvas.height);
  }
});

Deno.test("seats together are free, share a section and cost the sum of their fares", async () => {
  const free = seatsOf(await seatmap("028А", WHOLE));
  const { groups_by_car_type } = await seatmap("028А", { task: "together", seats_together: 2 });
  assert.deepEqual(Object.keys(groups_by_car_type), ["SEDENTARY", "RESERVED_SEAT", "COMPARTMENT"]);
  for (const groups of Object.values<Json[]>(groups_by_car_type)) {
    assertAscending(groups.map((group) => group.total_price.amount));
    for (const { car_number, seat_numbers, compartment_number, total_price } of groups) {
      const [a, b] = free.filter((seat) =>
        seat.car.car_number === car_number && seat_numbers.includes(seat.number)
      );
      assert.deepEqual([a.compartment_number, b.compartment_number], [
        compartment_number,
        compartment_number,
      ]);
      assert.equal(a.type.startsWith("SIDE"), b.type.startsWith("SIDE"));
      assertNear(total_price.amount, a.fare.price.amount + b.fare.price.amount);
    }
  }
});

Deno.test("a party that no section holds gets no group, and the smaller ones apart", async () => {
  const answer = await seatmap("752А", { task: "together", seats_together: 3 });
  assert.deepEqual([answer.groups_by_car_type, answer.largest_group_available], [{}, 2]);
  assert.equal(answer.best_available_groups_by_car_type.SEDENTARY[0].seat_numbers.length, 2);
});

Deno.test("the other tasks answer from the same seats as the map", async () => {
  const free = seatsOf(await seatmap("026А", WHOLE));
  const female = await seatmap("026А", { task: "female" });
  assert.equal(female.total_female_seats, free.filter((seat) => seat.gender === "FEMALE").length);
  assert.deepEqual([...new Set(female.seats.map((seat: Json) => seat.gender))], ["FEMALE"]);
  assert.equal((await seatmap("752А", { task: "female" })).total_female_seats, 0);

  const lower = free.filter((seat) => seat.type === "LOWER");
  const { seats_by_type } = await seatmap("026А", { task: "far_from_wc" });
  const farthest = Math.max(...lower.map((seat) => seat.distance_to_nearest_wc_px));
  assert.equal(seats_by_type.LOWER[0].distance_to_nearest_wc_px, farthest);

  const { cars } = await seatmap("026А", { task: "summary", car_number: "2" });
  const lowerInCar = lower.filter((seat) => seat.car.car_number === "2").length;
  assert.deepEqual(cars.map((car: Json) => car.seats_by_type.LOWER), [lowerInCar]);
});

Deno.test("a broken ref is refused by the key at fault, and an unknown train is a miss", async () => {
  const { details_ref } = await trainOffer("028А");
  const broken = (change: Json) => ({ details_ref: { ...details_ref, ...change } });
  assert.match(await refusal("get_rail_seatmap", broken({ train_number: null })), /no train_number/);
  assert.match(await refusal("get_rail_seatmap", broken({ departure_at: "soon" })), /not a date/);
  assert.match(
    await refusal("get_rail_seatmap", broken({ departure_at: "2020-01-01T10:00" })),
    /in the past/,
  );
  assert.match(await refusal("get_rail_seatmap", { details_ref, car_number: "40" }), /its cars are 1, 2/);
  assert.match(await refusal("get_offer_details", { product_type: "bus" }), /details_ref is required/);
  await miss("get_rail_seatmap", broken({ train_number: "999" }));
});

Deno.test("a bus's details keep the party's price and list its free seats", async () => {
  const { offers } = await call("search_bus", { ...ROUTE, adults: 2, children: 1 });
  const luggageRules: number[] = [];
  for (const { details_ref, price } of offers) {
    const { summary, seat_selection, luggage } = await call("get_offer_details", {
      product_type: "bus",
      details_ref,
    });
    assert.deepEqual(summary.price_from, price);
    assert.ok(seat_selection.free_count >= 8);
    assert.equal(seat_selection.available_seat_ids.length, seat_selection.free_count);
    luggageRules.push(luggage.blocks.length);
  }
  assert.deepEqual(luggageRules, [0, 1, 1, 1, 1]);
  const nobody = { product_type: "bus", details_ref: { ...offers[0].details_ref, passengers_adult: -1 } };
  assert.match(await refusal("get_offer_details", nobody), /passengers_adult/);
  await miss("get_offer_details", {
    product_type: "bus",
    details_ref: { ...offers[0].details_ref, offer_hash: "x" },
  });
});

Deno.test("a flight and a commuter train open from their whole offer", async () => {
  const { offers: [flight] } = await call("search_avia", ROUTE);
  const opened = await call("get_offer_details", { product_type: "avia", details_ref: flight });
  assert.deepEqual([opened.summary.price_from, opened.variants], [flight.price, flight.variants]);
  const { offers: [express] } = await call("search_etrain", { ...ETRAIN_ROUTE, sort: "duration_asc" });
  const { summary } = await call("get_offer_details", { product_type: "etrain", details_ref: express });
  assert.equal(summary.vehicle_type.name, "Спутник");
  const partial = { product_type: "avia", details_ref: flight.checkout_ref };
  assert.match(await refusal("get_offer_details", partial), /whole offer/);
});
