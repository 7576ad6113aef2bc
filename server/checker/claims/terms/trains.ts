import { type Seat, segmentsOf } from "../../../tutu/offer.ts";
import type { Term } from "./term.ts";

/** A search lists every kind of car that a train sells, unless it was filtered by them or Tutu left some unclassified. */
function carType(name: string, words: Term["words"], ...alike: string[]): Term {
  return {
    name,
    of: ["rail"],
    words,
    selects: true,
    says(offer, fare) {
      // Details list every car, and may cut their fares short.
      const car = offer.kind === "transport" && offer.origin === "details" &&
          !offer.fares.some(({ category }) => category === name)
        ? offer.cars.find(({ category }) => category === name)
        : undefined;
      if (car) return { pointer: car.number.pointer };
      if (!fare?.category) {
        return offer.kind === "transport" && offer.uncategorized ? { pointer: offer.pointer } : undefined;
      }
      const holds = fare.category === name ? true : alike.includes(fare.category) ? undefined : false;
      return { holds, pointer: fare.pointer ?? offer.pointer };
    },
  };
}

export const CAR_TYPES: readonly Term[] = [
  carType("SEDENTARY", { noun: "сидяч*, сидячк~, seated", act: "сидя" }),
  {
    ...carType("RESERVED_SEAT", { noun: "плацкарт*, platz*, plats*, third class" }),
    examples: {
      "плацкарта в них нет": false,
      "Плацкарт ни в одном из них не продаётся": false,
      "В плацкарт с кошкой нельзя": undefined,
    },
  },
  {
    ...carType("COMPARTMENT", {
      noun: "купе, купейн*, kupe, coupe",
      other:
        "одном|одного|этом|том|соседн~|разн~|цел~|все|всего|ваш~|свое~|тип~|отдельн~|двухместн~|свободн~ же? купе, купе целиком",
    }, "SOFT"),
    examples: { "в продаже есть и купе": true, "Возвратного купе нет": undefined },
  },
  carType("LUX", { noun: "св, sv" }, "SOFT"),
  carType("SOFT", { noun: "мягк~ вагон~" }),
  // «Люкс» is also said of СВ.
  carType("SOFT", { noun: "люкс" }, "LUX"),
];

export const TRAINS: readonly Term[] = [{
  name: "double_decker",
  of: ["rail", "bus"],
  condition: "double_decker",
  picks: true,
  ofOffer: true,
  words: { yes: "двухэтажн*, двухэтажк~, double deck|decker", no: "одноэтажн*, single deck|decker" },
  examples: {
    "Это обычный одноэтажный состав": false,
    "не фирменный и не двухэтажный": false,
    "Поезд 027А, двухэтажный": true,
  },
}, {
  name: "branded",
  of: ["rail"],
  condition: "branded",
  // A train with a name of its own is commonly called so.
  says: (offer) =>
    offer.kind === "transport" && segmentsOf(offer)[0]?.vehicle && !offer.conditions?.branded
      ? { pointer: offer.pointer }
      : undefined,
  picks: true,
  ofOffer: true,
  words: { yes: "фирменн*, branded", no: "нефирменн*" },
}, {
  name: "lying",
  of: ["rail"],
  usualIn: ["rail"],
  says: (offer, fare) =>
    fare?.category
      ? { holds: fare.category !== "SEDENTARY", pointer: fare.pointer ?? offer.pointer }
      : undefined,
  words: { yes: "спальн~|лежач~ полк~|мест~, поедете|поедешь лежа" },
  examples: { "Спальная полка": true },
}, {
  name: "express",
  of: ["etrain"],
  picks: true,
  ofOffer: true,
  words: { yes: "экспресс~, скор~ пригородн~, express" },
}, {
  name: "no_stops",
  of: ["etrain", "rail", "bus"],
  words: {
    yes: "без промежуточных? остановок, безостановочн*, no stops",
    no: "с остановкой|остановками, со всеми остановками",
  },
}, {
  name: "window",
  of: ["rail"],
  words: { yes: "у окна|окошка|прохода, window seat|seats, by the window, по ходу движения|поезда" },
}];

/** Where a seat is, and whom its compartment takes. */
function seat(
  name: string,
  yes: string,
  fits: (seat: Seat) => boolean | undefined,
  more: Partial<Term> = {},
): Term {
  return { name, of: ["rail"], words: { yes }, ofSeat: fits, ...more };
}

const berth = (level: string) => ({ berth }: Pick<Seat, "berth">) =>
  berth === undefined || berth === "SEDENTARY" ? undefined : berth.includes(level);
const deck = (level: string) => ({ deck }: Seat) => deck && deck.value === level;
/** A compartment that is UNDEFINED takes the gender of its first buyer. */
const gender = (own: string) => ({ gender }: Seat) =>
  gender && (gender.value === own || own === "MIXED" && gender.value === "NO_GENDER");

const GENDER = { rivals: ["female", "male", "mixed"] };
const BERTH = { selects: true, usualIn: ["rail"] } as const;

export const SEATS: readonly Term[] = [
  seat("lower", "нижн~, lower, bottom", berth("LOWER"), { ...BERTH, rivals: ["upper"] }),
  seat("upper", "верхн~, upper", berth("UPPER"), { ...BERTH, rivals: ["lower"] }),
  seat("side", "боков~, боковушк~, side berth|berths", berth("SIDE"), BERTH),
  seat(
    "far_from_toilet",
    "далеко|подальше|вдали от туалета, не у туалета",
    ({ berth }) => berth?.includes("NEAR_WC") ? false : undefined,
    { usualIn: ["rail"] },
  ),
  seat("lower_deck", "перв~|нижн~|1 м? этаж~|ярус~, lower deck|level", deck("LOWER_DECK"), {
    usualIn: ["rail"],
  }),
  seat("upper_deck", "втор~|верхн~|2 м? этаж~|ярус~, upper deck|level", deck("UPPER_DECK"), {
    usualIn: ["rail"],
  }),
  seat("female", "женск~, только для женщин, female|women|womens|ladies only?", gender("FEMALE"), GENDER),
  seat("male", "мужск~, male|men|mens only?", gender("MALE"), GENDER),
  seat("mixed", "смешанн~, mixed gender?", gender("MIXED"), { ...GENDER, usualIn: ["rail"] }),
];
