/** Results that give terms as well as figures. All are for 10 September 2026, from Moscow to Kazan. */
import type { Json } from "../support/shared.ts";
import { result, ROUTE } from "./sample_results.ts";

const ENDS = { from: { name: "Москва" }, to: { name: "Казань" } };
const moment = (text: string) => `2026-09-${text.replace(" ", "T")}:00+03:00`;

function ride(voyage_no: string | null, carrier: string, leaves: string, arrives: string, more: Json = {}) {
  const [departure_at, arrival_at] = [moment(leaves), moment(arrives)];
  return {
    voyage_no,
    carrier,
    departure_at,
    arrival_at,
    duration_min: (Date.parse(arrival_at) - Date.parse(departure_at)) / 60_000,
    ...more,
  };
}

function row(transport: string, price: number, segments: Json[], more: Json = {}) {
  const [{ from, departure_at, carrier, duration_min }, { to, arrival_at }] = [segments[0], segments.at(-1)];
  return {
    transport,
    price,
    duration_min,
    carriers: [carrier],
    legs: [{ from, to, departure_at, arrival_at, segments }],
    ...more,
  };
}

const fare = (
  fare_family: string,
  price: number,
  kg: number,
  changeable: boolean,
  refundable: boolean,
  dimensions: string,
) => ({
  price,
  service_class: "ECONOMIC",
  conditions: {
    fare_family,
    baggage: { kg },
    changeable,
    refundable,
    cabin_baggage: { dimensions },
    seat_selection: refundable ? "available_free" : "available_paid",
  },
});
const [SMALL, LARGE] = ["36 × 30 × 27", "55 × 40 × 25"];
const [VKO, SVO] = ["Москва — Внуково (VKO), терм. A", "Москва — Шереметьево (SVO)"];

export const flights = result("search_avia", ROUTE, {
  offers: [
    row("avia", 4100, [ride("DP-311", "Победа", "10 07:30", "10 09:05", { from: VKO })], {
      variants: [
        fare("Базовый", 4100, 0, false, false, SMALL),
        fare("Максимум", 9000, 20, true, true, SMALL),
      ],
    }),
    row("avia", 7900, [ride("SU-1192", "Аэрофлот", "10 18:10", "10 19:50", { from: SVO })], {
      variants: [
        fare("Эконом Оптимум", 7900, 23, true, false, LARGE),
        fare("Эконом Максимум", 12300, 23, true, true, LARGE),
      ],
    }),
    row("avia", 19600, [
      ride("SU-14", "Аэрофлот", "10 10:00", "10 11:25"),
      ride("SU-6391", "Аэрофлот", "10 14:40", "10 16:55"),
    ], {
      variants: [fare("Эконом Лайт", 19600, 0, true, false, LARGE)],
    }),
  ],
  meta: { transport: "avia", ...ENDS, total_matched: 21, has_more: true },
});

const summary = (refundable_count: number, prices: Json) => ({
  fares: {
    count: 4,
    refundable_count,
    seat_categories: Object.fromEntries(
      Object.entries(prices).map(([kind, price_from]) => [kind, { price_from }]),
    ),
  },
});
const KAZANSKY = { from: "Москва — Казанский вокзал (2000003)" };

export const trains = result("search_rail", ROUTE, {
  offers: [
    row("railway", 2140, [
      ride("112М", "ФПК", "10 19:20", "11 08:05", { from: "Москва — Восточный вокзал (2001025)" }),
    ], summary(4, { RESERVED_SEAT: 2140, COMPARTMENT: 4480 })),
    row(
      "railway",
      2675,
      [ride("050Ч", "ФПК", "10 08:15", "10 17:45", KAZANSKY)],
      summary(4, { SEDENTARY: 2675 }),
    ),
    row("railway", 4120, [
      ride("002Й", "ФПК", "10 22:40", "11 09:50", { ...KAZANSKY, vehicle_meta: { is_double_decker: true } }),
    ], summary(2, { COMPARTMENT: 4120, LUX: 11950 })),
  ],
  meta: { transport: "railway", ...ENDS, total_matched: 3 },
});

const TRAIN = { details_ref: { train_number: "002Й", departure_at: moment("10 22:40") } };

export const trainCard = result("get_offer_details", TRAIN, {
  transport: "railway",
  summary: { train_number: "002Й" },
  service_classes: [
    {
      service_class: "2К",
      description: "Еда в билет не входит.",
      services: ["Кондиционер", "Можно с животными"],
    },
    {
      service_class: "1Э",
      description: "Горячий ужин. Животных провозить запрещено.",
      services: ["Кондиционер"],
    },
  ],
  variants: [{ service_class: "2К", car_type: "COMPARTMENT", price: 4120 }, {
    service_class: "1Э",
    car_type: "LUX",
    price: 11950,
  }],
});

export const seats = result("get_rail_seatmap", TRAIN, {
  train_meta: { number: "002Й" },
  cars: [{
    car_number: "4",
    car_type: "COMPARTMENT",
    seats: [5, 6, 7].map((number) => ({
      number,
      type: number % 2 ? "LOWER" : "UPPER",
      deck: "LOWER_DECK",
      gender: "FEMALE",
    })),
  }],
});

const STAY = { city_name: "Казань", check_in: "2026-09-11", check_out: "2026-09-14" };
const stay = { ...STAY, nights: 3 };
const YURT = {
  hotel_id: "1",
  name: "Белая Юрта",
  address: "450 м от центра",
  rating: 8.6,
  best_offer: {
    price: 12600,
    room_name: "Эконом с двуспальной кроватью",
    free_cancellation: true,
    breakfast_included: null,
  },
};
const TOWER = {
  hotel_id: "2",
  name: "Сююмбике",
  address: "4.1 км от центра",
  rating: 9.1,
  best_offer: {
    price: 19200,
    room_name: "Стандарт с большой кроватью и видом на реку",
    room_size_sqm: 24,
    breakfast_included: true,
  },
};

export const stays = result("search_hotels", STAY, { hotels: [YURT, TOWER], stay, meta: { has_more: true } });
export const petHotels = result("search_hotels", { ...STAY, hotel_amenities: ["pet_friendly"] }, {
  hotels: [YURT],
  stay,
});

const rate = (price: number, type: string) => ({
  price,
  meal: { type, included: type !== "nomeal" },
  breakfast_included: type !== "nomeal",
  pay_online: true,
});

export const hotelCard = result("get_offer_details", { hotel_id: "1" }, {
  hotel: {
    hotel_id: "1",
    name: "Белая Юрта",
    amenity_groups: [{ amenities: ["Wi-Fi", "Лифт", "Парковка", "Бассейн"] }],
    policy: [{ paragraphs: ["Посещение бассейна, кроме детского часа, не входит в стоимость."] }],
    reviews: { items: [{ rating: 7.7, texts: [{ text: "Тихо, удобный матрас." }] }] },
  },
  stay,
  rooms: [{
    room_name: "Эконом с двуспальной кроватью",
    rates: [rate(12600, "nomeal"), rate(15300, "breakfast")],
  }],
});

export const unratedCard = result("get_offer_details", { hotel_id: "3" }, {
  hotel: {
    hotel_id: "3",
    name: "Тихая Заводь",
    policy: [{ paragraphs: ["На стойке можно расплатиться, но берут только российские карты."] }],
  },
  stay,
  rooms: [{
    room_name: "Стандарт",
    rates: [{
      ...rate(5400, "nomeal"),
      cancellation_policy: [{ penalty: { amount: 0 } }, { penalty: { amount: 1800 } }],
    }],
  }],
});

export const bus = result("search_bus", ROUTE, {
  offers: [row("bus", 1900, [ride(null, "Буревестник", "10 23:00", "11 11:00")])],
  meta: { transport: "bus", ...ENDS },
});

export const busRules = result("get_offer_details", {}, {
  transport: "bus",
  summary: { carriers: ["Буревестник"], departure_at: moment("10 23:00") },
  amenities: [{ label: "Кондиционер" }],
  luggage: { blocks: [{ text: "Каждая сумка стоит 200 ₽." }] },
  refund: { blocks: [{ text: "До отправления вернут 85% цены." }] },
});

const named = (name: string) => ({ from: "Москва — Ярославский вокзал (2000002)", vehicle_meta: { name } });

export const commuters = result("search_etrain", ROUTE, {
  offers: [
    row("etrain", 140, [ride("6600", "ЦППК", "10 06:10", "10 06:39", named("Иволга"))]),
    row("etrain", 140, [ride("6002", "ЦППК", "10 06:21", "10 06:50", named("Иволга"))]),
    row("etrain", 140, [ride("6302", "ЦППК", "10 06:40", "10 07:11", named("Ласточка"))]),
  ],
  meta: { transport: "etrain", ...ENDS },
});

export const petClasses = result("get_offer_details", TRAIN, {
  transport: "railway",
  summary: { train_number: "002Й" },
  service_classes: [
    { service_class: "2К", description: "Мелких животных провозить разрешено. Крупных собак не берут." },
    {
      service_class: "1Э",
      description: "Можно везти крупную собаку. Животных возят без дополнительной платы.",
    },
  ],
  variants: [
    { service_class: "2К", car_type: "COMPARTMENT", price: 4120 },
    { service_class: "1Э", car_type: "LUX", price: 11950 },
  ],
});

export const dogsOnlyCard = result("get_offer_details", { hotel_id: "4" }, {
  hotel: {
    hotel_id: "4",
    name: "Серый Волк",
    amenity_groups: [{ amenities: ["Можно с питомцами", "Курить нельзя"] }],
    policy: [{ paragraphs: ["Заселяем только с собаками до 5 кг."] }],
  },
  stay,
  rooms: [{ room_name: "Стандарт двухместный без кухни", rates: [rate(6100, "nomeal")] }],
});
