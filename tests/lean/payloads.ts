import type { StoredResult } from "../../server/lean/refs.ts";
import { parseResult } from "../../server/tutu/parse_result.ts";
import type { Json } from "../support/shared.ts";

/** Small payloads in Tutu's shapes, with values of our own. */

export const ID = "Ab3_x9-Qz7K";
export const OTHER_ID = "Zz8-y1_Pq4M";

export const rub = (amount: number) => ({ amount, currency: "RUB" });

export function stored(tool: string, payload: Json, args: Json = {}, via?: string): StoredResult {
  const text = typeof payload === "string" ? payload : JSON.stringify(payload);
  return Object.assign(parseResult({ tool, arguments: args, text }), { via });
}

export const loader = (results: Record<string, StoredResult>) => (id: string) => Promise.resolve(results[id]);

export function ride(from: string, to: string, departure: string, arrival: string, more: Json = {}) {
  const duration_min = (Date.parse(arrival) - Date.parse(departure)) / 60_000;
  return { from, to, departure_at: departure, arrival_at: arrival, duration_min, ...more };
}

export function trip(transport: string, amount: number, segments: Json[], more: Json = {}): Json {
  const ends = { departure_at: segments[0].departure_at, arrival_at: segments.at(-1).arrival_at };
  const duration_min = segments.reduce((sum, segment) => sum + segment.duration_min, 0);
  return {
    offer_id: `offer-${transport}-${amount}`,
    transport,
    price: rub(amount),
    duration_min,
    carriers: [...new Set(segments.map((segment) => segment.carrier))],
    ...ends,
    legs: [{
      label: "outbound",
      from: segments[0].from,
      to: segments.at(-1).to,
      ...ends,
      duration_min,
      segments,
    }],
    ...more,
  };
}

export function train(number: string, amount: number, more: Json = {}): Json {
  const segment = ride(
    "Тверь, 2004600",
    "Псков, 2004500",
    "2026-09-10T21:00:00+03:00",
    "2026-09-11T06:00:00+03:00",
    {
      carrier: "ФПК",
      voyage_no: number,
      from_geo_point_id: 71,
    },
  );
  return trip("railway", amount, [segment], {
    checkout_ref: {
      transport: "railway",
      train_number: number,
      offer_hash: `hash-${number}`,
      departure_city_id: 7,
    },
    details_ref: { transport: "railway", train_number: number, price: rub(amount), note: null },
    ...more,
  });
}

export function flight(number: string, amount: number, more: Json = {}): Json {
  const segment = ride("Казань, KZN", "Сочи, AER", "2026-09-10T08:00:00+03:00", "2026-09-10T11:00:00+03:00", {
    carrier: "Аэрофлот",
    voyage_no: number,
  });
  const fare = (name: string, extra: number, kg: number, service_class: string) => ({
    variant_id: `${number}-${name}`,
    offer_hash: `hash-${number}-${kg}`,
    price: rub(amount + extra),
    conditions: {
      fare_family: name,
      baggage: { kg, pieces: Math.sign(kg) },
      cabin_baggage: { kg: null, pieces: 1 },
    },
    service_class,
  });
  return trip("avia", amount, [segment], {
    variants: [fare("Лёгкий", 0, 0, "ECONOMIC"), fare("Деловой", 9000, 32, "BUSINESS")],
    checkout_ref: {
      transport: "avia",
      offer_hash: `hash-${number}-0`,
      service_class: "ECONOMIC",
      passengers_full: 2,
    },
    ...more,
  });
}

export function hotel(id: string, amount: number, more: Json = {}): Json {
  const checkout_url = `https://hotel.example/details?geo_id=${id}&room%5B0%5D=2`;
  return {
    hotel_id: id,
    hotel_geo_id: id,
    name: `Двор ${id}`,
    rating: 8.5,
    review_count: 40,
    location: { lat: 55.79, lng: 49.12, city: null },
    photos: ["https://photos.example/1.jpg"],
    checkout_url,
    best_offer: {
      offerpack_hash: "listing-pack",
      price: rub(amount),
      price_basis: "stay_total",
      checkout_url,
    },
    review_summary: {
      rating: 8.5,
      review_count: 40,
      label: "8.5/10",
      scope: "hotel",
      subject: id,
      scale: 10,
    },
    checkout_ref: {
      transport: "hotels",
      hotel_geo_id: id,
      check_in: "2026-09-10",
      check_out: "2026-09-12",
      adults: 1,
      children_ages: [6],
      hotel_alias: `dvor_${id}`,
      search_id: "search-1",
    },
    ...more,
  };
}

export function hotelDetails(id: string, more: Json = {}): Json {
  const rate = (pack: string, amount: number) => ({ offerpack_hash: pack, price: rub(amount) });
  return {
    hotel: { hotel_id: id, name: `Двор ${id}`, alias: `dvor_${id}`, ...more },
    stay: {
      check_in: "2026-09-10",
      check_out: "2026-09-12",
      nights: 2,
      guests: { adults: 1, children_ages: [6] },
    },
    rooms: [
      { room_name: "Стандарт", rates: [rate("pack-a", 5000), rate("pack-b", 5600)] },
      { room_name: "Люкс", rates: [rate("pack-c", 9000)] },
    ],
  };
}

/** Text that tokenizes about as badly as a hash, the same for the same seed. */
export function noise(length: number, seed = 1): string {
  let text = "";
  for (let state = seed; text.length < length;) text += (state = (state * 48271) % 2147483647).toString(36);
  return text.slice(0, length);
}
