import assert from "node:assert/strict";
import { check, flagged } from "./check.ts";
import { noTrains } from "./sample_results.ts";

const reasons = (answer: string) =>
  flagged(check(answer, [noTrains], "Поезд 777А")).map(({ reason }) => reason);

Deno.test("no wording of a cancellation is supported by an empty list", () => {
  for (
    const answer of [
      "Перевозчик отменил поезд.",
      "Компания отменила его на эту дату.",
      "Отправление отменено.",
      "Поезд отменяется.",
      "Поезд отменён и заказ оформить не выйдет.",
      "Перевозчик снял этот поезд с маршрута.",
      "Его убрали из расписания.",
      "Он перестал ходить.",
      "Движение временно приостановлено.",
      "The service has been suspended.",
      "It stopped running.",
    ]
  ) assert.deepEqual(reasons(answer), ["not_a_timetable"], answer);
});

Deno.test("what else is cancelled is no claim about the timetable", () => {
  for (
    const answer of [
      "Я отменил фильтр по номеру.",
      "Перевозчик отменил сервисный сбор.",
      "Вы отменили прошлую поездку.",
      "Ограничение отменено.",
      "Бронь отменяется бесплатно.",
      "Не знаю, отменила ли его компания.",
      "Если перевозчик отменил поезд, деньги вернут.",
      "Ticket sales are suspended or sold out.",
    ]
  ) assert.deepEqual(reasons(answer), [], answer);
});
