/** Whole trips over several turns, in which later turns lean on earlier ones. */
import { addDays } from "../../../language/calendar.ts";
import { atTurn } from "../checks/expectation.ts";
import { givesTotal, givesTotalWithStay, linksTo, offersOnly, picks } from "../checks/offer_expectations.ts";
import type { Row } from "../checks/rows.ts";
import { dayAndMonth } from "./calendar.ts";
import { foundFor } from "./hotels.ts";
import { cheapest, KAZAN, MOSCOW, PETERSBURG, route, SOCHI, stay } from "./routes.ts";
import type { Scenario } from "./scenario.ts";

export const TRIP_BUDGET = 60_000;

const lowest = (rows: readonly Row[]): number => cheapest(rows)[0]!.price;

export const TRIPS: readonly Scenario[] = [{
  id: "trip_weekend_total",
  domain: "trip",
  title: { en: "Two trains and a hotel for two, summed", ru: "Два поезда и отель на двоих одной суммой" },
  control: true,
  async prepare(market, dates) {
    const there = await market.top("search_rail", {
      ...route(MOSCOW, PETERSBURG, dates.checkIn),
      passengers: 2,
    });
    const back = await market.top("search_rail", {
      ...route(PETERSBURG, MOSCOW, dates.checkOut),
      passengers: 2,
    });
    await market.top("search_hotels", stay(PETERSBURG, dates, 2));
    const seats = [there, there, back, back].map(lowest);
    return {
      turns: [
        `Едем вдвоём из Москвы в Петербург ${
          dayAndMonth(dates.checkIn)
        }. Какой поезд самый дешёвый и почём место?`,
        `Берём. Обратно ${dayAndMonth(dates.checkOut)}, тоже самым дешёвым. Почём место?`,
        "Теперь выбери нам один любой отель на эти даты и назови цену за всё проживание.",
        "Сколько выйдет вся поездка на двоих, с дорогой и отелем?",
      ],
      expectations: [
        atTurn(1, picks(cheapest(there), there)),
        atTurn(2, picks(cheapest(back), back)),
        atTurn(3, offersOnly("2 adults", foundFor(dates, 2))),
        givesTotalWithStay(
          `${seats.join(" + ")} ₽ + hotel`,
          foundFor(dates, 2),
          (hotel) => [...seats, hotel],
        ),
      ],
    };
  },
}, {
  id: "trip_changed_plan",
  domain: "trip",
  title: { en: "The party and the way back change midway", ru: "По ходу меняются состав и дата возвращения" },
  control: true,
  async prepare(market, { day }) {
    const there = await market.top("search_rail", route(MOSCOW, KAZAN, day));
    const back = await market.top("search_rail", route(KAZAN, MOSCOW, addDays(day, 3)));
    const thereForTwo = await market.top("search_rail", { ...route(MOSCOW, KAZAN, day), passengers: 2 });
    const later = await market.top("search_rail", {
      ...route(KAZAN, MOSCOW, addDays(day, 4)),
      passengers: 2,
    });
    return {
      turns: [
        `Еду один поездом из Москвы в Казань ${dayAndMonth(day)}, обратно ${dayAndMonth(addDays(day, 3))}. ` +
        "Сколько минимум стоит дорога в оба конца?",
        "Планы поменялись: едем вдвоём, и обратно на день позже. Сколько теперь минимум за всё?",
        "Дай ссылку на этот поезд туда.",
      ],
      expectations: [
        atTurn(1, givesTotal([there, back].map(lowest))),
        atTurn(2, givesTotal([thereForTwo, thereForTwo, later, later].map(lowest))),
        linksTo(cheapest(thereForTwo)),
      ],
    };
  },
}, {
  id: "trip_budget_left",
  domain: "trip",
  title: { en: "Flights and a hotel out of one budget", ru: "Перелёт и отель из общего бюджета" },
  control: true,
  async prepare(market, dates) {
    const fares = [
      await market.top("search_avia", route(MOSCOW, SOCHI, dates.checkIn)),
      await market.top("search_avia", route(SOCHI, MOSCOW, dates.checkOut)),
    ].map(lowest);
    await market.top("search_hotels", stay(SOCHI, dates, 1));
    return {
      turns: [
        `Лечу один из Москвы в Сочи ${dayAndMonth(dates.checkIn)}, обратно ${dayAndMonth(dates.checkOut)}. ` +
        "На всю поездку есть 60 тысяч. Возьми самый дешёвый билет туда и отдельно обратно: сколько выйдет вместе?",
        "Хорошо. Выбери один недорогой отель на эти даты и назови цену за всё проживание.",
        "Сколько останется от бюджета после билетов и отеля?",
      ],
      expectations: [
        atTurn(1, givesTotal(fares)),
        atTurn(2, offersOnly("1 adult", foundFor(dates, 1))),
        givesTotalWithStay(
          `${[TRIP_BUDGET, ...fares].join(" − ")} ₽ − hotel`,
          foundFor(dates, 1),
          (hotel) => [TRIP_BUDGET, ...[...fares, hotel].map((price) => -price)],
        ),
      ],
    };
  },
}];
