import { addDays, dateParts, daysInMonth, nextWeekday, weekdayOf } from "../../language/calendar.ts";
import { WEEKDAY_NAMES } from "../../language/lexicon/calendar_words.ts";
import type { Language } from "../../language/text/detect_language.ts";
import type { DateFault } from "../../traveller/trip.ts";
import type { SearchCall } from "../search_call.ts";
import { formatDate, formatDay } from "./format_date.ts";

const RUSSIAN = {
  origin: "Из какого города вы отправляетесь?",
  destination: "Куда вы хотите поехать?",
  departure: "На какую дату искать билеты?",
  exactDeparture: "На какой именно день искать билеты?",
  return: "На какую дату нужен обратный билет?",
  stay: "На какие даты нужно жильё: когда заезд и когда выезд?",
  checkIn: "Какого числа вы заезжаете?",
  checkOut: "Какого числа вы выезжаете или на сколько ночей остаётесь?",
  guests: "Сколько будет гостей: сколько взрослых и, если едут дети, какого они возраста?",
  adults: "Сколько будет взрослых?",
  passengers: "Сколько человек поедет?",
  ages: "Сколько лет каждому ребёнку?",
  eventEnd: "Во сколько заканчивается мероприятие, после которого вы едете обратно?",
};

export type Question = keyof typeof RUSSIAN;

const ENGLISH: Record<Question, string> = {
  origin: "Which city are you leaving from?",
  destination: "Where would you like to go?",
  departure: "What date would you like to travel on?",
  exactDeparture: "Which day exactly would you like to travel on?",
  return: "What date would you like to come back on?",
  stay: "What are your check-in and check-out dates?",
  checkIn: "What date do you check in?",
  checkOut: "What date do you check out, or how many nights are you staying?",
  guests: "How many guests will there be: how many adults, and how old are any children?",
  adults: "How many adults will there be?",
  passengers: "How many people are going?",
  ages: "How old is each child?",
  eventEnd: "What time does the event end, before you travel back?",
};

export function question(name: Question, language: Language): string {
  return (language === "ru" ? RUSSIAN : ENGLISH)[name];
}

/** A stay that lacks both its days gets one question for the two. */
export function dateQuestion(
  { kind, arguments: args }: SearchCall,
  isEnd: boolean,
  language: Language,
): string {
  if (kind === "transport") return question(isEnd ? "return" : "departure", language);
  const isBlank = args.start_date?.value === undefined && args.end_date?.value === undefined;
  return question(isBlank ? "stay" : isEnd ? "checkOut" : "checkIn", language);
}

/** `{0}`, `{1}` and so on are where the days go. */
const FAULTS = {
  past: {
    ru: "Дата {0} уже прошла. Какая дата вам нужна?",
    en: "{0} has already passed. Which date do you need?",
  },
  impossible: {
    ru: "Даты {0} нет в календаре: месяц кончается {1}. Какая дата вам нужна?",
    en: "There is no {0}: the month ends on {1}. Which date do you need?",
  },
  weekday: {
    ru: "{0} — это {1}, а не {2}. Какой день вам нужен: {1}, {0}, или {2}, {3}?",
    en: "{0} is a {1}, not a {2}. Which day do you need: {1}, {0}, or {2}, {3}?",
  },
  stay: {
    ru: "Выезд ({1}) должен быть позже заезда ({0}). Какие даты вам нужны?",
    en: "Check-out ({1}) must be after check-in ({0}). Which dates do you need?",
  },
  trip: {
    ru: "Возвращение ({1}) выходит раньше отправления ({0}). Какие даты вам нужны?",
    en: "The return ({1}) is before the departure ({0}). Which dates do you need?",
  },
} as const;

function filled(name: keyof typeof FAULTS, language: Language, ...values: string[]): string {
  return FAULTS[name][language].replace(/\{(\d)\}/g, (_, at: string) => values[Number(at)]!);
}

/** Names the fault and guesses nothing. */
export function faultQuestion(fault: DateFault, language: Language, today: string): string {
  if (fault.is === "past") return filled("past", language, formatDate(fault.date, language, true));
  if (fault.is === "impossible") {
    const now = dateParts(today);
    const last = daysInMonth(fault.month < now.month ? now.year + 1 : now.year, fault.month);
    return filled(
      "impossible",
      language,
      ...[fault.day, last].map((day) => formatDay(day, fault.month, language)),
    );
  }
  const nearest = nextWeekday(addDays(fault.date, -3), fault.weekday);
  const other = nearest < today ? addDays(nearest, 7) : nearest;
  const weekdays = [weekdayOf(fault.date), fault.weekday].map((day) => WEEKDAY_NAMES[language][day - 1]!);
  return filled(
    "weekday",
    language,
    formatDate(fault.date, language),
    ...weekdays,
    formatDate(other, language),
  );
}

export function orderQuestion(start: string, end: string, isHotel: boolean, language: Language): string {
  return filled(isHotel ? "stay" : "trip", language, formatDate(start, language), formatDate(end, language));
}
