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

/** Names the fault and guesses nothing. */
export function faultQuestion(fault: DateFault, language: Language, today: string): string {
  const ru = language === "ru";
  if (fault.is === "weekday") return weekdayQuestion(fault.date, fault.weekday, language, today);
  const which = ru ? "Какая дата вам нужна?" : "Which date do you need?";
  if (fault.is === "past") {
    const date = formatDate(fault.date, language, true);
    return `${ru ? `Дата ${date} уже прошла.` : `${date} has already passed.`} ${which}`;
  }
  const day = formatDay(fault.day, fault.month, language);
  const now = dateParts(today);
  const length = daysInMonth(fault.month < now.month ? now.year + 1 : now.year, fault.month);
  const last = formatDay(length, fault.month, language);
  return `${
    ru
      ? `Даты ${day} нет в календаре: месяц кончается ${last}.`
      : `There is no ${day}: the month ends on ${last}.`
  } ${which}`;
}

function weekdayQuestion(date: string, weekday: number, language: Language, today: string): string {
  const nearest = nextWeekday(addDays(date, -3), weekday);
  const other = nearest < today ? addDays(nearest, 7) : nearest;
  const [real, said] = [weekdayOf(date), weekday].map((day) => WEEKDAY_NAMES[language][day - 1]);
  const [first, second] = [date, other].map((day) => formatDate(day, language));
  return language === "ru"
    ? `${first} — это ${real}, а не ${said}. Какой день вам нужен: ${real}, ${first}, или ${said}, ${second}?`
    : `${first} is a ${real}, not a ${said}. Which day do you need: ${real}, ${first}, or ${said}, ${second}?`;
}

export function orderQuestion(start: string, end: string, isHotel: boolean, language: Language): string {
  const [from, to] = [start, end].map((date) => formatDate(date, language));
  if (language === "ru") {
    const fault = isHotel
      ? `Выезд (${to}) должен быть позже заезда (${from}).`
      : `Возвращение (${to}) выходит раньше отправления (${from}).`;
    return `${fault} Какие даты вам нужны?`;
  }
  const fault = isHotel
    ? `Check-out (${to}) must be after check-in (${from}).`
    : `The return (${to}) is before the departure (${from}).`;
  return `${fault} Which dates do you need?`;
}
