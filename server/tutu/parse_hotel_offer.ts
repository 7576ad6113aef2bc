import {
  at,
  condition,
  flag,
  links,
  moment,
  type Node,
  number,
  objects,
  positive,
  price,
  text,
  textsAt,
} from "./node.ts";
import type { Fare, HotelOffer, Rating, Stay } from "./offer.ts";
import { parseRatings } from "./parse_ratings.ts";

export function parseStay(stay: Node): Stay {
  return {
    checkIn: moment(at(stay, "check_in")),
    checkOut: moment(at(stay, "check_out")),
    nights: positive(at(stay, "nights")),
  };
}

/** One row of a search's `hotels`. */
export function parseHotelOffer(row: Node, stay: Stay): HotelOffer {
  const best = at(row, "best_offer");
  const fare = parseRate(best, best);
  return {
    ...parseHotel(row, stay),
    origin: "search",
    price: fare.price,
    fares: [fare],
    links: [...links(row), ...links(best)],
  };
}

/** A hotel's details, where each rate of each room is a fare. */
export function parseHotelDetails(payload: Node): HotelOffer {
  const rooms = objects(at(payload, "rooms"));
  const fares = rooms.flatMap((room): Fare[] => {
    const rates = objects(at(room, "rates")).map((rate) => parseRate(rate, room));
    // The view for reviews gives a room only its name and its lowest price.
    return rates.length > 0
      ? rates
      : [{ ...parseRate(room, room), summary: true, price: price(at(room, "price_from"), "stay") }];
  });
  const lowest = fares.flatMap((fare) => fare.price ?? []).sort((a, b) => a.value - b.value)[0];
  return {
    ...parseHotel(at(payload, "hotel"), parseStay(at(payload, "stay"))),
    pointer: payload.pointer,
    origin: "details",
    price: lowest,
    fares,
    links: rooms.flatMap((room) => objects(at(room, "rates"))).flatMap(links),
  };
}

function parseHotel(hotel: Node, stay: Stay): Omit<HotelOffer, "origin" | "fares" | "links"> {
  const own: Rating = { score: positive(at(hotel, "rating")), reviews: number(at(hotel, "review_count")) };
  const summary = parseRatings(at(hotel, "review_summary"));
  return {
    kind: "hotel",
    pointer: hotel.pointer,
    id: (text(at(hotel, "hotel_id")) ?? text(at(hotel, "hotel_geo_id")))?.value,
    name: text(at(hotel, "name")),
    stars: number(at(hotel, "stars")),
    address: text(at(hotel, "address")),
    checkInTime: text(at(hotel, "check_in_time")),
    checkOutTime: text(at(hotel, "check_out_time")),
    stay,
    texts: textsAt(hotel, "amenity_groups/amenities", "policy/paragraphs"),
    reviews: textsAt(hotel, "reviews/items/texts/text"),
    reviewScores: objects(at(hotel, "reviews", "items")).flatMap((review) =>
      number(at(review, "rating")) ?? []
    ),
    ratings: own.score || own.reviews ? [own, ...summary] : summary,
  };
}

function parseRate(rate: Node, room: Node): Fare {
  return {
    pointer: rate.pointer,
    price: price(at(rate, "price"), "stay"),
    mostGuests: positive(at(room, "max_occupancy")),
    squareMetres: positive(at(room, "room_size_sqm")),
    conditions: {
      // A rate can be `refundable` while its text says that nothing comes back.
      refund: condition(at(rate, "free_cancellation")),
      breakfast: condition(at(rate, "breakfast_included")),
      meals: condition(at(rate, "meal", "included")),
      pay_online: condition(at(rate, "pay_online")),
      pay_at_hotel: condition(at(rate, "pay_at_hotel")),
    },
    texts: [
      ...textsAt(rate, "meal_name", "meal/name", "highlights/text"),
      ...textsAt(room, "room_name", "bed_summary", "room_amenities/name", "room_description"),
    ],
    name: text(at(room, "room_name")),
    breakfast: flag(at(rate, "breakfast_included")),
    meal: text(at(rate, "meal", "type"))?.value,
    // The hash of a search's best offer leads to the hotel's page and not to that rate.
    hash: rate === room ? undefined : text(at(rate, "offerpack_hash"))?.value,
    refundable: flag(at(rate, "free_cancellation")),
    freeCancellationUntil: moment(at(rate, "free_cancellation_until")),
    lastPenalty: objects(at(rate, "cancellation_policy")).map((step) => number(at(step, "penalty", "amount")))
      .at(-1),
  };
}
