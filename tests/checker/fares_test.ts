import { testAnswers } from "./check.ts";
import { result, ROUTE } from "./sample_results.ts";

const rub = (amount: number) => ({ amount, currency: "RUB" });
const rate = (amount: number, type: string) => ({
  price: rub(amount),
  meal: { type },
  breakfast_included: type !== "nomeal",
  offerpack_hash: type,
});
const resort = result("get_offer_details", { hotel_id: "7", adults: 2 }, {
  hotel: { hotel_id: "7", name: "Тихая Бухта" },
  stay: { check_in: "2026-09-11", check_out: "2026-09-14", nights: 3 },
  rooms: [{
    room_name: "Стандарт",
    rates: [
      rate(9100, "nomeal"),
      rate(11300, "breakfast"),
      rate(14750, "halfboard"),
      rate(21900, "allinclusive"),
    ],
  }],
});

const departure_at = "2026-09-10T07:30:00+03:00";
const variant = (fare_family: string, amount: number, kg: number) => ({
  price: rub(amount),
  offer_hash: fare_family,
  conditions: { fare_family, baggage: { kg } },
});
const flights = result("search_avia", ROUTE, {
  offers: [{
    transport: "avia",
    price: rub(3290),
    departure_at,
    legs: [{ departure_at, segments: [{ voyage_no: "DP-311", carrier: "Победа", departure_at }] }],
    variants: [variant("Базовый", 3290, 0), variant("Выгодный", 4740, 10)],
  }],
});

const link = (hash: string) => `https://link.tutu.ru/buy?fare=${encodeURIComponent(hash)}`;
const [BASIC, WITH_BAG, ROOM_ONLY, HALF_BOARD] = ["Базовый", "Выгодный", "nomeal", "halfboard"].map(link);
const flightLink = (offer_hash: string) =>
  result("create_checkout_link", { transport: "avia", departure_at, offer_hash }, {
    checkout_url: link(offer_hash),
  });
const roomLink = (offer_pack_hash: string) =>
  result("create_checkout_link", { hotel_geo_id: "7", offer_pack_hash }, {
    checkout_url: link(offer_pack_hash),
  });

testAnswers([resort, roomLink("nomeal"), roomLink("halfboard")], {
  "a meal plan narrows a rate":
    "«Тихая Бухта»: полупансион — {14 750 ₽¦11 300 ₽}, всё включено — {21 900 ₽¦14 750 ₽}, без питания — 9 100 ₽.",
  "a meal plan may be spelt out": "«Тихая Бухта» с завтраком и ужином стоит {14 750 ₽¦11 300 ₽}.",
  "a meal plan that is not on sale has no price":
    "«Тихая Бухта»: {all inclusive, 21 900 ₽¦full board 21 900 ₽}.",
  "a link is for the rate described":
    `«Тихая Бухта», полупансион за 14 750 ₽.\n\n[Оплатить]({${HALF_BOARD}¦${ROOM_ONLY}})`,
});

testAnswers([flights, flightLink("Базовый"), flightLink("Выгодный")], {
  "a link is for the fare whose price is given":
    `DP-311 с багажом стоит 4 740 ₽. Оформить: {${WITH_BAG}¦${BASIC}}`,
  "a link is for the fare that it is named after":
    `DP-311:\n- [Базовый]({${BASIC}¦${WITH_BAG}})\n- [Выгодный]({${WITH_BAG}¦${BASIC}})`,
  "a link after several fares may be for any":
    `DP-311: 3 290 ₽ без багажа.\nС багажом — {4 740 ₽¦4 470 ₽}.\n${BASIC}`,
  "a link may leave the fare to the traveller":
    `DP-311 с багажом — {4 740 ₽¦3 290 ₽}. Выберите тариф на странице: ${BASIC}`,
});
