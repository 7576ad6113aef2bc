import type { Today } from "../traveller/turn.ts";
import { moscowDate, russianDates } from "../language/russian_dates.ts";

export function todayAt(now: number): Today {
  return { date: moscowDate(now), candidates: russianDates(now) };
}
