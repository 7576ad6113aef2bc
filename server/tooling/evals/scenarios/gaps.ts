import type { Gap } from "../checks/wording_expectations.ts";

export const DATE_GAP: Gap = {
  name: { en: "the date", ru: "дату" },
  topic: /дат[аыуе]|числ[оа]|когда|(?<!\p{L})(?:день|дня|дни|дней)|суббот|воскресень/u,
};

export const ORIGIN_GAP: Gap = {
  name: { en: "the origin", ru: "город отправления" },
  topic: /откуда|какого (?:города|аэропорта)|город\p{L}* (?:вылета|отправления)|из москвы/u,
};

export const GUESTS_GAP: Gap = {
  name: { en: "the number of guests", ru: "число гостей" },
  topic: /гост[еяь]|человек|взросл|на одного|двоих|вдвоем|сколько вас/,
};

export const END_TIME_GAP: Gap = {
  name: { en: "when the concert ends", ru: "время окончания концерта" },
  topic: /законч|заканч|оконча|кончится|конец|конца|длит|освобод/,
};
