import type { Phrase } from "../../server/report/trace_report.ts";

const NAMES: readonly (readonly [fields: readonly string[], name: Phrase])[] = [
  [["origin", "from_city"], { en: "Origin", ru: "Откуда" }],
  [["destination", "to_city"], { en: "Destination", ru: "Куда" }],
  [["city_name", "geo_id"], { en: "City", ru: "Город" }],
  [["departure_date"], { en: "Date of departure", ru: "Дата отправления" }],
  [["return_date"], { en: "Date of return", ru: "Дата возвращения" }],
  [["date_to"], { en: "Last day of the range", ru: "Последний день поиска" }],
  [["check_in", "checkin_date"], { en: "Check-in", ru: "Дата заезда" }],
  [["check_out", "checkout_date"], { en: "Check-out", ru: "Дата выезда" }],
  [["depart_after"], { en: "Earliest departure", ru: "Отправление не раньше" }],
  [["depart_before"], { en: "Latest departure", ru: "Отправление не позже" }],
  [["arrive_by"], { en: "Latest arrival", ru: "Прибытие не позже" }],
  [["adults"], { en: "Adults", ru: "Число взрослых" }],
  [["passengers"], { en: "Passengers", ru: "Число пассажиров" }],
  [["children"], { en: "Children", ru: "Число детей" }],
  [["children_ages"], { en: "Children's ages", ru: "Возраст детей" }],
  [["infants"], { en: "Infants", ru: "Число младенцев" }],
  [["price_max"], { en: "Price limit", ru: "Предел цены" }],
  [["direct_only"], { en: "Direct only", ru: "Без пересадок" }],
  [["carriers"], { en: "Carriers", ru: "Перевозчики" }],
  [["flight_numbers"], { en: "Flight numbers", ru: "Номера рейсов" }],
  [["train_numbers"], { en: "Train numbers", ru: "Номера поездов" }],
  [["modes"], { en: "Transport", ru: "Виды транспорта" }],
  [["service_class"], { en: "Cabin", ru: "Класс обслуживания" }],
  [["seat_categories", "car_type"], { en: "Car type", ru: "Тип вагона" }],
  [["berth"], { en: "Berth", ru: "Полка" }],
  [["baggage"], { en: "Baggage", ru: "Багаж" }],
  [["refundable"], { en: "Refundable fare", ru: "Возвратный тариф" }],
  [["stars"], { en: "Stars", ru: "Звёзды" }],
  [["min_rating"], { en: "Lowest rating", ru: "Рейтинг не ниже" }],
  [["max_distance_km"], { en: "Distance to the centre, km", ru: "Расстояние до центра, км" }],
  [["breakfast_included"], { en: "Breakfast", ru: "Завтрак" }],
  [["meals"], { en: "Meals", ru: "Питание" }],
  [["free_cancellation"], { en: "Free cancellation", ru: "Бесплатная отмена" }],
  [["hotel_types"], { en: "Kind of lodging", ru: "Тип жилья" }],
  [["hotel_amenities"], { en: "Hotel amenities", ru: "Удобства в отеле" }],
  [["room_amenities"], { en: "Room amenities", ru: "Удобства в номере" }],
];

/** What a search's argument is called in words. One that Tutu added later keeps its own name. */
export function fieldName(field: string, language: keyof Phrase): string {
  return NAMES.find(([fields]) => fields.includes(field))?.[1][language] ?? field;
}
