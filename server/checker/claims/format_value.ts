import { MONTH_NAMES } from "../../language/lexicon/calendar_words.ts";
import type { Language } from "../../language/text/detect_language.ts";
import type { Datum } from "../evidence/datum.ts";

const UNITS = {
  ru: { hour: " ч", minute: " мин", kg: "кг", m: "м", km: "км", point: ",", group: " " },
  en: { hour: " h", minute: " min", kg: "kg", m: "m", km: "km", point: ".", group: "," },
} as const;

/** A value as an answer in that language would write it, so that it can replace the wrong one. */
export function formatValue(
  kind: Datum["kind"],
  value: number,
  datum: Datum | undefined,
  language: Language,
): string {
  const units = UNITS[language];
  const decimal = (number: number): string =>
    String(Math.round(number * 100) / 100).replace(".", units.point);
  switch (kind) {
    case "price": {
      const [whole, cents] = value.toFixed(2).split(".") as [string, string];
      const amount = whole.replace(/\B(?=(?:\d{3})+$)/g, units.group) +
        (cents === "00" ? "" : units.point + cents);
      return `${amount} ${(datum?.currency ?? "RUB") === "RUB" ? "₽" : datum?.currency}`;
    }
    case "time":
      return [Math.floor(value / 60), value % 60].map((part) => String(part).padStart(2, "0")).join(":");
    case "date": {
      const [month, day] = [MONTH_NAMES[language][Math.floor(value / 100) - 1], value % 100];
      return language === "ru" ? `${day} ${month}` : `${month} ${day}`;
    }
    case "duration": {
      const [hours, minutes] = [Math.floor(value / 60), Math.round(value % 60)];
      return [hours > 0 && hours + units.hour, (minutes > 0 || hours === 0) && minutes + units.minute].filter(
        Boolean,
      ).join(" ");
    }
    case "baggage":
      return `${decimal(value)} ${units.kg}`;
    case "distance":
      return value < 1000 ? `${Math.round(value)} ${units.m}` : `${decimal(value / 1000)} ${units.km}`;
    case "stars":
      return `${value}★`;
    case "hotel":
    case "carrier":
    case "vehicle":
    case "station":
    case "city":
    case "number":
    case "link":
      return datum?.text ?? "";
    default:
      return decimal(value);
  }
}
