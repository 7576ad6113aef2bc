import { type HotelRow, HOTELS } from "../../../fixtures/hotels.ts";
import { CITIES, type City } from "../../../fixtures/places.ts";
import { demoLink } from "../values/demo_link.ts";
import { seededFraction } from "../values/seeded.ts";
import type { Stay } from "./stay.ts";

export interface Hotel {
  readonly id: string;
  readonly alias: string;
  readonly city: City;
  readonly name: string;
  readonly type: HotelRow[2];
  readonly stars: number;
  readonly rating: number;
  readonly kmFromCentre: number;
  readonly nightly: number;
  readonly rooms: HotelRow[7];
  readonly rates: HotelRow[8];
  readonly amenities: HotelRow[9];
}

const KM_PER_DEGREE = 111.2;
export const PHOTOS_OF_HOTEL = 6;

export const ALL_HOTELS: readonly Hotel[] = Object.values(CITIES).flatMap((city) =>
  (HOTELS[city.code] ?? []).map((row): Hotel => {
    const [id, name, type, stars, rating, kmFromCentre, nightly, rooms, rates, amenities] = row;
    const identity = { id: String(id), alias: `demo_${type}_${id}`, city, name, type };
    return {
      ...identity,
      stars,
      rating,
      kmFromCentre,
      nightly,
      rooms,
      rates,
      amenities: ["wifi", ...amenities],
    };
  })
);

/** North-east of the centre, which is dry land in all four cities. */
export function hotelPosition({ id, city, kmFromCentre }: Hotel): { lat: number; lng: number } {
  const [lat, lng] = city.centre;
  const bearing = seededFraction("bearing", id) * Math.PI / 2;
  const degrees = kmFromCentre / KM_PER_DEGREE;
  return {
    lat: Number((lat + degrees * Math.cos(bearing)).toFixed(6)),
    lng: Number((lng + degrees * Math.sin(bearing) / Math.cos(lat * Math.PI / 180)).toFixed(6)),
  };
}

export function photos(subject: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => demoLink(`/photos/${subject}/${index + 1}.jpg`));
}

export function hotelPage(hotel: Hotel, stay: Stay): string {
  return demoLink(`/hotels/${hotel.id}`, {
    check_in: stay.checkIn,
    check_out: stay.checkOut,
    adults: stay.adults,
    children: stay.childrenAges.join(",") || undefined,
  });
}
