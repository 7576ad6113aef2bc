import type { Car, Seat } from "./train_cars.ts";
import type { Train } from "./trains.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** In pixels of a drawing of the car, with the toilet beyond its last section. */
const MARGIN = 20;
const SEAT_PITCH = 36;
const SECTION_PITCH = 80;
const SIDE_ROW_Y = 130;
export const ICON_SIZE = { width: 24, height: 24 } as const;

export function isSideBerth(seat: Seat): boolean {
  return seat.type.startsWith("SIDE_");
}

export function seatPosition(seat: Seat): Point {
  const left = MARGIN + (seat.section - 1) * SECTION_PITCH;
  const second = seat.place % 2 * SEAT_PITCH;
  if (isSideBerth(seat)) return { x: left + second, y: SIDE_ROW_Y };
  return { x: left + Math.floor(seat.place / 2) * SEAT_PITCH, y: MARGIN + second };
}

export function toiletPosition(car: Car): Point {
  return { x: MARGIN + car.class.sections * SECTION_PITCH, y: MARGIN };
}

export function canvasSize(car: Car): { width: number; height: number } {
  return { width: toiletPosition(car).x + SEAT_PITCH + MARGIN, height: SIDE_ROW_Y + SEAT_PITCH + MARGIN };
}

export function distance(a: Point, b: Point): number {
  return Math.round(Math.hypot(a.x - b.x, a.y - b.y) * 10) / 10;
}

export function distanceToToilet(car: Car, seat: Seat): number {
  return distance(seatPosition(seat), toiletPosition(car));
}

export function deckOf(train: Train, car: Car, seat: Seat): string | null {
  if (!train.doubleDecker) return null;
  return seat.section * 2 <= car.class.sections ? "LOWER_DECK" : "UPPER_DECK";
}
