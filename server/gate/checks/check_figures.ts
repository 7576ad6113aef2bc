/** The filters that hold a figure: stars, a rating, a distance, a train's or a flight's number, a time of day. */
import {
  parseFlightNumber,
  parseTrainNumber,
  sameVehicleNumber,
  type VehicleNumber,
} from "../../language/entities/vehicle_number.ts";
import type { Said } from "../../traveller/trip.ts";
import type { Figure } from "../../traveller/words/figures.ts";
import type { Time } from "../../traveller/words/times.ts";
import { segmentsOf } from "../../tutu/offer.ts";
import { dropFilter, type Finding, stated, useValue } from "../finding.ts";
import { concerning, type Inquiry, isSameLeg, latest, numbersSince } from "../inquiry.ts";
import { type Argument, asNumber, asText, asTexts } from "../search_call.ts";
import { NOT_ASKED } from "./check_wishes.ts";

function said<K extends Figure["is"]>(inquiry: Inquiry, is: K): readonly Said<Figure & { is: K }>[] {
  const all = inquiry.leg.journey.figures.filter((one): one is Said<Figure & { is: K }> =>
    one.value.is === is
  );
  return latest(concerning(inquiry, all));
}

export function checkStars(inquiry: Inquiry, argument: Argument): Finding | undefined {
  const mentions = said(inquiry, "stars");
  const wanted = [...new Set(mentions.flatMap(({ value }) => value.stars))];
  const since = mentions.at(-1)?.turn;
  const given = asTexts(argument.value).map(Number);
  if (given.every((stars) => wanted.includes(stars))) return stated(argument);
  // «Можно и 3» is of stars where stars were spoken of.
  const unread = since === undefined ? [] : numbersSince(inquiry, since + 0.5);
  if (given.every((stars) => wanted.includes(stars) || unread.some((number) => number <= stars))) {
    return undefined;
  }
  return since === undefined
    ? dropFilter(argument, NOT_ASKED)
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
  return last
    ? useValue(
      argument,
      last.value.value,
      `The traveller asked for a rating from ${last.value.value}.`,
      last.turn,
    )
    : dropFilter(argument, "The traveller named no rating.");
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
  const parse = is === "train" ? parseTrainNumber : parseFlightNumber;
  const mentions = inquiry.leg.journey.figures.flatMap(({ value }) => value.is === is ? value.numbers : []);
  const offered = inquiry.results.filter(({ leg }) =>
    isSameLeg(leg, inquiry.leg) || leg.way === "side" || is === "flight"
  )
    .flatMap(({ result }) =>
      result.offers.flatMap((offer) =>
        offer.kind === "transport"
          ? [offer.identity.number, ...segmentsOf(offer).map(({ number }) => number?.value)]
          : []
      )
    )
    .flatMap((number) => parse(number ?? "") ?? []);
  const unread = numbersSince(inquiry).filter((number) => number > 31).map((number) => ({
    digits: String(number),
    letters: "",
  }));
  const isAmong = (numbers: readonly VehicleNumber[]) => (value: string): boolean => {
    const number = parse(value);
    return number === undefined || numbers.some((one) => sameVehicleNumber(one, number));
  };
  const values = asTexts(argument.value);
  if (values.every(isAmong(mentions))) return stated(argument);
  const kept = values.filter(isAmong([...mentions, ...offered, ...unread]));
  const isByName = is === "train" && offered.length === 0 &&
    inquiry.leg.journey.wishes.some(({ value }) => value.name === "named_train");
  if (kept.length === values.length || isByName) return undefined;
  const own = said(inquiry, is).filter(({ way }) =>
    way === inquiry.leg.way || inquiry.leg.way === "out" && way === undefined
  );
  const written = own.flatMap(({ value }) => value.numbers).map(({ digits, letters }) =>
    (is === "train" ? digits.padStart(3, "0") + letters : `${letters}${letters && "-"}${digits}`)
      .toUpperCase()
  );
  const why = `Neither the traveller nor a result for this route named ${
    values.filter((value) => !kept.includes(value)).join(", ")
  }.`;
  const expected = kept.length > 0 ? kept : written;
  return expected.length > 0 ? useValue(argument, expected, why) : dropFilter(argument, why);
}

/** The hours that each part of the day may begin or end at. */
const PARTS: Readonly<
  Record<
    NonNullable<Time["part"]>,
    { readonly after: readonly [number, number]; readonly before: readonly [number, number] }
  >
> = {
  morning: { after: [0, 10], before: [6, 14] },
  day: { after: [6, 16], before: [12, 21] },
  evening: { after: [14, 23], before: [19, 24] },
  night: { after: [0, 24], before: [0, 24] },
  any: { after: [0, 24], before: [0, 24] },
};
/** An agent may leave this long for getting to the station or from it. */
const MARGIN = 120;

/** `side` is which end of the window the argument is. An arrival may be bounded by any hour of the day spoken of. */
export function checkTime(
  inquiry: Inquiry,
  argument: Argument,
  side: "after" | "before" | "arrival",
): Finding | undefined {
  const [, hours, minutes] = /(\d{1,2}):(\d\d)$/.exec(asText(argument.value) ?? "") ?? [];
  const given = Number(hours) * 60 + Number(minutes);
  if (Number.isNaN(given) || given === (side === "after" ? 0 : 1440)) return undefined;
  const { own, elsewhere } = concerning(inquiry, inquiry.leg.journey.times);
  const times = own.length > 0 ? own : elsewhere;
  if (times.length === 0) return dropFilter(argument, "The traveller named no time of day.");
  if (times.some(({ value }) => value.minutes?.includes(given))) return stated(argument);
  if (times.some(({ value }) => mayGive(value, side, given))) return undefined;
  const bound = times.findLast(({ value }) => value.bound === side && value.minutes?.length === 1);
  if (!bound) {
    return dropFilter(
      argument,
      "The times that the traveller named do not give this one.",
      times.at(-1)!.turn,
    );
  }
  const expected = new Date(bound.value.minutes![0]! * 60_000).toISOString().slice(11, 16);
  return useValue(argument, expected, `The traveller's time is ${expected}.`, bound.turn);
}

function mayGive(
  { part, minutes = [], bound }: Time,
  side: "after" | "before" | "arrival",
  given: number,
): boolean {
  if (part) {
    return side === "arrival" || (given >= PARTS[part][side][0] * 60 && given <= PARTS[part][side][1] * 60);
  }
  if (bound === "after") {
    return side === "after" && minutes.some((time) => given >= time && given - time <= MARGIN);
  }
  if (bound === "before" && side === "arrival") {
    return minutes.some((time) => given <= time && time - given <= MARGIN);
  }
  // «Встреча в 11» and «до 18» bound a search in ways that take knowing the road.
  return true;
}
