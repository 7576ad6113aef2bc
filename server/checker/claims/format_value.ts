import { MONTH_NAMES } from "../../language/lexicon/calendar_words.ts";
import type { Language } from "../../language/text/detect_language.ts";
import type { Datum } from "../evidence/datum.ts";

const UNITS = {
  ru: { hour: " ч", minute: " мин", kg: "кг", m: "м", km: "км", point: ",", group: " " },
  en: { hour: " h", minute: " min", kg: "kg", m: "m", km: "km", point: ".", group: "," },
} as const;

const NAMES: ReadonlySet<string> = new Set([
  "hotel",
  "carrier",
  "vehicle",
  "station",
  "city",
  "number",
  "link",
]);

const FORMATS: Readonly<
  Partial<Record<Datum["kind"], (value: number, language: Language, datum?: Datum) => string>>
> = {
  price(value, language, datum): string {
    const { group, point } = UNITS[language];
    const [whole, cents] = value.toFixed(2).split(".") as [string, string];
    const amount = whole.replace(/\B(?=(?:\d{3})+$)/g, group) + (cents === "00" ? "" : point + cents);
    return `${amount} ${(datum?.currency ?? "RUB") === "RUB" ? "₽" : datum?.currency}`;
  },
  time: (value) =>
    [Math.floor(value / 60), value % 60].map((part) => String(part).padStart(2, "0")).join(":"),
  date(value, language): string {
    const [month, day] = [MONTH_NAMES[language][Math.floor(value / 100) - 1], value % 100];
    return language === "ru" ? `${day} ${month}` : `${month} ${day}`;
  },
  duration(value, language): string {
    const { hour, minute } = UNITS[language];
    const [hours, minutes] = [Math.floor(value / 60), Math.round(value % 60)];
    return [hours > 0 && hours + hour, (minutes > 0 || hours === 0) && minutes + minute].filter(Boolean).join(
      " ",
    );
  },
  baggage: (value, language) => `${decimal(value, language)} ${UNITS[language].kg}`,
  distance: (value, language) =>
    value < 1000
      ? `${Math.round(value)} ${UNITS[language].m}`
      : `${decimal(value / 1000, language)} ${UNITS[language].km}`,
  stars: (value) => `${value}★`,
};

/** A value as an answer in that language would write it, so that it can replace the wrong one. */
export function formatValue(
  kind: Datum["kind"],
  value: number,
  datum: Datum | undefined,
  language: Language,
): string {
  return NAMES.has(kind) ? datum?.text ?? "" : (FORMATS[kind] ?? decimal)(value, language, datum);
}

function decimal(value: number, language: Language): string {
  return String(Math.round(value * 100) / 100).replace(".", UNITS[language].point);
}
