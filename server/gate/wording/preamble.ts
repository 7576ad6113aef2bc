import type { Language } from "../../language/text/detect_language.ts";
import type { Assumption } from "../../report/gate_verdict.ts";
import { asTexts } from "../search_call.ts";
import { formatDate } from "./format_date.ts";

/** The reason of an assumption that the agent made without giving one. */
export const STOCK_REASONS = {
  ru: { unstated: "в запросе этого нет", unsettled: "запрос не уточнён" },
  en: { unstated: "not in your request", unsettled: "your request left this open" },
} as const;

type Labels = ReadonlyMap<string, Readonly<Record<Language, string>>>;

function labels(rows: readonly (readonly [names: string, ru: string, en: string])[]): Labels {
  return new Map(
    rows.flatMap(([names, ru, en]) => names.split(" ").map((name) => [name, { ru, en }] as const)),
  );
}

/** `{}` is where the value goes; with no value, the words before it stand alone. */
const FIELDS = labels([
  ["origin from_city", "откуда — {}", "starting point — {}"],
  ["destination to_city", "куда — {}", "destination — {}"],
  ["city_name", "город — {}", "city — {}"],
  ["departure_date date dates", "дата поездки — {}", "travel date — {}"],
  ["return_date", "дата возвращения — {}", "return date — {}"],
  ["check_in checkin_date", "заезд — {}", "check-in — {}"],
  ["check_out checkout_date", "выезд — {}", "check-out — {}"],
  ["adults", "число взрослых — {}", "number of adults — {}"],
  ["passengers", "число пассажиров — {}", "number of passengers — {}"],
  ["children", "число детей — {}", "number of children — {}"],
  ["infants", "число младенцев — {}", "number of infants — {}"],
  ["children_ages", "возраст детей — {}", "children's ages — {}"],
  ["price_max", "цена — до {} ₽", "price — up to {} ₽"],
  ["direct_only", "только без пересадок", "direct only"],
  ["carriers", "перевозчик — {}", "carrier — {}"],
  ["train_numbers", "поезд — {}", "train — {}"],
  ["flight_numbers", "рейс — {}", "flight — {}"],
  ["seat_categories", "тип вагона — {}", "type of car — {}"],
  ["service_class", "класс — {}", "cabin — {}"],
  ["modes", "транспорт — {}", "transport — {}"],
  ["stars", "число звёзд — {}", "stars — {}"],
  ["min_rating", "рейтинг — от {}", "rating — from {}"],
  ["meals", "питание — {}", "meals — {}"],
  ["hotel_types", "тип жилья — {}", "type of property — {}"],
  ["free_cancellation", "только с бесплатной отменой", "free cancellation only"],
  ["breakfast_included", "только с завтраком", "with breakfast only"],
  ["hotel_amenities", "удобства — {}", "amenities — {}"],
  ["room_amenities", "удобства в номере — {}", "room amenities — {}"],
  ["time_to event_end end_time", "время окончания", "end time"],
  ["time_from", "время начала", "start time"],
]);

const VALUES = labels([
  ["SEDENTARY", "сидячий", "seated"],
  ["RESERVED_SEAT", "плацкарт", "open sleeper"],
  ["COMPARTMENT", "купе", "compartment"],
  ["LUX", "СВ", "two-berth sleeper"],
  ["SOFT", "мягкий", "deluxe"],
  ["SHARED", "общий", "unreserved"],
  ["Y", "эконом", "economy"],
  ["S", "премиум-эконом", "premium economy"],
  ["C", "бизнес", "business"],
  ["F", "первый", "first"],
  ["avia", "самолёт", "plane"],
  ["railway", "поезд", "train"],
  ["bus", "автобус", "bus"],
  ["etrain", "электричка", "commuter train"],
  ["breakfast", "завтрак", "breakfast"],
  ["halfboard", "полупансион", "half board"],
  ["fullboard", "полный пансион", "full board"],
  ["allinclusive", "всё включено", "all inclusive"],
  ["nomeal", "без питания", "no meals"],
  ["hotel", "отель", "hotel"],
  ["apartments", "апартаменты", "apartments"],
  ["hostel", "хостел", "hostel"],
  ["guesthouse", "гостевой дом", "guest house"],
  ["pool swimming_pool", "бассейн", "pool"],
  ["parking", "парковка", "parking"],
  ["pets pet_friendly", "можно с животными", "pets allowed"],
  ["balcony", "балкон", "balcony"],
  ["sea_view", "вид на море", "sea view"],
  ["air_conditioner ac", "кондиционер", "air conditioning"],
]);

const OPENINGS = {
  ru: [
    "Поиск выполнен с допущением",
    "Поиск выполнен с допущениями",
  ],
  en: [
    "This search rests on an assumption",
    "This search rests on assumptions",
  ],
} as const;

const PER_NIGHT = { ru: " за ночь", en: " a night" } as const;

/** The sentence that an answer built on these assumptions must open with. */
export function preamble(tool: string, assumptions: readonly Assumption[], language: Language): string {
  const parts = assumptions.map((assumption) => describe(tool, assumption, language));
  return `${OPENINGS[language][assumptions.length > 1 ? 1 : 0]}: ${parts.join("; ")}.`;
}

function describe(tool: string, { field, value, reason }: Assumption, language: Language): string {
  const shown = asTexts(value)
    .map((item) => VALUES.get(item)?.[language] ?? formatDate(item, language)).join(", ");
  const template = FIELDS.get(field)?.[language] ?? `${field} — {}`;
  const unit = field === "price_max" && tool === "search_hotels" ? PER_NIGHT[language] : "";
  const what = shown === "" ? template.split(" — ")[0]! : template.replace("{}", () => shown) + unit;
  return (reason.trim() === "" ? what : `${what} (${reason.trim().replace(/\.$/, "")})`).replace(/\s+/g, " ");
}
