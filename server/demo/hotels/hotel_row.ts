import { MEALS } from "../../../fixtures/rooms.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { reviewCount, reviewSummary } from "../values/review_summary.ts";
import { seededHash, seededUuid } from "../values/seeded.ts";
import { type Hotel, hotelPage, hotelPosition, photos, PHOTOS_OF_HOTEL } from "./hotels.ts";
import { includesMeal, rateHighlights, type RoomRate } from "./room_rates.ts";
import type { Stay } from "./stay.ts";

export function hotelSearchId(geoId: number, stay: Stay): string {
  return seededHash("hotels", geoId, stay.checkIn, stay.checkOut, stay.adults, ...stay.childrenAges);
}

/** A row of `search_hotels`. As on Tutu, what a rate does not advertise is null there, never false. */
export function hotelRow(hotel: Hotel, best: RoomRate, stay: Stay, view: "compact" | "full"): JsonObject {
  const { id, rating } = hotel;
  const page = hotelPage(hotel, stay);
  return {
    hotel_id: id,
    hotel_geo_id: id,
    tutu_offer_id: seededUuid(best.hash, "offer"),
    name: hotel.name,
    stars: hotel.stars,
    rating,
    review_count: reviewCount(id, rating),
    address: `${hotel.kmFromCentre} км от центра`,
    location: { ...hotelPosition(hotel), city: null, city_geo_id: null },
    photos: photos(id, view === "full" ? PHOTOS_OF_HOTEL : 1),
    alias: hotel.alias,
    checkout_url: page,
    best_offer: {
      offerpack_hash: seededUuid(best.hash, "listing"),
      room_name: best.room.name,
      price: best.price,
      price_basis: "stay_total",
      checkout_url: page,
      room_size_sqm: best.room.sizeSqm,
      breakfast_included: includesMeal(best, "breakfast") || null,
      meal_name: best.meal === "nomeal" ? null : MEALS[best.meal].name,
      free_cancellation: best.freeCancellation || null,
      pay_at_hotel: null,
      pay_online: null,
      highlights: rateHighlights(best),
    },
    review_summary: reviewSummary("hotel", id, rating),
    checkout_ref: {
      transport: "hotels",
      hotel_geo_id: id,
      check_in: stay.checkIn,
      check_out: stay.checkOut,
      adults: stay.adults,
      ...(stay.childrenAges.length > 0 && { children_ages: stay.childrenAges }),
      hotel_alias: hotel.alias,
      search_id: hotelSearchId(hotel.city.geoId, stay),
      fallback_url: page,
    },
    photos_total: PHOTOS_OF_HOTEL,
  };
}
