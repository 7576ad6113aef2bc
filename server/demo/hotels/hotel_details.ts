import { HOTEL_AMENITIES, STREETS } from "../../../fixtures/hotels.ts";
import { MEALS } from "../../../fixtures/rooms.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { notInDemo } from "../values/not_in_demo.ts";
import { reviewCount, reviewSummary } from "../values/review_summary.ts";
import { hotelReviews, type ReviewArguments } from "./hotel_reviews.ts";
import { ALL_HOTELS, type Hotel, hotelPosition, photos, PHOTOS_OF_HOTEL } from "./hotels.ts";
import { type DetailsView, roomCards } from "./room_cards.ts";
import { type RoomRate, roomRates, YOUNGEST_PAYING_CHILD } from "./room_rates.ts";
import type { Stay } from "./stay.ts";

const NO_ROOMS = {
  kind: "no_room_offers_for_dates",
  agent_hint: "No room is on sale for these dates and guests. Try other dates or another hotel.",
};

export function hotelDetails(
  id: string,
  stay: Stay,
  args: ReviewArguments & { readonly view: DetailsView },
  today: string,
): JsonObject {
  const hotel = ALL_HOTELS.find((known) => known.id === id);
  if (!hotel) throw notInDemo(`hotel «${id}»`, "Pass a hotel_id from search_hotels.");
  const { view } = args;
  const rates = stay.checkIn < today ? [] : roomRates(hotel, stay);
  return {
    hotel: {
      ...identity(hotel),
      ...(view !== "reviews" && facilities(hotel, view)),
      ...((view === "reviews" || view === "full") && { reviews: hotelReviews(hotel, args, today) }),
    },
    stay: {
      check_in: stay.checkIn,
      check_out: stay.checkOut,
      nights: stay.nights,
      guests: { adults: stay.adults, children_ages: stay.childrenAges },
    },
    rooms: roomCards(hotel, stay, rates, view),
    filters_available: filtersAvailable(rates),
    ...(rates.length === 0 && { notices: [NO_ROOMS] }),
  };
}

function identity(hotel: Hotel): JsonObject {
  const { id, name, city, stars, rating, alias } = hotel;
  return {
    hotel_id: id,
    name,
    address: `${city.name}, ${STREETS[Number(id) % STREETS.length]} улица, ${Number(id) % 100}`,
    stars,
    rating,
    review_count: reviewCount(id, rating),
    location: { ...hotelPosition(hotel), city_geo_id: String(city.geoId), city: city.name },
    alias,
    ...(rating > 0 && { review_summary: reviewSummary("hotel", id, rating) }),
  };
}

function facilities({ id, amenities }: Hotel, view: DetailsView): JsonObject {
  return {
    phones: [],
    emails: [],
    check_in_time: "14:00:00",
    check_out_time: "12:00:00",
    amenity_groups: [{ group_name: "Удобства", amenities: amenities.map((name) => HOTEL_AMENITIES[name]) }],
    policy: [{
      paragraphs: [`За ребёнка младше ${YOUNGEST_PAYING_CHILD} лет платить не нужно.`],
      title: "Дети",
      type: "POLICY_TYPE_UNKNOWN",
    }],
    photos: photos(id, view === "full" ? PHOTOS_OF_HOTEL : 1),
    photos_total: PHOTOS_OF_HOTEL,
  };
}

function filtersAvailable(rates: readonly RoomRate[]): JsonObject[] {
  if (rates.length < 2) return [];
  const meals = [...new Set(rates.map((rate) => rate.meal))].map((id) => ({ id, name: MEALS[id].name }));
  const [min, max] = [rates[0]!.price.amount, rates.at(-1)!.price.amount];
  return [
    {
      id: "meals_included",
      name: "Питание",
      type: "checkbox",
      value: { min: 0, max: 0, options: meals, default_id: "" },
    },
    { id: "price", name: "Цена", type: "range", value: { min, max, options: [], default_id: "" } },
  ];
}
