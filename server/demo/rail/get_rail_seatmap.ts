import type { JsonObject } from "../../json/json_object.ts";
import { defineTool } from "../tool/define_tool.ts";
import { choice, integer, object, optional, preset, required, text } from "../tool/field.ts";
import { ToolError } from "../tool/tool_error.ts";
import { trainMeta } from "./car_facts.ts";
import { seatLayout } from "./seat_layout.ts";
import { farFromToilet, femaleSeats, seatCounts } from "./seat_tasks.ts";
import { seatsTogether } from "./seats_together.ts";
import type { Car } from "./train_cars.ts";
import { trainOfRef } from "./train_of_ref.ts";
import type { Train } from "./trains.ts";

const TASKS = {
  far_from_wc: farFromToilet,
  female: femaleSeats,
  summary: seatCounts,
  together: seatsTogether,
};

const PASSENGER_REQUIREMENTS = [
  { passenger_type: "ADULT", max_age: 200, needs_ticket: true, chargeable: true },
  { passenger_type: "CHILD", max_age: 10, needs_ticket: true, chargeable: true },
  { passenger_type: "BABY", max_age: 5, needs_ticket: true, chargeable: false },
];

export const getRailSeatmap = defineTool({
  name: "get_rail_seatmap",
  title: "Show a train's free seats (demo)",
  description: "The free seats of one train, car by car, with their fares. " +
    "With a task it answers one question about the whole train instead, in far fewer words. " +
    "Its prices are for one adult and a little below those of the cart.",
  fields: {
    details_ref: required(object, "The train's details_ref from search_rail, unchanged."),
    car_number: optional(text, "Look at this car alone, with all of its seats."),
    max_cars: preset(integer({ minimum: 1, maximum: 20 }), 5, "How many cars have their seats listed."),
    max_seats_per_car: preset(
      integer({ minimum: 1, maximum: 120 }),
      40,
      "How many seats each of them lists.",
    ),
    view: preset(choice("compact", "full"), "compact", "With full, each seat has its place on a drawing."),
    task: optional(
      choice("far_from_wc", "female", "summary", "together"),
      "Seats far from the toilet, seats in women's compartments, counts by car, or neighbouring seats.",
    ),
    seats_together: preset(integer({ minimum: 2, maximum: 6 }), 2, "For the task together: how many seats."),
  },
  run(args, today): JsonObject {
    const { task } = args;
    const train = trainOfRef(args.details_ref, today);
    const cars = args.car_number === undefined ? train.cars : [findCar(train, args.car_number)];
    const answer = task === undefined ? seatLayout(train, cars, args) : {
      task,
      seats_considered: cars.reduce((total, car) => total + car.seats.length, 0),
      ...TASKS[task](train, cars, args.seats_together),
    };
    return {
      transport: "railway",
      source: { endpoint: "demo", read_only: true, note: "Looking at a seat does not hold it." },
      train_meta: trainMeta(train),
      passenger_requirements: PASSENGER_REQUIREMENTS,
      pricing_note: "The cart adds a fee to these prices. The prices in search_rail include it.",
      seatmap_status: "ok",
      ...answer,
    };
  },
});

function findCar({ cars }: Train, number: string): Car {
  const car = cars.find((candidate) => Number(candidate.number) === Number(number));
  if (car) return car;
  const known = cars.map((candidate) => candidate.number).join(", ");
  throw new ToolError(`car_number ${JSON.stringify(number)} is not on this train; its cars are ${known}`);
}
