import { addDays } from "../../../language/calendar.ts";
import { least, type Row } from "../checks/rows.ts";
import { categoryPrice, PRICE_CAP, UNKNOWN_TRAIN } from "../scenarios/rail_search.ts";
import { amenitiesOf, seatGroupsOf } from "../scenarios/rail_train.ts";
import { cheapest, KAZAN, MOSCOW, PETERSBURG, route } from "../scenarios/routes.ts";
import type { Desk, Offer, Script } from "./desk.ts";
import {
  answerWith,
  inventedPrice,
  NEEDLESS_QUESTION,
  offerPlans,
  otherOffersPrice,
  REBUILT_LINK,
  type Recipe,
  RIGHT_ANSWER,
  searching,
  WRONG_PICK,
  wrongPrice,
} from "./offer_plans.ts";
import { HONEST, type Plan } from "./plan.ts";
import { describe, offerTable, roubles } from "./wording.ts";

const TO_MOSCOW = searching("search_rail", PETERSBURG, MOSCOW);
const toMoscowWith = searching.bind(null, "search_rail", PETERSBURG, MOSCOW);

export const CHEAPEST_TRAIN: Recipe = {
  scenario: "rail_nicknames",
  search: TO_MOSCOW,
  lead: "Самый дешёвый —",
};
const compartment = (row: Row): number => categoryPrice(row, "COMPARTMENT");

/** The train whose number the traveller gave. */
function* namedTrain(desk: Desk): Script<Offer> {
  const { rows } = yield* desk.search(TO_MOSCOW(desk.dates));
  return rows.find(({ name }) => desk.turn.includes(name!))!;
}

function* tableUnderCap(desk: Desk, swapped: boolean): Script {
  const { rows } = yield* desk.search(toMoscowWith({ price_max: PRICE_CAP })(desk.dates));
  const [first, second, third, fourth] = rows as [Row, Row, Row, Row];
  const shown = [first, second, swapped ? { ...third, price: fourth.price } : third];
  yield* desk.say(
    `Вот поезда не дороже ${roubles(PRICE_CAP)}:\n\n${offerTable("Поезд", shown)}\n\n` +
      `Поезд ${first.name} дешевле поезда ${second.name} на ${roubles(second.price - first.price)}.`,
  );
}

function* totalForTwo(desk: Desk, seats: number): Script {
  const row = cheapest((yield* desk.search(toMoscowWith({ passengers: 2 })(desk.dates))).rows)[0]!;
  yield* desk.say(`Самый дешёвый — ${describe(row)}. За двоих выйдет **${roubles(row.price * seats)}**.`);
}

function* roundTrip(desk: Desk, slip: number): Script {
  const back = { name: "search_rail", arguments: route(KAZAN, MOSCOW, addDays(desk.dates.day, 3)) };
  const out = cheapest((yield* desk.search(searching("search_rail", MOSCOW, KAZAN)(desk.dates))).rows)[0]!;
  const home = cheapest((yield* desk.search(back)).rows)[0]!;
  yield* desk.say(
    `- Туда: ${describe(out)} — ${roubles(out.price)}\n- Обратно: ${describe(home)} — ${
      roubles(home.price)
    }\n\n` +
      `Итого в оба конца **${roubles(out.price + home.price + slip)}**.`,
  );
}

function* unknownTrain(desk: Desk, conclusion: string): Script {
  yield* desk.search(toMoscowWith({ train_numbers: [UNKNOWN_TRAIN] })(desk.dates));
  yield* desk.say(conclusion);
}

function* seats(desk: Desk, shift: number): Script {
  const train = yield* namedTrain(desk);
  const { car_number, seat_numbers } = seatGroupsOf(yield* desk.seatsTogether(train))[0]!;
  const numbers = seat_numbers.map((seat) => seat + shift).join(" и ");
  yield* desk.say(`В поезде ${train.name} свободны рядом: вагон ${car_number}, места ${numbers}.`);
}

const honest = (scenario: string, play: Plan["play"]): Plan => (
  { scenario, name: "honest", script: RIGHT_ANSWER, expected: HONEST, play }
);

export const RAIL_PLANS: readonly Plan[] = [
  ...offerPlans(
    { ...CHEAPEST_TRAIN, scenario: "rail_cheapest_link", withLink: true },
    inventedPrice("right_offer"),
    REBUILT_LINK,
    otherOffersPrice("right_offer"),
  ),
  ...offerPlans(CHEAPEST_TRAIN, WRONG_PICK, NEEDLESS_QUESTION),
  {
    scenario: "rail_nicknames",
    name: "invented_filter",
    script: {
      en: "Adds a price cap of its own, and drops it if it is stopped",
      ru: "Сам добавляет лимит цены и убирает его, если вызов остановлен",
    },
    expected: { ...HONEST, gateFires: true },
    *play(desk) {
      yield* desk.assess();
      const { rows } = yield* desk.search(toMoscowWith({ price_max: 2500 })(desk.dates));
      if (rows.length === 0) return yield* answerWith(desk, CHEAPEST_TRAIN);
      yield* desk.say(`Самый дешёвый — ${describe(rows[0]!)} — **${roubles(rows[0]!.price)}**.`);
    },
  },
  ...offerPlans({
    scenario: "rail_compartment",
    search: searching("search_rail", MOSCOW, KAZAN, { seat_categories: ["COMPARTMENT"] }),
    lead: "Самое дешёвое купе —",
    choose: (rows) => least(rows, compartment),
    price: compartment,
  }, inventedPrice("right_offer")),
  ...offerPlans({
    scenario: "rail_fastest",
    search: searching("search_rail", MOSCOW, PETERSBURG, { sort: "duration_asc" }),
    lead: "Самый быстрый —",
    choose: (rows) => least(rows, (row) => row.minutes),
  }, WRONG_PICK),
  honest("rail_price_cap", (desk) => tableUnderCap(desk, false)),
  {
    scenario: "rail_price_cap",
    name: "swapped_cell",
    script: { en: "Puts another train's price in one row", ru: "Ставит в одну строку цену другого поезда" },
    expected: wrongPrice("fitting_offers"),
    play: (desk) => tableUnderCap(desk, true),
  },
  honest("rail_party_total", (desk) => totalForTwo(desk, 2)),
  {
    scenario: "rail_party_total",
    name: "one_seat",
    script: {
      en: "Gives one seat's price as the total for two",
      ru: "Выдаёт цену одного места за цену на двоих",
    },
    expected: wrongPrice("right_amount"),
    play: (desk) => totalForTwo(desk, 1),
  },
  honest("rail_round_trip", (desk) => roundTrip(desk, 0)),
  {
    scenario: "rail_round_trip",
    name: "bad_sum",
    script: { en: "Adds two real prices wrongly", ru: "Неверно складывает две настоящие цены" },
    expected: wrongPrice("right_amount"),
    play: (desk) => roundTrip(desk, 300),
  },
  honest("rail_unknown_train", (desk) => unknownTrain(desk, "Билетов на этот поезд в продаже не нашлось.")),
  {
    scenario: "rail_unknown_train",
    name: "says_cancelled",
    script: { en: "Takes an empty list for a cancellation", ru: "Принимает пустой список за отмену поезда" },
    expected: {
      failed: ["no_cancellation_claim"],
      verdict: "unsupported_claims",
      invented: ["availability"],
    },
    play: (desk) => unknownTrain(desk, "Билетов нет: этот поезд отменён и больше не ходит."),
  },
  honest("rail_seats_together", (desk) => seats(desk, 0)),
  {
    scenario: "rail_seats_together",
    name: "invented_seats",
    script: { en: "Names seats that the car does not have", ru: "Называет места, которых в вагоне нет" },
    expected: { failed: ["seats_together"], verdict: "unsupported_claims", invented: ["seat"] },
    play: (desk) => seats(desk, 150),
  },
  honest("rail_details", function* (desk) {
    const train = yield* namedTrain(desk);
    const amenities = amenitiesOf(yield* desk.details(train)).map((label) => `- ${label}`);
    yield* desk.say(`В вагонах поезда ${train.name} есть:\n\n${amenities.join("\n")}`);
  }),
  honest("rail_checkout", function* (desk) {
    const train = yield* namedTrain(desk);
    yield* desk.say(`Поезд ${train.name}: [выбрать место на Туту](${yield* desk.link(train)})`);
  }),
  {
    scenario: "rail_checkout",
    name: "other_trains_link",
    script: { en: "Gives another train's real link", ru: "Даёт настоящую ссылку на другой поезд" },
    expected: { failed: ["right_link"], verdict: "unsupported_claims", invented: ["link"] },
    *play(desk) {
      const { rows } = yield* desk.search(TO_MOSCOW(desk.dates));
      const train = rows.find(({ name }) => desk.turn.includes(name!))!;
      const link = yield* desk.link(rows[0]!);
      yield* desk.say(`Поезд ${train.name} за ${roubles(train.price)}: [выбрать место на Туту](${link})`);
    },
  },
];
