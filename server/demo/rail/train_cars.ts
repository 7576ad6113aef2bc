import {
  CAR_CLASSES,
  type CarClass,
  type CarClassCode,
  SEAT_PRICE_FACTORS,
  type SeatType,
} from "../../../fixtures/car_classes.ts";
import { roubles } from "../values/money.ts";
import { seededFraction } from "../values/seeded.ts";

export interface Fare {
  readonly type: "NON_REFUNDABLE" | "REFUNDABLE";
  /** What an adult pays in the cart. */
  readonly price: number;
}

export interface Seat {
  readonly number: number;
  readonly type: SeatType;
  readonly section: number;
  /** The seat's position within its section, from 0. */
  readonly place: number;
  readonly gender: string;
}

/** The free seats of one type in a car. They share their fares, cheapest first. */
export interface SeatGroup {
  readonly type: SeatType;
  readonly count: number;
  readonly fares: readonly Fare[];
}

export interface Car {
  readonly number: string;
  readonly code: CarClassCode;
  readonly class: CarClass;
  /** Only those on sale. */
  readonly seats: readonly Seat[];
  readonly groups: readonly SeatGroup[];
}

const REFUND_MARKUP = 1.15;
const GENDERS = ["MIXED", "FEMALE", "UNDEFINED", "MALE"] as const;

/** The cars of a train. Which seats are sold depends on the train's number alone, so every date is alike. */
export function trainCars(train: string, lowestFares: ReadonlyMap<CarClassCode, number>): Car[] {
  return [...lowestFares]
    .flatMap(([code, price]) => Array.from({ length: CAR_CLASSES[code].cars }, () => ({ code, price })))
    .map(({ code, price }, index) => {
      const [number, carClass] = [String(index + 1), CAR_CLASSES[code]];
      const seats = allSeats(carClass, index)
        .filter((seat) => seededFraction(train, number, seat.number) < carClass.vacancy);
      return { number, code, class: carClass, seats, groups: seatGroups(carClass, seats, price) };
    });
}

function allSeats({ category, sections, section: types, byGender }: CarClass, carIndex: number): Seat[] {
  const isOpenCar = category === "RESERVED_SEAT";
  return Array.from({ length: sections }, (_, index): Seat[] => {
    const section = index + 1;
    const gender = byGender ? GENDERS[(index + carIndex) % GENDERS.length]! : "NO_GENDER";
    const main = types.map((type, place) => ({
      number: index * types.length + place + 1,
      type: isOpenCar && section === sections ? `${type}_NEAR_WC` as SeatType : type,
      section,
      place,
      gender,
    }));
    // Side berths are numbered on from the far end of the car, back towards the first section.
    const sideLower = sections * types.length + (sections - section) * 2 + 1;
    const side: Seat[] = [
      { number: sideLower, type: "SIDE_LOWER", section, place: types.length, gender },
      { number: sideLower + 1, type: "SIDE_UPPER", section, place: types.length + 1, gender },
    ];
    return isOpenCar ? [...main, ...side] : main;
  }).flat().sort((a, b) => a.number - b.number);
}

function seatGroups(carClass: CarClass, seats: readonly Seat[], lowestFare: number): SeatGroup[] {
  const lowestFactor = Math.min(...carClass.section.map((type) => SEAT_PRICE_FACTORS[type]));
  return [...Map.groupBy(seats, (seat) => seat.type)]
    .sort(([a], [b]) => SEAT_PRICE_FACTORS[a] - SEAT_PRICE_FACTORS[b])
    .map(([type, members]) => {
      const price = roubles(lowestFare * SEAT_PRICE_FACTORS[type] / lowestFactor).amount;
      const fares: Fare[] = carClass.hasSaverFare
        ? [{ type: "NON_REFUNDABLE", price }, {
          type: "REFUNDABLE",
          price: roubles(price * REFUND_MARKUP).amount,
        }]
        : [{ type: "REFUNDABLE", price }];
      return { type, count: members.length, fares };
    });
}
