import { ANY, RIDES, type Term } from "./term.ts";

/** What assistants promise and Tutu's fields never hold, so that only a result's own text can bear it out. */
export const UNREPORTED: readonly Term[] = [{
  name: "aircraft",
  of: ["avia"],
  ofOffer: true,
  proper: true,
  words: {
    yes: "airbus, аэробус~, эйрбас~, boeing, боинг~, superjet, суперджет~, ssj, embraer, эмбраер~, мс 21, " +
      "широкофюзеляжн~, узкофюзеляжн~, wide|narrow body, widebody",
  },
  examples: { "Рейс выполняется на Airbus A320": true, "Будет ли это Boeing, не указано": undefined },
}, {
  name: "legroom",
  of: RIDES,
  words: {
    yes:
      "legroom, leg room, seat pitch, мест~|пространств~ для ног, шаг~ кресел, расстояни~ между креслами|рядами, " +
      "кресл~|сидень~|спинк~ _? _? откидыва*|раскладыва*, откидн~|раскладн~ кресл~|спинк~|сидень~, reclining|flat seat|seats|bed|beds",
  },
  examples: { "там больше места для ног": true },
}, {
  name: "punctual",
  of: RIDES,
  ofOffer: true,
  words: { yes: "пунктуальн*, без задержек|опозданий, punctual*, on time record|performance" },
  pairs: [[
    "yes",
    "задерж*, опазд*, опоздани~, delay*",
    "реже, редко, меньше, rarely, seldom, less often?, fewer",
  ]],
  examples: { "её рейсы реже задерживаются": true, "Про пунктуальность данных нет": undefined },
}, {
  name: "seated_together",
  of: ["avia"],
  ofOffer: true,
  words: {},
  pairs: [["yes", "посадят, посадит, сажают, сажает, seated, seats", "рядом, вместе, together, next to"]],
  examples: { "ребёнка бесплатно посадят рядом": true, "Посадят ли рядом, не сказано": undefined },
}, {
  name: "newer",
  of: ANY,
  ofOffer: true,
  words: {
    yes:
      "новее, поновее, свеж~|недавн~ ремонт~, после ремонта|реновации, newer, recently|newly renovated|refurbished",
  },
  examples: { "вагоны у него новее": true },
}, {
  name: "quieter",
  of: ["hotel"],
  ofOffer: true,
  words: { yes: "тише, звукоизоляци~|шумоизоляци~ _? _? лучше, quieter" },
  examples: { "номера там тише": true, "если нужно тише": undefined },
}, {
  name: "miles",
  of: ["avia"],
  words: {},
  pairs: [["yes", "мили, миль, miles", "начисл*, копи*, earn*"]],
}, {
  name: "cash",
  of: ["hotel", "bus"],
  words: { act: "наличн~, cash" },
  examples: { "Принимают наличные": true, "Возьмите наличные": undefined },
}];
