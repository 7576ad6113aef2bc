import type { JsonObject } from "../../json/json_object.ts";
import { omit, recordsIn } from "../../json/records.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import { listed, quoted } from "../../tutu/notes/phrases.ts";
import { coverageField, coverageNotes } from "../coverage.ts";
import { allFit, type Fit, type Page, type Query, type QueryAnswer } from "../query.ts";
import { BERTHS, CAR_TYPES, splitQuery } from "../query_arguments.ts";
import { oneOf, readArgument, whole } from "../read_argument.ts";
import { type FreeSeat, seatList, seatsByCar } from "./seat_list.ts";
import { seatSets } from "./seat_sets.ts";

/** The most of a train that Tutu gives in one call. */
const WHOLE_MAP = { max_cars: 20, max_seats_per_car: 120 };
const TASKS = ["together", "female", "far_from_wc", "summary"] as const;
const BERTH = /^(?:SIDE_)?(LOWER|UPPER)/;

/** Tutu's tasks know no berths or car types, so with either of them the proxy does the task on the whole map. */
export function seatQuery(call: ToolCall): Query {
  const { ours, theirs } = splitQuery(call);
  const berth = readArgument(ours, "berth", oneOf(BERTHS));
  const carType = readArgument(ours, "car_type", oneOf(CAR_TYPES));
  const task = readArgument(theirs, "task", oneOf(TASKS));
  const together = readArgument(theirs, "seats_together", whole(2, 6)) ?? 2;
  const shown = {
    cars: readArgument(theirs, "max_cars", whole(1, WHOLE_MAP.max_cars)) ?? 3,
    seats: readArgument(theirs, "max_seats_per_car", whole(1, WHOLE_MAP.max_seats_per_car)) ?? 6,
  };
  const asked: JsonObject = { ...omit(theirs, "task", "seats_together"), ...WHOLE_MAP };

  /** `seat` may also be a group of seats, which has their type. */
  const fitsPlace = (car: JsonObject, { type }: JsonObject): Fit =>
    allFit([
      !carType || (car.car_type ? car.car_type === carType : undefined),
      !berth || (typeof type === "string" ? BERTH.exec(type)?.[1] === berth.toUpperCase() : undefined),
    ]);
  const fitOf = ({ car, seat }: FreeSeat): Fit =>
    allFit([fitsPlace(car, seat), task !== "female" || seat.gender === "FEMALE"]);

  /** The cars that lack some of their seats, and by their groups have seats that fit. */
  const cutCars = (cars: readonly JsonObject[]): JsonObject[] =>
    cars.filter((car) =>
      car.seats_omitted_for_pagination && recordsIn(car.seat_groups).some((group) => fitsPlace(car, group))
    );

  function next(pages: readonly Page[]): readonly ToolCall[] {
    if (pages.length === 0) return [{ name: call.name, arguments: asked }];
    if (pages.length > 1 || asked.car_number) return [];
    return cutCars(carsOn(pages))
      .map(({ car_number }) => ({ name: call.name, arguments: { ...asked, car_number } }));
  }

  function answer(pages: readonly Page[]): QueryAnswer | undefined {
    const cars = carsOn(pages);
    if (cars.length === 0) return undefined;
    const seats = cars.flatMap((car) => recordsIn(car.seats).map((seat) => ({ car, seat })));
    const fitting = seats.filter(fitOf);
    const cut = cutCars(cars).map(({ car_number }) => quoted(String(car_number)));
    const coverage = {
      complete: cut.length === 0,
      scanned: seats.length,
      matched: fitting.length,
      unknown: seats.filter((seat) => fitOf(seat) === undefined).length,
    };
    const { fields, notes } = task === "together"
      ? seatSets(fitting, together)
      : task === "summary"
      ? seatsByCar(fitting)
      : seatList(fitting, { ...shown, farFromToilet: task === "far_from_wc" });
    const head = omit(pages[0]!.result!.payload!, "cars", "meta", "caveats");
    const gap = `Incomplete: not all seats of cars ${listed(cut)} were read. Ask for one by car_number.`;
    const filters = [...Object.keys(ours), ...task === "female" ? ["the task"] : []];
    return {
      payload: { coverage: coverageField(coverage), ...head, ...task && { task }, ...fields },
      complete: coverage.complete,
      notes: coverageNotes(coverage, "free seat", filters, [...coverage.complete ? [] : [gap], ...notes]),
    };
  }

  return { next, answer };
}

/** The train's cars, each as the latest page to hold it has it. */
function carsOn([map, ...single]: readonly Page[]): JsonObject[] {
  const whole = single.flatMap(({ result }) => recordsIn(result?.payload?.cars));
  return recordsIn(map?.result?.payload?.cars).map((car) =>
    whole.find((one) => one.car_number === car.car_number && one.car_hash === car.car_hash) ?? car
  );
}
