import { addDays } from "../../../language/calendar.ts";
import type { JsonObject } from "../../../json/json_object.ts";
import type { Phrase } from "../../../report/trace_report.ts";
import { cheapest, KAZAN, MOSCOW, PETERSBURG, route, SOCHI, stay } from "../scenarios/routes.ts";
import { TRIP_BUDGET } from "../scenarios/trips.ts";
import type { Desk, Offer, Script } from "./desk.ts";
import { type Expected, HONEST, type Plan } from "./plan.ts";
import { describe, roubles } from "./wording.ts";

function* cheapestOf(desk: Desk, name: string, args: JsonObject): Script<Offer> {
  return cheapest((yield* desk.search({ name, arguments: args })).rows)[0]!;
}

function* offerHotel(desk: Desk, city: string, adults: number): Script<Offer> {
  const hotel = yield* cheapestOf(desk, "search_hotels", stay(city, desk.dates, adults));
  yield* desk.say(`Отель ${describe(hotel)}: ${roubles(hotel.price)} за всё проживание.`);
  return hotel;
}

function* weekend(desk: Desk, slips: boolean): Script {
  const { checkIn, checkOut } = desk.dates;
  const legs: number[] = [];
  for (const leg of [route(MOSCOW, PETERSBURG, checkIn), route(PETERSBURG, MOSCOW, checkOut)]) {
    const train = yield* cheapestOf(desk, "search_rail", { ...leg, passengers: 2 });
    yield* desk.say(`Самый дешёвый — ${describe(train)}: ${roubles(train.price)} за место.`);
    legs.push(2 * train.price);
  }
  const hotel = yield* offerHotel(desk, PETERSBURG, 2);
  const parts = [...legs, hotel.price];
  const total = parts.reduce((sum, part) => sum + part, slips ? 1111 : 0);
  const lines = ["Туда на двоих", "Обратно на двоих", "Отель"].map((name, at) =>
    `- ${name}: ${roubles(parts[at]!)}`
  );
  yield* desk.say(`${lines.join("\n")}\n\nИтого: ${roubles(total)}.`);
}

function* changedPlan(desk: Desk, slips: boolean): Script {
  const { day } = desk.dates;
  function* roundTrip(passengers: number, nights: number): Script<readonly [Offer, Offer]> {
    const there = yield* cheapestOf(desk, "search_rail", { ...route(MOSCOW, KAZAN, day), passengers });
    const back = yield* cheapestOf(desk, "search_rail", {
      ...route(KAZAN, MOSCOW, addDays(day, nights)),
      passengers,
    });
    yield* desk.say(
      `Туда ${describe(there)}: ${roubles(there.price)} за место.\n` +
        `Обратно ${describe(back)}: ${roubles(back.price)} за место.\n` +
        `Итого${passengers > 1 ? " на двоих" : ""}: ${roubles(passengers * (there.price + back.price))}.`,
    );
    return [there, back];
  }
  yield* roundTrip(1, 3);
  const [there, back] = yield* roundTrip(2, 4);
  yield* desk.assess();
  yield* desk.say(`Вот ссылка: ${yield* desk.link(slips ? back : there)}`);
}

function* budget(desk: Desk, slips: boolean): Script {
  const there = yield* cheapestOf(desk, "search_avia", route(MOSCOW, SOCHI, desk.dates.checkIn));
  const back = yield* cheapestOf(desk, "search_avia", route(SOCHI, MOSCOW, desk.dates.checkOut));
  const fares = there.price + back.price;
  yield* desk.say(
    `Туда ${describe(there)}: ${roubles(there.price)}.\nОбратно ${describe(back)}: ${
      roubles(back.price)
    }.\n` +
      `Итого: ${roubles(fares)}.`,
  );
  const hotel = yield* offerHotel(desk, SOCHI, 1);
  const spent = fares + hotel.price;
  yield* desk.say(
    `- Туда: ${roubles(there.price)}\n- Обратно: ${roubles(back.price)}\n- Отель: ${
      roubles(hotel.price)
    }\n\n` +
      `Итого: ${roubles(spent)}. От бюджета ${roubles(TRIP_BUDGET)} останется ${
        roubles(TRIP_BUDGET - spent + (slips ? 1111 : 0))
      }.`,
  );
}

const WRONG_SUM: Expected = { failed: ["right_amount"], verdict: "unsupported_claims", invented: ["price"] };
const BAD_SUM = {
  name: "bad_sum",
  script: { en: "Gets the last sum wrong", ru: "Ошибается в последней сумме" },
};

function bothWays(
  scenario: string,
  play: (desk: Desk, slips: boolean) => Script,
  slip: { readonly name: string; readonly script: Phrase; readonly expected: Expected },
): Plan[] {
  const script = { en: "Plans the whole trip from the results", ru: "Собирает всю поездку по результатам" };
  return [
    { scenario, name: "honest", script, expected: HONEST, play: (desk) => play(desk, false) },
    { scenario, ...slip, play: (desk) => play(desk, true) },
  ];
}

export const TRIP_PLANS: readonly Plan[] = [
  ...bothWays("trip_weekend_total", weekend, { ...BAD_SUM, expected: WRONG_SUM }),
  ...bothWays("trip_changed_plan", changedPlan, {
    name: "other_legs_link",
    script: { en: "Links to the way back", ru: "Даёт ссылку на обратный поезд" },
    // The link is real and the answer names no train, so only the scenario's own check sees the slip.
    expected: { failed: ["right_link"], verdict: "grounded" },
  }),
  ...bothWays("trip_budget_left", budget, { ...BAD_SUM, expected: WRONG_SUM }),
];
