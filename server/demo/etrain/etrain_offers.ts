import { ETRAIN_KINDS, ETRAIN_STATION_IDS, ETRAINS } from "../../../fixtures/etrains.ts";
import { STATIONS } from "../../../fixtures/places.ts";
import { leg, type Offer, offer, segment } from "../transport/offer.ts";
import { byDirection, joins, readDeparture, type Trip } from "../transport/trip.ts";
import { timestamp } from "../values/calendar.ts";
import { demoLink } from "../values/demo_link.ts";
import { roubles } from "../values/money.ts";
import { seededHash } from "../values/seeded.ts";

export function etrainOffers(trip: Trip): Offer[] {
  const { yaroslavsky, mytishchi } = STATIONS;
  if (!joins(trip, mytishchi.city)) return [];
  const [from, to] = [byDirection(trip, yaroslavsky, mytishchi), byDirection(trip, mytishchi, yaroslavsky)];
  const [fromId, toId] = [ETRAIN_STATION_IDS[from.code], ETRAIN_STATION_IDS[to.code]];
  const searchUrl = demoLink("/etrain", { from: fromId, to: toId, date: trip.date });
  return ETRAINS.map(([out, back, minutes, kind, fare]) => {
    const { number, time } = readDeparture(byDirection(trip, out, back));
    const departureAt = timestamp(trip.date, time);
    const [id, price] = [seededHash("etrain", number, departureAt), roubles(fare)];
    const ride = segment({ from, to, departureAt, minutes, carrier: null, number }, {
      subtype: "etrain",
      vehicle_meta: { code: kind, ...ETRAIN_KINDS[kind] },
    });
    return {
      ...offer({ id, mode: "etrain", price, searchUrl, legs: [leg("outbound", [ride])] }),
      checkout_url: searchUrl,
      variants: [{ variant_id: seededHash(id, "fare"), offer_hash: id, price }],
      checkout_ref: {
        transport: "etrain",
        departure_city_id: trip.from.city.geoId,
        arrival_city_id: trip.to.city.geoId,
        departure_station_code: from.code,
        arrival_station_code: to.code,
        train_number: number,
        departure_at: departureAt,
        departure_etrain_id: fromId,
        arrival_etrain_id: toId,
      },
    };
  });
}
