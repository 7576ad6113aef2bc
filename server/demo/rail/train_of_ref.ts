import { CITIES, STATIONS } from "../../../fixtures/places.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { refDate, refText } from "../details/ref_text.ts";
import { notInDemo } from "../values/not_in_demo.ts";
import { trainNumberKey } from "./train_number_key.ts";
import { type Train, trains } from "./trains.ts";

export function trainOfRef(ref: JsonObject, today: string): Train {
  const [from, to] = ["departure_station_code", "arrival_station_code"]
    .map((key) => refText(ref, key))
    .map((code) => Object.values(STATIONS).find((station) => station.code === code));
  const [number, date] = [refText(ref, "train_number"), refDate(ref, today)];
  const train = from && to &&
    trains({ from: { city: CITIES[from.city] }, to: { city: CITIES[to.city] }, date })
      .find((candidate) => trainNumberKey(candidate.number) === trainNumberKey(number));
  if (train) return train;
  throw notInDemo(
    `train «${number}» between these stations`,
    "Pass a details_ref from search_rail unchanged.",
  );
}
