import type { FeatureKind } from "../traveller/words/wishes.ts";

/** How the values of one list filter are named among the features of a request. */
export interface Vocabulary {
  readonly kind: FeatureKind;
  /** The feature that each value, in lower case, stands for. */
  readonly values: ReadonlyMap<string, string>;
  /** Any of the values will do, so the rest of the list is what «только не плацкарт» leaves. */
  readonly anyOf: boolean;
}

/** Rows are `value`, `value=feature` or `value|alias=feature`. */
function vocabulary(kind: FeatureKind, anyOf: boolean, rows: string): Vocabulary {
  const entries = rows.split(" ").flatMap((row) => {
    const [values = "", feature = values] = row.split("=");
    return values.split("|").map((value) => [value.toLowerCase(), feature] as const);
  });
  return { kind, anyOf, values: new Map(entries) };
}

const AMENITIES = vocabulary(
  "amenity",
  false,
  "pool|swimming_pool=pool pet_friendly|pets=pets parking beach kitchen|room_kitchen|kitchenette=kitchen " +
    "wifi|wi-fi|room_wifi=wifi spa transfer kid_friendly|kids|family_friendly=kids aquapark buffet sauna jacuzzi shower " +
    "banya elevator kids_pool hammam kids_club fridge billiards fitness|gym=fitness minibar hairdryer " +
    "smoking_allowed=smoking private_beach rooftop_pool beachfront accessible non_smoking adults_only honeymoon tv " +
    "karaoke fishing winery skiing diving surfing volleyball live_music private_bath|private_bathroom=private_bath " +
    "workspace|desk=workspace air_conditioner|ac=air_conditioner balcony sea_view water_view mountain_view " +
    "view|beautiful_view|scenic_view=view kremlin_view",
);

export const VOCABULARIES = {
  seat_categories: vocabulary("seat", true, "SEDENTARY RESERVED_SEAT COMPARTMENT LUX SOFT SHARED"),
  service_class: vocabulary("cabin", true, "Y|economy=Y S|W|premium_economy=S C|J|business=C F|first=F"),
  modes: vocabulary("mode", true, "avia railway|rail=railway bus etrain"),
  meals: vocabulary("meal", true, "breakfast halfboard fullboard allinclusive lunch dinner nomeal"),
  hotel_types: vocabulary(
    "type",
    true,
    "hotel apartments aparthotel minihotel hostel guesthouse bedandbreakfast room cottagesandhouses " +
      "villasandbungalows boutiqueanddesign resort sanatorium glamping camping farm castle",
  ),
  hotel_amenities: AMENITIES,
  room_amenities: AMENITIES,
} as const;
