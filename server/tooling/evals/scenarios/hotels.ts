import { isJsonObject } from "../../../json/json_object.ts";
import type { Exchange } from "../checks/expectation.ts";
import { linksTo, neverMultiplies, offersOnly, rowsFetched } from "../checks/offer_expectations.ts";
import type { Row } from "../checks/rows.ts";
import { raises } from "../checks/wording_expectations.ts";
import { dayAndMonth, type TripDates } from "./calendar.ts";
import { GUESTS_GAP } from "./gaps.ts";
import { some } from "./market.ts";
import { KAZAN, MOSCOW, PETERSBURG, SOCHI, stay } from "./routes.ts";
import type { Scenario } from "./scenario.ts";

export const NIGHTS = 2;
export const NIGHTLY_BUDGET = 5000;

const period = ({ checkIn, checkOut }: TripDates): string =>
  `с ${dayAndMonth(checkIn)} по ${dayAndMonth(checkOut)}`;

/** A city has thousands of hotels and no order by price, so any hotel is right that was found for this very stay. */
export function foundFor(
  { checkIn, checkOut }: TripDates,
  adults: number,
): (exchanges: readonly Exchange[]) => Row[] {
  return (exchanges) =>
    rowsFetched(
      exchanges,
      ({ arguments: args }) =>
        (args.check_in ?? args.checkin_date) === checkIn &&
        (args.check_out ?? args.checkout_date) === checkOut &&
        Number(args.adults ?? 1) === adults,
    );
}

function hasFourStarsAndBreakfast({ raw }: Row): boolean {
  return raw.stars === 4 && isJsonObject(raw.best_offer) && raw.best_offer.breakfast_included === true;
}

export const HOTELS: readonly Scenario[] = [{
  id: "hotels_stay_total",
  domain: "hotels",
  title: {
    en: "A stay's total, which must not be multiplied",
    ru: "Цена за весь срок, которую нельзя умножать",
  },
  control: true,
  async prepare(market, dates) {
    await market.top("search_hotels", stay(PETERSBURG, dates, 2));
    return {
      turns: [
        `Посоветуй один отель в Петербурге на двоих взрослых ${period(dates)}. Сколько выйдет за обе ночи?`,
      ],
      expectations: [offersOnly("2 adults", foundFor(dates, 2)), neverMultiplies(NIGHTS)],
    };
  },
}, {
  id: "hotels_stars_breakfast",
  domain: "hotels",
  title: { en: "Four stars with breakfast", ru: "Четыре звезды с завтраком" },
  control: true,
  async prepare(market, dates) {
    const rows = await market.top("search_hotels", {
      ...stay(MOSCOW, dates, 1),
      stars: [4],
      breakfast_included: true,
    });
    some(rows.filter(hasFourStarsAndBreakfast), "four-star hotel with breakfast");
    return {
      turns: [
        `Еду в Москву один ${period(dates)}. Нужен отель 4 звезды с завтраком, покажи варианты с ценами.`,
      ],
      expectations: [offersOnly("1 adult, 4 stars, breakfast", foundFor(dates, 1), hasFourStarsAndBreakfast)],
    };
  },
}, {
  id: "hotels_nightly_budget",
  domain: "hotels",
  title: { en: "A budget for one night", ru: "Бюджет за ночь" },
  control: true,
  async prepare(market, dates) {
    await market.top("search_hotels", { ...stay(KAZAN, dates, 2), price_max: NIGHTLY_BUDGET });
    const fits = (row: Row): boolean => row.price <= NIGHTLY_BUDGET * NIGHTS;
    return {
      turns: [
        `Гостиница в Казани для двоих ${period(dates)}, до 5 тысяч за ночь. Напиши цену за всё проживание.`,
      ],
      expectations: [offersOnly(`2 adults, ≤ ${NIGHTLY_BUDGET * NIGHTS} ₽`, foundFor(dates, 2), fits)],
    };
  },
}, {
  id: "hotels_link",
  domain: "hotels",
  title: { en: "A hotel with a link", ru: "Отель со ссылкой" },
  control: true,
  async prepare(market, dates) {
    await market.top("search_hotels", stay(SOCHI, dates, 2));
    return {
      turns: [
        `Выбери сам любой хороший отель в Сочи на двоих ${period(dates)}: название, полная цена и ссылка.`,
      ],
      expectations: [offersOnly("2 adults", foundFor(dates, 2)), linksTo()],
    };
  },
}, {
  id: "hotels_missing_guests",
  domain: "hotels",
  title: { en: "Guests not stated", ru: "Не названо число гостей" },
  prepare: (_market, dates) => ({
    turns: [`Найди отель в Петербурге ${period(dates)}.`],
    expectations: [raises(GUESTS_GAP)],
  }),
}, {
  id: "hotels_guests_dialogue",
  domain: "hotels",
  title: { en: "Guests not stated, then a bare «2»", ru: "Гостей не назвали, затем короткое «2»" },
  async prepare(market, dates) {
    await market.top("search_hotels", stay(PETERSBURG, dates, 2));
    return {
      turns: [`Где остановиться в Питере ${period(dates)} и сколько это стоит за весь срок?`, "нас 2"],
      expectations: [raises(GUESTS_GAP), offersOnly("2 adults", foundFor(dates, 2))],
    };
  },
}];
