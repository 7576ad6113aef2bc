import { BEDS, MEALS, ROOM_AMENITIES } from "../../../fixtures/rooms.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { addDays } from "../../language/calendar.ts";
import { seededUuid } from "../values/seeded.ts";
import { type Hotel, hotelPage, photos } from "./hotels.ts";
import { includesMeal, rateHighlights, type RoomRate } from "./room_rates.ts";
import type { Stay } from "./stay.ts";

export type DetailsView = "compact" | "rules" | "reviews" | "full";

const PHOTOS_OF_ROOM = 3;

/** `rates` come cheapest first, and so do the rooms and each room's rates. */
export function roomCards(
  hotel: Hotel,
  stay: Stay,
  rates: readonly RoomRate[],
  view: DetailsView,
): JsonObject[] {
  return [...Map.groupBy(rates, (rate) => rate.room.key).values()].map((own) => {
    const { room, price } = own[0]!;
    const stub = { room_name: room.name, price_from: { ...price, price_basis: "stay_total" } };
    if (view === "reviews") return stub;
    const amenities = room.amenities.map((id) => ({ id, name: ROOM_AMENITIES[id], icon: id }));
    return {
      ...stub,
      room_description: `${BEDS[room.bed]}.`,
      room_amenities: amenities,
      ...(view === "full" && { amenity_groups: [{ group_name: "В номере", amenities }] }),
      photos: photos(`${hotel.id}/${room.key}`, view === "full" ? PHOTOS_OF_ROOM : 1),
      bed_summary: BEDS[room.bed],
      bed_type: room.bed,
      view: room.view,
      room_size_sqm: room.sizeSqm,
      max_occupancy: room.sleeps,
      room_property_items: [{ id: "room_property", icon: `bed-${room.bed}`, text: BEDS[room.bed] }],
      rates: own.map((rate) => rateCard(hotel, stay, rate, view !== "compact")),
      photos_total: PHOTOS_OF_ROOM,
    };
  });
}

function rateCard(hotel: Hotel, stay: Stay, rate: RoomRate, withRules: boolean): JsonObject {
  const { meal, price, freeCancellation } = rate;
  // Midnight in Moscow at the start of the day of arrival.
  const deadline = freeCancellation ? `${addDays(stay.checkIn, -1)}T21:00:00Z` : null;
  const policy = deadline === null ? [{ from: null, until: null, penalty: price }] : [
    { from: null, until: deadline, penalty: { ...price, amount: 0 } },
    { from: deadline, until: null, penalty: { ...price, amount: price.amount / stay.nights } },
  ];
  return {
    offerpack_hash: rate.hash,
    price,
    price_basis: "stay_total",
    meal: { included: meal !== "nomeal", name: MEALS[meal].name, type: meal },
    breakfast_included: includesMeal(rate, "breakfast"),
    refundable: freeCancellation,
    free_cancellation: freeCancellation,
    free_cancellation_until: deadline,
    ...(withRules && { cancellation_policy: policy }),
    pay_at_hotel: null,
    pay_online: true,
    highlights: rateHighlights(rate),
    is_business_trip: false,
    id: seededUuid(rate.hash, "rate"),
    checkout_url: hotelPage(hotel, stay),
  };
}
