import type { Stated } from "../mentions/read_cues.ts";

const EPSILON = 1e-6;

/** How far the true value may be from the one written. */
export function toleranceOf(mention: Stated): number {
  const { kind, value, step = 1, approximate, range } = mention;
  switch (kind) {
    case "price":
      if (approximate || step > 1 || (range && value % 100 === 0)) return roughly(value, step);
      return step < 0.05 ? 0.011 : step - EPSILON;
    case "duration":
      if (approximate || (range && value % 5 === 0)) {
        return step >= 30 ? Math.min(step === 60 ? 40 : 20, value / 3) : Math.max(5, Math.min(10, value / 8));
      }
      return step >= 30 ? Math.min(step / 2 - 1, value / 8) : 0;
    case "time":
      return approximate || step > 1 ? 30 : 0;
    case "rating":
      return step < 1 ? (approximate ? step : step / 2) + EPSILON : approximate ? 0.5 : 0.05;
    case "distance":
      return Math.max(roughly(value, step), step >= 1000 ? 500 : 0, approximate ? value / 8 : 0);
    case "reviews":
    case "count":
    case "seats_left":
      return approximate || step > 1 ? roughly(value, step) : 0;
    default:
      return 0;
  }
}

/**
 * Half of the last place shown, so «около 3 000» reaches 500 either way and «около 1 300» only 50. A figure that
 * ends in 5, as «4 500» does, is a half of the place above. Cutting digits off, as «15 200» for 15 280, passes too.
 */
function roughly(value: number, step: number): number {
  let place = step;
  while (step <= 1 && place < value && value % (place * 10) === 0) place *= 10;
  const isHalf = Math.round(value / place) % 10 === 5 && value > place * 10;
  const rounded = Math.min(place / 2, value / 4);
  return Math.max(
    rounded,
    Math.min(place - EPSILON, value / 20),
    isHalf ? Math.min(place * 2.5, value / 15) : 0,
  );
}
