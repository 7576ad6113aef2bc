/** The day and the part of the day that a ride leaves or arrives in. All times are local. */
import { ARRIVING, GETTING_THERE, LEAVING } from "../../../language/lexicon/movement.ts";
import type { Offer, Ride } from "../../../tutu/offer.ts";
import { RIDES, type Stance, type Term } from "./term.ts";

interface Times {
  /** Hours from the midnight before the departure. */
  readonly leaves: number;
  readonly arrives: number;
  /** Of the departure, from 0 for Sunday. */
  readonly weekday: number;
}

/** The hours that surely are of that part of the day, and those that some would call so. */
const HOURS = {
  morning: [5, 11, 3, 13],
  day: [11, 17, 6, 19],
  evening: [18, 24, 15, 25],
  night: [21, 28, 19, 31],
} as const;

const ARRIVES = `${ARRIVING}, ${GETTING_THERE}, посадка, попадете|попадешь, →, ` +
  "будете|будешь уже? в|во|на|дома, дома будете|будешь, в|во _ _? будете|будешь, вы уже в|на|дома";

function timesOf({ departure, arrival }: Ride): Times | undefined {
  const hours = (iso: string): number => Date.parse(`${iso.slice(0, 10)}T${iso.slice(11, 16)}Z`) / 3_600_000;
  if (!departure || !arrival) return undefined;
  const start = hours(departure.value);
  return Number.isNaN(start) ? undefined : {
    leaves: start % 24,
    arrives: start % 24 + hours(arrival.value) - start,
    weekday: new Date(start * 3_600_000).getUTCDay(),
  };
}

/** A round trip has two legs, and it is enough that one fits. What fits only the ride to a change holds partly. */
function timed(
  name: string,
  words: Term["words"],
  fits: (times: Times) => boolean | undefined,
  more: Partial<Term> = {},
): Term {
  const says = (offer: Offer): Stance | undefined => {
    const legs = offer.kind === "transport" ? offer.legs : [];
    const verdictsOf = (rides: readonly Ride[]): (boolean | undefined)[] =>
      rides.flatMap((ride) => timesOf(ride) ?? []).map(fits);
    const whole = verdictsOf(legs);
    const firsts = verdictsOf(
      legs.flatMap(({ segments }) => segments.length > 1 ? segments.slice(0, 1) : []),
    );
    if (whole.length > 0 && whole.every((one) => one === false) && firsts.includes(true)) {
      return { holds: false, partly: true, pointer: (legs[0]!.arrival ?? offer).pointer };
    }
    const verdicts = [...whole, ...firsts];
    const holds = verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
    return verdicts.length > 0 ? { holds, pointer: (legs[0]!.arrival ?? offer).pointer } : undefined;
  };
  return { name, of: RIDES, usualIn: RIDES, ofOffer: true, words, says, ...more };
}

function isIn(part: keyof typeof HOURS, hour: number): boolean | undefined {
  const [from, to, earliest, latest] = HOURS[part];
  const between = (a: number, b: number): boolean =>
    [hour % 24, hour % 24 + 24].some((one) => one >= a && one < b);
  return between(from, to) || (between(earliest, latest) ? undefined : false);
}

function partOfDay(
  part: keyof typeof HOURS,
  adjective: string,
  adverb: string,
  more: Partial<Term> = {},
): Term[] {
  const picking = {
    picks: true,
    rivals: Object.keys(HOURS).flatMap((one) => [one, `leaves_${one}`, `in_the_${one}`]),
  };
  // A night train may leave in the afternoon.
  const runs = ({ leaves, arrives }: Times): boolean | undefined =>
    isIn(part, leaves) === false && part === "night" && arrives > 24 ? undefined : isIn(part, leaves);
  const after = [
    [LEAVING, timed(`leaves_${part}`, {}, ({ leaves }) => isIn(part, leaves), picking)],
    [ARRIVES, timed(`arrives_${part}`, {}, ({ arrives }) => isIn(part, arrives), picking)],
  ] as const;
  return [
    timed(part, { yes: adjective }, runs, { ...picking, ...more }),
    timed(`in_the_${part}`, { topic: adverb }, runs, { after }),
  ];
}

function arrivalDay(name: string, words: Term["words"], fits: (times: Times) => boolean | undefined): Term {
  return timed(name, words, fits, {
    after: [[
      `${ARRIVES}, успева*, поспева*, будете, будет|будут в|во|на`,
      timed(`arrives_${name}`, {}, fits),
    ]],
  });
}

const WEEKDAYS = [
  "воскресенье|sunday",
  "понедельник|monday",
  "вторник|tuesday",
  "среду|wednesday",
  "четверг|thursday",
  "пятницу|friday",
  "субботу|saturday",
];

export const TIMING: readonly Term[] = [
  ...WEEKDAYS.map((day, index) =>
    arrivalDay(
      `weekday_${index}`,
      { topic: `в|во|on ${day}`, other: `в|во|on ${day} ночью|night` },
      ({ weekday, arrives }) => (weekday + Math.floor(arrives / 24)) % WEEKDAYS.length === index,
    )
  ),
  arrivalDay("same_day", {
    topic:
      "в тот|этот же день|вечер, того же дня|вечера, тем же вечером|днем, в день вылета|отправления|выезда, того же числа, в те же сутки, до полуночи, same day|evening|date, before midnight",
    yes: "дата _? та же, дата _? не меняется|изменится|сменится",
    other: "в тот же день _? обратно|назад, обратно|назад _? в|на тот|следующий же? день|вечер",
  }, ({ arrives }) => arrives < 24),
  arrivalDay("next_day", {
    topic:
      "назавтра, на следующий|другой день, следующего дня, на следующие сутки, следующих суток, next|following day",
  }, ({ arrives }) => arrives >= 24 && arrives < 48),
  arrivalDay("after_midnight", {
    topic: "после полуночи, за полночь, after|past midnight",
  }, ({ arrives }) => arrives >= 24 || arrives < HOURS.morning[1]),
  arrivalDay("third_day", {
    topic: "на третий день, на третьи сутки, через два дня, через день, two days later|after",
  }, ({ arrives }) => arrives >= 48),
  arrivalDay(
    "before_noon",
    { topic: "до полудня|обеда, before noon|midday|lunch" },
    ({ arrives }) => arrives % 24 < 12 || (arrives % 24 < 13 && undefined),
  ),
  arrivalDay(
    "after_noon",
    { topic: "после полудня|обеда, after noon|midday|lunch" },
    ({ arrives }) => arrives % 24 >= 12,
  ),
  // To one who leaves in the small hours, the same date's morning is the next.
  arrivalDay(
    "next_morning",
    {
      topic: "на следующее утро, следующего утра, следующим утром, наутро, next|following morning",
    },
    ({ leaves, arrives }) =>
      arrives >= 24 ? arrives < 24 + HOURS.morning[3] : leaves < HOURS.morning[0] && undefined,
  ),
  timed("one_night", {
    yes:
      "с одной ночью в поезде|вагоне|пути|дороге, в поезде|вагоне|пути|дороге _? _? провести|проведете всего? одну ночь, всего одна|одну ночь в поезде|вагоне|пути|дороге|автобусе, ночь в поезде|вагоне|пути|дороге|автобусе всего|только|будет одна",
  }, ({ arrives }) => arrives < 48 + HOURS.morning[0]),
  ...partOfDay("morning", "утренн~, morning train*|flight*|bus|buses|departure*", "утром, под утро, morning"),
  ...partOfDay("day", "дневн~, идет|идут|едет|летит днем, daytime", "днем, afternoon"),
  ...partOfDay("evening", "вечерн~, evening train*|flight*|bus|buses|departure*", "вечером, evening"),
  ...partOfDay(
    "night",
    "ночн~, идет|идут|едет|ехать|пути всю? ночь|ночью, overnight, night train*|flight*|bus|buses|departure*",
    "ночью, среди ночи, at night",
    {
      examples: { "тоже идёт всю ночь": true, "Все три ночные": true },
    },
  ),
];
