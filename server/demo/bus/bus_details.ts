import { BUS_AMENITIES } from "../../../fixtures/buses.ts";
import { CITIES } from "../../../fixtures/places.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { refDate, refText } from "../details/ref_text.ts";
import { integer, Refusal } from "../tool/field.ts";
import { ToolError } from "../tool/tool_error.ts";
import { durationLabel } from "../values/calendar.ts";
import { notInDemo } from "../values/not_in_demo.ts";
import { seededFraction } from "../values/seeded.ts";
import { type Bus, buses, busOffer, MOST_SEATS } from "./bus_offers.ts";

const VACANCY = 0.4;

export function busDetails(ref: JsonObject, today: string): JsonObject {
  const [from, to] = ["departure_id", "arrival_id"]
    .map((key) => refText(ref, key))
    .map((id) => Object.values(CITIES).find((city) => city.busId === id));
  const [id, date] = [refText(ref, "offer_hash"), refDate(ref, today)];
  const trip = from && to && { from: { city: from }, to: { city: to }, date };
  const bus = trip && buses(trip).find((candidate) => candidate.id === id);
  if (!trip || !bus) throw notInDemo("such bus", "Pass a details_ref from search_bus unchanged.");

  const party = {
    adults: headcount(ref, "passengers_adult", 1),
    children: headcount(ref, "passengers_child", 0),
  };
  const { price, departure_at, arrival_at, review_summary } = busOffer(trip, bus, party, "compact");
  const { operator } = bus;
  const seats = freeSeats(bus);
  return {
    transport: "bus",
    source: { read_only: true },
    summary: {
      from: { station: bus.from.name, city: trip.from.city.name },
      to: { station: bus.to.name, city: trip.to.city.name },
      departure_at,
      arrival_at,
      duration_sec: bus.minutes * 60,
      duration_label: durationLabel(bus.minutes),
      carrier: operator.name,
      price_from: price,
      review_summary,
    },
    amenities: operator.amenities.map((code) => ({ code, label: BUS_AMENITIES[code] })),
    bus_category: { model: operator.model },
    ticket: { eticket: true, documents_accepted: ["Паспорт", "Свидетельство о рождении"] },
    refund: { blocks: [{ title: "Возврат", text: operator.refund }] },
    luggage: { blocks: operator.luggage === null ? [] : [{ title: "Багаж", text: operator.luggage }] },
    seat_selection: { required: true, free_count: seats.length, available_seat_ids: seats, has_scheme: true },
    warnings: [],
  };
}

function headcount(ref: JsonObject, key: string, minimum: number): number {
  const count = integer({ minimum, maximum: MOST_SEATS }).read(ref[key] ?? minimum);
  if (count instanceof Refusal) throw new ToolError(`details_ref has a bad ${key}: ${count.message}`);
  return count;
}

function freeSeats({ operator, departureAt, from }: Bus): string[] {
  const time = departureAt.slice(11, 16);
  return Array.from({ length: operator.seats }, (_, index) => String(index + 1))
    .filter((seat) => seededFraction(from.pointId, time, seat) < VACANCY);
}
