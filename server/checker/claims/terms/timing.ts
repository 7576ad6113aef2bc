/** The day and the part of the day that a ride leaves or arrives in. All times are local. */
import type { Offer, Ride } from "../../../tutu/offer.ts";
import { RIDES, type Stance, type Term } from "./term.ts";

interface Times {
  /** Hours from the midnight before the departure. */
  readonly leaves: number;
  readonly arrives: number;
}

/** The hours that surely are of that part of the day, and those that some would call so. */
const HOURS = {
  morning: [5, 11, 3, 13],
  day: [11, 17, 6, 19],
  evening: [18, 24, 15, 25],
  night: [21, 28, 19, 31],
} as const;

const ARRIVES =
  "прибы*|приход*|прид*|приед*|приезж*|прилет*|посадка|садит*|садят*|приземл*|будете|будешь|месте|arriv*|lands|landing";
const LEAVES = "уход*|отправ*|вылет*|выезд|отход*|leaves|departs|departure";
const OF_ARRIVAL = `${ARRIVES}, →, reach*, gets in|into|to, довез*, доед*`;
const SOON = "уже|рано|поздно|ранним|поздним|глубокой|еще|только|он|она|early|late?";

function timesOf({ departure, arrival }: Ride): Times | undefined {
  const hours = (iso: string): number => Date.parse(`${iso.slice(0, 10)}T${iso.slice(11, 16)}Z`) / 3_600_000;
  if (!departure || !arrival) return undefined;
  const start = hours(departure.value);
  return Number.isNaN(start)
    ? undefined
    : { leaves: start % 24, arrives: start % 24 + hours(arrival.value) - start };
}

/** A round trip has two legs, and it is enough that one fits. */
function timed(
  name: string,
  words: Term["words"],
  fits: (times: Times) => boolean | undefined,
  more: Partial<Term> = {},
): Term {
  const says = (offer: Offer): Stance | undefined => {
    const legs = offer.kind === "transport"
      ? offer.legs.flatMap((leg) => leg.segments.length > 1 ? [leg, ...leg.segments.slice(0, 1)] : [leg])
      : [];
    const verdicts = legs.flatMap((leg) => timesOf(leg) ?? []).map(fits);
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
  english: string,
  more: Partial<Term> = {},
): Term[] {
  const withVerb = (verbs: string): string =>
    `${verbs} ${SOON} ${adverb}, ${verbs} ${SOON} in|at the? ${english}`;
  const rivals = Object.keys(HOURS);
  // A night train may leave in the afternoon.
  const runs = ({ leaves, arrives }: Times): boolean | undefined =>
    isIn(part, leaves) === false && part === "night" && arrives > 24 ? undefined : isIn(part, leaves);
  return [
    timed(part, { yes: adjective, topic: `${adverb}, ${english}` }, runs, { picks: true, rivals, ...more }),
    timed(`leaves_${part}`, { yes: withVerb(LEAVES) }, ({ leaves }) => isIn(part, leaves), {
      picks: true,
      rivals,
    }),
    timed(`arrives_${part}`, { yes: withVerb(ARRIVES) }, ({ arrives }) => isIn(part, arrives), {
      picks: true,
      rivals,
    }),
  ];
}

export const TIMING: readonly Term[] = [
  timed(
    "same_day",
    {
      yes:
        "тот|этот же день|вечер, того же дня|вечера, тем же вечером|днем, в день вылета|отправления|выезда, до полуночи, same day|evening, before midnight",
      other: "в тот же день _? обратно|назад, обратно|назад _? в|на тот|следующий же? день|вечер",
    },
    ({ arrives }) => arrives < 24,
    {
      needs: OF_ARRIVAL,
      examples: { "посадка в Пулкове в 01:00 того же дня": true, "Обратно в тот же день": undefined },
    },
  ),
  timed(
    "next_day",
    {
      yes:
        "следующий день, следующее утро, следующего дня|утра, следующим утром, следующие сутки, наутро, назавтра, next|following day|morning",
    },
    ({ leaves, arrives }) => arrives >= 24 ? arrives < 48 : leaves < HOURS.morning[0] && undefined,
    {
      needs: OF_ARRIVAL,
      examples: { "прибытие на следующее утро": true, "назад на следующий день": undefined },
    },
  ),
  ...partOfDay("morning", "утренн~, morning train|flight|bus", "утром", "morning"),
  ...partOfDay("day", "дневн~, идет|идут|едет|летит днем, daytime", "днем", "afternoon"),
  ...partOfDay("evening", "вечерн~, evening train|flight|bus", "вечером", "evening"),
  ...partOfDay(
    "night",
    "ночн~, идет|идут|едет|ехать|пути всю? ночь|ночью, overnight, night train|flight|bus",
    "ночью",
    "night",
    {
      examples: { "тоже идёт всю ночь": true, "Все три ночные": true },
    },
  ),
];
