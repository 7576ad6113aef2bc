import type { JsonObject } from "../../json/json_object.ts";
import { omit, recordsIn } from "../../json/records.ts";
import { number, rootNode } from "../../tutu/node.ts";
import { counted } from "../../tutu/notes/phrases.ts";
import { byRank } from "../query.ts";
import { faresOf, groupOf } from "./seat_fares.ts";

export interface FreeSeat {
  readonly car: JsonObject;
  readonly seat: JsonObject;
}

/** The part of a seat map's answer that its task decides. */
export interface SeatAnswer {
  readonly fields: JsonObject;
  readonly notes: readonly string[];
}

export interface ListOptions {
  /** How many cars are shown, and how many seats of each. */
  readonly cars: number;
  readonly seats: number;
  readonly farFromToilet: boolean;
}

/** The best seats, under their cars: the cheapest, or the farthest from a toilet. */
export function seatList(fitting: readonly FreeSeat[], options: ListOptions): SeatAnswer {
  const rankOf = ({ car, seat }: FreeSeat): number =>
    options.farFromToilet
      ? -(number(rootNode(seat.distance_to_nearest_wc_px))?.value ?? -Infinity)
      : faresOf(groupOf(car, seat))[0]?.rank ?? Infinity;
  const ranked = fitting.map((free) => ({ ...free, rank: rankOf(free) })).sort(byRank);
  const byCar = [...Map.groupBy(ranked, ({ car }) => car)];
  const cars = byCar.slice(0, options.cars).map(([car, own]) => {
    const seats = own.slice(0, options.seats).map(({ seat }) => seat);
    return { ...carCard(car, seats), seats_matched: own.length, seats };
  });
  const shown = cars.reduce((sum, { seats }) => sum + seats.length, 0);
  const note = `These are ${shown} of ${counted(fitting.length, "seat")} that fit, in ` +
    `${counted(byCar.length, "car")}, the ${options.farFromToilet ? "farthest" : "cheapest"} first: ` +
    "max_cars and max_seats_per_car show more.";
  return { fields: { cars }, notes: shown < fitting.length ? [note] : [] };
}

/** How many seats fit in each car, with their fares. */
export function seatsByCar(fitting: readonly FreeSeat[]): SeatAnswer {
  const cars = [...Map.groupBy(fitting, ({ car }) => car)].map(([car, own]) => ({
    ...omit(carCard(car, own.map(({ seat }) => seat)), "amenities", "service_class_description"),
    seats_matched: own.length,
  }));
  return { fields: { cars }, notes: [] };
}

/** A car with only the groups that price these seats. */
function carCard(car: JsonObject, seats: readonly JsonObject[]): JsonObject {
  const seat_groups = recordsIn(car.seat_groups)
    .filter((group) => seats.some((seat) => seat.group_index === group.group_index))
    .map((group) =>
      group.service_class === car.service_class ? omit(group, "service_class_description") : group
    );
  return { ...omit(car, "seats", "seats_omitted_for_pagination"), seat_groups };
}
