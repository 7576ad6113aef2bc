import { dateParts, isIsoDate } from "../../language/calendar.ts";
import { MONTH_NAMES } from "../../language/lexicon/calendar_words.ts";
import type { Language } from "../../language/text/detect_language.ts";

const AFTER_YEAR = { ru: " года", en: "" } as const;

/** «25 августа» or "25 August", even for a day that the calendar lacks. */
export function formatDay(day: number, month: number, language: Language): string {
  return `${day} ${MONTH_NAMES[language][month - 1] ?? month}`;
}

/** Text that is no date is given back as it is. */
export function formatDate(date: string, language: Language, withYear = false): string {
  if (!isIsoDate(date)) return date;
  const { year, month, day } = dateParts(date);
  const text = formatDay(day, month, language);
  return withYear ? `${text} ${year}${AFTER_YEAR[language]}` : text;
}
