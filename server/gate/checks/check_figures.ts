/** The filters that hold a figure: stars, a rating, a distance, a train's or a flight's number. */
import {
  parseFlightNumber,
  parseTrainNumber,
  sameVehicleNumber,
  type VehicleNumber,
} from "../../language/entities/vehicle_number.ts";
import { distinct, HALF_TURN, type Said } from "../../traveller/trip.ts";
import type { Figure } from "../../traveller/words/figures.ts";
import { segmentsOf } from "../../tutu/offer.ts";
import { dropFilter, type Finding, stated, useValue } from "../finding.ts";
import {
  concerning,
  type Inquiry,
  isSameLeg,
  justHeard,
  latest,
  numbersSince,
  ridesIn,
  vehiclesNamed,
  vehiclesUnread,
} from "../inquiry.ts";
import { type Argument, asNumber, asTexts } from "../search_call.ts";
import { NOT_ASKED } from "./check_wishes.ts";

function said<K extends Figure["is"]>(inquiry: Inquiry, is: K): readonly Said<Figure & { is: K }>[] {
  const all = inquiry.leg.journey.figures.filter((one): one is Said<Figure & { is: K }> =>
    one.value.is === is
  );
  return latest(concerning(inquiry, all));
}

export function checkStars(inquiry: Inquiry, argument: Argument): Finding | undefined {
  const mentions = said(inquiry, "stars");
  const wanted = distinct(mentions.flatMap(({ value }) => value.stars));
  const since = mentions.at(-1)?.turn;
  const given = asTexts(argument.value).map(Number);
  // To leave out the lowest that will do hides the cheapest hotels, unless the search is for one that was chosen.
  const hasLowest = mentions.some(({ value: { stars: [lowest] } }) => !lowest || given.includes(lowest)) ||
    since! < inquiry.trip.turn - HALF_TURN && justHeard(inquiry, "picks");
  if (given.every((stars) => wanted.includes(stars)) && hasLowest) return stated(argument);
  // «Можно и 3» is of stars where stars were spoken of.
  const unread = since === undefined ? [] : numbersSince(inquiry, since + HALF_TURN);
  if (
    unread.length > 0 &&
    given.every((stars) => wanted.includes(stars) || unread.some((number) => number <= stars))
  ) return undefined;
  return wanted.length === 0
    ? dropFilter(argument, NOT_ASKED, since)
    : useValue(argument, wanted, `The traveller asked for ${wanted.join(", ")} stars.`, since);
}

export function checkRating(inquiry: Inquiry, argument: Argument): Finding | undefined {
  const value = asNumber(argument.value);
  if (!value) return undefined;
  const mentions = said(inquiry, "rating");
  const last = mentions.at(-1);
  // A rating out of five is twice as much out of ten, and Tutu's own filter has whole steps.
  if (mentions.some(({ value: { value: least } }) => [least, Math.floor(least), least * 2].includes(value))) {
    return stated(argument);
  }
  if (numbersSince(inquiry, last?.turn).includes(value)) return undefined;
  if (!last) return dropFilter(argument, "The traveller named no rating.");
  return useValue(
    argument,
    last.value.value,
    `The traveller asked for a rating from ${last.value.value}.`,
    last.turn,
  );
}

/** «Рядом с центром» is no further than this. */
const WALK_KM = 3;

export function checkDistance(inquiry: Inquiry, argument: Argument): Finding | undefined {
  const value = asNumber(argument.value);
  const mentions = said(inquiry, "distance");
  const last = mentions.at(-1);
  if (value === undefined || mentions.some((one) => one.value.value === value)) return stated(argument);
  const near = inquiry.leg.journey.heard.center ?? 0;
  if (near > (last?.turn ?? 0) && value <= WALK_KM) return undefined;
  return last
    ? useValue(argument, last.value.value, `The traveller's distance is ${last.value.value} km.`, last.turn)
    : dropFilter(argument, "The traveller named no distance.");
}

export function checkNumbers(
  inquiry: Inquiry,
  argument: Argument,
  is: "train" | "flight",
): Finding | undefined {
  const [named, offered] = [vehiclesNamed(inquiry, is), numbersOffered(inquiry, is)];
  const isAmong = (numbers: readonly VehicleNumber[]) => (value: string): boolean => {
    const number = PARSE[is](value);
    return number === undefined || numbers.some((one) => sameVehicleNumber(one, number));
  };
  const values = asTexts(argument.value);
  if (values.every(isAmong(named))) return stated(argument);
  const kept = values.filter(isAmong([...named, ...offered, ...vehiclesUnread(inquiry)]));
  const isByName = is === "train" && offered.length === 0 &&
    inquiry.leg.journey.wishes.some(({ value }) => value.name === "named_train");
  if (kept.length === values.length || isByName) return undefined;
  const own = said(inquiry, is).filter(({ way = "out" }) => way === inquiry.leg.way).flatMap(({ value }) =>
    value.numbers
  );
  const expected = kept.length > 0 ? kept : own.map((number) => written(number, is));
  const why = `Neither the traveller nor a result for this route named ${
    values.filter((value) => !kept.includes(value)).join(", ")
  }.`;
  return expected.length > 0 ? useValue(argument, expected, why) : dropFilter(argument, why);
}

const PARSE = { train: parseTrainNumber, flight: parseFlightNumber } as const;

/** A train has another number on its way back. One search for flights may hold both ways. */
function numbersOffered({ results, leg: own }: Inquiry, is: "train" | "flight"): VehicleNumber[] {
  return ridesIn(results.filter(({ leg }) => isSameLeg(leg, own) || leg.way === "side" || is === "flight"))
    .flatMap((offer) => [offer.identity.number, ...segmentsOf(offer).map(({ number }) => number?.value)])
    .flatMap((number) => PARSE[is](number ?? "") ?? []);
}

function written({ digits, letters }: VehicleNumber, is: "train" | "flight"): string {
  return (is === "train" ? digits.padStart(3, "0") + letters : `${letters}${letters && "-"}${digits}`)
    .toUpperCase();
}
