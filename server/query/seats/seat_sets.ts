import type { JsonObject } from "../../json/json_object.ts";
import { withoutNulls } from "../../json/records.ts";
import { byRank } from "../query.ts";
import { faresOf, groupOf, type SeatFare } from "./seat_fares.ts";
import type { FreeSeat, SeatAnswer } from "./seat_list.ts";

const SETS_SHOWN = 3;

interface SeatSet {
  readonly carType: string;
  /** The adults' total. */
  readonly rank: number;
  readonly row: JsonObject;
}

interface Ticket extends FreeSeat {
  readonly fare?: SeatFare;
}

/** As Tutu's task `together` has them: seats that share a section, the cheapest sets of each type of car first. */
export function seatSets(fitting: readonly FreeSeat[], size: number): SeatAnswer {
  const placed = fitting.filter(({ seat }) => (seat.compartment_number ?? undefined) !== undefined);
  const sections = [...Map.groupBy(placed, ({ car }) => car).values()].flatMap((own) => [
    ...Map.groupBy(own, ({ seat }) => `${seat.deck} ${seat.compartment_number} ${isSide(seat)}`).values(),
  ]);
  const sets = sections.filter((seats) => seats.length >= size).map((seats) => cheapestSet(seats, size));
  const byType = [...Map.groupBy(sets.sort(byRank), ({ carType }) => carType)];
  const largest = Math.max(0, ...sections.map((seats) => seats.length));
  const fields = {
    seats_together: size,
    groups_by_car_type: Object.fromEntries(
      byType.map(([type, all]) => [type, all.slice(0, SETS_SHOWN).map(({ row }) => row)]),
    ),
    groups_found_by_car_type: Object.fromEntries(byType.map(([type, all]) => [type, all.length])),
    largest_group_available: largest,
  };
  const notes = [
    sets.length === 0 && placed.length > 0 &&
    `No section has ${size} such seats free, and the most is ${largest}: offer fewer together, or seats apart.`,
    placed.length < fitting.length &&
    `Tutu names no section for ${
      fitting.length - placed.length
    } of the seats that fit, so they are in no set.`,
  ];
  return { fields, notes: notes.filter((note) => note !== false) };
}

/** One order takes one type of fare, so a set is priced in each type that enough of the seats are sold at. */
function cheapestSet(section: readonly FreeSeat[], size: number): SeatSet {
  const tickets = section.flatMap((free) =>
    faresOf(groupOf(free.car, free.seat)).map((fare) => ({ ...free, fare, rank: fare.rank }))
  ).sort(byRank);
  const priced = [...Map.groupBy(tickets, ({ fare }) => fare.type).values()]
    .filter((own) => own.length >= size).map((own) => setOf(own.slice(0, size)));
  return priced.sort(byRank)[0] ?? setOf(section.slice(0, size));
}

function setOf(chosen: readonly Ticket[]): SeatSet {
  const tickets = chosen.toSorted((a, b) => Number(a.seat.number) - Number(b.seat.number));
  const { car, seat, fare } = tickets[0]!;
  const total = Math.round(tickets.reduce((sum, one) => sum + (one.fare?.rank ?? Infinity), 0) * 100) / 100;
  const row = withoutNulls({
    car_number: car.car_number,
    car_type: car.car_type,
    compartment_number: seat.compartment_number,
    seat_numbers: tickets.map(({ seat }) => seat.number),
    seats: tickets.map(({ seat: { number, type }, fare }) => ({ number, type, ...fare?.prices })),
    total_price: fare && { amount: total, currency: fare.currency },
    total_fare_type: fare?.type,
    service_class: groupOf(car, seat)?.service_class ?? car.service_class,
    deck: seat.deck,
    gender: seat.gender,
  });
  return { carType: String(car.car_type ?? "UNKNOWN"), rank: total, row };
}

function isSide({ type }: JsonObject): boolean {
  return String(type).startsWith("SIDE_");
}
