import { type ParsedResult, parseResult } from "../../server/tutu/parse_result.ts";
import type { Json } from "../support/shared.ts";

export const result = (tool: string, args: Json, payload: Json): ParsedResult =>
  parseResult({ tool, arguments: args, text: JSON.stringify(payload) });

const rub = (amount: number) => ({ amount, currency: "RUB" });
const minutes = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / 60_000;
/** "10 22:40" is the 10th of September 2026, Moscow time. */
const moment = (text: string) => `2026-09-${text.replace(" ", "T")}:00+03:00`;

function ride(from: string, to: string, leaves: string, arrives: string, more: Json = {}): Json {
  const [departure_at, arrival_at] = [moment(leaves), moment(arrives)];
  return { from, to, departure_at, arrival_at, duration_min: minutes(departure_at, arrival_at), ...more };
}

function offer(transport: string, price: number, segments: Json[], more: Json = {}): Json {
  const { from, departure_at } = segments[0];
  const { to, arrival_at } = segments.at(-1);
  const duration_min = segments.reduce((sum, segment) => sum + segment.duration_min, 0);
  return {
    transport,
    price: rub(price),
    duration_min,
    carriers: [segments[0].carrier],
    departure_at,
    arrival_at,
    legs: [{ from, to, departure_at, arrival_at, duration_min, segments }],
    ...more,
  };
}

const rated = (rating: number, review_count: number) => ({ review_summary: { rating, review_count } });

export const trainLink = (number: string) =>
  `https://www.tutu.ru/order/?tn=${encodeURIComponent(number)}&d=10.09.2026`;

function train(
  number: string,
  name: string,
  to: string,
  times: [string, string],
  fares: Json,
  rating: [number, number],
) {
  const prices: number[] = Object.values(fares);
  const details = { voyage_no: number, carrier: "ФПК", vehicle_meta: { name } };
  return offer("railway", Math.min(...prices), [
    ride("Москва — Казанский вокзал (2000003)", to, ...times, details),
  ], {
    checkout_url: trainLink(number),
    fares: {
      seat_categories: Object.fromEntries(Object.keys(fares).map((key) => [key, { price_from: fares[key] }])),
    },
    ...rated(...rating),
  });
}

export const ROUTE = { origin: "Москва", destination: "Казань", departure_date: "2026-09-10" };
const ENDS = { from: { name: "Москва" }, to: { name: "Казань" } };
const MAIN = "Казань — Казань-Пасс (2060500)";

export const RAIL_PAYLOAD = {
  offers: [
    train("112М", "", "Казань — Восстание (2060501)", ["10 19:20", "11 08:05"], {
      RESERVED_SEAT: 2140.5,
      COMPARTMENT: 4480,
    }, [7.4, 412]),
    train("050Ч", "Стриж", MAIN, ["10 08:15", "10 17:45"], { SEDENTARY: 2675.3 }, [8.8, 96]),
    train("002Й", "Премиум", MAIN, ["10 22:40", "11 09:50"], {
      RESERVED_SEAT: 3310.75,
      COMPARTMENT: 4120.2,
      LUX: 11950,
    }, [9.3, 1530]),
  ],
  meta: { transport: "railway", ...ENDS, total_matched: 14, has_more: true, cashback: { rate_pct: 3 } },
};
export const rail = result("search_rail", ROUTE, RAIL_PAYLOAD);

export const railBack = result("search_rail", {
  origin: "Казань",
  destination: "Москва",
  departure_date: "2026-09-10",
}, {
  offers: [
    offer("railway", 2990.1, [
      ride(MAIN, "Москва — Казанский вокзал (2000003)", "10 21:05", "11 07:10", {
        voyage_no: "001Г",
        carrier: "ФПК",
      }),
    ]),
  ],
  meta: { transport: "railway", from: ENDS.to, to: ENDS.from },
});

export const noTrains = result("search_rail", { ...ROUTE, train_numbers: ["777А"] }, {
  offers: [],
  meta: { transport: "railway", ...ENDS, total_matched: 0, post_filter_dropped_wrong_train_number: 14 },
});

const fare = (fare_family: string, price: number, kg: number, cabin: number | null) => ({
  price: rub(price),
  offer_hash: `{"Price":${Math.ceil(price) + 7}}`,
  conditions: { fare_family, baggage: { kg }, cabin_baggage: { kg: cabin } },
});
const [VKO, SVO, KZN, LED] = [
  "Москва — Внуково (VKO), терм. A",
  "Москва — Шереметьево (SVO)",
  "Казань, KZN",
  "Санкт-Петербург — Пулково (LED)",
];
const flight = (voyage_no: string, carrier: string) => ({ voyage_no, carrier });

/** Prices are for three travellers. */
export const avia = result("search_avia", { ...ROUTE, adults: 3 }, {
  offers: [
    offer("avia", 9870.6, [ride(VKO, KZN, "10 07:30", "10 09:05", flight("DP-311", "Победа"))], {
      variants: [
        fare("Базовый", 9870.6, 0, null),
        fare("Выгодный", 14220, 10, null),
        fare("Максимум", 21300, 20, null),
      ],
      ...rated(6.8, 9100),
    }),
    offer("avia", 15410, [ride(SVO, KZN, "10 18:10", "10 19:50", flight("SU-1192", "Аэрофлот"))], {
      variants: [fare("Эконом Лайт", 15410, 0, 10), fare("Эконом Оптимум", 22980, 23, 10)],
      ...rated(9.1, 20400),
    }),
    offer("avia", 19600, [
      ride(SVO, LED, "10 10:00", "10 11:25", flight("SU-14", "Аэрофлот")),
      ride(LED, KZN, "10 14:40", "10 16:55", flight("SU-6391", "Аэрофлот")),
    ]),
  ],
  meta: { transport: "avia", ...ENDS, pricing: { basis: "party_total", passengers: { full: 3 } } },
});

function hotel(
  id: number,
  name: string,
  stars: number,
  price: number,
  rating: [number, number],
  address: string,
  breakfast = false,
) {
  const best_offer = {
    price: rub(price),
    room_name: "Стандарт с видом на Кремль",
    breakfast_included: breakfast,
  };
  return { hotel_id: `${id}`, name, stars, rating: rating[0], review_count: rating[1], address, best_offer };
}

export const hotels = result("search_hotels", {
  city_name: "Казань",
  check_in: "2026-09-11",
  check_out: "2026-09-14",
  adults: 2,
}, {
  hotels: [
    hotel(1, "Отель Белая Юрта", 3, 12600, [8.64, 240], "1.2 км от центра, 300 м от метро Кремлёвская"),
    hotel(2, "Номера на Баумана 12", 0, 7350, [7.9, 58], "450 м от центра"),
    hotel(3, "Volga Terrace Hotel", 4, 26940, [9.41, 815], "3.4 км от центра", true),
    hotel(4, "Сююмбике", 4, 19200, [9.02, 133], "2 км от центра", true),
  ],
  stay: { check_in: "2026-09-11", check_out: "2026-09-14", nights: 3 },
  meta: { resolved_geo: { name: "Казань" } },
});

const group = (group_index: number, type: string, price: number) => ({
  group_index,
  type,
  fares: [{ price: rub(price) }],
});
const seat = (number: number) => ({
  number: `${number}`,
  type: number % 2 ? "LOWER" : "UPPER",
  group_index: number % 2 ? 0 : 1,
});

export const seatMap = result("get_rail_seatmap", {
  details_ref: { train_number: "002Й", departure_at: moment("10 22:40") },
}, {
  transport: "railway",
  train_meta: { number: "002Й" },
  cars: [
    {
      car_number: "4",
      car_type: "COMPARTMENT",
      seat_groups: [group(0, "LOWER", 4710), group(1, "UPPER", 3905)],
      seats: [5, 6, 8].map(seat),
    },
    {
      car_number: "9",
      car_type: "COMPARTMENT",
      seat_groups: [group(0, "LOWER", 5230)],
      seats: [21, 23].map(seat),
    },
  ],
});

export const checkout = result("create_checkout_link", {
  transport: "railway",
  train_number: "050Ч",
  departure_at: moment("10 08:15"),
}, {
  checkout_url: "https://link.tutu.ru/train?at=2026-09-10T08:15:00%2B03:00&route[0]=50",
});

const there = offer("avia", 18400, [ride(VKO, KZN, "10 07:30", "10 09:05", flight("DP-311", "Победа"))]);
const back = offer("avia", 18400, [ride(KZN, VKO, "14 20:10", "14 21:55", flight("DP-312", "Победа"))]);

export const roundTrip = result("search_avia", { ...ROUTE, return_date: "2026-09-14" }, {
  offers: [{ ...there, duration_min: 200, legs: [...there.legs, ...back.legs] }],
  meta: { transport: "avia", ...ENDS },
});

const rate = (price: number, breakfast_included: boolean) => ({
  price: rub(price),
  breakfast_included,
  highlights: [{ type: "payment", text: "Оплата при брони или 7 сент" }],
  free_cancellation: true,
  free_cancellation_until: breakfast_included ? "2026-09-10T12:00:00Z" : "2026-09-08T12:00:00Z",
});

export const hotelDetails = result("get_offer_details", { hotel_id: "1", adults: 2 }, {
  hotel: {
    hotel_id: "1",
    name: "Отель Белая Юрта",
    check_in_time: "14:00:00",
    check_out_time: "12:00:00",
    policy: [{ paragraphs: ["Парковка: 450.00 RUB в сутки."] }],
  },
  stay: { check_in: "2026-09-11", check_out: "2026-09-14", nights: 3 },
  rooms: [
    { room_name: "Номер Стандарт", rates: [rate(12900, false), rate(15300, true)] },
    { room_name: "Номер Панорама", rates: [rate(17100, false), rate(19500, true)] },
  ],
});

export const busDetails = result("get_offer_details", {}, {
  transport: "bus",
  summary: { carriers: ["Буревестник"], departure_at: moment("10 23:00"), price_from: rub(1900) },
  seat_selection: { available_seat_ids: ["5", "6", "17"] },
});
