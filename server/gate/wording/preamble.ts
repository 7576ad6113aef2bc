import type { Language } from "../../language/text/detect_language.ts";
import type { Assumption } from "../../report/gate_verdict.ts";
import { asTexts } from "../search_call.ts";
import { formatDate } from "./format_date.ts";

/** The reason of an assumption that the agent made without giving one. */
export const STOCK_REASONS = {
  ru: { unstated: "в запросе этого нет", unsettled: "запрос не уточнён", unknown: "вами не подтверждено" },
  en: {
    unstated: "not in your request",
    unsettled: "your request left this open",
    unknown: "not confirmed by you",
  },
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
  ["date_to", "последний день поиска — {}", "last day searched — {}"],
  ["depart_after", "отправление после {}", "leaving after {}"],
  ["depart_before", "отправление до {}", "leaving before {}"],
  ["arrive_by", "прибытие до {}", "arriving by {}"],
  ["baggage", "только с багажом", "with baggage only"],
  ["refundable", "только возвратные", "refundable only"],
  ["max_distance_km", "от центра — до {} км", "from the centre — up to {} km"],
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

/** An assumption, and the search that made it. */
export interface Made {
  readonly tool: string;
  readonly assumption: Assumption;
}

/** The sentence that an answer built on these assumptions must open with. A reason that several share is given once. */
export function preamble(made: readonly Made[], language: Language): string {
  const byReason = Map.groupBy(made, ({ assumption }) => assumption.reason.trim().replace(/\.$/, ""));
  const groups = [...byReason].map(([reason, same]) => ({
    reason,
    things: [...new Set(same.map((one) => describe(one, language)))],
  }));
  const parts = groups.map(({ reason, things }) => things.join(", ") + (reason === "" ? "" : ` (${reason})`));
  const isOne = groups.length === 1 && groups[0]!.things.length === 1;
  return `${OPENINGS[language][isOne ? 0 : 1]}: ${parts.join("; ")}.`.replace(/\s+/g, " ");
}

function describe({ tool, assumption: { field, value } }: Made, language: Language): string {
  const shown = asTexts(value)
    .map((item) => VALUES.get(item)?.[language] ?? formatDate(item, language)).join(", ");
  const template = FIELDS.get(field)?.[language] ?? `${field} — {}`;
  const unit = field === "price_max" && tool === "search_hotels" ? PER_NIGHT[language] : "";
  return shown === "" ? template.replace(/ — .*| {}/, "") : template.replace("{}", () => shown) + unit;
}
